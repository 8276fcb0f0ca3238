package fact

import (
	"cmp"
	"slices"
	"strings"

	"github.com/diag/diag/internal/lazy"
)

var (
	dfHeading = lazy.Compile(`^\s*Filesystem\s+(Type\s+)?(Size|Inodes|(\d+[kKMGT]?B?)-blocks)\s+I?Used\s+(?:Avail|Available|IFree)\s+(?:I?Use%|Capacity)\s+Mounted on\s*$`)
	// df prints a dash or a question mark for what it does not know.
	dfRow     = lazy.Compile(`^(\S.*?)\s+(` + amount + `|[-?])\s+\S+\s+(` + amount + `|[-?])\s+(?:(\d+)%|[-?])\s+(/.*)$`)
	likeDfRow = lazy.Compile(`^/dev/\S+\s+(\w+\s+)?\d|^\S+(\s+[a-z]\S*)?(\s+` + amount + `){2}(\s|$)|\s\d+%\s+/\S*$`)
	dfTotal   = lazy.Compile(`^\s*total\s.*\s-\s*$`)
	// A long device has a line to itself.
	loneDevice = lazy.Compile(`^\s*[\w.:@-]*/[^\s#$]*\s*$`)
)

// df reads the output of df, with blocks or with inodes.
type df struct {
	table
	hasType, ofInodes bool
	blockSize         int
	wrapped           string // the start of a row that goes on in the next line
	strays            int    // lines since its last row, such as df's own complaint of a stale mount
}

func newDf() *df {
	d := &df{blockSize: 1}
	d.table = table{of: "df", filler: dfTotal, likeRow: likeDfRow, row: dfRow, read: d.read}
	return d
}

func openDf(first string) output {
	heading := dfHeading().FindStringSubmatch(first)
	if heading == nil {
		return nil
	}
	d := newDf()
	d.heading, d.hasType, d.ofInodes = first, heading[1] != "", heading[2] == "Inodes"
	d.blockSize = amountOf(cmp.Or(heading[3], "1"), 1)
	return d
}

// openBareDf reads what grep has left of df -h.
func openBareDf(first string) output { return newDf().from(first) }

// openDfRows reads df -h from a row on, where its heading is missing or in another language.
// Gigabytes show that it does not count inodes.
func openDfRows(first string) output {
	row := dfRow().FindStringSubmatch(strings.TrimSpace(first))
	if row == nil || !strings.ContainsAny(row[2], "GT") {
		return nil
	}
	d := newDf()
	d.hasType = len(strings.Fields(row[1])) > 1
	return d
}

func (d *df) take(l Line, emit func(Statement)) (bool, error) {
	if d.strays == 0 && loneDevice().MatchString(l.Text) {
		d.wrapped = l.Text + " "
		return true, nil
	}
	l.Text, d.wrapped = d.wrapped+l.Text, ""
	if d.strays > 0 && !d.row().MatchString(strings.TrimSpace(l.Text)) {
		d.noteStray(l)
		return false, nil
	}
	d.strays = 0
	taken, err := d.table.take(l, emit)
	if !taken {
		d.noteStray(l)
	}
	return taken, err
}

func (d *df) noteStray(l Line) {
	d.strays++
	if isHeading := strings.Contains(l.Text, "%"); isHeading { // of another table, in any language
		d.strays = mostStrays + 1
	}
}

func (d *df) goesOn() bool { return d.heading != "" && d.strays <= mostStrays }

func (d *df) read(groups []string) Fact {
	device, total, free, percent, mount := groups[1], groups[2], groups[3], groups[4], groups[5]
	if percent == "" { // it holds nothing, like /proc
		return nil
	}
	var kind string
	if blank := strings.LastIndexAny(device, " \t"); d.hasType && blank > 0 {
		device, kind = strings.TrimSpace(device[:blank]), device[blank+1:]
	}
	if d.ofInodes {
		return Inodes{Mount: mount, Device: device, Total: amountOf(total, 1), Free: amountOf(free, 1), UsedPercent: amountOf(percent, 1)}
	}
	return Filesystem{
		Mount: mount, Device: device, Type: kind,
		Size: Bytes(amountOf(total, d.blockSize)), Free: Bytes(amountOf(free, d.blockSize)), UsedPercent: amountOf(percent, 1),
	}
}

