package secret

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestHintsNeverHideAMatch(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	part := func(choices ...string) *rapid.Generator[string] { return rapid.SampledFrom(choices) }
	quotes := part("", `"`, "'", `\"`)
	parts := []*rapid.Generator[string]{
		part("", " ", " --", "?", `"name":`, "<", "Name:"), quotes, part("", "-", "--"),
		part("password", "PASSWD", "passphrase", "db_pass", "db-pwd", "secret", "tokenToken", "apiKey", "client-key-data", "secretkey", "encryptionKey", "credential",
			"auth", "u", "user", "sig", "x-amz-signature", "ghs_"+strings.Repeat("a", 30)),
		quotes, part("", " ", "\t\n"), part("", "=", ":", ",", ">", `,"value":`, "Value:"), part("", " "), quotes, part("s3cr3tValue", "bob:s3cr3t"), quotes, part("", "</a>"),
	}
	rapid.Check(t, func(t *rapid.T) {
		for range 100 {
			var text strings.Builder
			for _, p := range parts {
				text.WriteString(p.Draw(t, "part"))
			}
			lowered := strings.ToLower(text.String())
			for i := range shapes {
				if s := &shapes[i]; !s.mayBeIn(lowered, signsAfterNames(lowered)) && s.pattern().MatchString(text.String()) {
					t.Fatalf("%q is not tried on %q", s.pattern(), &text)
				}
			}
		}
	})
}
