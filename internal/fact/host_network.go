package fact

import (
	"cmp"
	"net/netip"
	"slices"
	"strings"

	"github.com/diag/diag/internal/lazy"
)

var (
	// addressRow matches the line that names an interface, one with an address, or the two in one, as ip -o prints them.
	addressRow    = lazy.Compile(`^(?:\d+: ([^\s:@]+)\S*: <.*|(?:\d+: (\S+)\s+)?inet6? ([\da-f.:]+)(?: peer [\da-f.:]+)?(/\d+)?\s.*)$`)
	addressDetail = lazy.Compile(`^\s{4,}[a-zRT\d]|^\s*(link/|inet6? |valid_lft |altname )`)
)

func openAddresses(first string) output {
	var link string // whose addresses follow
	return table{filler: addressDetail, row: addressRow, read: func(g []string) Fact {
		link = cmp.Or(g[1], g[2], link)
		prefix, isAddress := prefixOf(g[3] + g[4])
		if !isAddress {
			return nil
		}
		return Address{Interface: link, Address: g[3], Network: prefix.Masked().String()}
	}}.from(first)
}

// prefixOf reads a network, or an address as the network that holds only it.
func prefixOf(text string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix, err == nil
}

// routes reads ip route, and keeps those of the main table.
var routes = table{
	of:      "ip route",
	filler:  lazy.Compile(`^\s*(nexthop|cache)\b`),
	likeRow: lazy.Compile(`^[\d./]+ (via|dev)\b`),
	row: lazy.Compile(`^(?:(blackhole|unreachable|prohibit|throw|local|broadcast|anycast|multicast) )?` +
		`(default|\w+\.\w+\.\w+\.\w+(?:/\d+)?|[\da-f]*:[\da-f:]+(?:/\d+)?)((?:\s+(?:via|dev|proto|metric|table|nhid|encap|from|scope|src) \S.*|\s+linkdown)?)$`),
	read: func(g []string) Fact {
		words := strings.Fields(g[3])
		after := func(key string) string {
			if i := slices.Index(words, key); i >= 0 && i+1 < len(words) {
				return words[i+1]
			}
			return ""
		}
		route := Route{Network: g[2], Gateway: after("via"), Interface: after("dev"), Type: g[1]}
		if route.Network == "default" && strings.Contains(route.Gateway, ":") {
			route.Network = "::/0"
		} else if route.Network == "default" {
			route.Network = "0.0.0.0/0"
		}
		prefix, isNetwork := prefixOf(route.Network) // people mask addresses
		if !isNetwork || cmp.Or(after("table"), "main") != "main" {
			return nil
		}
		route.Network = prefix.String()
		return route
	},
}

var ssHeading = lazy.Compile(`^\s*(Netid\s*)?State\s+Recv-Q\s*Send-Q\s+Local Address:Port`)

// ss leaves the protocol out if it was asked for only one.
var ss = table{
	of:      "ss",
	filler:  lazy.Compile(`^\s+(skmem:|\S+ .*\b(cwnd|rto):)|^\s*(\S+\s+)?[A-Z][A-Z\d-]+\s+\d+\s+\d+\s`),
	likeRow: lazy.Compile(`^((tcp|udp)\s+)?(LISTEN|UNCONN)\b`),
	row:     lazy.Compile(`^(?:(?:tcp|udp)\s+)?(LISTEN|UNCONN)\s+\d+\s+\d+\s+(\S+):([\w-]+)\s+\S+:\*(?:\s+users:\(\("([^"]+)",(?:pid=)?(\d+))?`),
	read: func(g []string) Fact {
		protocol := map[string]string{"LISTEN": "tcp", "UNCONN": "udp"}[g[1]]
		return Listener{Protocol: protocol, Address: strings.Trim(g[2], "[]"), Port: g[3], Process: g[4], PID: g[5]}
	},
}

func openSs(first string) output { return ss.below(ssHeading, first) }

var netstatHeading = lazy.Compile(`^\s*Proto\s+Recv-Q\s+Send-Q\s+Local Address\s`)

var netstat = table{
	of:      "netstat",
	filler:  lazy.Compile(`^\s*(tcp|udp|udplite|raw|sctp)6?\s+\d+\s+\d+\s+\S+\s+\S+`),
	likeRow: lazy.Compile(`^(tcp|udp)6?\s+\d`),
	row:     lazy.Compile(`^(tcp|udp)6?\s+\d+\s+\d+\s+(\S+):([\w-]+)\s+\S+:\*(?:.*?\s(\d+)/([a-zA-Z][^\s:]*))?`),
	read: func(g []string) Fact {
		return Listener{Protocol: g[1], Address: g[2], Port: g[3], Process: g[5], PID: g[4]}
	},
}

func openNetstat(first string) output { return netstat.below(netstatHeading, first) }
