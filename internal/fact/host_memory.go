package fact

import (
	"cmp"
	"errors"
	"strings"

	"github.com/diag/diag/internal/lazy"
)

var (
	freeHeading = lazy.Compile(`^\s*total\s+used\s+free\s+shared\s`)
	freeLabel   = lazy.Compile(`^\s*(Mem|Swap|Low|High|Total|Comm|-/\+ buffers/cache):(.*)`)
	freeAmounts = lazy.Compile(`^(\s+` + amount + `){2,}\s*$`)
)

// free reads the output of free.
type free struct {
	heading string
	rows    map[string][]string
	shown   Line
}

func openFree(first string) output {
	if !freeHeading().MatchString(first) {
		return nil
	}
	return &free{heading: first, rows: map[string][]string{}}
}

func (f *free) take(l Line, _ func(Statement)) (bool, error) {
	row := freeLabel().FindStringSubmatch(l.Text)
	if row == nil {
		return len(f.rows) == 0 && l.Text == f.heading || strings.TrimSpace(l.Text) == "", nil
	}
	label, amounts := row[1], strings.Fields(row[2])
	isCut := label == "Mem" && len(amounts) != len(strings.Fields(f.heading)) || label == "Swap" && len(amounts) != 3
	if isCut || !freeAmounts().MatchString(row[2]) {
		return true, errors.New("a row of free is malformed")
	}
	f.rows[label] = amounts
	f.shown = Line{cmp.Or(f.shown.Number, l.Number), f.shown.Text + " " + l.Text}
	return true, nil
}

func (f *free) end(emit func(Statement)) {
	mem, available := f.rows["Mem"], f.rows["-/+ buffers/cache"] // where free had it before procps 3.3.10
	if strings.Contains(f.heading, "available") {
		available = mem
	}
	if mem == nil || available == nil {
		return
	}
	unit, isExact := unitOfFree(mem[0])
	if !isExact {
		return
	}
	size := func(text string) Bytes { return Bytes(amountOf(text, unit)) }
	memory := Memory{Total: size(mem[0]), Available: size(available[len(available)-1]), SwapUnknown: true}
	if swap := f.rows["Swap"]; swap != nil {
		memory.SwapTotal, memory.SwapFree, memory.SwapUnknown = size(swap[0]), size(swap[2]), false
	}
	emit(statementOf(memory, f.shown))
}

// unitOfFree tells the unit of free's bare numbers, which it does not print, by what a machine may have in all.
// Whole gibibytes are too coarse to judge by.
func unitOfFree(total string) (unit int, isExact bool) {
	switch n := amountOf(total, 1); {
	case n < 400:
		return 0, false
	case n < 400_000:
		return 1 << 20, true
	case n < 1<<32:
		return 1 << 10, true
	}
	return 1, true
}

var meminfo = block{
	line: lazy.Compile(`^([A-Z][\w()]+):\s+(\d+)(?: kB)?$`),
	read: func(values map[string]string) (Fact, string) {
		if values["MemTotal"] == "" || values["MemAvailable"] == "" {
			return nil, ""
		}
		size := func(label string) Bytes { return Bytes(amountOf(values[label], 1024)) }
		return Memory{
			Total: size("MemTotal"), Available: size("MemAvailable"),
			SwapTotal: size("SwapTotal"), SwapFree: size("SwapFree"), SwapUnknown: values["SwapFree"] == "",
		}, "MemAvailable"
	},
}

var (
	swapsHeading = lazy.Compile(`^\s*Filename\s+Type\s+Size\s+Used\s+Priority\s*$`)
	swapsRow     = lazy.Compile(`^\S.*\s(?:partition|file|virtual)\s+(\d+)\s+(\d+)\s+-?\d+$`)
	likeSwapsRow = lazy.Compile(`^/\S+(\s+(partition|file)\b|$)`)
)

// swaps sums up /proc/swaps. Its heading alone says that there is no swap.
type swaps struct {
	table
	sum   Memory
	shown Line
}

func openSwaps(first string) output {
	if !swapsHeading().MatchString(first) {
		return nil
	}
	s := new(swaps)
	s.table = table{of: "/proc/swaps", heading: first, likeRow: likeSwapsRow, row: swapsRow, read: func(g []string) Fact {
		size, used := Bytes(amountOf(g[1], 1024)), Bytes(amountOf(g[2], 1024))
		s.sum.SwapTotal += size
		s.sum.SwapFree += size - used
		return nil
	}}
	return s
}

func (s *swaps) take(l Line, emit func(Statement)) (bool, error) {
	taken, err := s.table.take(l, emit)
	if taken && strings.TrimSpace(l.Text) != "" {
		s.shown = l
	}
	s.sum.SwapUnknown = s.sum.SwapUnknown || err != nil
	return taken, err
}

func (s *swaps) end(emit func(Statement)) { emit(statementOf(s.sum, s.shown)) }
