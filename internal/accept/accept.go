// Package accept keeps the list of findings that someone has accepted as known. docs/accepting.md describes the file.
package accept

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/diag/diag/internal/diagnose"
)

// An Entry says that a fault is known.
type Entry struct {
	ID      string  `yaml:"id"`
	Finding string  `yaml:"finding,omitempty"` // its title, for the reader
	Reason  string  `yaml:"reason"`
	Until   Time    `yaml:"until,omitempty"` // zero if it has no end
	Covers  []Cover `yaml:"covers"`
}

// A Time is one whose mistakes are told with their line.
type Time struct{ time.Time }

// UnmarshalYAML reads a date, or a date and a time.
func (t *Time) UnmarshalYAML(node *yaml.Node) error {
	if node.Decode(&t.Time) != nil {
		return fmt.Errorf("line %d: %q is not a time, such as 2025-03-04T09:15:00Z", node.Line, node.Value)
	}
	return nil
}

// A Cover is a host, and the subjects that the fault may have in trouble there.
type Cover struct {
	Host     string   `yaml:"host"`               // "" for logs that name none
	Subjects []string `yaml:"subjects,omitempty"` // none stands for all
}

// For returns an entry that covers what a finding has in trouble now, and nothing more.
func For(f *diagnose.Finding, reason string, until time.Time) Entry {
	e := Entry{ID: f.ID, Finding: f.Title, Reason: reason, Until: Time{until}}
	for _, host := range slices.Sorted(maps.Keys(f.Reach)) {
		e.Covers = append(e.Covers, Cover{host, f.Reach[host]})
	}
	return e
}

// OnHosts returns the entry for these hosts in place of its own. A host that it lacked gets the subjects of all the others.
func (e Entry) OnHosts(hosts []string) Entry {
	var ofAll []string
	for _, c := range e.Covers {
		ofAll = append(ofAll, c.Subjects...)
	}
	slices.Sort(ofAll)
	known := e.Covers
	e.Covers = nil
	for _, host := range hosts {
		cover := Cover{host, slices.Compact(slices.Clone(ofAll))}
		if i := slices.IndexFunc(known, func(c Cover) bool { return c.Host == host }); i >= 0 {
			cover = known[i]
		}
		e.Covers = append(e.Covers, cover)
	}
	return e
}

// HasRunOut reports whether the entry's time is up.
func (e Entry) HasRunOut(now time.Time) bool { return !e.Until.IsZero() && !now.Before(e.Until.Time) }

var findingID = regexp.MustCompile(`^[0-9a-f]{12}$`)

// CheckID returns an error for what cannot be the id of a finding.
func CheckID(id string) error {
	if !findingID.MatchString(id) {
		return fmt.Errorf("%q is not a finding's id, which has 12 hexadecimal digits", id)
	}
	return nil
}

func (e Entry) check() error {
	switch {
	case strings.TrimSpace(e.Reason) == "":
		return errors.New("an entry needs a reason")
	case len(e.Covers) == 0:
		return errors.New("an entry needs `covers`, with a host")
	}
	return CheckID(e.ID)
}

// A List is the entries of one file or more.
type List []Entry

// At returns what the list accepts at a time.
func (l List) At(now time.Time) diagnose.Accepts {
	byID := map[string][]Entry{}
	for _, e := range l {
		if !e.HasRunOut(now) {
			byID[e.ID] = append(byID[e.ID], e)
		}
	}
	if len(byID) == 0 {
		return nil
	}
	return func(id, host string, subjects []string) (diagnose.Acceptance, bool) {
		for _, e := range byID[id] {
			if slices.ContainsFunc(e.Covers, func(c Cover) bool { return c.covers(host, subjects) }) {
				return diagnose.Acceptance{Reason: e.Reason, Until: e.Until.Time}, true
			}
		}
		return diagnose.Acceptance{}, false
	}
}

func (c Cover) covers(host string, subjects []string) bool {
	isUncovered := func(subject string) bool { return !slices.Contains(c.Subjects, subject) }
	return c.Host == host && (len(c.Subjects) == 0 || !slices.ContainsFunc(subjects, isUncovered))
}

// IsAmong reports whether the cover is of one of the hosts. No hosts stand for all.
func (c Cover) IsAmong(hosts []string) bool { return len(hosts) == 0 || slices.Contains(hosts, c.Host) }
