package report

import (
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/diag/diag/internal/diagnose"
)

// Changes tells what is new in each diagnosis of a log that is followed.
type Changes struct {
	told map[string]told // by key; nil before the first diagnosis, unless an earlier run is resumed
	// awaitedUntil is how long a finding of an earlier run may take to show again, while the input is read anew.
	awaitedUntil time.Time
}

type told struct {
	Told
	finding   *diagnose.Finding
	diagnosis *diagnose.Diagnosis // that its evidence refers to; nil if an earlier run told of it
}

// A Told is what has been said of a finding. It is stored between runs.
type Told struct {
	ID       string         `json:"id"`
	State    diagnose.State `json:"state"`
	Accepted bool           `json:"accepted,omitempty"`
	Hosts    []string       `json:"hosts,omitempty"`
	Effects  []string       `json:"effects,omitempty"` // their ids
}

func (t Told) key() string {
	if t.Accepted { // one fault may be accepted for different reasons on different hosts
		return t.ID + string(t.State) + " accepted on " + strings.Join(t.Hosts, " ")
	}
	return t.ID + string(t.State)
}

func toldOf(f *diagnose.Finding) Told {
	t := Told{ID: f.ID, State: f.State, Accepted: f.Accepted != nil, Hosts: f.Hosts}
	for effect := range diagnose.All(f.Effects) {
		t.Effects = append(t.Effects, effect.ID)
	}
	slices.Sort(t.Effects)
	return t
}

func (t Told) hasGrownFrom(before Told) bool {
	isNew := func(id string) bool {
		_, known := slices.BinarySearch(before.Effects, id)
		return !known
	}
	return slices.ContainsFunc(t.Effects, isNew) || !slices.Equal(before.Hosts, t.Hosts)
}

// A Change is a finding that has appeared, changed state, reached other hosts or led to something new.
type Change struct {
	*diagnose.Finding
	Diagnosis *diagnose.Diagnosis
	// Existing says that it was in the input before following began, and that no earlier run is known. It is no news.
	Existing bool
}

// A presence is a fault on a host. Without a host, it is the fault anywhere.
type presence struct{ id, host string }

// Next returns the changes since the diagnosis before. An active finding that is gone
// is returned as withdrawn from those of its hosts that do not have it in another state.
func (c *Changes) Next(d *diagnose.Diagnosis) []Change {
	var changes []Change
	now, present, findings := map[string]told{}, map[presence]bool{}, d.WithAccepted()
	for f := range diagnose.All(findings) {
		present[presence{id: f.ID}] = true
		for _, host := range f.Hosts {
			present[presence{f.ID, host}] = true
		}
	}
	for _, f := range findings {
		t := toldOf(f)
		now[t.key()] = told{t, f, d}
		if before, known := c.told[t.key()]; !known || t.hasGrownFrom(before.Told) {
			changes = append(changes, Change{f, d, c.told == nil})
		}
	}
	for _, key := range slices.Sorted(maps.Keys(c.told)) {
		before := c.told[key]
		gone := slices.DeleteFunc(slices.Clone(before.Hosts), func(host string) bool { return present[presence{before.ID, host}] })
		_, isToldAgain := now[key]
		isInAnotherState := present[presence{id: before.ID}] && len(gone) == 0
		if isToldAgain || isInAnotherState {
			continue
		}
		switch {
		case before.diagnosis == nil && time.Now().Before(c.awaitedUntil):
			now[key] = before
		case before.State == diagnose.Active: // one that had ended has only been forgotten
			changes = append(changes, before.withdrawal(gone, d))
		}
	}
	c.told = now
	return changes
}

// withdrawal returns the change that takes back what was told of some hosts.
func (t told) withdrawal(hosts []string, next *diagnose.Diagnosis) Change {
	change := Change{Finding: new(*t.finding), Diagnosis: next} // one of an earlier run is stored as withdrawn
	if t.diagnosis != nil {
		change = Change{Finding: t.finding.Withdraw(t.diagnosis, next), Diagnosis: t.diagnosis}
	}
	change.Hosts, change.Accepted = hosts, nil
	return change
}

// Text writes the change for a person: an active finding in full, another as a line.
func (c Change) Text(w io.Writer, look Look, all bool) error {
	p := &page{Look: look}
	switch {
	case c.Accepted != nil:
		p.line(Headline(c.Finding, look))
	case c.State == diagnose.Active:
		p.finding(c.Diagnosis, c.Finding, all)
	default:
		p.line(Headline(c.Finding, look))
		p.ending(c.Diagnosis, c.Finding)
	}
	p.line("")
	_, err := io.WriteString(w, p.String())
	return err
}

// JSON writes the change as one line.
func (c Change) JSON(w io.Writer) error {
	f := findingsJSON(c.Diagnosis, []*diagnose.Finding{c.Finding})[0]
	f.Existing = c.Existing
	return Encode(w, "", f)
}

// EndOfExisting writes the line after the findings that were there when following began.
func EndOfExisting(w io.Writer, look Look) error {
	_, err := io.WriteString(w, look.Paint(Faint, "All that was there before diag started. What follows is new.")+"\n\n")
	return err
}

// Closing writes the last lines of a followed log: what is still active, and what was covered.
func Closing(w io.Writer, d *diagnose.Diagnosis, look Look) error {
	p := &page{Look: look}
	for _, f := range d.WithAccepted() {
		if f.State == diagnose.Active {
			p.line(Headline(f, look))
		}
	}
	p.line(p.Paint(Bold, Verdict(d)))
	p.footer(d, nil, false, false)
	_, err := io.WriteString(w, p.String())
	return err
}
