package parse

import (
	"bytes"
	"iter"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/scan"
)

// ansibleText reads the lines that Ansible's text callbacks print. It tells runs
// of banners and recaps, and has results open a record for each result.
type ansibleText struct {
	out     *output
	mem     *memory
	stats   *Stats
	runs    *runs
	results *results
	stacks  *stacks // ended by any line of Ansible's own
}

// take reports whether the line was Ansible's own, and has been dealt with.
func (a *ansibleText) take(l *line) bool {
	if !mayBeAnsible(l) {
		return false
	}
	if l.logPID != 0 {
		a.runs.turnTo(l.logPID)
	}
	text := outOfBubble(scan.TrimLeft(l.text))
	kind := ansibleHeader(text)
	if l.logPID != 0 && scan.HasPrefix(text, "ERROR: ") { // before version 2
		kind = errorText
	}
	behindTime := l.dated() && l.host == "" && l.logPID == 0 // as in a CI system's log
	if kind == noHeader && behindTime {
		text, kind = embeddedHeader(text)
	}
	if kind == noHeader && (behindTime || !l.known) {
		if _, rest := splitBareResult(text); rest != nil {
			kind = bareResult
		}
	}
	if kind == noHeader {
		return a.takeOther(l, text)
	}
	a.stats.Recognised++
	a.stacks.end()
	switch kind {
	case playBanner, taskBanner, recapBanner, ignoring, retrying:
		a.results.endPreamble() // no result is coming for it
	}
	if kind == playBanner || kind == taskBanner || kind == recapBanner {
		clear(a.results.retries) // the task has ended, whether or not its result is shown
	}
	if banner, result, found := scan.Cut(text, " fatal: ["); found && kind == taskBanner { // a paste has lost the end of the line
		a.runs.startTask(a.mem.name(bannerName(banner)))
		text, kind = text[len(text)-len(result)-len("fatal: ["):], hostResult
	}
	switch kind {
	case playBanner:
		a.runs.startPlay(a.mem.name(bannerName(text)), l)
	case taskBanner:
		a.runs.startTask(a.mem.name(bannerName(text)))
	case recapBanner:
		a.runs.startRecap()
	case hostResult, adHoc, bareResult:
		a.results.start(l, text, kind)
	case ignoring:
		a.runs.ignore(l)
	case errorText:
		a.results.startError(l, text)
	case warningText:
		a.results.startWarning(l, text)
	case retrying:
		a.retry(l, text)
	default:
		return scan.HasPrefix(text, "FATAL") // it only repeats the failures above it
	}
	return true
}

