version: 2
title: The node has no pod network (CNI) configuration
kind: symptom
match:
  - 'cni config uninitialized'
  - 'cni plugin not initialized'
  - 'no networks found in \S*net\.d'
  - 'No CNI configuration file in'
  - 'network plugin is not ready'
  - 'Missing CNI default network'
unless: 'failed to load cni during init'
extract: '(networks found|configuration file) in (?P<folder>/\S*net\.d)'
count: 12
within: 5m
grace: true
excerpt: true
recovered:
  - 'NodeReady\b'
  - 'node status as it just became ready'
  - 'Found CNI network \S+ \(type='
recovered_by: runtime
cause: >-
  The runtime finds no CNI configuration in {{or .folder "/etc/cni/net.d"}}, so the node stays NotReady. That is normal for a node's
  first minutes. If it lasts, either no network plugin (Calico, Flannel, Cilium) is installed, or its pod is not
  running on this node and never wrote the file.
confirm:
  - text: See whether the node has a configuration.
    command: sudo ls -l {{or (first .folder) "/etc/cni/net.d"}}
  - text: See whether a network plugin has a running pod on the node.
    command: kubectl get pods -A -o wide | grep -E 'calico|flannel|cilium|weave|canal|aws-node|ovn'
fix:
  - text: >-
      If the node had a file and lost it, restore that, or delete the add-on's pod on this node: the next one writes it
      again. The runtime reads it at once.
  - text: If the cluster has no network add-on, install one whose pod range matches the cluster's.
  - text: If its pod is failing, the cause is in that pod's log or events.
    command: kubectl -n <namespace> logs <pod> --all-containers | diag analyze -
  - text: If the file is there and the message goes on, restart the container runtime so that it reads the file.
references:
  - https://github.com/containerd/containerd/blob/main/vendor/github.com/containerd/go-cni/errors.go
  - https://github.com/cri-o/cri-o/blob/main/vendor/github.com/cri-o/ocicni/pkg/ocicni/ocicni.go
examples:
  - expect: active
    log: |
      E0304 09:15:02.100000     990 kubelet.go:2900] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  - expect: active
    from: https://github.com/kubernetes/kubernetes/blob/v1.15.12/pkg/kubelet/dockershim/network/cni/cni.go
    log: |
      Unable to update cni config: No networks found in /etc/cni/net.d
  - expect: nothing
    long: true
    log: |
      I0304 09:15:00.100000     990 server.go:1256] "Started kubelet"
      E0304 09:15:02.100000     990 kubelet.go:2187] Container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized
  - expect: active
    from: https://github.com/kubernetes/kubernetes/blob/v1.23.17/pkg/kubelet/dockershim/network/cni/cni.go
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized"
  - expect: active
    from:
      - https://github.com/kubernetes/kubernetes/blob/v1.23.17/pkg/kubelet/kubelet.go
      - https://github.com/kubernetes/kubernetes/blob/v1.23.17/pkg/kubelet/dockershim/network/kubenet/kubenet_linux.go
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: kubenet does not have netConfig. This is most likely due to lack of PodCIDR"
  - expect: active
    from: https://github.com/cri-o/cri-o/blob/v1.17.0/vendor/github.com/cri-o/ocicni/pkg/ocicni/ocicni.go
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: Missing CNI default network"
  - expect: active # another node
    from: https://github.com/cri-o/ocicni/blob/v0.4.3/pkg/ocicni/ocicni.go
    long: true
    repeat: 14
    every: 5s
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/cni/net.d/. Has your network provider started?"
    then: |
      Mar 04 09:16:12 node-4 kubelet[953]: I0304 09:16:12.100000     953 kubelet.go:310] "Fast updating node status as it just became ready"
  - expect: recovered
    from:
      - https://github.com/kubernetes/kubernetes/blob/v1.23.17/pkg/kubelet/kubelet_node_status.go
      - https://github.com/kubernetes/kubernetes/blob/v1.33.1/pkg/kubelet/kubelet_node_status.go
      - https://github.com/cri-o/ocicni/blob/v0.4.3/pkg/ocicni/ocicni.go
    long: true
    repeat: 14
    every: 5s
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 09:15:00 node-4 kubelet[953]: E0304 09:15:00.100000     953 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
      Mar 04 09:15:00 node-5 kubelet[932]: E0304 09:15:00.100000     932 kubelet.go:310] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: no CNI configuration file in /etc/cni/net.d/. Has your network provider started?"
    then: |
      Mar 04 09:16:12 node-3 kubelet[990]: I0304 09:16:12.100000     990 kubelet.go:310] "Recording event message for node" node="node-3" event="NodeReady"
      Mar 04 09:16:12 node-4 kubelet[953]: I0304 09:16:12.100000     953 kubelet.go:310] "Fast updating node status as it just became ready"
      Mar 04 09:16:12 node-5 crio[582]: time="2025-03-04T09:16:12Z" level=info msg="Found CNI network cbr0 (type=flannel) at /etc/cni/net.d/10-flannel.conflist"
  - expect: active
    says: [ls -l /etc/kubernetes/cni/net.d]
    log: |
      Network plugin returns error: no CNI configuration file in /etc/kubernetes/cni/net.d/. Has your network provider started?
