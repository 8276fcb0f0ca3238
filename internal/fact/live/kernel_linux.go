package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os"
	"strings"
	"time"

	"github.com/prometheus/procfs"
	"golang.org/x/sys/unix"

	"github.com/diag/diag/internal/fact"
)

func readSystem(context.Context) ([]fact.Statement, error) {
	var name unix.Utsname
	var info unix.Sysinfo_t
	if err := errors.Join(unix.Uname(&name), unix.Sysinfo(&info)); err != nil {
		return nil, err
	}
	release, err := readVariables("/etc/os-release")
	if err != nil {
		release, err = readVariables("/usr/lib/os-release")
	}
	system := fact.System{
		OS: cmp.Or(release["PRETTY_NAME"], "Linux"), Kernel: unix.ByteSliceToString(name.Release[:]), Uptime: time.Duration(info.Uptime) * time.Second,
	}
	return []fact.Statement{state(system, "%s, kernel %s, up %s", system.OS, system.Kernel, fact.Text(system, "uptime"))}, unlessAbsent(err)
}

// readVariables reads a file of NAME=value lines.
func readVariables(path string) (map[string]string, error) {
	text, err := os.ReadFile(path)
	variables := map[string]string{}
	for line := range strings.Lines(string(text)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		variables[name] = strings.Trim(value, `"'`)
	}
	return variables, err
}

func readMemory(context.Context) ([]fact.Statement, error) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return nil, err
	}
	info, err := proc.Meminfo()
	if err != nil {
		return nil, err
	}
	if info.MemAvailableBytes == nil {
		return nil, errors.New("the kernel does not say how much is available")
	}
	size := func(bytes *uint64) fact.Bytes { return fact.Bytes(*cmp.Or(bytes, new(uint64))) }
	m := fact.Memory{
		Total: size(info.MemTotalBytes), Available: size(info.MemAvailableBytes), SwapTotal: size(info.SwapTotalBytes), SwapFree: size(info.SwapFreeBytes),
	}
	return []fact.Statement{state(m, "memory: %s of %s available; swap: %s of %s free", m.Available, m.Total, m.SwapFree, m.SwapTotal)}, nil
}

// readClock judges as timedatectl does: by the kernel's greatest error, since a time daemon may leave STA_UNSYNC set.
func readClock(context.Context) ([]fact.Statement, error) {
	const unknownError = 16_000_000 // microseconds
	var clock unix.Timex            // with no Modes, nothing is set
	if _, err := unix.Adjtimex(&clock); err != nil {
		return nil, err
	}
	if clock.Maxerror >= unknownError {
		return []fact.Statement{state(fact.Clock{}, "the system clock is not synchronised")}, nil
	}
	return []fact.Statement{state(fact.Clock{Synchronised: true}, "the system clock is synchronised")}, nil
}

func readSysctls(context.Context) (found []fact.Statement, failed error) {
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return nil, err
	}
	for _, key := range fact.NeededSysctls {
		words, err := proc.SysctlStrings(key)
		if err != nil {
			failed = errors.Join(failed, unlessAbsent(err))
			continue
		}
		value := strings.Join(words, " ")
		found = append(found, state(fact.Sysctl{Key: key, Value: value}, "%s = %s", key, value))
	}
	return found, failed
}

// modules has a file that shows each at work. /proc/modules would lack one that is built into the kernel.
var modules = []struct{ name, sign string }{
	{"br_netfilter", "/proc/sys/net/bridge/bridge-nf-call-iptables"},
	{"overlay", "/sys/module/overlay"},
}

func readModules(context.Context) (found []fact.Statement, failed error) {
	for _, module := range modules {
		switch _, err := os.Stat(module.sign); {
		case err == nil:
			found = append(found, state(fact.Module{Module: module.name, Loaded: true}, "the kernel has the module %s", module.name))
		case unlessAbsent(err) == nil:
			found = append(found, state(fact.Module{Module: module.name}, "the module %s is not loaded", module.name))
		default:
			failed = err
		}
	}
	return found, failed
}

// readArrays reads /proc/mdstat as a paste of it is read, so that the two agree.
func readArrays(context.Context) (found []fact.Statement, err error) {
	text, err := os.ReadFile("/proc/mdstat")
	reader := fact.Reader{Emit: func(s fact.Statement) {
		s.Line = 0 // of no source
		found = append(found, s)
	}}
	for i, line := range bytes.Split(text, []byte("\n")) {
		reader.Take(i+1, line)
	}
	reader.End()
	return found, unlessAbsent(err)
}
