package parse_test

import (
	"flag"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diag/diag/internal/parse"
)

func recordsOf(text string) []parse.Record {
	var t transcript
	p := parse.New(&t, parse.Hints{})
	_, _ = p.Write([]byte(text))
	p.Close()
	return t.records
}

// inJSON returns an entry as journalctl writes it, whose fields are picked, and
// the same with a blank after its brace, which is read member by member.
func inJSON(members []string) (compact, spaced string) {
	joined := strings.Join(members, ",")
	return "{" + joined + "}\n", "{ " + joined + "}\n"
}

func TestPickingFieldsNeverChangesARecord(t *testing.T) {
	_ = flag.Set("rapid.seed", "1")
	members := []string{
		`"__CURSOR":"s=1;i=2"`, `"__REALTIME_TIMESTAMP":"1741079702000000"`, `"_HOSTNAME":"cp-1"`, `"SYSLOG_IDENTIFIER":"etcd"`, `"_PID":"1"`,
		`"_COMM":"sh"`, `"PRIORITY":"3"`, `"UNIT":"a\\x2db.mount"`, `"_SYSTEMD_UNIT":["a.service","MESSAGE"]`, `"_SYSTEMD_SLICE":","`, `"_BOOT_ID":"5a"`,
		`"MESSAGE_ID":"39f5"`, `"_CMDLINE":"sh -c {\"a\":1,\"_PID\":\"2\"},"`, `"POD":{"A":"b","_PID":"3"}`, ` "_HOSTNAME": "cp-2"`, `"A":"{"`,
		`"USER_UNIT":"app.service"`, `"UNIT_RESULT":"timeout"`, `"B":"f("`,
	}
	messages := rapid.SampledFrom([]string{`"plain"`, `null`, `[104,105]`, `"ends in \\"`, `"a \",\"PRIORITY\":\"0\" b,"`, `""`})
	rapid.Check(t, func(t *rapid.T) {
		var picked, plain string
		for range 6 {
			message := `"MESSAGE":` + messages.Draw(t, "message")
			all := rapid.Permutation(append(slices.Clone(members), message)).Draw(t, "members")
			compact, spaced := inJSON(all[rapid.IntRange(0, 12).Draw(t, "dropped"):])
			picked, plain = picked+compact, plain+spaced
		}
		if got, want := recordsOf(picked), recordsOf(plain); !reflect.DeepEqual(got, want) {
			t.Fatalf("%s\npicked: %+v\n plain: %+v", picked, got, want)
		}
	})
}

func TestUserUnitCountsAboveUnitInAnyOrderAndForm(t *testing.T) {
	const when, message = `"__REALTIME_TIMESTAMP":"1741079702000000"`, `"MESSAGE":"Started."`
	units := []string{`"_SYSTEMD_UNIT":"own.service"`, `"UNIT":"user@1000.service"`, `"USER_UNIT":"app.service"`}
	for range units {
		units = append(units[1:], units[0])
		members := append([]string{when, message}, units...)
		compact, spaced := inJSON(members)
		export := strings.NewReplacer(`":"`, "=", `"`, "").Replace(strings.Join(members, "\n")) + "\n\n"
		for _, text := range []string{compact, spaced, export} {
			if got := recordsOf(text); len(got) != 1 || got[0].Unit != "app.service" {
				t.Errorf("%s gives %+v", text, got)
			}
		}
	}
}
