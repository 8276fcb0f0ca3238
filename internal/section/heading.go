// Package section splits a file that holds many logs, one after the other.
package section

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/scan"
)

// A Heading is what the line before a section says of it.
type Heading struct {
	Title        string // "" for the text between sections
	Pod, Program string
	// IsRun says that it is the log of one run of its program, which may have others.
	IsRun bool
	// IsState says that it holds a command's output or configuration, and no log.
	IsState bool
	// OnlyErrors says that its lines are picked by their level, so that it shows no recovery.
	OnlyErrors bool
	// Elsewhere says that it may be from another machine than the other sections.
	Elsewhere bool
}

var (
	// Minikube prints these, once with a bullet, and so do head and tail for each of many files.
	arrows = regexp.MustCompile(`^(?:\* )?==> (.+) <==$`)
	// Minikube's title for a container's log is its name and id.
	container = regexp.MustCompile(`^(\S+) \[[0-9a-f]{12,64}\]$`)
	// kubectl cluster-info dump prints these around a container's log.
	dumpMarker = regexp.MustCompile(`^==== (START|END) logs for container (\S+) of pod (\S+) ====$`)
	// SUSE's supportconfig prints this, and a command or a path on the next line.
	banner     = regexp.MustCompile(`^#==\[ (.+) \]=+#$`)
	logCommand = regexp.MustCompile(`^\S*\b(journalctl|dmesg)\b`)
	notEntries = regexp.MustCompile(`--(disk-usage|list-boots?|verify)`)
)

// mayBeHeading is a quick test that every heading passes.
func mayBeHeading(line []byte) bool { return scan.HasAnyPrefix(line, "==", "* ==>", "#==[") }

// headingOf reads a line. next returns the one after it, without taking it.
func headingOf(line []byte, next func() []byte) (h Heading, ok bool) {
	if !mayBeHeading(line) {
		return Heading{}, false
	}
	text := string(bytes.TrimSpace(line))
	if m := arrows.FindStringSubmatch(text); m != nil {
		return titled(m[1], next), true
	}
	if m := dumpMarker.FindStringSubmatch(text); m != nil && m[1] == "START" {
		return Heading{Title: m[3] + " " + m[2], Pod: m[3], Program: m[2], Elsewhere: true}, true
	} else if m != nil {
		return Heading{Elsewhere: true}, true
	}
	if m := banner.FindStringSubmatch(text); m != nil {
		label := strings.TrimSpace(strings.TrimPrefix(string(next()), "#"))
		isLog := m[1] == "Log File" || strings.HasPrefix(label, "/var/log/") || logCommand.MatchString(label) && !notEntries.MatchString(label)
		return Heading{Title: label, IsState: !isLog}, true
	}
	return Heading{}, false
}

func titled(title string, next func() []byte) Heading {
	h := Heading{Title: title, IsState: slices.Contains([]string{"Audit", "container status"}, title)}
	if title == "kernel" { // minikube prints the uptime there; tail may print a log of that name
		h.IsState = !scan.Contains(next(), "kernel: ") && !scan.HasPrefix(next(), "[")
	}
	if m := container.FindStringSubmatch(title); m != nil {
		h.Program, h.IsRun = m[1], true
	}
	h.OnlyErrors = title == "dmesg" // minikube asks for warnings and worse
	isFile := path.Ext(title) != "" || strings.Contains(title, "/")
	h.Elsewhere = title == "Last Start" || isFile // minikube itself runs outside its node
	return h
}

// Has reports whether a file that starts so is made of sections.
func Has(start []byte) bool {
	// A cluster's dump starts with its nodes, and its first log may come much later.
	if head := scan.Head(start, 200); scan.Contains(head, `"kind": "NodeList"`) || scan.Contains(start, "\nkind: NodeList") {
		return true
	}
	for line := range bytes.Lines(bytes.TrimPrefix(start, []byte("\xef\xbb\xbf"))) {
		if _, ok := headingOf(line, func() []byte { return nil }); ok {
			return true
		}
	}
	return false
}
