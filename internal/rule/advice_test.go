package rule

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestListsReadAsProse(t *testing.T) {
	got, err := newTemplate(`{{.a}}; {{first .a}}; {{if many .a}}are{{end}}; {{or .b "none"}}; {{times .count}}`, forProse, 1).
		Render(Values{"a": {"x", "y", "z"}, "count": {"1"}})
	if want := "x, y and z; x; are; none; once"; got != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

// The commands are run, by a real shell, against a stand-in that prints its arguments.
func TestValueInACommandStaysOneArgument(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "show"), []byte("#!/bin/sh\nprintf '[%s]' \"$@\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for _, command := range []string{`./show {{.v}}`, `./show '{{.v}}'`, `./show "{{.v}}"`, `./show {{range .v}}{{.}}{{end}}`, `./show {{or .v "X"}}`} {
		for _, value := range []string{"plain", "two words", "a;touch made", "$(touch made)", "`touch made`", `it's "so"`, `\`, "*", "~", "a|b>made"} {
			rendered, err := newTemplate(command, forFixing, 1).Command(Values{"v": {value}})
			if err != nil {
				t.Fatal(err)
			}
			shell := exec.Command("sh", "-c", rendered.Text)
			shell.Dir = dir
			if out, err := shell.Output(); string(out) != "["+value+"]" || err != nil {
				t.Errorf("%s gave %s, %v", rendered.Text, out, err)
			}
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "made")); err == nil {
		t.Error("a value was run")
	}
}

func TestCommandIsCompleteOrCommentedOut(t *testing.T) {
	values := Values{"one": {"m1"}, "peer_id": {"a", "b"}, "odd": {"x;y"}, "cut": {"/var/li…"}, "hidden": {"10.x.x.x"}, "markup": {"a<b"}}
	for _, c := range []struct {
		purpose      purpose
		source, want string
	}{
		{forFixing, "remove {{.one}}", "remove m1"},
		{forFixing, "remove {{.peer_id}}", "# remove <peer-id>"},
		{forFixing, "remove {{first .peer_id}}", "# remove <peer-id>"},
		{forFixing, "remove {{index .peer_id 1}}", "# remove <peer-id>"},
		{forFixing, `{{if is .peer_id "a"}}yes{{end}}`, "yes"},
		{forConfirming, "ping {{.peer_id}}", "# ping <peer-id>"},
		{forConfirming, "ping {{last .peer_id}}", "ping b"},
		{forFixing, "ssh {{.one}} ls {{.odd}}", "# ssh m1 ls <odd>"},
		{forFixing, "rm {{.cut}}", "# rm <cut>"},
		{forFixing, "ping {{.hidden}}", "# ping <hidden>"},
		{forFixing, "echo {{.markup}}", "echo 'a<b'"},
		{forFixing, "stop {{.one}}\ncp <config> admin.conf", "# stop m1\n# cp <config> admin.conf"},
		{forFixing, "sort <in >out", "sort <in >out"},
		// Format 1 wrote placeholders in capitals.
		{forFixing, "useradd --system USER", "# useradd --system <user>"},
		{forFixing, "curl PEER_URL/health", "# curl <peer-url>/health"},
		{forFixing, `restart {{or .unit "SHOP"}}`, "# restart <shop>"},
		{forFixing, `restart {{or .one "UNIT"}}`, "restart m1"},
		{forFixing, "PATH=/bin echo $USER ${HOST}", "PATH=/bin echo $USER ${HOST}"},
		{forFixing, "lsblk -o NAME,UUID; findmnt -no PATH; iptables -L INPUT", "lsblk -o NAME,UUID; findmnt -no PATH; iptables -L INPUT"},
	} {
		got, err := newTemplate(bracketCapitals(c.source), c.purpose, 1).Command(values)
		if want := (Command{c.want, c.want[0] == '#'}); got != want || err != nil {
			t.Errorf("%s: got %+v, %v; want %+v", c.source, got, err, want)
		}
	}
}

func TestProgramIsRefusedOnlyIfKnownToBeAnother(t *testing.T) {
	graph := Graph{
		"etcd":     {Programs: []string{"etcd", "kv-member"}},
		"distro":   {Programs: []string{"k3s"}, Runs: []string{"etcd"}},
		"wrappers": {Programs: []string{"sh", "*.sh"}, Wrapper: true},
	}
	for program, want := range map[string]bool{
		"": true, "etcd": true, "/usr/bin/etcd-m1": true, "kv-member": true, "k3s": true, "sh": true, "start.sh": true, "prometheus": false, "sshd": false,
	} {
		if got := graph.MayBe(program, []string{"etcd"}); got != want {
			t.Errorf("%q: got %v", program, got)
		}
	}
	if !graph.MayBe("postfix/smtpd", []string{"postfix"}) || graph.MayBe("/opt/postfix/bin/cron", []string{"postfix"}) {
		t.Error("a tag with a slash is taken for a path, or a path for a tag")
	}
	if graph.MayBe("k3s", []string{"nginx"}) {
		t.Error("k3s does not run nginx")
	}
}

func TestValueIsNeverAnOption(t *testing.T) {
	for command, want := range map[string]string{
		"ssh {{.v}} true":   "# ssh <v> true",
		"rm '{{.v}}'":       "# rm '<v>'",
		"grep -re {{.v}}":   "grep -re -oX",
		"sed '/- {{.v}}/d'": "sed '/- -oX/d'",
		"rm -- {{.v}}":      "rm -- -oX",
		"set level={{.v}}":  "set level=-oX",
	} {
		if got, err := newTemplate(command, forFixing, 1).Command(Values{"v": {"-oX"}}); got.Text != want || err != nil {
			t.Errorf("got %q, %v; want %q", got.Text, err, want)
		}
	}
}
