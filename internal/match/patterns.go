package match

import (
	"maps"
	"slices"

	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
)

// MaxPatterns is how many patterns a source keeps. With AllPatterns it keeps ten times as many.
const MaxPatterns = 2000

// A Pattern stands for the records of one program that have the same template.
type Pattern struct {
	Template string
	Node     Node // of its last record, as is the subject
	parse.Subject
	Logger      string // the part of the program that logged it, if the format says
	Level       parse.Level
	Count       int
	First, Last Evidence
	// Vague and Telling count the words of its text that say that something
	// failed, and that hint at why.
	Vague, Telling int
	// BeforeExit says that it was among the last words before a failure.
	BeforeExit bool
	// Rules are those that matched its records. They may yet not fire.
	Rules []*rule.Rule
}

// patterns groups the errors of a source, for those that no rule will explain.
type patterns struct {
	filter  *filter // finds trouble words
	all     bool    // group every record, not only errors
	byKey   map[string]*Pattern
	dropped int
	// recent holds the last records that were no errors. They become patterns
	// if a failure follows, or the log ends.
	recent [12]keptRecord
	next   int
	latest [4]*Pattern // those of the last errors

	key     []byte
	scanner scanner
}

type keptRecord struct {
	*parse.Record // in its batch, until own is called
	at            Moment
	endLine       int // like the line in at, and the message, this may since have changed in the record
	message       []byte
	copied        parse.Record
	text          []byte
}

// note takes a record that no noise rule matched.
func (p *patterns) note(r *parse.Record, at Moment, hits []*hit, sightings []sighting) {
	troubled := func(s sighting) bool { return isTrouble(s, r.Message) }
	if !p.all && r.Level < parse.Warning && (r.Level != parse.Unknown || !slices.ContainsFunc(sightings, troubled)) {
		if r.Level != parse.Debug && len(hits) == 0 {
			p.keep(r, at)
		}
		return
	}
	pattern := p.add(r, at)
	pattern.claim(hits)
	copy(p.latest[1:], p.latest[:])
	p.latest[0] = pattern
}

func (p *Pattern) claim(hits []*hit) {
	for _, h := range hits {
		if !slices.Contains(p.Rules, h.step.Rule) {
			p.Rules = append(p.Rules, h.step.Rule)
		}
	}
}

// claim gives the hits of a rejoined record to the patterns of its lines.
func (p *patterns) claim(line int, hits []*hit) {
	for _, pattern := range p.latest {
		if pattern != nil && pattern.Last.Line >= line {
			pattern.claim(hits)
		}
	}
}

func (p *patterns) keep(r *parse.Record, at Moment) {
	k := &p.recent[p.next]
	k.Record, k.at, k.endLine, k.message = r, at, r.EndLine, r.Message
	if p.next++; p.next == len(p.recent) {
		p.next = 0
	}
}

// own copies the recent records, before their batch is used again.
func (p *patterns) own() {
	for i := range p.recent {
		if k := &p.recent[i]; k.Record != nil && k.Record != &k.copied {
			k.copied, k.text = *k.Record, k.text[:0]
			k.Record = &k.copied
			k.message, k.Cursor, k.Logger = store(&k.text, k.message[:min(len(k.message), maxTemplated)]), store(&k.text, k.Cursor), nil
		}
	}
}

// lastWords returns the record as it would be had it been copied, so that no result depends on where batches end.
func (k *keptRecord) lastWords() *parse.Record {
	r := *k.Record
	r.Line, r.EndLine, r.Message, r.Logger = k.at.Line, k.endLine, k.message[:min(len(k.message), maxTemplated)], nil
	return &r
}

// exit marks what came just before a failure. Its last words count whatever their level.
func (p *patterns) exit(at Moment) {
	const near = 3
	for _, pattern := range p.latest {
		if pattern != nil && at.Seq-pattern.Last.At.Seq <= 2*near {
			pattern.BeforeExit = true
		}
	}
	for i := range p.recent {
		if k := &p.recent[i]; k.at.Seq > 0 && at.Seq-k.at.Seq <= near && k.Program != "systemd" {
			p.add(k.lastWords(), k.at).BeforeExit = true
			k.at.Seq = 0
		}
	}
}

func (p *patterns) add(r *parse.Record, at Moment) *Pattern {
	p.key = append(append(p.key[:0], r.Program...), 0)
	start := len(p.key)
	from, to := parse.Gist(r.Message), 0
	if p.key = AppendTemplate(p.key, r.Message[from:], r.Host); from > 0 {
		to = len(r.Message)
	}
	pattern := p.byKey[string(p.key)]
	if pattern == nil {
		p.makeRoom()
		key := string(p.key)
		pattern = &Pattern{Template: key[start:], Logger: parse.SourceFile(r.Logger)}
		var seen []int32
		for _, word := range p.scanner.scan(p.filter, templated(r.Message)) {
			if !isTrouble(word, r.Message) || slices.Contains(seen, word.literal) {
				continue
			}
			if seen = append(seen, word.literal); word.literal < vagueTroubleWords {
				pattern.Vague++
			} else {
				pattern.Telling++
			}
		}
		p.byKey[key] = pattern
	}
	if pattern.Count == 0 || pattern.First.At.After(at) {
		pattern.First.set(r, at, from, to)
	}
	if pattern.Count == 0 || at.After(pattern.Last.At) {
		pattern.Last.set(r, at, from, to)
		pattern.Subject = r.Subject
	}
	pattern.Count, pattern.Level = pattern.Count+max(1, r.Repeats), max(pattern.Level, r.Level)
	return pattern
}

// makeRoom drops the half of the patterns that were seen longest ago, but for last words.
func (p *patterns) makeRoom() {
	most := MaxPatterns
	if p.all {
		most *= 10
	}
	if p.byKey == nil {
		p.byKey = map[string]*Pattern{}
	}
	if len(p.byKey) < most {
		return
	}
	dropLowest(p.byKey, func(pattern *Pattern) int {
		if pattern.BeforeExit {
			return 1<<32 + int(pattern.Last.At.Seq)
		}
		return int(pattern.Last.At.Seq)
	}, func(*Pattern) { p.dropped++ })
}

// list returns copies of the patterns, with those of the last records that hint at trouble.
func (p *patterns) list() []*Pattern {
	tail := patterns{filter: p.filter}
	for i := range p.recent {
		if k := &p.recent[(p.next+i)%len(p.recent)]; k.at.Seq > 0 {
			tail.add(k.lastWords(), k.at)
		}
	}
	var list []*Pattern
	for _, byKey := range []map[string]*Pattern{p.byKey, tail.byKey} {
		for _, key := range slices.Sorted(maps.Keys(byKey)) {
			c := *byKey[key]
			c.First, c.Last, c.Rules = c.First.clone(), c.Last.clone(), slices.Clone(c.Rules)
			list = append(list, &c)
		}
	}
	return list
}
