package rule

import (
	"path"
	"slices"
	"strings"
)

// MayBe reports whether a line of a program may be one of those wanted, which
// are programs or components. It is false only if the program is known to be
// another: a line that names no program, or only a wrapper, may be anyone's.
func (g Graph) MayBe(program string, wanted []string) bool {
	if program == "" || len(wanted) == 0 {
		return true
	}
	tag := strings.ToLower(program)
	program = path.Base(tag)
	if isPath := tag[0] == '/' || tag[0] == '.'; isPath { // and not a tag such as postfix/smtpd
		tag = program
	}
	runsWanted := func(c *Component) bool {
		return slices.ContainsFunc(c.Runs, func(name string) bool { return slices.Contains(wanted, name) })
	}
	if g.IsWrapper(program) || g.anyHas(program, runsWanted) {
		return true
	}
	return slices.ContainsFunc(wanted, func(name string) bool {
		// An instance is often named after its program: etcd-m1, postgresql@16-main.
		return strings.Contains(tag, strings.ToLower(name)) || g[name] != nil && g[name].hasProgram(program)
	})
}

func (c *Component) hasProgram(program string) bool {
	return slices.ContainsFunc(c.Programs, func(glob string) bool {
		matches, _ := path.Match(strings.ToLower(glob), program) // a malformed glob names nothing
		return matches
	})
}

// IsReporter reports whether a program's lines tell of other things, as the kernel's and systemd's do.
func (g Graph) IsReporter(program string) bool {
	return g.anyHas(program, func(c *Component) bool { return c.Reporter })
}

// IsWrapper reports whether a program passes on what others say, as a shell does.
func (g Graph) IsWrapper(program string) bool {
	return g.anyHas(program, func(c *Component) bool { return c.Wrapper })
}

func (g Graph) anyHas(program string, wanted func(*Component) bool) bool {
	for _, c := range g {
		if wanted(c) && c.hasProgram(program) {
			return true
		}
	}
	return false
}
