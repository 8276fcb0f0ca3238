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
	last    lastWords
	latest  [4]*Pattern // those of the last errors

	key     []byte
	scanner scanner
}

// isError reports whether a record is one by its level or, if it has none, by its words.
func isError(r *parse.Record, sightings []sighting) bool {
	return r.Level >= parse.Warning ||
		r.Level == parse.Unknown && slices.ContainsFunc(sightings, func(s sighting) bool { return isTrouble(s, r.Message) })
}

// note takes an error that no noise rule matched.
func (p *patterns) note(r *parse.Record, at Moment, hits []*hit) {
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

// exit marks what came just before a failure. Its last words count whatever their level.
func (p *patterns) exit(at Moment) {
	const near = 3
	for _, pattern := range p.latest {
		if pattern != nil && at.Seq-pattern.Last.At.Seq <= 2*near {
			pattern.BeforeExit = true
		}
	}
	for i := range p.last.ring {
		if k := &p.last.ring[i]; k.at.Seq > 0 && at.Seq-k.at.Seq <= near && k.Program != "systemd" {
			p.add(&k.Record, k.at).BeforeExit = true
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
	for i := range p.last.ring {
		if k := &p.last.ring[(p.last.next+i)%len(p.last.ring)]; k.at.Seq > 0 {
			tail.add(&k.Record, k.at)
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