var mountList = table{
	of:      "mount",
	likeRow: lazy.Compile(`^\S+ on /\S* type\b`),
	row:     lazy.Compile(`^(\S.*?) on (/.*?) type (\S+) \((r[ow]\b.*)\)(?: \[.*\])?$`),
	read:    func(g []string) Fact { return mountOf(g[2], g[1], g[3], g[4]) },
}

var procMounts = table{
	of:      "/proc/mounts",
	likeRow: lazy.Compile(`^\S+ /\S* \S+ r[ow],`),
	row:     lazy.Compile(`^(\S+) (/\S*) (\S+) (r[ow]\b\S*) 0 0$`),
	read:    func(g []string) Fact { return mountOf(strings.ReplaceAll(g[2], `\040`, " "), g[1], g[3], g[4]) },
}

var findmntHeading = lazy.Compile(`^\s*TARGET\s+SOURCE\s+FSTYPE\s+OPTIONS\s*$`)

var findmnt = table{
	of:      "findmnt",
	likeRow: lazy.Compile("^[│|├└` ]*[─-]/"),
	// Below the branch of a tree, the source may have a folder in brackets. A terminal cuts the options short.
	row:  lazy.Compile(`^[^/\w]*(/.*?)\s+([^\s\[]+)(?:\[.*\])?\s+(\S+)\s+(r[ow]\b.*)$`),
	read: func(g []string) Fact { return mountOf(g[1], g[2], g[3], g[4]) },
}

func openFindmnt(first string) output { return findmnt.below(findmntHeading, first) }

func mountOf(mount, device, kind, options string) Mount {
	list := strings.Split(options, ",")
	// A recent ext4 that has stopped writing after an error keeps rw, and adds an option.
	readOnly := list[0] == "ro" || slices.Contains(list, "emergency_ro")
	return Mount{Mount: mount, Device: device, Type: kind, ReadOnly: readOnly}
}

var (
	arrayLine   = lazy.Compile(`^\s*(md\w+) : (active|inactive|broken)\b`)
	arrayCounts = lazy.Compile(`\bblocks\b.* \[(\d+)/(\d+)\] \[[U_]+\]`)
	mdstatLine  = lazy.Compile(`^\s*($|Personalities :|unused devices:|\d+ blocks\b|bitmap:|\[=*>\.*\]|(resync|recovery?|reshape|check) ?=)`)
	recovering  = lazy.Compile(`\brecovery? ?=|resync=DELAYED`)
)

// mdstat reads /proc/mdstat, in which an array has several lines.
type mdstat struct {
	array Array
	shown Line
}

func openMdstat(first string) output {
	if !strings.HasPrefix(strings.TrimSpace(first), "Personalities :") && !arrayLine().MatchString(first) {
		return nil
	}
	return new(mdstat)
}

func (m *mdstat) take(l Line, emit func(Statement)) (bool, error) {
	if name := arrayLine().FindStringSubmatch(l.Text); name != nil {
		m.end(emit)
		m.array, m.shown = Array{Array: name[1], Broken: name[2] == "broken"}, l
		return true, nil
	}
	if counts := arrayCounts().FindStringSubmatch(l.Text); counts != nil {
		m.array.Wanted, m.array.Working = amountOf(counts[1], 1), amountOf(counts[2], 1)
		m.shown.Text += " " + l.Text
	}
	m.array.Rebuilding = m.array.Rebuilding || recovering().MatchString(l.Text)
	return mdstatLine().MatchString(l.Text), nil
}

// end emits the array, unless it works and has no redundancy to count.
func (m *mdstat) end(emit func(Statement)) {
	if m.array.Broken || m.array.Array != "" && m.array.Wanted > 0 {
		emit(statementOf(m.array, m.shown))
	}
}
