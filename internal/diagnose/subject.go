package diagnose

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/diag/diag/internal/match"
	"github.com/diag/diag/internal/parse"
)

// who names a subject for a sentence.
func who(s parse.Subject) string {
	switch {
	case s.Task != "":
		return `the task "` + s.Task + `"`
	case s.Pod != "":
		return "the pod " + s.Pod
	case s.Program != "" && (s.Program != "systemd" || s.Unit == "") && s.Program != "brooklyn" && !isShell(s.Program):
		return s.Program
	case s.Unit != "":
		return s.Unit
	case s.Entity != "":
		return "the entity " + s.Entity
	case s.Attempt != 0:
		return "the task"
	}
	return cmp.Or(s.Program, "the program")
}

func isShell(program string) bool { return program == "sh" || program == "bash" }

func anonymous(s parse.Subject) bool { return s == parse.Subject{} }

// sameService reports whether two subjects are the same unit or program. A short
// journal names the program of a line and the unit of a failure, and they are
// matched by their likeness: sshd is ssh.service, and kube-proxy.daemon is
// snap.kube-proxy.daemon.service.
func sameService(a, b parse.Subject) bool {
	if namesService(a) && namesService(b) {
		return a.Unit == b.Unit
	}
	x, y := serviceName(a), serviceName(b)
	if x == "" || y == "" {
		return false
	}
	if a.Unit == "" && b.Unit == "" {
		return x == y
	}
	return x == y || holdsName(x, y) || holdsName(y, x)
}

func namesService(s parse.Subject) bool { return strings.HasSuffix(s.Unit, ".service") }

func serviceName(s parse.Subject) string {
	if s.Unit != "" {
		return strings.TrimSuffix(s.Unit, ".service")
	}
	if s.Program == "systemd" || s.Program == "kernel" || s.Program == "" {
		return ""
	}
	return path.Base(s.Program)
}

// holdsName reports whether name, less a daemon's final d, stands in text as whole words.
func holdsName(text, name string) bool {
	const shortest = 3
	if len(name) < shortest || len(text) < len(name)-1 {
		return false
	}
	isLetter := func(i int) bool { return i >= 0 && i < len(text) && 'a' <= text[i]|0x20 && text[i]|0x20 <= 'z' }
	isWord := func(i int, word string) bool {
		return len(word) >= shortest && len(word) <= len(text)-i && strings.EqualFold(text[i:i+len(word)], word) && !isLetter(i+len(word))
	}
	stem := strings.TrimSuffix(name, "d")
	for i := 0; i+len(stem) <= len(text); i++ {
		if text[i]|0x20 == name[0]|0x20 && !isLetter(i-1) && (isWord(i, name) || isWord(i, stem)) {
			return true
		}
	}
	return false
}

// sameThing reports whether two tracks are about the same task, entity or pod.
func sameThing(a, b *match.Track) bool {
	return a.Attempt != 0 && a.Attempt == b.Attempt && a.First().Source == b.First().Source ||
		a.Entity != "" && a.Entity == b.Entity ||
		a.Pod != "" && b.Pod != "" && path.Base(a.Pod) == path.Base(b.Pod)
}

// anyPair reports whether some track of a and some track of b are related. Of a
// fault with many subjects, only the latest are compared.
func anyPair(a, b *fault, related func(a, b *match.Track) bool) bool {
	const most = 32
	latest := func(f *fault) []*match.Track { return f.tracks[max(0, len(f.tracks)-most):] }
	return slices.ContainsFunc(latest(a), func(x *match.Track) bool {
		return slices.ContainsFunc(latest(b), func(y *match.Track) bool { return related(x, y) })
	})
}

func sameSubject(a, b *fault) bool {
	return anyPair(a, b, func(x, y *match.Track) bool {
		return sameThing(x, y) || sameService(x.Subject, y.Subject) || anonymous(x.Subject) && anonymous(y.Subject)
	})
}

// running returns the component that a program or unit is, or "".
func (w *world) running(program string) string {
	return w.byProgram[strings.TrimSuffix(program, ".service")]
}

// component returns the component in which a fault is seen, or "".
func (w *world) component(f *fault) string {
	s := f.tracks[0].Subject
	own := cmp.Or(w.running(s.Unit), w.running(s.Program))
	if f.rule.Component == "" || slices.Contains(f.rule.Per, "unit") && own != "" {
		return own
	}
	return f.rule.Component
}

func isBoot(event *match.Track) bool { return event.Event == parse.Booted }
