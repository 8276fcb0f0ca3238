package diagnose

import (
	"slices"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
)

// A service is what a node's logs say of one unit or program.
type service struct{ events, exits []*match.Track }

// services finds those of a node, which has thousands if a unit is made for each job or connection.
type services struct {
	events, exits roster
	known         map[parse.Subject]service
}

// service returns the tracks for which sameService holds.
func (n *node) service(s parse.Subject) service {
	if n.services == nil {
		n.services = &services{rosterOf(n.events), rosterOf(n.exits), map[parse.Subject]service{}}
	}
	s = parse.Subject{Program: s.Program, Unit: s.Unit}
	found, known := n.services.known[s]
	if !known {
		found = service{n.services.events.of(s), n.services.exits.of(s)}
		n.services.known[s] = found
	}
	return found
}

// A roster spares a .service unit the comparison with every other.
type roster struct {
	all    []*match.Track
	byUnit map[string][]int // places in all; under "" are those that name no .service unit
}

func rosterOf(tracks []*match.Track) roster {
	r := roster{tracks, map[string][]int{}}
	for i, t := range tracks {
		unit := ""
		if namesService(t.Subject) {
			unit = t.Unit
		}
		r.byUnit[unit] = append(r.byUnit[unit], i)
	}
	return r
}

// of returns the tracks of the same service, in their order.
func (r roster) of(s parse.Subject) []*match.Track {
	same := func(t *match.Track) bool { return sameService(s, t.Subject) }
	if !namesService(s) {
		return keep(r.all, same)
	}
	places := append(keep(r.byUnit[""], func(i int) bool { return same(r.all[i]) }), r.byUnit[s.Unit]...)
	slices.Sort(places)
	tracks := make([]*match.Track, len(places))
	for i, place := range places {
		tracks[i] = r.all[place]
	}
	return tracks
}
