package fact

import "time"

var ofHosts = []Fact{
	System{}, Filesystem{}, Inodes{}, Mount{}, Unit{}, Memory{}, Clock{}, Address{}, Route{}, Listener{}, Sysctl{}, Module{}, Certificate{}, Array{}, Version{},
}

// A System says what a host runs. Each source fills in the part that it knows.
type System struct {
	is
	OS, Kernel string
	Uptime     time.Duration
}

// A Filesystem is the use of space on a mount.
type Filesystem struct {
	is
	Mount, Device, Type string
	Size, Free          Bytes
	UsedPercent         int
}

// Inodes is the use of inodes on a mount.
type Inodes struct {
	is
	Mount, Device            string
	Total, Free, UsedPercent int
}

// A Mount is how a file system is mounted.
type Mount struct {
	is
	Mount, Device, Type string
	ReadOnly            bool
}

// A Unit is the state of one of systemd's.
type Unit struct {
	is
	Unit, Load, Active, Sub, Description string
	Since                                time.Time
}

// Memory is the use of memory and swap.
type Memory struct {
	is
	Total, Available, SwapTotal, SwapFree Bytes
	SwapUnknown                           bool // its source tells only of memory
}

// Clock is the state of the system's.
type Clock struct {
	is
	Synchronised bool
	Service      string // the state of the one that sets it
}

// An Address is one of a host's own.
type Address struct {
	is
	Interface, Address, Network string
}

// A Route is an entry of the routing table.
type Route struct {
	is
	Network, Gateway, Interface, Type string
}

// A Listener is a socket that waits for connections.
type Listener struct {
	is
	Protocol, Address, Port, Process, PID string
}

// A Sysctl is a setting of the kernel.
type Sysctl struct {
	is
	Key, Value string
}

// A Module is one that Kubernetes needs of the kernel.
type Module struct {
	is
	Module string
	Loaded bool
}

// A Certificate is one that the host serves or logs in with.
type Certificate struct {
	is
	Path     string
	Expires  time.Time
	DaysLeft int // below 0 once it has expired
}

// An Array is a software RAID.
type Array struct {
	is
	Array           string
	Wanted, Working int
	Rebuilding      bool
	Broken          bool // it has lost more disks than it can do without
}

// A Version is that of a program on a host.
type Version struct {
	is
	Name, Version string
}
