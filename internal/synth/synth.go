// Package synth makes up journals, for timings and for tests that need many lines.
package synth

import (
	"encoding/json"
	"fmt"
	"iter"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

// A kind of line, with how many in a thousand are of it. In a text, %d is a
// number and %x an id, and each of its lines is an entry.
type kind struct {
	share         int
	program, klog string
	text          string
}

// A Mix is the kinds of line in a log.
type Mix []kind

// ControlPlane is the mix of a busy, healthy control-plane node.
var ControlPlane = Mix{
	{380, "kube-apiserver", "I", `"HTTP" verb="GET" URI="/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/lease-%d?timeout=5s" latency="%dµs" userAgent="kube-controller-manager/v1.30.2 (linux/amd64) kubernetes/39683505/leader-election" audit-ID="%x" srcIP="127.0.0.1:%d" resp=200`},
	{150, "kube-controller-manager", "I", `"Finished syncing" kind="ReplicaSet" key="shop/web-%x" duration="%dµs"`},
	{150, "kubelet", "I", `"operationExecutor.VerifyControllerAttachedVolume started for volume \"kube-api-access-%d\" (UniqueName: \"kubernetes.io/projected/%x-kube-api-access\") pod \"web-%d\"" pod="shop/web-%d"`},
	{130, "containerd", "", `time="2025-03-04T09:15:02.123456789Z" level=info msg="StartContainer for \"%x%x\" returns successfully"`},
	{80, "etcd", "", `{"level":"info","ts":"2025-03-04T09:15:02.123Z","caller":"mvcc/index.go:214","msg":"compact tree index","revision":%d}`},
	{60, "systemd", "", `run-containerd-runc-k8s.io-%x-runc.mount: Deactivated successfully.`},
	{30, "kube-apiserver", "W", `watch chan error: etcdserver: mvcc: required revision has been compacted at %d`},
	{20, "kubelet", "E", `"ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = an error occurred when try to find container \"%x\": not found" containerID="%x"`},
}

// Kubelet is the part of that which the kubelet logs as it mounts volumes.
var Kubelet = ControlPlane[2:3]

// Failing is a log in which every line is an error that a rule matches.
var Failing = Mix{
	{1000, "kubelet", "E", `"Error updating node status, will retry" err="error getting node \"worker-%d\": Get \"https://10.8.0.11:6443/api/v1/nodes/worker?timeout=10s\": dial tcp 10.8.0.11:6443: connect: connection refused"`},
}

// Starting is the log of a node on its way up: units start, the kernel speaks, clients find no server and dump their stacks.
var Starting = Mix{
	{250, "kernel", "", "pci 0000:00:%d.0: reg 0x10: [mem 0x%x-0x%x 64bit pref]"},
	{200, "systemd", "", "Starting Job %d...\njob-%d.service: Deactivated successfully.\nFinished Job %d."},
	{150, "systemd", "", `Started run-task\x2d%d.scope.`},
	{100, "systemd", "", "Started Cache %d."},
	{100, "kube-apiserver", "", "Trace[%d]: ---\"About to write a response\" %dms (09:15:02.531)\nTrace[%d]: [%dms] END"},
	{100, "kube-scheduler", "E", `Failed to watch *v1.Pod: Get "https://10.8.0.11:6443/api/v1/pods?resourceVersion=%d": dial tcp 10.8.0.11:6443: connect: connection refused`},
	{50, "kube-apiserver", "I", `"HTTP" verb="GET" URI="/healthz" resp=500 addedInfo="\n[+]ping ok\n[+]log ok\n[-]etcd failed: reason withheld\n" latency="%dµs"`},
	{50, "kube-controller-manager", "", "goroutine %d [select]:" +
		strings.Repeat("\nk8s.io/apimachinery/pkg/util/wait.JitterUntil(0x%x, 0x%x)\n        /build/vendor/k8s.io/apimachinery/pkg/util/wait/wait.go:%d +0x98", 8)},
}

// An Entry is one of a journal.
type Entry struct {
	Time                   time.Time
	Host, Program, Message string
}

// Entries yields a host's entries without end, one each step. They are the same for the same seed.
func (m Mix) Entries(host string, seed uint64, from time.Time, step time.Duration) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		random := rand.New(rand.NewPCG(seed, 1))
		for at := from; ; at = at.Add(step) {
			k := pick(m, random)
			message := fill(k.text, random)
			if k.klog != "" {
				message = klogHeader(k.klog, at) + message
			}
			for line := range strings.SplitSeq(message, "\n") {
				if !yield(Entry{at, host, k.program, line}) {
					return
				}
			}
		}
	}
}

func klogHeader(level string, at time.Time) string {
	return level + at.Format("0102 15:04:05.000000") + "     812 handler.go:132] "
}

// Text returns the entry as journalctl prints it.
func (e Entry) Text() string { return e.line("Jan 02 15:04:05") }

func (e Entry) line(timeLayout string) string {
	return fmt.Sprintf("%s %s %s[%s]: %s\n", e.Time.Format(timeLayout), e.Host, e.Program, e.pid(), e.Message)
}

func (e Entry) pid() string {
	if e.Program == "systemd" { // any other would be a user's manager
		return "1"
	}
	return "812"
}

func (e Entry) fields() [][2]string {
	id, micros, unit := strings.Repeat("5a", 16), strconv.FormatInt(e.Time.UnixMicro(), 10), e.Program+".service"
	return [][2]string{
		{"__CURSOR", "s=" + id + ";i=1;b=" + id + ";t=" + micros}, {"__REALTIME_TIMESTAMP", micros}, {"_BOOT_ID", id}, {"_MACHINE_ID", id},
		{"_HOSTNAME", e.Host}, {"SYSLOG_IDENTIFIER", e.Program}, {"_SYSTEMD_UNIT", unit}, {"_SYSTEMD_CGROUP", "/system.slice/" + unit},
		{"_CMDLINE", "/usr/bin/" + e.Program + " --config=/etc/" + e.Program + "/config.yaml --v=2"}, {"_PID", e.pid()}, {"PRIORITY", "6"},
		{"MESSAGE", e.Message},
	}
}

// JSON returns the entry as journalctl -o json prints it.
func (e Entry) JSON() string {
	var members []string
	for _, field := range e.fields() {
		value, _ := json.Marshal(field[1]) // a string cannot fail
		members = append(members, `"`+field[0]+`":`+string(value))
	}
	return "{" + strings.Join(members, ",") + "}\n"
}

// Export returns the entry as journalctl -o export prints it. Its message must be one line.
func (e Entry) Export() string {
	var out strings.Builder
	for _, field := range e.fields() {
		out.WriteString(field[0] + "=" + field[1] + "\n")
	}
	return out.String() + "\n"
}

func pick(kinds []kind, random *rand.Rand) kind {
	n := random.IntN(1000)
	for _, k := range kinds {
		n -= k.share
		if n < 0 {
			return k
		}
	}
	return kinds[0]
}

func fill(text string, random *rand.Rand) string {
	var numbers []any
	for _, verb := range strings.Split(text, "%")[1:] {
		if verb[0] == 'x' {
			numbers = append(numbers, random.Uint64())
		} else {
			numbers = append(numbers, random.IntN(60000))
		}
	}
	return fmt.Sprintf(text, numbers...)
}
