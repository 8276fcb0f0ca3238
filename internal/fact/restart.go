package fact

import "time"

// A Restart is a container's last run, and the start of the one that runs now.
type Restart struct {
	Count                 int
	Reason                string // why the last run ended
	Began, Ended, Resumed time.Time
}

const (
	shortestBackOff = 10 * time.Second // of the kubelet, between two runs of a loop
	backOffReset    = 10 * time.Minute // the run after which the kubelet forgets a loop

	// LoopRestarts is how many restarts make a loop.
	LoopRestarts = 3
	shortestHold = 10 * time.Second
)

// HoldsAt returns until when a container that has been crashing must run to count as well,
// which is twice as long as it last did. It is the zero time if the container was in no loop.
func (r Restart) HoldsAt() time.Time {
	ran := r.Ended.Sub(r.Began)
	endedWithItsNode := r.Reason == "Unknown"
	wasLooping := r.Count >= LoopRestarts && ran < backOffReset && r.Resumed.Sub(r.Ended) >= shortestBackOff
	if r.Ended.IsZero() || !wasLooping || endedWithItsNode {
		return time.Time{}
	}
	return r.Resumed.Add(min(max(2*ran, shortestHold), backOffReset))
}

// HoldsAt returns the field of that name of a pod or a container, and the zero time for any other fact.
func HoldsAt(f Fact) time.Time {
	switch f := f.(type) {
	case Pod:
		return f.HoldsAt
	case Container:
		return f.HoldsAt
	}
	return time.Time{}
}
