package fact

import (
	"strings"

	"github.com/diag/diag/internal/lazy"
)

// crictlFormat is the table of crictl ps -a, which minikube logs has as "container status".
var crictlFormat = format{firstWords: []string{"CONTAINER"}, open: openContainers}

var (
	containersHeader = lazy.Compile(`^CONTAINER (ID )?IMAGE CREATED STATE NAME ATTEMPT POD ID POD\b`)
	containerRow     = lazy.Compile(`^[0-9a-f]{12,64}\s+\S+\s+(.+? ago)\s+(Created|Running|Exited|Unknown)\s+(\S+)\s+(\d+)\s+([0-9a-f]+)\s+(\S+)(?:\s+(\S+))?$`)
	// withinBackOff matches the ages that a container can reach in a crash loop, in which the kubelet waits five minutes at most.
	withinBackOff = lazy.Compile(`second|a minute|^[1-6] minutes`)
)

// openContainers reads the containers that keep exiting. The table has no exit codes, and its newest rows come first.
func openContainers(first string) output {
	if !containersHeader().MatchString(squeezed(first)) {
		return nil
	}
	seen := map[string]bool{}
	read := func(cells []string) Fact {
		age, state, name, attempt, sandbox, pod, namespace := cells[1], cells[2], cells[3], countOf(cells[4]), cells[5], cells[6], cells[7]
		container := strings.Join([]string{namespace, pod, name}, "/")
		isEarlierRun, mayBeInit := seen[container], seen[sandbox] // the pod has gone on to a later container
		seen[container], seen[sandbox] = true, true
		keepsExiting := state == "Exited" && attempt >= LoopRestarts && withinBackOff().MatchString(age)
		if isEarlierRun || mayBeInit || !keepsExiting {
			return nil
		}
		return Container{Pod: Qualified(namespace, pod), Namespace: namespace, Name: pod, Container: name, State: "terminated", Restarts: attempt}
	}
	return table{of: "crictl ps", heading: first, row: containerRow, read: read}
}
