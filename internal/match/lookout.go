package match

import (
	"slices"
	"sync"
	"sync/atomic"
)

// A lookout is a filter for one list of literals of each wording. Any list will do.
type lookout struct {
	filter *filter
	users  [][]int32 // the wordings of each of the filter's literals, which start with troubleWords
	lists  []int16   // which list of each wording it looks for, or -1
}

func newLookout(wordings []wording, common *census) *lookout {
	literals := append(make([]string, 0, 2*len(wordings)), troubleWords...)
	l := &lookout{users: make([][]int32, len(literals), cap(literals)), lists: make([]int16, len(wordings))}
	places, own := make(map[string]int32, cap(literals)), make([]int32, len(wordings))
	for i := range wordings {
		w := &wordings[i]
		if l.lists[i], own[i] = -1, int32(i); !w.filtered {
			continue
		}
		l.lists[i] = int16(common.rarestList(w.Literals))
		for _, text := range w.Literals[l.lists[i]] {
			if place, known := places[text]; known {
				l.users[place] = append(l.users[place], int32(i))
			} else {
				places[text], literals, l.users = int32(len(literals)), append(literals, text), append(l.users, own[i:i+1:i+1])
			}
		}
	}
	l.filter = newFilter(literals, common)
	return l
}

// A tuner keeps the lookout to the words that are rare in the logs being read,
// since no library can tell which those are: "authorization" is in every other
// line of an API server's log, and in hardly any of a playbook's.
type tuner struct {
	current atomic.Pointer[lookout]

	mu       sync.Mutex
	common   census
	wasted   int // work that the current lookout has caused for nothing, in passes of the sieve
	patience int // the waste at which it is replaced
}

const (
	// firstPatience is about what a new lookout costs. It then grows, since some waste is unavoidable.
	firstPatience  = 32_000
	patienceGrowth = 8
	samples        = 50_000 // in the life of each lookout
	// wastedCandidate is what it costs to find that a record lacks a wording's other literals.
	wastedCandidate = 4
)

// learn takes the messages of a batch, and the work that was wasted on them.
func (t *tuner) learn(wordings []wording, messages []byte, wasted int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.common.sample(messages, wasted*samples/t.patience) // most where most is wasted
	if t.wasted += wasted; t.wasted >= t.patience {
		t.wasted, t.patience = 0, t.patience*patienceGrowth
		t.current.Store(newLookout(wordings, &t.common))
	}
}

// candidates appends, in order, the wordings that may match a record with these sightings.
func (l *lookout) candidates(found []int32, sightings []sighting) []int32 {
	for _, s := range sightings {
		if users := l.users[s.literal]; len(sightings) < 16 || !includes(found, users) { // a long record repeats itself
			found = append(found, users...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func includes(list, items []int32) bool {
	return !slices.ContainsFunc(items, func(item int32) bool { return !slices.Contains(list, item) })
}
