package redact_test

import (
	"testing"

	"github.com/diag/diag/internal/diagnose"
	"github.com/diag/diag/internal/redact"
)

func redacted(text string) string {
	d := &diagnose.Diagnosis{Warnings: []string{text}}
	redact.Diagnosis(d)
	return d.Warnings[0]
}

func TestNamesAreKnownByTheirPlace(t *testing.T) {
	for _, c := range [][2]string{
		{"ok: [web2]", "ok: [host_1]"},
		{"changed: [WEB2] => (item=a)", "changed: [host_1] => (item=a)"},
		{"failed: [web2] (item=a)", "failed: [host_1] (item=a)"},
		{"fatal: [web1 -> bastion-acme(jump)]: FAILED!", "fatal: [host_3 -> host_1(host_2)]: FAILED!"},
		{"ok: [web1 -> localhost]", "ok: [host_1 -> localhost]"},
		{"web2   : ok=1 changed=0", "host_1   : ok=1 changed=0"},
		{"web2 | SUCCESS => {", "host_1 | SUCCESS => {"},
		{"included: /a.yml for web1, web2", "included: /a.yml for host_1, host_2"},
		{"certificate is valid for alpha, *.beta, kubernetes, ::1, not lb-int.", "certificate is valid for host_1, *.host_2, kubernetes, ::1, not host_3."},
		{"akumar : command not allowed ; TTY=pts/0 ; USER=root", "user_1 : command not allowed ; TTY=pts/0 ; USER=root"},
		{"sudo: akumar : PWD=/ ; USER=root", "sudo: user_1 : PWD=/ ; USER=root"},
		{"session opened by akumar(uid=1000)", "session opened by user_1(uid=1000)"},
		{`["helm", "--username", "bob"]`, `["helm", "--username", "user_1"]`},
		{"helm pull --username bob --password ***", "helm pull --username user_1 --password ***"},
		{"docker login -u bob reg", "docker login -u user_1 reg"},
		{"cannot reach DC01.ACME.COM or dc01.acme.com", "cannot reach host_1 or host_1"},
		{"lookup DC01 failed", "lookup host_1 failed"},
		{"dial 10-244-3-17.shop.pod.cluster.local:80", "dial host_1:80"},
		{"dial 10-244-3-17.shop.pod:80", "dial host_1:80"},
		{"dial db-0.db.shop.svc.cluster.local", "dial host_1"},
		{"dial db-0.db.shop.svc:5432", "dial host_1:5432"},
		{`ok: [web7] => "peers:\nweb7\tup" /x%2Fweb7`, `ok: [host_1] => "peers:\nhost_1\tup" /x%2Fhost_1`},
		{`err="node \"worker\" not found" user=\"zed\"`, `err="node \"host_1\" not found" user=\"user_1\"`},
		{"disconnect from 2001:db8:12::7: 11: Bye, fe80::1 and 2001:db8::", "disconnect from ip_1: 11: Bye, ip_3 and ip_2"},
		{"write /var/log/shop.acme.com_access.log", "write /var/log/host_1_access.log"},
		{`user=ACME\bob`, `user=ACME\user_1`},
		{"/home/müller/x, josé@acme.com", "/home/user_1/x, email_1"},
		{"curl -u bob:***", "curl -u user_1:***"},
	} {
		if got := redacted(c[0]); got != c[1] {
			t.Errorf("got %q, want %q", got, c[1])
		}
	}
}

func TestHostsThatTheCallerKnows(t *testing.T) {
	d := &diagnose.Diagnosis{Warnings: []string{"no answer from Vault or 10.0.0.7"}}
	redact.Diagnosis(d, "vault", "10.0.0.7", "")
	if got := d.Warnings[0]; got != "no answer from host_1 or ip_1" {
		t.Errorf("got %q", got)
	}
}

func TestANodeIsHiddenByItsShortNameAndStaysApartFromItsNamesakes(t *testing.T) {
	d := &diagnose.Diagnosis{Warnings: []string{"etcd-db7 on db7.acme.com, web1.a.acme.com and web1.b.acme.com"}}
	for _, host := range []string{"db7.acme.com", "web1.a.acme.com", "web1.b.acme.com"} {
		d.Nodes = append(d.Nodes, diagnose.Node{Host: host})
	}
	redact.Diagnosis(d)
	if got := d.Warnings[0]; got != "etcd-host_1 on host_1, host_3 and host_4" {
		t.Errorf("got %q", got)
	}
}

func TestOtherWordsStay(t *testing.T) {
	for _, text := range []string{
		"connect failed: [Errno 111] Connection refused",
		"init failed: [preflight] Some fatal errors occurred",
		"TASK [etcd : restart]",
		"the certificate is valid for 30 days, not more",
		"systemctl --user status",
		"journalctl -u kubelet",
		"lookup kubernetes.default.svc.cluster.local in cluster.local",
		"curl https://HOST/healthz",
		"the flag --username is required",
	} {
		if got := redacted(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
