package rule_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diag/diag/internal/rule"
)

const rest = `
title: T
kind: cause
fix: {text: F}
examples: [{expect: active, log: a}, {expect: nothing, log: b}]
`

func load(files ...string) (*rule.Library, error) {
	folder := fstest.MapFS{"components.yaml": {Data: []byte("db: {}")}}
	for i, text := range files {
		if !strings.Contains(text, "cause:") {
			text += "\ncause: C"
		}
		folder[fmt.Sprintf("r%d.yaml", i)] = &fstest.MapFile{Data: []byte(text + rest)}
	}
	return rule.Load(rule.Folder{Name: ".", FS: folder})
}

func TestEachMistakeIsNamedWithItsLine(t *testing.T) {
	const match = "match: flux table\n"
	for text, want := range map[string]string{
		match + "cout: 3":                           `r0.yaml:2: unknown key "cout"; did you mean "count"?`,
		match + match:                               `r0.yaml:2: "match" is already given on line 1`,
		"match: 'flux table ('":                     "r0.yaml:1: bad pattern: missing closing )",
		"match: '.*'":                               "r0.yaml:1: the pattern is too common: every match",
		"match: 'error: failed to'":                 "r0.yaml:1: the pattern is too common: its fixed words",
		"level: warning":                            "r0.yaml:1: `match` is missing",
		match + "count: 0":                          `r0.yaml:2: "0" is not a whole number`,
		match + "count: 2\nwithin: 5":               `r0.yaml:3: "5" is not a duration`,
		match + "within: 5m":                        "r0.yaml:2: `within` needs `count`",
		match + "severity: dire":                    `r0.yaml:2: "dire" is not one of`,
		match + "per: table":                        "r0.yaml:2: `per` names \"table\"",
		match + "recovered: 'mended (?P<x>.)'":      "r0.yaml:2: `recovered` captures \"x\"",
		match + "when: nosuch == 1":                 "r0.yaml:2: bad condition: unknown name nosuch",
		match + "when: message":                     "r0.yaml:2: bad condition: expected bool",
		match + "cause: '{{.x}}'":                   "r0.yaml:2: the advice uses {{.x}}",
		match + "cause: '{{if}}'":                   "r0.yaml:2: bad template",
		match + "breaks: web":                       `r0.yaml:2: there is no component "web"`,
		match + "explains: r0":                      "r0.yaml:2: `explains` leads back to r0",
		match + "version: 3\nnew_key: 1":            "r0.yaml:2: the rule needs format version 3",
		"match: 'flux table (?P<host>.)'":           `r0.yaml:1: a capture cannot be named "host"`,
		"match: 'fluxed(?P<x>.)?'\ncause: a {{.x}}": "r0.yaml:2: {{.x}} is not always known",
		"steps:\n  a: {match: flux table}\n  b: {match: flux chair, absent: true}": "r0.yaml:3: an absent step needs `within`",
	} {
		_, err := load(text)
		if problems, ok := errors.AsType[rule.Problems](err); !ok || len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), want) {
			t.Errorf("%q:\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestASecondRuleInAFileIsNotPassedOver(t *testing.T) {
	const text = "{title: T, kind: cause, cause: C, fix: {text: F}, match: flux table}\n---\n"
	load := func(text string) error {
		_, err := rule.Load(rule.Folder{Name: ".", FS: fstest.MapFS{"r.yaml": {Data: []byte(text)}}})
		return err
	}
	if err := load(text); err != nil {
		t.Error(err)
	}
	if err := load(text + text); err == nil || !strings.Contains(err.Error(), "r.yaml:2: a second document") {
		t.Errorf("got %v", err)
	}
}

func TestCycleThroughTwoRules(t *testing.T) {
	_, err := load("match: flux table\noverrides: r1", "match: flux chair\noverrides: r0")
	if err == nil || strings.Count(err.Error(), "in a cycle") != 2 {
		t.Errorf("got %v", err)
	}
}

func TestFormerIDStillNamesTheRule(t *testing.T) {
	library, err := load("match: flux table\naliases: old", "match: flux chair\nexplains: old")
	if err != nil {
		t.Fatal(err)
	}
	if found, _ := library.Find("old"); found != library.Rules()[0] || !library.Rules()[1].Explains.Has(found) {
		t.Errorf("old names %v", found)
	}
}
