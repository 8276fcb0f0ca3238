package parse

import "github.com/diag/diag/internal/scan"

// Pod returns the pod that a message is about, or "". It is namespace/name where the message gives both.
func Pod(message []byte) string {
	message = scan.Head(message, 4096)
	if !saysPod(message) {
		return podBeforeUID(message)
	}
	if pod := nameAfter(message, `pod="`); scan.Contains(pod, "/") {
		return string(pod)
	}
	if pod := podBeforeUID(message); pod != "" {
		return pod
	}
	if _, sandbox, found := scan.Cut(message, "PodSandboxMetadata{"); found { // containerd's
		return podName(nameAfter(sandbox, "Namespace:"), nameAfter(sandbox, "Name:"))
	}
	if _, object, found := scan.Cut(message, `ObjectReference{Kind:"Pod"`); found { // an event, as a controller logs it
		return podName(nameAfter(object, `Namespace:"`), nameAfter(object, `Name:"`))
	}
	if scan.Contains(message, `" (UID: `) { // the volume manager's
		return string(nameAfter(message, ` pod "`))
	}
	if pod := nameAfter(message, " pod/"); len(pod) > 0 { // kubectl get events
		return string(pod)
	}
	return string(nameAfter(message, " Pod/")) // kubectl events
}

func saysPod(message []byte) bool {
	return scan.Contains(message, "pod") || scan.Contains(message, "Pod")
}

// nameAfter returns the name, with any slash in it, that follows the first occurrence of key.
func nameAfter(message []byte, key string) []byte {
	_, rest, _ := scan.Cut(message, key)
	n := scan.Span(rest, scan.Name)
	if scan.At(rest, n) == '/' {
		n += 1 + scan.Span(rest[n+1:], scan.Name)
	}
	return rest[:n]
}

func podName(namespace, name []byte) string {
	if len(namespace) == 0 || len(name) == 0 {
		return string(name)
	}
	return string(namespace) + "/" + string(name)
}

// podBeforeUID finds the kubelet's "web-1_shop(0d6f3c1e-7a52-4b8e-9c11-5e2a7b90c4d8)".
func podBeforeUID(message []byte) string {
	for {
		before, after, found := scan.Cut(message, "(")
		if !found {
			return ""
		}
		start := len(before)
		for scan.Is(before, start-1, scan.Name) {
			start--
		}
		pod, namespace, paired := scan.Cut(before[start:], "_")
		uid := scan.Span(after, scan.Name)
		hasUID := uid >= 32 && scan.At(after, uid) == ')'
		if paired && len(pod) > 0 && hasUID {
			return string(namespace) + "/" + string(pod)
		}
		message = after
	}
}
