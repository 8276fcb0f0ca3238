package report

import (
	"crypto/sha256"
	_ "embed" // for the page
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/diag/diag/internal/diagnose"
)

var (
	//go:embed html/report.html
	htmlSource string
	//go:embed html/report.css
	htmlStyle string
	//go:embed html/report.js
	htmlScript string
)

// HTMLContext is how many lines around evidence the HTML report is meant to have.
const HTMLContext = 3

type htmlPage struct {
	*diagnose.Diagnosis
	Timeline *timeline
	Style    template.CSS
	Script   template.JS
	// ScriptHash lets the page's own script run, and no other.
	ScriptHash string
}

// An htmlPart is a value with the diagnosis that it belongs to.
type htmlPart[T any] struct {
	D      *diagnose.Diagnosis
	It     T
	Nested bool // it is an effect, whose own effects the chain around it shows
}

func partOf[T any](d *diagnose.Diagnosis, value T) htmlPart[T] { return htmlPart[T]{D: d, It: value} }

var htmlTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"visible": Visible, "verdict": Verdict, "limits": Limits, "facts": Facts, "caption": caption, "nodes": NodeRows, "period": Period,
		"describedNodes": describedNodes, "nodeSystem": nodeSystem, "nodeVersions": nodeVersions, "nodeDisks": nodeDisks,
		"downName": downName, "timeAlone": timeAlone, "inOrder": inOrder,
		"acceptedSentence": acceptedSentence, "failedTask": failedTask, "stateSentence": stateSentence, "excerptNote": excerptNote,
		"riskWarning": riskWarning, "forHosts": forHosts, "fixHeading": FixHeading, "unexplainedHeading": UnexplainedHeading,
		"skippedSummary": SkippedSummary, "skippedRows": SkippedRows,
		"finding": partOf[*diagnose.Finding], "record": partOf[diagnose.Evidence],
		"effect": func(d *diagnose.Diagnosis, f *diagnose.Finding) htmlPart[*diagnose.Finding] {
			return htmlPart[*diagnose.Finding]{d, f, true}
		},
		"label":     func(f *diagnose.Finding) string { label, _ := Label(f); return strings.ToLower(label) },
		"nodeTitle": func(n diagnose.Node) string { _, _, title := NodeState(n); return title },
		"treeHosts": treeHosts,
		"quote": func(e diagnose.Evidence) []string {
			before, match, after := Quote(e, 600)
			return []string{before, match, after}
		},
	}).Parse(htmlSource))
})

// treeHosts lists the hosts of a finding and its effects, a line each.
func treeHosts(f *diagnose.Finding) string {
	var hosts []string
	for each := range diagnose.All([]*diagnose.Finding{f}) {
		hosts = append(hosts, convert(each.Hosts, OneLine)...)
	}
	return strings.Join(hosts, "\n")
}

// HTML writes the diagnosis as one page that loads nothing.
func HTML(w io.Writer, d *diagnose.Diagnosis) error {
	sum := sha256.Sum256([]byte(htmlScript))
	return htmlTemplate().Execute(w, htmlPage{
		Diagnosis: d, Timeline: newTimeline(d), Style: template.CSS(htmlStyle), Script: template.JS(htmlScript),
		ScriptHash: base64.StdEncoding.EncodeToString(sum[:]),
	})
}
