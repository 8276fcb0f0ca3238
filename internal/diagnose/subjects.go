package diagnose

import (
	"cmp"
	"slices"

	"github.com/diag/diag/internal/episode"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/subject"
)

// A SubjectState says whether a subject is up or down, and since when.
type SubjectState struct {
	Subject
	Host     string // "" for what every host knows by the same name, unless it is down
	Status   episode.Status
	Since    Time      // see episode.Standing
	Cause    *Finding  // if it is down
	Evidence *Evidence // that shows its status; may be nil
	// Names holds what its lines call it: its name, its description, and the programs that run in it.
	Names []string
}

// statusOrder is the order in which subjects are listed.
var statusOrder = []episode.Status{episode.Down, episode.Up, episode.Seen, episode.Stopped, episode.Done, episode.Deleted}

// describeSubjects lists the subjects, and says whose lines each source has.
func (d *diagnoser) describeSubjects(out *Diagnosis) {
	names := d.namesOfSubjects()
	states := map[subjectOnHost]SubjectState{}
	for who, standing := range d.Standings() {
		// A container counts as its pod, and a task is not a thing that stays up.
		if who.Name == "" || slices.Contains([]subject.Kind{subject.Machine, subject.Container, subject.Task}, who.Kind) {
			continue
		}
		state := SubjectState{
			Subject: Subject{who.Kind, shown(who.Name)}, Host: shown(who.Host.Name),
			Status: standing.Status, Since: timeOf(d.History, standing.Since), Names: names[who],
		}
		if standing.Evidence != nil {
			state.Evidence = new(evidenceOf(d.History, standing.Evidence))
		}
		id := subjectOnHost{state.Subject, state.Host}
		// A user's unit may share the name of the system's, and so may the programs of two logs that name no host.
		if rival, taken := states[id]; !taken || compareStates(state, rival) < 0 {
			states[id] = state
		}
	}
	downs := whatIsDown(out.WithAccepted())
	for _, down := range downs {
		state := SubjectState{Subject: down.Subject, Host: down.Host, Status: episode.Down, Since: down.Since, Cause: down.Cause}
		for _, id := range []subjectOnHost{{down.Subject, down.Host}, {down.Subject, ""}} {
			state.Names = append(state.Names, states[id].Names...)
			delete(states, id)
		}
		out.Subjects = append(out.Subjects, state)
	}
	for _, state := range states {
		out.Subjects = append(out.Subjects, state)
	}
	slices.SortFunc(out.Subjects[len(downs):], compareStates)
	d.describeHosts(out.Sources)
}

// compareStates puts what changed last first, since that is likeliest to matter. A mere line is no change.
func compareStates(a, b SubjectState) int {
	order := cmp.Compare(slices.Index(statusOrder, a.Status), slices.Index(statusOrder, b.Status))
	if order == 0 && a.Status != episode.Seen {
		order = b.Since.Date.Compare(a.Since.Date)
	}
	return cmp.Or(order, cmp.Compare(a.Name, b.Name), cmp.Compare(a.Host, b.Host), cmp.Compare(a.Kind, b.Kind), b.Since.Date.Compare(a.Since.Date))
}

// namesOfSubjects returns the names by which lines tell of each unit or process.
func (d *diagnoser) namesOfSubjects() map[subject.Subject][]string {
	names := map[subject.Subject][]string{}
	add := func(c *subject.Clues) {
		who, name := d.Directory.Writer(c), cmp.Or(c.Unit, c.Program)
		if name != "" && !slices.Contains(names[who], name) {
			names[who] = append(names[who], name)
		}
	}
	for _, log := range d.Logs {
		for _, s := range log.Series {
			add(&s.Clues)
		}
		for _, w := range log.Writers {
			add(&w.Clues)
		}
	}
	return names
}

func (d *diagnoser) describeHosts(sources []Source) {
	for i, log := range d.Logs {
		var hosts []string
		for _, w := range log.Writers {
			if w.Host.Name != "" {
				hosts = append(hosts, parse.Text([]byte(w.Host.Name)))
			}
		}
		slices.Sort(hosts)
		sources[i].Hosts, sources[i].Frame = slices.Compact(hosts), log.Stats.Frame
	}
}
