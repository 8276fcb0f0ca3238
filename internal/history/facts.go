package history

import (
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/subject"
)

// A Fact is one of a host, kept for rules to consult and for the report to show.
type Fact struct {
	Fact     fact.Fact
	Host     subject.Host
	Evidence Evidence
}

// A ListedPod is what a list says of a pod.
type ListedPod struct {
	Node string
	// Pending says that it has not run yet. Began is then when it was made.
	Pending bool
	began   fact.Fact
	At      Moment
}

// Began returns when the pod got its status, or the zero moment.
func (p ListedPod) Began() Moment { return began(p.began, p.At) }

// state holds the facts of a source. They are as many as the things that they are of, so they need no cap.
type state struct {
	Facts      []*Fact
	Pods       map[string]ListedPod // by namespace/name
	Namespaces []string             // whose pods are all listed

	count  int
	latest parse.Time // of the times that they mention
}

func (c *Recorder) addFact(r *parse.Record) {
	c.state.count++
	c.writerOf(r) // so that its host is known
	c.state.latest = max(c.state.latest, since(r.Fact, Moment{}).Time)
	switch f := r.Fact.(type) {
	case fact.Pod:
		if c.state.Pods == nil {
			c.state.Pods = map[string]ListedPod{}
		}
		listed := ListedPod{Node: f.Node, Pending: !f.Ready && f.Restarts == 0, began: fact.Pod{}}
		if !f.Ready {
			listed.began = f
		}
		c.state.Pods[f.Pod] = listed
	case fact.PodList:
		c.state.Namespaces = append(c.state.Namespaces, f.Namespace)
	case fact.Container, fact.Workload, fact.Claim, fact.Operator:
	default:
		kept := &Fact{Fact: f, Host: subject.Host{Name: r.Host}}
		kept.Evidence.set(r, c.momentOf(r), 0, 0)
		c.state.Facts = append(c.state.Facts, kept)
	}
}

// Since is as for a Series.
func (p ListedPod) Since() Moment { return since(p.began, p.At) }

// began returns when a fact that was collected at a moment became so, or the zero moment.
// Its time is cut to the second, so the end of that second is taken.
func began(f fact.Fact, collected Moment) Moment {
	at := fact.Began(f, time.Unix(0, int64(collected.Time)))
	if at.IsZero() {
		return Moment{}
	}
	collected.Time = min(parse.Time(at.Add(time.Second).UnixNano()), collected.Time)
	return collected
}

// Began returns when the fact of a series became so, or the zero moment.
func (s *Series) Began() Moment {
	if s.Fact == nil {
		return Moment{}
	}
	return began(s.Fact, s.Last())
}

// Since returns the time that the fact of a series gives for its start, or none. When it was collected is only inferred.
func (s *Series) Since() Moment { return since(s.Fact, s.Last()) }

func since(f fact.Fact, collected Moment) Moment {
	m := Moment{Source: collected.Source}
	if at := fact.Began(f, time.Time{}); at.Year() > 1970 {
		m.Time = parse.Time(at.UnixNano())
	}
	return m
}

// placePods gives the log of a pod the node that some list says it runs on.
func placePods(logs []*Log) {
	nodes := map[string]string{}
	for _, l := range logs {
		for name, pod := range l.Pods {
			nodes[name] = max(nodes[name], pod.Node)
		}
	}
	for _, l := range logs {
		if node := nodes[l.Pod]; node != "" {
			l.Host, l.Machine = node, ""
		}
	}
}

// FactsStayFresh is how long a fact still explains what is logged after it.
const FactsStayFresh = time.Minute

// dateFacts puts facts just after all else that was collected with them.
func (h *History) dateFacts() {
	ends := map[string]parse.Time{}
	for _, l := range h.Logs {
		ends[l.Bundle] = max(ends[l.Bundle], l.Span.Last, l.latest)
	}
	h.Pods, h.Listed = map[string]ListedPod{}, map[string]Moment{}
	for source, l := range h.Logs {
		collected := Moment{Source: int32(source)}
		if end := ends[l.Bundle]; end != 0 {
			collected.Time = end + parse.Time(2*time.Second)
		}
		// A followed log goes on after this machine's facts are taken. If it is far ahead, the clock has been set back.
		if taken := parse.Time(l.Taken.UnixNano()); !l.Taken.IsZero() && collected.Time-taken < parse.Time(FactsStayFresh) {
			collected.Time = taken
		}
		l.dateFacts(collected.Time)
		for name, pod := range l.Pods {
			pod.At = collected
			if !h.Pods[name].At.After(collected) {
				h.Pods[name] = pod
			}
		}
		for _, namespace := range l.Namespaces {
			h.Listed[namespace] = Latest(h.Listed[namespace], collected)
		}
	}
}

func (l *Log) dateFacts(collected parse.Time) {
	for _, f := range l.Facts {
		f.Evidence.At.Time = collected
	}
	for _, s := range l.Series {
		if s.OfFact {
			s.eachMoment(func(m *Moment) { m.Time = collected })
		}
	}
}
