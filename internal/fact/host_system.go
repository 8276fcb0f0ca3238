package fact

import (
	"time"

	"github.com/diag/diag/internal/lazy"
)

// osRelease reads os-release, or what lsb_release prints.
var osRelease = table{
	row:  lazy.Compile(`^(?:PRETTY_NAME=|Description:\s+)["']?([^"']+)["']?$`),
	read: func(g []string) Fact { return System{OS: g[1]} },
}

var uname = table{
	row:  lazy.Compile(`^Linux \S+ (\d+\.\d+\S*) #\d`),
	read: func(g []string) Fact { return System{Kernel: g[1]} },
}

// uptime reads "19:23:40 up 3 days,  2:05,  1 user,  load average: …", which has "25 min" in place of "0:25".
var uptime = table{
	row: lazy.Compile(`^(?:[\d:]+\s+)?up\s+(?:(\d+) days?,\s+)?(?:(\d+):)?(\d+)(?: min)?,.*load average`),
	read: func(g []string) Fact {
		minutes := amountOf(g[1], 24*60) + amountOf(g[2], 60) + amountOf(g[3], 1)
		return System{Uptime: time.Duration(minutes) * time.Minute}
	},
}

// nodePackages are those whose versions a ticket about a node should give.
const nodePackages = `(kubelet|kubeadm|containerd(?:\.io)?|cri-o|docker(?:-ce|\.io)?|etcd(?:-server)?|systemd)`

var debianPackages = table{row: lazy.Compile(`^[ih]i\s+` + nodePackages + `(?::\w+)?\s+(?:\d+:)?(\S+)`), read: versionOf}

var rpmPackages = table{row: lazy.Compile(`^` + nodePackages + `-(\d\S*)\.\w+(?:\s|$)`), read: versionOf}

func versionOf(groups []string) Fact { return Version{Name: groups[1], Version: groups[2]} }
