package fact

import (
	"strconv"
	"strings"
	"time"

	"github.com/diag/diag/internal/lazy"
)

// kubectlCommand matches "oc get pods", and the files in which collectors keep such output, as "kubectl/nodesdescribe".
var kubectlCommand = lazy.Compile(`\b(kubectl|oc) (.* )?(pod|node|deployment|statefulset|daemonset|job|pvc|clusteroperator)s?(describe)?\b`)

var kubectlFormats = []format{
	{command: kubectlCommand, firstWords: []string{"NAME", "NAMESPACE", "EVENT"}, open: openListing},
	{firstWords: []string{"Name:"}, open: openDescription},
}

// squeezed returns a line with one blank between its words, which is all that some pastes leave.
func squeezed(line string) string { return strings.Join(strings.Fields(line), " ") }

// Qualified returns namespace/name, or the name alone if the namespace is unknown.
func Qualified(namespace, name string) string { return strings.TrimPrefix(namespace+"/"+name, "/") }

// unlessNone returns "" for <none>, <unknown> and the like.
func unlessNone(value string) string {
	if strings.HasPrefix(value, "<") {
		return ""
	}
	return value
}

// countOf returns the number with which a value starts, or 0.
func countOf(value string) int {
	digits, _, _ := strings.Cut(value, " ")
	n, _ := strconv.Atoi(digits)
	return n
}

// agePattern matches an age as kubectl prints it: 45s, 5m10s, 2y31d.
const agePattern = `(?:(?:\d+[smhdy]){1,2}|<unknown>|<invalid>)`

var (
	agePart  = lazy.Compile(`(\d{1,4})([smhdy])`)
	ageUnits = map[string]time.Duration{"s": time.Second, "m": time.Minute, "h": time.Hour, "d": 24 * time.Hour, "y": 365 * 24 * time.Hour}
)

// ageOf reads an age. It is 0 only if it is unknown.
func ageOf(text string) (age time.Duration) {
	for _, m := range agePart().FindAllStringSubmatch(text, 2) {
		age = max(age+time.Duration(countOf(m[1]))*ageUnits[m[2]], time.Second)
	}
	return age
}
