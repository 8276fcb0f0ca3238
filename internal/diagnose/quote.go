package diagnose

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// A subject's last words lie within these times of its failure.
const (
	wordsBefore = 5 * time.Minute
	wordsAfter  = 5 * time.Second
	// lastBreath is how near to the failure a line must be that has neither a level nor a word of trouble.
	lastBreath = 5 * time.Second
	maxLeads   = 3
)

// A saying is a line that may be the reason for a failure.
type saying struct {
	history.Evidence // whose match is the line
	weight           int
}

// quote explains a symptom that no rule explains by its subject's own last words.
func (d *diagnoser) quote(f *Finding, b *branch) {
	sayings := d.lastWords(b)
	if len(sayings) == 0 {
		return
	}
	reason := evidenceOf(d.History, &sayings[0].Evidence)
	f.Said = clip(reason.Text[reason.From:reason.To])
	reason.From += innermostLink(reason.Text[reason.From:reason.To])
	isReason := func(e Evidence) bool {
		return e.Source == reason.Source && e.Line == reason.Line && e.Text == reason.Text
	}
	f.Evidence = append([]Evidence{reason}, slices.DeleteFunc(f.Evidence, isReason)...)
	f.Evidence = f.Evidence[:min(len(f.Evidence), maxEvidence)]

	seen := map[string]bool{}
	for i, s := range sayings {
		template := s.template()
		isAnother := i > 0 && !seen[template] && s.At != sayings[0].At
		wantsLeads := b.isActive() && len(f.Leads) < maxLeads
		if isAnother && wantsLeads && s.weight > 0 {
			f.Leads = append(f.Leads, evidenceOf(d.History, &s.Evidence))
		}
		seen[template] = true
	}
}

// noteOtherReasons says whose words a finding quotes, if its other subjects said something else.
func (d *diagnoser) noteOtherReasons(f *Finding, branches []*branch) {
	reasonOf := func(b *branch) string {
		if sayings := d.lastWords(b); len(sayings) > 0 {
			return sayings[0].template()
		}
		return ""
	}
	if f.Said == "" || len(f.Hosts) < 2 || branches[0].Host.Name == "" {
		return
	}
	lead, quoted := branches[0], reasonOf(branches[0])
	i := slices.IndexFunc(branches, func(b *branch) bool {
		isOnAnotherHost := b.Host.Name != "" && b.Host != lead.Host
		return isOnAnotherHost && !slices.Contains([]string{"", quoted}, reasonOf(b))
	})
	if i >= 0 {
		f.Cause += fmt.Sprintf(" Those words are from %s; on %s they differ.", shown(lead.Host.Name), shown(branches[i].Host.Name))
	}
}

func (s saying) template() string {
	return string(history.AppendTemplate(nil, s.Text[s.From:s.To], s.Host))
}

// lastWords returns what the subject said around its last failure, the likeliest reason first.
func (d *diagnoser) lastWords(b *branch) []saying {
	var sayings []saying
	last, failure := b.Latest(), b.FailedAt()
	own := last.Nearest(failure)
	// Other symptoms are known by a wording that says that something failed, and not why.
	if speaksFreely := len(b.Rule.Main.Match) == 0 && b.Rule.Main.Fact == nil || b.Rule.Main.Level == parse.Fatal; speaksFreely {
		s := bestLine(own)
		s.weight++ // of two that say as much, the failure itself
		sayings = append(sayings, s)
	}
	if b.Trouble != rule.Failure && b.Subject.Kind != subject.Pod {
		return sayings
	}
	for _, w := range d.Writers(b.Subject) {
		for i, e := range slices.Concat(w.Errors, w.Last) {
			before := failure.Since(e.At)
			inTime := before >= -wordsAfter && (before <= wordsBefore || b.Subject.Kind == subject.Pod)
			isOfThisRun := inTime && !b.RunStart().After(e.At)
			mayBeAnothers := b.Subject.Nameless() && !isNear(e.At, failure)
			if !isOfThisRun || mayBeAnothers || e.At == own.At {
				continue
			}
			s := bestLine(&e)
			s.weight -= 3 * oneIf(wentOnAfter(w, e.At, failure))
			isLastLine := i >= len(w.Errors) && e.Level == parse.Unknown && before <= lastBreath
			if s.weight > 0 || isLastLine && s.weight == 0 {
				sayings = append(sayings, s)
			}
		}
	}
	if len(sayings) == 0 {
		sayings = d.reportedWords(b.Subject, failure)
	}
	slices.SortStableFunc(sayings, func(x, y saying) int { return cmp.Or(y.weight-x.weight, y.At.Compare(x.At)) })
	return sayings
}

