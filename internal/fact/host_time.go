package fact

import (
	"cmp"
	"time"

	"github.com/diag/diag/internal/lazy"
)

var timedatectl = block{
	line: lazy.Compile(`^((?:Local|Universal|RTC) time|Time ?zone|Network time on|NTP (?:enabled|service|synchronized)|System clock synchronized|systemd-timesyncd\.service active|RTC in local TZ): (.*)$`),
	read: func(values map[string]string) (Fact, string) {
		// Older releases say yes or no of the service.
		enabled := cmp.Or(values["NTP enabled"], values["Network time on"], values["systemd-timesyncd.service active"])
		service := cmp.Or(values["NTP service"], map[string]string{"yes": "active", "no": "inactive"}[enabled])
		for _, label := range []string{"System clock synchronized", "NTP synchronized"} {
			if answer := values[label]; answer == "yes" || answer == "no" {
				return Clock{Synchronised: answer == "yes", Service: service}, label
			}
		}
		return nil, ""
	},
}

var chronyTracking = block{
	line: lazy.Compile(`^(Reference ID|Stratum|Ref time \(UTC\)|System time|(?:Last|RMS) offset|Frequency|Residual freq|Skew|Root (?:delay|dispersion)|Update interval|Leap status) +: (.*)$`),
	read: func(values map[string]string) (Fact, string) {
		const label = "Leap status"
		switch values[label] {
		case "Normal", "Insert second", "Delete second":
			return Clock{Synchronised: true}, label
		case "Not synchronised":
			return Clock{}, label
		}
		return nil, ""
	},
}

var certificatesHeading = lazy.Compile(`^\s*CERTIFICATE( AUTHORITY)?\s+EXPIRES\s+RESIDUAL TIME\b`)

// certificates reads kubeadm certs check-expiration.
var certificates = table{
	of:      "kubeadm certs check-expiration",
	filler:  lazy.Compile(`^\s*!MISSING! `), // as on every node with an external etcd
	likeRow: lazy.Compile(`^\S+\s+[A-Z][a-z]{2} \d+,`),
	row:     lazy.Compile(`^(\S+)\s+([A-Z][a-z]{2} \d\d, \d{4} \d\d:\d\d \S+)\s+(?:<invalid>|(\d+)([smhdy]))(?:\s|$)`),
	read: func(g []string) Fact {
		expires, _ := time.Parse("Jan 02, 2006 15:04 MST", g[2]) // if it is unknown, the time left still tells
		daysLeft := -1
		if g[3] != "" {
			daysLeft = amountOf(g[3], map[string]int{"d": 1, "y": 365}[g[4]])
		}
		return Certificate{Path: g[1], Expires: expires, DaysLeft: daysLeft}
	},
}

func openCertificates(first string) output { return certificates.below(certificatesHeading, first) }
