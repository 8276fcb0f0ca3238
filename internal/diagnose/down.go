package diagnose

import (
	"github.com/diag/diag/internal/subject"
)

// A Down is a subject that was down when the input ended.
type Down struct {
	Subject Subject
	Host    string
	Since   Time     // zero if the input does not say
	Cause   *Finding // the one at the top of its chain
}

type subjectOnHost struct {
	subject Subject
	host    string
}

// whatIsDown lists each such subject once, with the earliest time that a finding gives for it.
func whatIsDown(findings []*Finding) []Down {
	var list []Down
	places := map[subjectOnHost]int{}
	for _, root := range findings {
		for f := range All([]*Finding{root}) {
			for _, down := range f.down {
				i, known := places[subjectOnHost{down.Subject, down.Host}]
				down.Cause = root
				if !known {
					places[subjectOnHost{down.Subject, down.Host}], list = len(list), append(list, down)
				} else if since := &list[i].Since; !down.Since.Date.IsZero() && (since.Date.IsZero() || down.Since.Date.Before(since.Date)) {
					*since = down.Since
				}
			}
		}
	}
	return list
}

// downIn returns the subjects that some episodes have taken down. A container counts as its pod.
func (d *diagnoser) downIn(branches []*branch) (list []Down) {
	for _, b := range branches {
		who, since := b.Subject, b.Start
		if pod, isContainer := who.Pod(); isContainer {
			who = pod
		}
		if pod, isListed := d.Pods[who.PodName()]; isListed && pod.Since().Time != 0 { // its container's last exit is only the latest of many
			since = pod.Since()
		} else if b.Latest().OfFact {
			since = b.Latest().Since()
		}
		if b.isActive() && b.Down && who.Name != "" && who.Kind != subject.Machine {
			list = append(list, Down{Subject: Subject{who.Kind, shown(who.Name)}, Host: shown(b.Host.Name), Since: timeOf(d.History, since)})
		}
	}
	return list
}