// reportedWords returns what systemd said of why a unit failed. One that it could not run has no words of its own.
func (d *diagnoser) reportedWords(unit subject.Subject, failure history.Moment) (sayings []saying) {
	for _, p := range d.reports[unit] {
		text := match.Headline(p.Last.Text)
		isOfItsFile := bytes.HasPrefix(bytes.TrimPrefix(text, []byte("[")), []byte("/")) // and said at every reload
		if _, telling := match.Trouble(text); telling > 0 && !isOfItsFile && failure.Since(p.Last.At).Abs() <= lastBreath {
			sayings = append(sayings, bestLine(&p.Last))
		}
	}
	return sayings
}

func (d *diagnoser) indexReports() {
	d.reports = map[subject.Subject][]*history.Pattern{}
	for _, log := range d.Logs {
		for _, p := range log.Patterns {
			if len(p.Rules) == 0 && p.Program != "" && d.Directory.Reports(&p.Clues) {
				unit := d.Directory.Writer(&p.Clues)
				d.reports[unit] = append(d.reports[unit], p)
			}
		}
	}
}

// wentOnAfter reports whether a writer went back to its work after a line, and met another error later.
func wentOnAfter(w *history.Writer, line, failure history.Moment) bool {
	worked := false
	for _, e := range w.Last {
		if e.At.Since(line) < time.Second || e.At.After(failure) {
			continue
		}
		if worked && e.Level >= parse.Error {
			return true
		}
		worked = worked || e.Level == parse.Info
	}
	return false
}

// isNear reports whether a nameless line is near enough to a failure to be of the same program.
func isNear(line, failure history.Moment) bool {
	const before, after = 20, 5 // records
	distance := failure.Seq - line.Seq
	return line.Source == failure.Source && -after <= distance && distance <= before
}

var (
	// farewell finds the words with which a program leaves, after it has said why.
	farewell = regexp.MustCompile(`(?i)\b(exiting|aborting|terminating|shutting down|giving up|for (more )?(help|details|information)|usage:)`)
	// detail finds a stack's frame, a field such as "rc: 3", or what is left of an explanation of journalctl -x.
	detail = regexp.MustCompile(`^(\s|at \S+\(|[a-z_.]+: \S*$|goroutine \d|--( |$))`)
)

// bestLine returns the line of a record that says most of why something failed. Of equals, that is the last.
func bestLine(e *history.Evidence) saying {
	best := saying{Evidence: *e, weight: -100}
	from := e.Start
	for line := range bytes.Lines(e.Text[e.Start:e.End]) {
		text := bytes.TrimRight(line, " \r\n")
		vague, telling := match.Trouble(text)
		weight := 2*min(telling, 2) + min(vague, 1) - 2*oneIf(telling == 0 && farewell.Match(text)) - 3*oneIf(detail.Match(text))
		isHeadline := from == e.From
		if e.To == e.From { // nothing matched, so it is the first line
			isHeadline = from == 0 && e.Level != parse.Fatal
		}
		weight += oneIf(isHeadline && len(line) < e.End-e.Start)
		if weight >= best.weight && len(text) > 0 {
			best.From, best.To, best.weight = from, from+len(text), weight
		}
		from += len(line)
	}
	best.weight += [...]int{parse.Info: -2, parse.Error: 2, parse.Fatal: 2}[e.Level]
	return best
}

// innermostLink returns where the last link of an error chain starts, if the line is long: "a: b: open x: denied".
func innermostLink(line string) int {
	const fits, enough = 100, 30
	if len(line) <= fits {
		return 0
	}
	if i := strings.LastIndex(line[:len(line)-enough], ": "); i >= 0 {
		return i + len(": ")
	}
	return 0
}

// clip shortens a line for a sentence. It keeps the start, which says what failed, and the end, which says why.
func clip(line string) string {
	const head, tail = 100, 180
	line = strings.TrimSpace(line)
	if utf8.RuneCountInString(line) <= head+tail {
		return line
	}
	runes := []rune(line)
	return string(runes[:head]) + " … " + string(runes[len(runes)-tail:])
}
