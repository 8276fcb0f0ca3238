package kube_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/fact/kube"
)

// transcript writes down the entries of a text, one line each.
func transcript(text string) string {
	if !kube.Is([]byte(text)) {
		return "no objects"
	}
	var lines []string
	reader := kube.NewReader(iotest.HalfReader(strings.NewReader(text)), []byte(text), 0)
	for {
		entries, err := reader.Entries()
		for _, e := range entries {
			switch {
			case e.Fact != nil:
				lines = append(lines, fmt.Sprintf("%d %s: %s", e.Line, fact.KindOf(e.Fact).Name, e.Message))
			case e.Time.IsZero():
				lines = append(lines, fmt.Sprintf("%d %s", e.Line, e.Message))
			default:
				lines = append(lines, fmt.Sprintf("%d %s ×%d %s", e.Line, e.Time.Format(time.TimeOnly), e.Repeats, e.Message))
			}
		}
		if errors.Is(err, io.EOF) {
			return strings.Join(append(lines, fmt.Sprint(reader.Lines(), " lines")), "\n")
		} else if err != nil {
			return strings.Join(append(lines, "error: "+err.Error()), "\n")
		}
	}
}

const readyPod = `{"metadata": {"name": "web", "namespace": "shop"}, "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}}`

var cases = map[string]struct{ text, want string }{
	"the API's list has all pods of their namespaces": {
		"{\n\"kind\": \"PodList\",\n\"items\": [\n" + readyPod + "\n]\n}\n",
		"4 pod: pod shop/web is ready\n6 pod_list: these are all pods of the namespace shop\n6 lines",
	},
	"a pod before the list is not of it": {
		"{\"kind\": \"Pod\", " + readyPod[1:] + "\n{\"kind\": \"PodList\", \"items\": [" + strings.Replace(readyPod, "shop", "mail", 1) + "]}\n",
		"1 pod: pod shop/web is ready\n2 pod: pod mail/web is ready\n2 pod_list: these are all pods of the namespace mail\n2 lines",
	},
	"kubectl's list may not, and has its kind last": {
		`apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata: {name: db, namespace: shop}
  spec:
    containers:
    - {name: db, env: [{name: A, value: hidden}], resources: {limits: {memory: 64}}}
  status:
    phase: Running
    containerStatuses:
    - name: db
      restartCount: 4
      state: {waiting: {reason: CrashLoopBackOff, message: back-off 5m0s}}
      lastState: {terminated: {exitCode: 2, reason: Error, finishedAt: 2025-03-04T09:15:02Z}}
- kind: Secret
  data: {1: aGlkZGVu}
kind: List
`,
		"3 container: container db of shop/db is waiting: CrashLoopBackOff; 4 restarts, last exit code 2: Error\n3 pod: pod shop/db is not ready\n18 lines",
	},
	"values and other lines follow each other": {
		"$ kubectl get node -o json\n{\"kind\": \"Node\", \"metadata\": {\"name\": \"n1\"},\n\"status\": {\"conditions\": [{\"type\": \"Ready\", \"status\": \"False\", \"reason\": \"Down\"}]}}\n" +
			"{\"kind\": \"EventList\", \"items\": null}\nDone\n",
		"1 $ kubectl get node -o json\n2 node: node n1 is NotReady: Down\n5 Done\n5 lines",
	},
	"events of both APIs, in a bare list": {
		`[{"metadata": {}, "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "web"}, "type": "Warning", "reason": "BackOff", "message": "a", "count": 7, "lastTimestamp": "2025-03-04T09:15:02Z"},
{"kind": "Event", "regarding": {"kind": "Node", "name": "n2"}, "type": "Normal", "reason": "Ready", "note": "b", "eventTime": "2025-03-04T07:00:00.000000Z", "series": {"count": 3, "lastObservedTime": "2025-03-04T09:15:03.000000Z"}}]
`,
		"1 09:15:02 ×7 Warning BackOff: a pod=\"shop/web\"\n2 09:15:03 ×3 Normal Ready: b node=\"n2\"\n2 lines",
	},
	"a malformed object is reported, and the rest is read": {
		"{\"kind\": \"List\", \"items\": [\n{\"kind\": \"Pod\", \"status\": \"fine\"},\n{\"kind\": \"Pod\", " + readyPod[1:] + "]}",
		"3 pod: pod shop/web is ready\nerror: the object at line 2 is malformed: its Status cannot be a string",
	},
	"a list that is cut off has not all pods": {
		"{\"kind\": \"PodList\", \"items\": [\n" + readyPod + ",\n{\"meta",
		"2 pod: pod shop/web is ready\nerror: unexpected EOF",
	},
	"an object follows a list without a separator": {
		"apiVersion: v1\nitems: []\nkind: List\napiVersion: v1\nkind: Node\nmetadata: {name: n1}\nstatus: {conditions: [{type: Ready, status: \"False\"}]}\napiVersion: v1\nkind: Node\nmetadata: {name: n2}\nstatus: {conditions: [{type: Ready, status: \"False\"}]}\n",
		"4 node: node n1 is NotReady\n8 node: node n2 is NotReady\n11 lines",
	},
	"the output of other commands follows an object": {
		"apiVersion: v1\nkind: Node\nmetadata: {name: n1}\nstatus: {conditions: [{type: Ready, status: \"False\"}]}\n$ kubectl get nodes\nNAME STATUS ROLES AGE VERSION\nn2 NotReady <none> 3d v1.30.1\n",
		"1 node: node n1 is NotReady\n5 $ kubectl get nodes\n7 node: n2 NotReady <none> 3d v1.30.1\n7 lines",
	},
	"a line of a log in JSON follows an object": {
		"{\"kind\": \"Pod\", " + readyPod[1:] + "\n{\"level\":\"fatal\",\"msg\":\"a\"}\n",
		"1 pod: pod shop/web is ready\n2 {\"level\":\"fatal\",\"msg\":\"a\"}\n2 lines",
	},
	"other kinds are not read": {"apiVersion: v1\nkind: ConfigMap\ndata: {}\n", "no objects"},
}

func TestObjects(t *testing.T) {
	for name, c := range cases {
		for _, text := range []string{c.text, "\xef\xbb\xbf" + strings.ReplaceAll(c.text, "\n", "\r\n")} {
			if got := transcript(text); got != c.want {
				t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
			}
		}
	}
}
