package fact

import "github.com/diag/diag/internal/lazy"

// hostFormats has each command under the names that sos, supportconfig, troubleshoot.sh and the collectors of Rancher, EKS and MicroK8s give it.
var hostFormats = []format{
	{name: named(`df( .*)?|df[hi]|inodes`), firstWords: []string{"Filesystem"}, open: openDf},
	{name: named(`disk usage|df -h \|.*`), open: openBareDf},
	{firstWords: []string{anyDevice}, open: openDfRows},
	{name: named(`mount( -l)?( \|.*)?|mounts`), firstWords: usualDevices, open: mountList.from},
	{name: named(`mounts`), firstWords: usualDevices, open: procMounts.from},
	{name: named(`findmnt( -.*)?`), firstWords: []string{"TARGET"}, open: openFindmnt},
	{name: named(`mdstat`), firstWords: []string{"Personalities"}, open: openMdstat},

	{name: named(`systemctl( --\S+)* (list-units|--failed)( .*)?|systemd-units|services|failed-units`), firstWords: []string{"UNIT"}, open: openUnits},
	{name: named(`systemctl status( .*)?|systemctl\.log|systemctl-\S+-status`), open: openStatus, notInLogs: true},

	{name: named(`free( -[hk])?|freeh|memory usage`), firstWords: []string{"total"}, open: openFree},
	{name: named(`meminfo`), firstWords: []string{"MemTotal:"}, open: meminfo.from},
	{name: named(`swaps`), firstWords: []string{"Filename"}, open: openSwaps},

	{name: named(`timedatectl( --no-pager)?( status)?`), firstWords: []string{"Local", "System", "NTP"}, open: timedatectl.from},
	{name: named(`chronyc( -n)? tracking`), firstWords: []string{"Reference", "Leap"}, open: chronyTracking.from},
	{name: named(`kubeadm( alpha)? certs check-expiration`), firstWords: []string{"CERTIFICATE"}, open: openCertificates},

	{name: named(`ip( -[46do])* a(ddr(ess)?)?( s(how)?)?|ip(v6)?addrshow|ip-address-stats`), firstWords: []string{"1:"}, open: openAddresses},
	{name: named(`ip( -[46])? r(oute)?( show| list)?( table (all|main))?|ip(v?6)?route|ip-route-table`), firstWords: []string{"default"}, open: routes.from},
	{name: named(`ss -[a-z46]*[al][a-z46]*|ssanp|sstunlp[46]`), firstWords: []string{"Netid", "State"}, open: openSs},
	{name: named(`netstat( -W)?( -[a-z]*p[a-z]*)?|netstat-ports`), firstWords: []string{"Proto"}, open: openNetstat},

	// Only the command tells a setting that is in force from one in a file.
	{name: named(`sysctl( (-a|--all|-w|net\.).*)?|sysctla|sysctl all`), open: sysctls.from},
	{name: named(`ip forward`), open: sysctlFile(ipForward).from},
	{name: named(`bridge-nf-call-iptables`), open: sysctlFile(bridgeFilter).from},
	{name: named(`lsmod`), firstWords: []string{"Module"}, open: openLsmod},

	{name: named(`os-?release|lsb release`), open: osRelease.from},
	{name: named(`uname( -a)?`), firstWords: []string{"Linux"}, open: uname.from},
	{name: named(`uptime`), open: uptime.from},
	{name: named(`dpkg -l`), open: debianPackages.from},
	{name: named(`installed-rpms`), open: rpmPackages.from},
}

// usualDevices are those with which a list of mounts starts.
var usualDevices = []string{anyDevice, "sysfs", "proc", "rootfs", "overlay", "composefs", "devtmpfs", "udev", "tmpfs"}

func named(names string) lazy.Regexp {
	return lazy.Compile(`^(?:` + names + `)(?:\.txt)?$`)
}
