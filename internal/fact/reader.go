package fact

import (
	"bytes"
	"path"
	"slices"
	"strings"

	"github.com/diag/diag/internal/lazy"
	"github.com/diag/diag/internal/scan"
)

// A Line is one of a text, with its number.
type Line struct {
	Number int
	Text   string
}

// An output reads what one command has printed, from its first line on.
type output interface {
	// take reports whether the line is part of the output. The first that is not ends it.
	take(l Line, emit func(Statement)) (bool, error)
	// end emits what is still open.
	end(emit func(Statement))
}

// An interrupted output may have messages among its lines.
type interrupted interface {
	// goesOn reports whether the output is still open, though it has not taken the last line.
	goesOn() bool
}

// A format is one kind of output. It is known by its first line, by the command that printed it, or by both.
type format struct {
	// command matches the command, its file in a bundle, or the title of its section. Blanks, slashes and underscores all read as blanks.
	command lazy.Regexp
	// name matches the whole of a file's own name, or of a command without its folder. Underscores read as blanks.
	name lazy.Regexp
	// notInLogs says that in a log its lines are messages, which rules have wordings for.
	notInLogs bool
	// firstWords has the words with which its first line may start. It is empty if only the command tells.
	firstWords []string
	// open returns a reader for an output that starts with this line, or nil.
	open func(first string) output
}

// anyDevice, as a first word, stands for all that start with it.
const anyDevice = "/dev/"

var formats = slices.Concat(hostFormats, kubectlFormats, []format{crictlFormat})

var formatsByWord = func() map[string][]*format {
	byWord := map[string][]*format{}
	for i := range formats {
		for _, word := range formats[i].firstWords {
			byWord[word] = append(byWord[word], &formats[i])
		}
	}
	return byWord
}()

var separators = lazy.Compile(`[\s/_]+`)

func formatsOf(command string) (found []*format) {
	name, words := nameOf(command), separators().ReplaceAllString(command, " ")
	for i, f := range formats {
		if f.name != nil && f.name().MatchString(name) || f.command != nil && f.command().MatchString(words) {
			found = append(found, &formats[i])
		}
	}
	return found
}

// nameOf returns the last part of a path, or a command without the prompt before it.
func nameOf(command string) string {
	name := path.Base(strings.TrimSpace(command))
	for _, before := range []string{"$ ", "# ", "sudo "} {
		if _, rest, found := strings.Cut(name, before); found {
			name = rest
		}
	}
	return strings.ReplaceAll(name, "_", " ")
}

// Tells reports whether a command, or a file with such a name, gives facts.
func Tells(command string) bool { return len(formatsOf(command)) > 0 }

// A Reader finds the output of commands among other lines.
type Reader struct {
	Emit func(Statement)
	// OnlyFacts says that the text is no log.
	OnlyFacts bool
	// Damaged is the first line of an output that could not be read, with the reason.
	Damaged     error
	DamagedLine int

	expected  []*format
	namespace string // that the command asks kubectl for
	open      output
}

// Expect says that the output of a command comes next.
func (r *Reader) Expect(command string) {
	r.End()
	r.namespace = namespaceOf(command)
	r.expected = slices.DeleteFunc(formatsOf(command), func(f *format) bool { return f.notInLogs && !r.OnlyFacts })
}

// Take reports whether the line is part of an output.
func (r *Reader) Take(number int, text []byte) bool {
	if r.open != nil && r.take(Line{number, string(text)}) {
		return true
	}
	if open, ok := r.open.(interrupted); !ok || !open.goesOn() {
		r.End()
	}
	word, _ := scan.Token(scan.TrimLeft(text))
	if bytes.HasPrefix(word, []byte(anyDevice)) {
		word = word[:len(anyDevice)]
	}
	for _, candidates := range [...][]*format{formatsByWord[string(word)], r.expected} {
		for _, f := range candidates {
			if next := f.open(string(text)); next != nil {
				r.End()
				r.open = next
				if table, isListing := next.(*listing); isListing {
					table.namespace = r.namespace
				}
				return r.take(Line{number, string(text)})
			}
		}
	}
	return false
}

func (r *Reader) take(l Line) bool {
	taken, err := r.open.take(l, r.Emit)
	if err != nil && r.Damaged == nil {
		r.Damaged, r.DamagedLine = err, l.Number
	}
	return taken
}

// Holds reports whether a line is part of the open output even if it looks like one of a log.
func (r *Reader) Holds(text []byte) bool {
	d, isDescription := r.open.(*description)
	return isDescription && d.holds(string(text))
}

// Pod returns the pod that the last line is a message about, if the open output tells.
func (r *Reader) Pod() string {
	if d, isDescription := r.open.(*description); isDescription {
		return d.pod()
	}
	return ""
}

// Peek emits the rows so far of a table that may never end, as that of a watch.
func (r *Reader) Peek() {
	if table, isListing := r.open.(*listing); isListing {
		table.end(r.Emit)
	}
}

// End ends the output that is open.
func (r *Reader) End() {
	if r.open != nil {
		r.open.end(r.Emit)
		r.open = nil
	}
}
