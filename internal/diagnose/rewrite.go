package diagnose

import "strings"

// Rewrite passes every text of the diagnosis that may come from the input through change.
func (d *Diagnosis) Rewrite(change func(string) string) {
	w := rewriter(change)
	for f := range All(d.WithAccepted()) {
		w.finding(f)
	}
	for _, u := range d.Unexplained {
		w.texts(&u.Pattern)
		w.evidence(u.Evidence)
	}
	w.sources(d.Sources)
	if c := d.Baseline; c != nil {
		w.sources(c.Sources)
		w.list(c.Hosts)
		w.record(c.Left)
		for i := range c.Missing {
			w.texts(&c.Missing[i].Pattern)
			w.record(&c.Missing[i].Evidence)
			w.record(c.Missing[i].After)
		}
	}
	for _, list := range [][]Skipped{d.Skipped, d.Failed} {
		for i := range list {
			w.texts(&list[i].Source, &list[i].Reason)
		}
	}
	for i := range d.Nodes {
		n := &d.Nodes[i]
		w.texts(&n.Host, &n.OS, &n.Kernel, &n.Roles)
		w.list(n.Versions)
		for j := range n.Disks {
			w.texts(&n.Disks[j].Mount)
		}
	}
	for i := range d.Down {
		w.texts(&d.Down[i].Subject.Name, &d.Down[i].Host)
	}
	w.list(d.Warnings)
}

type rewriter func(string) string

func (w rewriter) texts(texts ...*string) {
	for _, text := range texts {
		*text = w(*text)
	}
}

func (w rewriter) list(texts []string) {
	for i := range texts {
		w.texts(&texts[i])
	}
}

func (w rewriter) sources(sources []Source) {
	for i := range sources {
		w.texts(&sources[i].Name, &sources[i].Section)
	}
}

func (w rewriter) finding(f *Finding) {
	w.texts(&f.Title, &f.Cause, &f.Said, &f.Subject.Name, &f.StateReason, &f.Link)
	for _, actions := range [][]Action{f.Confirm, f.Fix} {
		for i := range actions {
			w.texts(&actions[i].Text, &actions[i].File)
			for j := range actions[i].Commands {
				w.texts(&actions[i].Commands[j].Text)
				w.list(actions[i].Commands[j].Hosts)
			}
		}
	}
	for _, values := range f.Values {
		w.list(values)
	}
	w.list(f.Hosts)
	if f.Accepted != nil {
		w.texts(&f.Accepted.Reason)
	}
	reach := make(map[string][]string, len(f.Reach))
	for host, subjects := range f.Reach {
		w.list(subjects)
		reach[w(host)] = subjects
	}
	f.Reach = reach
	for i := range f.Activity {
		w.texts(&f.Activity[i].Host)
	}
	w.evidence(f.Evidence)
	w.evidence(f.Leads)
	w.record(f.Recovery)
}

func (w rewriter) evidence(records []Evidence) {
	for i := range records {
		w.record(&records[i])
	}
}

func (w rewriter) record(e *Evidence) {
	if e == nil {
		return
	}
	w.texts(&e.Host, &e.Program)
	for i := range e.Context {
		w.texts(&e.Context[i].Text)
	}
	// The match is found again in the new text. It is lost if a name lay across one of its ends.
	whole, before, matched := w(e.Text), w(e.Text[:e.From]), w(e.Text[e.From:e.To])
	e.Text, e.From, e.To = whole, 0, 0
	if strings.HasPrefix(whole, before+matched) {
		e.From, e.To = len(before), len(before)+len(matched)
	}
}
