version: 2
title: '{{or .pod "A container"}} keeps crashing (CrashLoopBackOff)'
kind: symptom
match:
  - 'CrashLoopBackOff'
  - 'Back-off restarting failed container'
extract:
  - 'restarting failed container[= ](?P<container>[\w-]+) (in )?pod[= ]'
  - '\bpod="(?P<namespace>[^"/\s]+)/(?P<name>[^"\s]+)"'
  - '(?P<name>[a-z0-9][a-z0-9.-]*)_(?P<namespace>[a-z0-9-]+)\([0-9a-f-]+\)'
per: [pod]
count: 8 # about three exits
within: 10m
excerpt: true
cause: >-
  The container{{with .container}} {{.}}{{end}} exits soon after each start, and the kubelet waits longer each time.
  The reason is in the log and the exit code of its last run.
confirm:
  - text: Read the last state and exit code.
    command: kubectl -n {{or .namespace "<namespace>"}} describe pod {{or .name "<pod>"}}
  - text: Give diag the log of the last run. If the kubelet has deleted that, leave out --previous.
    command: kubectl -n {{or .namespace "<namespace>"}} logs {{or .name "<pod>"}}{{with .container}} -c {{.}}{{end}} --previous | diag analyze -
  - text: If the API server is down, read that log on the node.
    if: is .container "kube-apiserver" "etcd"
    command: sudo crictl logs --tail 40 $(sudo crictl ps -a -q --latest --name '^{{or .container "<container>"}}$')
fix:
  - text: Mend what that log complains of, in the pod's workload or in the settings that it reads.
  - text: If it began with a deploy, and the release before can still run, go back to that.
    if: not (is .container "kube-apiserver" "etcd" "kube-controller-manager" "kube-scheduler")
    command: kubectl -n {{or .namespace "<namespace>"}} rollout undo <kind>/<workload>
references:
  - https://github.com/kubeedge/kubeedge/blob/master/vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go
examples:
  - expect: active
    from: https://github.com/kubernetes/kubernetes/blob/v1.34.1/pkg/kubelet/kuberuntime/kuberuntime_manager.go
    log: |
      Warning  BackOff  12s (x6 over 3m)  kubelet  Back-off restarting failed container web in pod web-1_shop(0b1c)
  - expect: nothing
    long: true
    log: |
      E0304 09:15:02.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 10s restarting failed container=web\"" pod="shop/web-1"
  - expect: recovered
    long: true
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:12 node-3 kubelet[990]: E0304 09:15:12.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:24 node-3 kubelet[990]: E0304 09:15:24.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:36 node-3 kubelet[990]: E0304 09:15:36.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:48 node-3 kubelet[990]: E0304 09:15:48.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:00 node-3 kubelet[990]: E0304 09:16:00.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:12 node-3 kubelet[990]: E0304 09:16:12.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:24 node-3 kubelet[990]: E0304 09:16:24.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:30 node-3 kubelet[990]: I0304 09:16:30.100000     990 kubelet.go:310] "SyncLoop (probe)" probe="readiness" status="ready" pod="shop/web-1"
  - expect: active # another pod is ready
    from: https://github.com/kubernetes/kubernetes/blob/v1.34.1/pkg/kubelet/container/sync_result.go
    long: true
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:12 node-3 kubelet[990]: E0304 09:15:12.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:24 node-3 kubelet[990]: E0304 09:15:24.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:36 node-3 kubelet[990]: E0304 09:15:36.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:48 node-3 kubelet[990]: E0304 09:15:48.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:00 node-3 kubelet[990]: E0304 09:16:00.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:12 node-3 kubelet[990]: E0304 09:16:12.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:24 node-3 kubelet[990]: E0304 09:16:24.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:30 node-3 kubelet[990]: I0304 09:16:30.100000     990 kubelet.go:310] "SyncLoop (probe)" probe="readiness" status="ready" pod="shop/web-2"
  - expect: quiet
    long: true
    log: |
      Mar 04 09:15:00 node-3 kubelet[990]: E0304 09:15:00.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:12 node-3 kubelet[990]: E0304 09:15:12.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:24 node-3 kubelet[990]: E0304 09:15:24.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:36 node-3 kubelet[990]: E0304 09:15:36.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:15:48 node-3 kubelet[990]: E0304 09:15:48.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:00 node-3 kubelet[990]: E0304 09:16:00.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:12 node-3 kubelet[990]: E0304 09:16:12.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:24 node-3 kubelet[990]: E0304 09:16:24.100000     990 kubelet.go:310] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"web\" with CrashLoopBackOff: \"back-off 40s restarting failed container=web\"" pod="shop/web-1"
      Mar 04 09:16:30 node-3 kubelet[990]: I0304 09:16:30.100000     990 kubelet.go:310] "SyncLoop DELETE" source="api" pods=["shop/web-1"]
  - expect: active
    says: 'kubectl -n shop logs web-1 --previous'
    log: |
      Warning BackOff: Back-off restarting failed container pod="shop/web-1"
