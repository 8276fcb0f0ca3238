package episode

import (
	"slices"

	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// clears holds the hits of rules' `recovered` lines.
type clears struct {
	// waiting holds those that are not yet in the two maps below. Most are of rules that have no hit, and are never asked for.
	waiting map[rule.Recovery][]*history.Series

	about map[recoveryOf][]*history.Series // those that name a subject
	by    map[recoveryOn][]*clearsBy       // all

	trusted map[ruleAndProgram]bool // the answers of Set.trusts so far
}

type ruleAndProgram struct {
	rule    *rule.Rule
	program string
}

type recoveryOf struct {
	recovery rule.Recovery
	subject  subject.Subject
}

type recoveryOn struct {
	recovery rule.Recovery
	host     subject.Host
}

// clearsBy holds those of one writer that name one kind of subject, or none.
type clearsBy struct {
	writer subject.Subject
	names  subject.Kind
	series []*history.Series
}

func newClears() clears {
	return clears{
		waiting: map[rule.Recovery][]*history.Series{}, about: map[recoveryOf][]*history.Series{},
		by: map[recoveryOn][]*clearsBy{}, trusted: map[ruleAndProgram]bool{},
	}
}

// namedKind returns the subject that a series is about, and its kind if the record names it. Of its own writer, the kind is "".
func (s *Set) namedKind(series *history.Series) (subject.Subject, subject.Kind) {
	who, named := s.Directory.About(&series.Clues)
	if !named {
		return who, ""
	}
	return who, who.Kind
}

func (s *Set) addClear(series *history.Series) {
	recovery := series.Rule().Recovery
	s.clears.waiting[recovery] = append(s.clears.waiting[recovery], series)
}

func (s *Set) indexClear(series *history.Series) {
	who, kind := s.namedKind(series)
	if kind != "" {
		key := recoveryOf{series.Rule().Recovery, who}
		s.clears.about[key] = append(s.clears.about[key], series)
	}
	key, writer := recoveryOn{series.Rule().Recovery, series.Host}, s.Directory.Writer(&series.Clues)
	lists := s.clears.by[key]
	i := slices.IndexFunc(lists, func(c *clearsBy) bool { return c.writer == writer && c.names == kind })
	if i < 0 {
		i, s.clears.by[key] = len(lists), append(lists, &clearsBy{writer: writer, names: kind})
	}
	list := s.clears.by[key][i]
	list.series = append(list.series, series)
}

// clearsOf returns the `recovered` lines that speak of a hit: those that name
// its subject and, where the two do not name things of one kind, those of its
// own writer or of a program that the rule trusts. Values in `per` must agree.
func (s *Set) clearsOf(hit *history.Series) []*history.Series {
	r := hit.Rule()
	if r.Recovered == nil {
		return nil
	}
	for _, series := range s.clears.waiting[r.Recovery] {
		s.indexClear(series)
	}
	delete(s.clears.waiting, r.Recovery)
	who, kind := s.namedKind(hit)
	found := slices.Clone(s.clears.about[recoveryOf{r.Recovery, who}])
	writer := s.Directory.Writer(&hit.Clues)
	for _, by := range s.clears.by[recoveryOn{r.Recovery, hit.Host}] {
		aboutAnother := kind != "" && by.names == kind
		sameWriter := by.writer == writer || by.writer.Nameless() || writer.Nameless()
		if !aboutAnother && (sameWriter || s.speaksFor(by.series[0], hit)) {
			found = append(found, by.series...)
		}
	}
	return slices.DeleteFunc(found, func(line *history.Series) bool {
		return slices.ContainsFunc(r.Per, func(name string) bool { return differ(s.Value(hit, name), s.Value(line, name)) })
	})
}

// speaksFor reports whether a line is from the thing that was broken, of which the hit's writer only complained.
func (s *Set) speaksFor(line, hit *history.Series) bool {
	r, component := hit.Rule(), s.ComponentOf(&line.Clues)
	if len(r.RecoveredBy) > 0 {
		return slices.Contains(r.RecoveredBy, component) || s.trusts(r, line.Program)
	}
	isBroken := component == r.Component || slices.Contains(r.Breaks, component)
	return component != "" && isBroken && component != s.ComponentOf(&hit.Clues)
}

// trusts reports whether a program may be one of a rule's `recovered_by`.
func (s *Set) trusts(r *rule.Rule, program string) bool {
	key := ruleAndProgram{r, program}
	trusted, known := s.clears.trusted[key]
	if !known {
		trusted = s.graph.MayBe(program, r.RecoveredBy)
		s.clears.trusted[key] = trusted
	}
	return trusted
}

func differ(a, b string) bool { return a != "" && b != "" && a != b }
