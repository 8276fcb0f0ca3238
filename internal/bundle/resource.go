package bundle

import (
	"bytes"
	"strings"
)

// IsResource reports whether a file that starts so holds Kubernetes objects or other configuration.
func IsResource(name string, start []byte) bool {
	yamlName := strings.HasSuffix(name, ".yaml") || strings.HasSuffix(name, ".yml")
	if !strings.HasSuffix(name, ".json") {
		return yamlName || isResource(start)
	}
	// JSON is a log if it has an object on each line, or is the journal's or Ansible's.
	first, rest, _ := bytes.Cut(bytes.TrimSpace(start), []byte("\n"))
	for _, key := range []string{`"plays"`, `"MESSAGE"`, `"__CURSOR"`, `"_BOOT_ID"`, `"event_data"`} {
		if bytes.Contains(start, []byte(key)) {
			return false
		}
	}
	opensDocument := len(bytes.TrimSpace(first)) <= 4 || first[0] == '[' // "{" alone on its line, or a list
	hasMessage := bytes.Contains(first, []byte(`"msg"`)) || bytes.Contains(first, []byte(`"message"`)) || bytes.Contains(first, []byte(`"log"`))
	isLoneObject := len(rest) == 0 && !hasMessage
	return isResource(start) || opensDocument || isLoneObject
}

func isResource(start []byte) bool {
	opening := bytes.Join(bytes.Fields(start[:min(len(start), 100)]), nil)
	for _, prefix := range []string{`{"kind":`, `{"apiVersion":`, `{"metadata":`, `[{"metadata":`, `[{"kind":`, "apiVersion:", "---apiVersion:"} {
		if bytes.HasPrefix(opening, []byte(prefix)) {
			return !bytes.Contains(start, []byte(`"auditID"`)) // an audit log
		}
	}
	return false
}
