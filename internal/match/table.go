package match

import (
	"hash/maphash"
	"slices"

	"github.com/diag/diag/internal/rule"
)

// A trackTable holds up to MaxTracks tracks by key. It is not a map, since a
// log can fill it again and again, and a map of so large a key is slow to empty.
type trackTable struct {
	all     []*Track
	slots   []slot // open addressing; at most half are used
	perStep map[*rule.Step]int
	spare   []*Track // those of one hit that made room, for their memory; a larger one would be wasted on most keys
}

type slot struct {
	hash  uint32
	place int32 // in all, counted from 1
}

var seed = maphash.MakeSeed()

// hash leaves out the flags and the rivals, which seldom set two keys apart.
func (k *Key) hash() uint32 {
	hash := maphash.Comparable(seed, k.Step) + uint64(k.Attempt)<<8 + uint64(k.Event)
	for _, part := range [...]*string{&k.Node.Host, &k.Program, &k.Unit, &k.Pod, &k.Entity, &k.Task, &k.values} {
		if *part != "" {
			hash = hash*31 + maphash.String(seed, *part)
		}
	}
	return uint32(hash * 0x9E3779B97F4A7C15 >> 32)
}

// find returns the track with this key, or nil, and the key's hash.
func (t *trackTable) find(key *Key) (*Track, uint32) {
	hash := key.hash()
	for i := hash; len(t.slots) > 0; i++ {
		if s := t.slots[int(i)&(len(t.slots)-1)]; s.place == 0 {
			break
		} else if s.hash == hash && t.all[s.place-1].Key == *key {
			return t.all[s.place-1], hash
		}
	}
	return nil, hash
}

// add returns a new track for a key that has none.
func (t *trackTable) add(key *Key, hash uint32) *Track {
	var track *Track
	if n := len(t.spare); n > 0 {
		track, t.spare = t.spare[n-1], t.spare[:n-1]
	} else {
		track = new(Track)
	}
	*track = Track{Key: *key, Ticks: track.Ticks[:0], Evidence: track.Evidence[:0], Values: track.Values[:0]}
	if t.all = append(t.all, track); 2*len(t.all) > len(t.slots) {
		t.refill(max(64, 2*len(t.slots)), func(place int32) int32 { return place })
	}
	if t.place(slot{hash, int32(len(t.all))}); t.perStep == nil {
		t.perStep = map[*rule.Step]int{}
	}
	t.perStep[key.Step]++
	return track
}

func (t *trackTable) place(s slot) {
	i := int(s.hash) & (len(t.slots) - 1)
	for t.slots[i].place != 0 {
		i = (i + 1) & (len(t.slots) - 1)
	}
	t.slots[i] = s
}

// refill makes new slots. moved gives each track's new place, or 0.
func (t *trackTable) refill(size int, moved func(place int32) int32) {
	old := t.slots
	t.slots = make([]slot, size)
	for _, s := range old {
		if s.place != 0 && moved(s.place) != 0 {
			t.place(slot{s.hash, moved(s.place)})
		}
	}
}

// dropHalf drops the tracks that rank lowest, and returns how many. No two may have the same rank.
func (t *trackTable) dropHalf(rank func(*Track) int) int {
	ranks := make([]int, len(t.all))
	for i, track := range t.all {
		ranks[i] = rank(track)
	}
	least := median(ranks)
	kept, places := t.all[:0], make([]int32, len(t.all)+1)
	for i, track := range t.all {
		if ranks[i] >= least {
			kept = append(kept, track)
			places[i+1] = int32(len(kept))
			continue
		}
		t.perStep[track.Step]--
		if len(track.Evidence) == 1 {
			t.spare = append(t.spare, track)
		}
	}
	clear(t.all[len(kept):])
	t.all = kept
	t.refill(len(t.slots), func(place int32) int32 { return places[place] })
	return len(ranks) - len(kept)
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }
