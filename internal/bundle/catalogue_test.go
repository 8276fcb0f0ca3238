package bundle_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/diag/diag/internal/bundle"
)

const id = "0123456789abcdef0123456789abcdef"

// Each file is given with its content if it says something of the others ("=…"), or else with its place: its
// node, pod and program, after "state" if it is no log, "?" if its content must tell, or "closed".
// A machine without a name is "_".
var bundles = []struct {
	layout, root, date string
	files              map[string]string
}{
	{"sos report", "case/sos_logs-too/sosreport-n1-2025-03-01-abc/", "2025-03-04 +0100", map[string]string{
		"sos_commands/host/hostname":                                                                     "=n1\n",
		"sos_commands/systemd/timedatectl":                                                               "=Universal time: Tue 2025-03-04 08:15:02 UTC\nTime zone: Europe/Berlin (CET, +0100)\n",
		"sos_commands/logs/journalctl_--disk-usage":                                                      "state n1",
		"sos_commands/cron/journalctl_--unit_cron.service":                                               "n1",
		"sos_commands/process/ps_auxwww":                                                                 "? n1",
		"sos_commands/crio/containers/logs/crictl_logs_-t_0123":                                          "n1",
		"sos_commands/kubernetes/kubectl_get_pods":                                                       "?",
		"sos_commands/kubernetes/cluster-info/shop/podlogs/web/kubectl_--namespace_shop_logs_web_-c_app": "shop/web app",
		"sos_commands/openshift/namespaces/shop/pods/podlogs/oc_logs_--namespace_shop_web_-p":            "shop/web",
		"sos_commands/logs/ls_-alRh_.var.log":                                                            "? n1",
		"sos_logs/sos.log":                                                                               "closed n1",
		"var/log/messages":                                                                               "n1",
		"var/log/pods/shop_web_" + id + "/app/0.log":                                                     "n1 shop/web app",
		"var/log/sa/sar04":                                                                               "closed n1",
		"opt/app/output.log":                                                                             "n1",
		"etc/fstab":                                                                                      "closed n1",
		"sys/class/net/eth0/mtu":                                                                         "closed n1",
	}},
	{"sos collect", "sos-collector-2025-03-04-abc/", "", map[string]string{"sos_logs/sos.log": "closed", "kubectl_get_nodes": "?"}},
	{"must-gather", "mg/image/", "2025-03-04", map[string]string{
		"timestamp":                         "=2025-03-04 09:15:02.1 +0000 UTC m=+0.1\n",
		"namespaces/shop/pods/web/web.yaml": "?",
		"namespaces/shop/pods/web/app/app/logs/previous.insecure.log":            "shop/web app",
		"namespaces/shop/pods/web/app/app/logs/rotated/0.log.20250304-091502.gz": "shop/web app",
		"nodes/n3/n3_logs_kubelet.gz":                                            "n3",
		"nodes/n3/sysinfo.tgz/proc/cpuinfo":                                      "closed n3",
		"static-pods/kube-apiserver/n3-termination.log.gz":                       "n3 kube-apiserver",
		"audit_logs/kube-apiserver/n3-audit.log.gz":                              "closed",
	}},
	{"openshift-install gather", "log-bundle-1/", "", map[string]string{
		"bootstrap/network/hostname.txt":  "=boot-1\n",
		"bootstrap/journals/bootkube.log": "boot-1",
		"failed-units.txt":                "? boot-1",
		"resources/pods.json":             "?",
		"control-plane/10.8.0.11/containers/etcd-member-" + id + id + ".log": "10.8.0.11 etcd-member",
		"rendered-assets/openshift/manifests/a.yaml":                         "closed boot-1",
	}},
	{"troubleshoot.sh", "support-bundle-2025-03-04T09_15_02/", "2025-03-04", map[string]string{
		"cluster-resources/pods/shop.json":                         "?",
		"cluster-resources/pods/logs/shop/web/app-previous.log":    "shop/web app",
		"cluster-resources/pods/logs/shop/web/app-logs-errors.log": "closed",
		"host-collectors/n3/journald/kubelet.txt":                  "n3",
		"host-collectors/run-host/ps.txt":                          "? _",
	}},
	{"Harvester", "supportbundle_1/", "", map[string]string{
		"yamls/cluster/v1/nodes.yaml":                "?",
		"logs/shop/web/app.log.1":                    "shop/web app",
		"nodes/n1.zip/n1/logs/kubelet.log":           "n1",
		"nodes/n1.zip/n1/logs/containerd-images.log": "state n1",
	}},
	{"Talos", "support.zip/", "", map[string]string{
		"10.8.0.11/service-logs/etcd.log":                             "10.8.0.11 etcd",
		"10.8.0.11/service-logs/etcd.state":                           "state 10.8.0.11",
		"10.8.0.12/dmesg.log":                                         "10.8.0.12",
		"10.8.0.12/kubernetes-logs/kube-system/kube-proxy-exited.log": "10.8.0.12 kube-proxy",
		"kubernetesResources/nodes.yaml":                              "?",
	}},
	{"cluster-info dump", "", "", map[string]string{"kube-system/replication-controllers.json": "?", "shop/web/logs.txt": "shop/web"}},
	{"kind", "logs/", "", map[string]string{
		"kind-version.txt":                               "?",
		"n1/journal.log":                                 "n1",
		"n1/images.log":                                  "state n1",
		"n1/pods/shop_web_" + id + "/app/0.log":          "n1 shop/web app",
		"n1/containers/web_shop_app-" + id + id + ".log": "n1 shop/web app",
	}},
	{"Rancher", "n1-2025-03-04_09_15_02/", "2025-03-04 +0000", map[string]string{
		"systeminfo/hostname":                         "=n1\n",
		"systeminfo/date":                             "=Tue Mar  4 09:15:02 UTC 2025\n",
		"journald/rke2-server":                        "n1",
		"rke2/agent-logs/kubelet.log":                 "n1",
		"rke2/kubectl/pods":                           "?",
		"rke2/podlogs/kube-system-etcd-n3-previous":   "kube-system/etcd-n3",
		"rke2/podlogs/cattle-system-system-upgrade-1": "cattle-system/system-upgrade-1",
		"rke2/podlogs/shop_web_" + id + "/app/0.log":  "n1 shop/web app",
		"rke/podlogs/k8s_app_web_shop_" + id + "_2":   "n1 shop/web app",
		"systemlogs/sysstat-data/sa04":                "closed n1",
	}},
	{"EKS", "eks_i-01_2025-03-04_0915-UTC_0.7.tar.gz/", "2025-03-04", map[string]string{
		"system/instance-id.txt": "=i-01\n",
		"kubelet/kubelet.log":    "i-01",
		"var_log/messages":       "i-01",
		"ipamd/enis.json":        "? i-01",
	}},
	{"MicroK8s", "inspection-report-20250304_091502.tar.gz/inspection-report/", "2025-03-04", map[string]string{
		"snap.microk8s.daemon-kubelite/journal.log":   "_",
		"snap.microk8s.daemon-kubelite/systemctl.log": "state _",
		"sys/disk_usage":        "? _",
		"k8s/cluster-info-dump": "",
	}},
	{"supportconfig", "scc_n1_250304_0920/", "2025-03-04", map[string]string{"basic-environment.txt": "? n1"}},
	{"a node's files", "n1/", "", map[string]string{"journal.txt": "_", "var/log/pods/shop_web_" + id + "/app/1.log": "_ shop/web app"}},
	{"", "case/", "", map[string]string{"notes.md": "closed", "a/output": "", "a/proc/1/status": "closed", "a/etc/app.log": ""}},
}

func describe(p bundle.Place) string {
	var role string
	switch {
	case p.Closed:
		role = "closed"
	case p.Unlisted:
		role = "?"
	case p.Skip != "":
		role = "state"
	}
	if p.Node == "" && p.Machine != "" {
		p.Node = "_"
	}
	return strings.Join(strings.Fields(fmt.Sprintln(role, p.Node, p.Pod, p.Program)), " ")
}

func dateOf(p bundle.Place) string {
	switch {
	case p.Collected.IsZero():
		return ""
	case p.Zoned:
		return p.Collected.Format("2006-01-02 -0700")
	}
	return p.Collected.Format("2006-01-02")
}

func TestLayoutsInAnyOrder(t *testing.T) {
	for _, b := range bundles {
		names := slices.Sorted(maps.Keys(b.files))
		for range 2 {
			var c bundle.Catalogue
			for _, name := range names {
				content, informs := strings.CutPrefix(b.files[name], "=")
				if c.Add(b.root + name); bundle.Informs(b.root+name) != informs {
					t.Errorf("%s: Informs is %v", name, !informs)
				} else if informs {
					c.Learn(b.root+name, []byte(content))
				}
			}
			for name, want := range b.files {
				p := c.Place(b.root + name)
				if !strings.HasPrefix(want, "=") && (describe(p) != want || p.Layout != b.layout || dateOf(p) != b.date) {
					t.Errorf("%s: got %q in %q of %q, want %q in %q of %q", name, describe(p), p.Layout, dateOf(p), want, b.layout, b.date)
				}
			}
			slices.Reverse(names)
		}
	}
}

