package fact

import (
	"cmp"
	"time"
)

var ofClusters = []Fact{Node{}, NodeCondition{}, Pod{}, PodList{}, Container{}, Workload{}, Claim{}, Operator{}}

// A Node is one of a Kubernetes cluster.
type Node struct {
	is
	Node             string
	Ready, Cordoned  bool
	Reason, Note     string // of its Ready condition
	Roles, Address   string
	OS, Kernel       string
	Kubelet, Runtime string // their versions
	Since            time.Time
}

// Wording says it as a message would, which is what rules match.
func (n Node) Wording() string {
	if n.Ready {
		return "node " + n.Node + " is Ready"
	}
	return "node " + n.Node + " is NotReady" + Details(n.Reason, n.Note)
}

// A NodeCondition is a trouble that a node reports, such as DiskPressure. Only those that hold become facts.
type NodeCondition struct {
	is
	Node, Condition string
	Holds           bool
	Reason, Note    string
	Since           time.Time
}

// Wording is as for a Node.
func (c NodeCondition) Wording() string {
	return "node " + c.Node + " has " + c.Condition + Details(c.Reason, c.Note)
}

// A Pod is the status of one.
type Pod struct {
	is
	Pod             string // namespace/name, or the name alone if the namespace is unknown
	Namespace, Name string
	Node            string
	Status          string // as kubectl get prints it
	Ready           bool
	Restarts        int
	Owner           string // the kind of its controller
	Reason, Note    string // why it is not scheduled, or has failed as a whole
	// Explained says that a container's own fact tells why it is not ready.
	Explained bool
	HoldsAt   time.Time // the latest of its containers'
	Since     time.Time
	Age       time.Duration
}

// Add takes account of a container that may be unwell. The first that is not merely on its way gives the pod its status.
func (p *Pod) Add(c Container) {
	if c.HoldsAt.After(p.HoldsAt) {
		p.HoldsAt = c.HoldsAt
	}
	isOnItsWay := c.Reason == "" || c.Reason == "ContainerCreating" || c.Reason == "PodInitializing"
	if !p.Explained {
		p.Status, p.Explained = cmp.Or(c.Reason, p.Status), !isOnItsWay
	}
}

// A PodList says that the pods of a namespace have all been listed.
type PodList struct {
	is
	Namespace string
}

// A Container is the status of one that is neither ready nor done, or that may be between two crashes.
type Container struct {
	is
	Pod, Namespace, Name string // as in Pod
	Container, Node      string
	State                string // waiting, running or terminated
	Reason, Note         string
	Restarts             int
	Owner                string    // as in Pod
	HoldsAt              time.Time // see Restart.HoldsAt
	// Of its last run that has ended. Since is when that was.
	ExitCode    int
	ExitReason  string
	MemoryLimit string
	Since       time.Time
}

// A Workload is a Deployment, StatefulSet, DaemonSet or Job.
type Workload struct {
	is
	Workload              string // kind namespace/name
	Kind, Namespace, Name string
	Wanted, Ready         int
	Reason, Note          string // of the condition that says that it has failed
	Since                 time.Time
	Age                   time.Duration
}

// A Claim is a PersistentVolumeClaim.
type Claim struct {
	is
	Claim, Namespace, Name string // as in Pod
	Phase, Class           string
	Since                  time.Time
	Age                    time.Duration
}

// An Operator is one of OpenShift's ClusterOperators.
type Operator struct {
	is
	Operator            string
	Available, Degraded bool
	Reason, Note        string
	Since               time.Time
	Age                 time.Duration
}
