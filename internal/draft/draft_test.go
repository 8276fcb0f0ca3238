package draft_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/diag/diag/internal/draft"
)

var matchField = regexp.MustCompile(`(?m)^match: '(.*)'$`)

func TestPatternMatchesTheUnmaskedLine(t *testing.T) {
	for line, want := range map[string]string{
		"login was refused with password=hunter22 by the vault": `password=\S+ by`,
		"login was refused with password=hunter22":              `password=\S+`,
		`login was refused with password="hunter two" today`:    `password="[^"]+" today`,
		"the login was refused; db_password: hunter22":          `db_password: .+?`,
		"the flux table\tis out of order":                       `table\s+is`,
		"there is no compiler for C++":                          `C\+\+`,
		"*** stack smashing detected":                           `\*\*\* stack`,
	} {
		text, err := draft.Rule(line)
		if err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		pattern := strings.ReplaceAll(matchField.FindStringSubmatch(text)[1], "''", "'")
		if !strings.Contains(pattern, want) || !regexp.MustCompile(pattern).MatchString(line) {
			t.Errorf("%q has the pattern %s, want one that matches it and holds %s", line, pattern, want)
		}
		if strings.Contains(text, "hunter") {
			t.Errorf("the draft shows the password:\n%s", text)
		}
	}
}

func TestColourDoesNotHideASecret(t *testing.T) {
	text, err := draft.Rule("login was refused with \x1b[36mpassword\x1b[0m=hunter22")
	if err != nil || !strings.Contains(text, "with password=***") {
		t.Errorf("got %v and the draft:\n%s", err, text)
	}
}
