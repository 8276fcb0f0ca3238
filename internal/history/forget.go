package history

import (
	"maps"
	"slices"

	"github.com/diag/diag/internal/parse"
)

// A Version names a series, a writer or a pattern of one source, as it is until its next record.
// So what is chosen from a snapshot to be forgotten is spared if it has been heard of since.
type Version uint64

// Versions is a set of them. The zero Version is in none.
type Versions map[Version]bool

// Add puts a version into the set.
func (v Versions) Add(version Version) {
	if version != 0 {
		v[version] = true
	}
}

func (c *Recorder) nextVersion() Version {
	c.version++
	return c.version
}

// Size counts the series, writers and patterns that the recorder holds.
func (c *Recorder) Size() int { return len(c.series) + len(c.writers) + len(c.patterns.byKey) }

// Trim frees the scratch space of a recorder whose source has ended.
func (c *Recorder) Trim() { c.values, c.joined, c.patterns.key = parse.Interner{}, nil, nil }

// Forget drops some series, writers and patterns.
func (c *Recorder) Forget(stale Versions) {
	if len(stale) == 0 {
		return
	}
	maps.DeleteFunc(c.series, func(_ uint64, s *Series) bool { return stale[s.Version] })
	maps.DeleteFunc(c.writers, func(_ writerKey, w *writerLog) bool { return stale[w.version] })
	maps.DeleteFunc(c.patterns.byKey, func(_ string, p *Pattern) bool { return stale[p.Version] })
	c.dropIdleVerdicts()
}

// Forget makes the log what its recorder would give after the same call.
func (l *Log) Forget(stale Versions) {
	l.Series = slices.DeleteFunc(l.Series, func(s *Series) bool { return stale[s.Version] })
	l.Writers = slices.DeleteFunc(l.Writers, func(w *Writer) bool { return stale[w.Version] })
	l.Patterns = slices.DeleteFunc(l.Patterns, func(p *Pattern) bool { return stale[p.Version] })
}