// places adds all the files, and returns their places.
func places(names ...string) (all []bundle.Place) {
	var c bundle.Catalogue
	for _, name := range names {
		c.Add(name)
	}
	for _, name := range names {
		all = append(all, c.Place(name))
	}
	return all
}

func TestBundleWithinABundle(t *testing.T) {
	p := places("a/sos_logs/sos.log", "a/n1.tar.xz/r/sos_commands/kernel/dmesg", "a/n2/sos_commands/kernel/dmesg", "a/n2/tmp/n3/sos_commands/kernel/dmesg")
	if p[1].Layout != "sos report" || p[1].Machine == p[2].Machine || p[2].Machine == p[3].Machine {
		t.Errorf("each sos report is of a machine of its own: %+v", p)
	}
	p = places("h/yamls/cluster/a.yaml", "h/nodes/n1.zip/n1/logs/kernel.log", "h/nodes/n1.zip/n1/scc/a.txz/scc_a/basic-environment.txt")
	if p[2].Layout != "supportconfig" || p[2].Machine != p[1].Machine || p[2].Node != "n1" {
		t.Errorf("the supportconfig is of the node in whose folder it lies: %+v", p)
	}
}

func TestPartsOfOneLogOldestFirst(t *testing.T) {
	const kubelet, gathered = "pods/a_b_" + id + "/c/", "namespaces/a/pods/b/c/c/logs/"
	for _, parts := range [][]string{ // "!" marks the end of a run
		{"syslog.10.gz", "syslog.2.gz", "syslog.1", "syslog"},
		{"app.log.2025-03-03.gz", "app.log.2025-03-04", "app.log"},
		{"messages-20241229", "messages-20250105.xz", "messages"},
		{"!" + kubelet + "9.log", kubelet + "10.log.20250304-091502", kubelet + "10.log"},
		{gathered + "rotated/0.log.20250304-091502.gz", "!" + gathered + "previous.log", gathered + "current.insecure.log"},
		{"!cluster-resources/pods/logs/a/b/c-previous.log", "cluster-resources/pods/logs/a/b/c.log"},
	} {
		for i := 1; i < len(parts); i++ {
			name, endsRun := strings.CutPrefix(parts[i-1], "!")
			p := places(name, strings.TrimPrefix(parts[i], "!"))
			if older, newer := p[0], p[1]; older.Family != newer.Family || older.Age <= newer.Age || older.Previous != endsRun {
				t.Errorf("%s is %+v, and %s is %+v", parts[i-1], older, parts[i], newer)
			}
		}
	}
	if bundle.Alone("10.8.0.1").Family == bundle.Alone("10.8.0.2").Family {
		t.Error("the logs of two addresses are taken for one")
	}
}