// outOfBubble returns the banner in "< TASK [name] >", which Ansible prints where cowsay is installed.
// Of a banner that the cow has wrapped, the first line names the task well enough.
func outOfBubble(text []byte) []byte {
	if first := scan.At(text, 0); first != '<' && first != '/' || scan.At(text, 1) != ' ' {
		return text
	}
	banner := bytes.TrimRight(text[len("< "):], ` >\`)
	if string(banner) == "PLAY" { // it has no name
		return []byte("PLAY []")
	}
	switch ansibleHeader(banner) {
	case playBanner, taskBanner, recapBanner:
		return banner
	}
	return text
}

// mayBeAnsible is false for what a task printed, and for what systemd or another program logged as its own.
func mayBeAnsible(l *line) bool {
	if l.task != nil || l.quoted || l.isSystemds() {
		return false
	}
	underOtherLogger := l.headed && l.logPID == 0
	isRelayed := l.level <= Info && l.program == "" // as an installer relays what Ansible prints
	return !underOtherLogger || isRelayed
}

// takeOther reads the lines that have no header: a row of the recap, and what -vv and -vvv add.
func (a *ansibleText) takeOther(l *line, text []byte) bool {
	if path, ok := scan.CutPrefix(text, "task path: "); ok {
		a.runs.setOrigin(scan.TrimRight(path))
	}
	if host, row, ok := recapRow(text); ok {
		a.stats.Recognised++
		a.results.endPreamble()
		a.runs.recap(a.mem.name(host), row, l)
		return true
	}
	return a.runs.task != "" && isConnectionTrace(text)
}

// retry reports a retry, which is no failure, and opens the result that -vv adds to it.
func (a *ansibleText) retry(l *line, text []byte) {
	notice, body, found := scan.Cut(text, "Result was:")
	if found {
		a.results.startRetry(l, notice, scan.TrimLeft(body))
	}
	l.text, l.level = notice, Warning
	a.out.emit(l)
}

type headerKind uint8

const (
	noHeader headerKind = iota
	playBanner
	taskBanner
	recapBanner
	hostResult // "fatal: [host]: …"
	adHoc      // "host | FAILED …"
	bareResult // "FAILED! => …", whose start a paste has lost
	ignoring
	warningText
	errorText // "ERROR! …", or what precedes a failed result
	retrying
	otherHeader
)

const bareFailed, bareUnreachable = "FAILED! =>", "UNREACHABLE! =>"

type ansibleOpening struct {
	text string
	kind headerKind
}

// ansibleOpenings holds how each kind of line starts, by its first byte.
var ansibleOpenings = func() (table [256][]ansibleOpening) {
	for kind, texts := range [...][]string{
		playBanner:  {"PLAY [", "PLAY ***"},
		taskBanner:  {"TASK [", "TASK: [", "RUNNING HANDLER [", "NOTIFIED: ["},
		recapBanner: {"PLAY RECAP"},
		hostResult:  {"ok: [", "changed: [", "skipping: [", "fatal: [", "failed: ["},
		bareResult:  {bareFailed, bareUnreachable},
		warningText: {"[WARNING]: ", "[DEPRECATION WARNING]: "},
		ignoring:    {"...ignoring"},
		errorText:   {"ERROR! ", "[ERROR]: ", "An exception occurred during task execution", "The full traceback is:"},
		retrying:    {"FAILED - RETRYING: "},
		otherHeader: {"NO MORE HOSTS LEFT", "FATAL: all hosts have already failed"},
	} {
		for _, text := range texts {
			table[text[0]] = append(table[text[0]], ansibleOpening{text, headerKind(kind)})
		}
	}
	return table
}()

// ansibleHeader tells which of Ansible's own lines text is.
func ansibleHeader(text []byte) headerKind {
	for _, opening := range ansibleOpenings[scan.At(text, 0)] {
		if scan.HasPrefix(text, opening.text) {
			return opening.kind
		}
	}
	head := scan.Head(text, 300)
	if bytes.IndexByte(head, '|') < 0 {
		return noHeader
	}
	if host, rest := scan.Token(head); len(host) > 0 && isAdHocResult(rest) {
		return adHoc
	}
	return noHeader
}

// isHostFailure tells "failed: [web-1] (item=a) => …" from the end of a sentence, as in "the download failed: [Errno 14] no route".
func isHostFailure(b []byte) bool {
	if !scan.HasAnyPrefix(b, "fatal: [", "failed: [") {
		return false
	}
	_, afterHost, _ := scan.Cut(b, "]")
	return scan.HasAnyPrefix(afterHost, ":", " (", " =>")
}

// isAdHocResult recognises what follows the host in the minimal and oneline callbacks.
func isAdHocResult(b []byte) bool {
	return scan.HasPrefix(b, "| ") && scan.HasAnyPrefix(b[len("| "):], "FAILED", "UNREACHABLE!", "SUCCESS", "CHANGED", "success >>")
}

// embeddedHeader finds a banner or a failure behind a prefix that no layer knows.
func embeddedHeader(text []byte) ([]byte, headerKind) {
	for _, start := range []string{" fatal: [", " failed: ["} {
		if i := scan.Index(scan.Head(text, 240), start); i >= 0 && scan.Contains(text[i:], "=>") {
			return text[i+1:], hostResult
		}
	}
	if i := scan.Index(scan.Head(text, 240), " TASK ["); i >= 0 {
		return text[i+1:], taskBanner
	}
	return text, noHeader
}

const checkModeMark = " [CHECK MODE]"

// bannerName returns the name in "TASK [name] ***" or "TASK [name] [CHECK MODE] ***".
func bannerName(text []byte) []byte {
	_, text, _ = scan.Cut(text, "[")
	text, _, _ = scan.Cut(text, checkModeMark)
	if end := bytes.LastIndexByte(text, ']'); end >= 0 {
		return text[:end]
	}
	return text
}

// recapRow reads "host : ok=3 changed=1 unreachable=0 failed=1 …".
func recapRow(text []byte) (host []byte, row tally, ok bool) {
	text = scan.Head(text, 400)
	if bytes.IndexByte(text, '=') < 0 { // this is quicker than finding the first word
		return nil, tally{}, false
	}
	host, rest := scan.Token(text)
	if !scan.HasPrefix(rest, ": ok=") {
		return nil, tally{}, false
	}
	count := func(key string) int {
		_, after, found := scan.Cut(rest, " "+key+"=")
		if !found {
			return -1
		}
		n, _ := scan.Number(after)
		return n
	}
	return host, tally{count("ok"), count("failed"), count("unreachable"), count("rescued"), count("ignored")}, true
}

// isConnectionTrace recognises "<web-1> (1, b'…')" of -vvv. These repeat each
// result, those that are then ignored too.
func isConnectionTrace(text []byte) bool {
	host, rest := scan.Token(scan.Head(text, 300))
	return scan.HasPrefix(host, "<") && scan.HasSuffix(host, ">") && len(rest) > 0
}

// isFlattenedRun recognises output that was copied out of a string, and has \n for its line ends.
func isFlattenedRun(text []byte) bool {
	text = jsonscan.Unquote(scan.TrimLeft(text))
	for scan.HasPrefix(text, `\n`) {
		text = text[len(`\n`):]
	}
	return scan.HasAnyPrefix(text, "PLAY [", "TASK [") && scan.Contains(scan.Head(text, 400), `*\n`)
}

// unflatten yields the lines of such output.
func unflatten(text []byte) iter.Seq[[]byte] {
	return bytes.SplitSeq(jsonscan.AppendDecoded(nil, jsonscan.Unquote(bytes.TrimSpace(text))), []byte("\n"))
}
