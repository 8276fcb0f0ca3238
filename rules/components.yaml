# What needs what. A cause that `breaks` a component explains the symptoms of
# every component that needs it, directly or not. A rule in a folder named after
# a component is seen in that component.
#
#   needs     components that it cannot work without
#   programs  the names under which it logs or runs as a unit
#   runs      components that log under its programs' names too
#   wrapper   its programs pass on what others say, so their names tell nothing
#   reporter  its programs speak of other things, and are no part of them
#   shared    one instance serves many hosts, so its faults explain theirs
#   starts    what it logs when it starts; a rule's `grace` counts from there
#   clients   how a program that talks to it is called; this stands for the
#             program's name in the commands of every rule
#   advice    steps that a rule takes with `- use: component/name`

wrappers:
  wrapper: true
  programs:
    - '*.sh'
    - '*.py'
    - 'ansible*'
    - 'k8s_*'
    - 'python*'
    - 'start-*'
    - '*-start*'
    - '*entrypoint*'
    - '*wrapper*'
    - '*[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]*' # a container's id
    - bash
    - brooklyn
    - cloud-init
    - conmon
    - crictl
    - ctr
    - docker
    - docker-compose
    - dockerd-current
    - env
    - java
    - logger
    - nerdctl
    - node
    - podman
    - rc.local
    - rkt
    - root
    - runc
    - runuser
    - sh
    - su
    - sudo
    - supervisord
    - systemd-nspawn
    - user-data

disk: {}
memory: {}
network: {}
clock: {}
kernel:
  reporter: true
  programs: [kernel]
  advice:
    stop-array:
      text: Stop what uses the array and unmount it. Then stop the array.
      command: sudo mdadm --stop /dev/{{.array}}
    assemble-array-by-force:
      text: >-
        If the drives only lost their connection, mend that and put the array together again. Writes that were under way may
        be lost, so check its file system before you mount it.
      command: sudo mdadm --assemble --force /dev/{{.array}} <members>
      destructive: true
    add-stale-member:
      text: If that leaves out the member that failed first, add it again once the data is seen to be whole. That overwrites it.
      command: sudo mdadm /dev/{{.array}} --add /dev/<left-out>
      destructive: true

service-manager:
  reporter: true
  programs: [systemd, init.scope, systemd-oomd, systemd-coredump, audit]
  advice:
    reload:
      if: and .unit (not .pod)
      text: If you changed the unit, have systemd read it.
      command: sudo systemctl daemon-reload

etcd:
  needs: [disk, network]
  programs: [etcd, etcd2, etcd3, etcd-member, snap.etcd.etcd]
  shared: true
  starts:
    - 'etcd Version: \d'
    - 'starting an etcd server'
  clients:
    # kubeadm puts no etcdctl on the host. crictl reaches the pod's, even while the API server is down.
    etcdctl: >-
      {{if is .setting_etcd_cert "/etc/kubernetes/pki/etcd/server.crt"}}sudo crictl exec $(sudo crictl ps -q --name '^etcd$') {{else if .setting_etcd_key}}sudo {{end}}etcdctl
      {{- with .setting_etcd_url}} --endpoints {{.}}{{end}}
      {{- with .setting_etcd_ca}} --cacert {{.}}{{end}}
      {{- with .setting_etcd_cert}} --cert {{.}}{{end}}
      {{- with .setting_etcd_key}} --key {{.}}{{end}}
    # The same, for a member that is down itself.
    etcdctl-to-another: >-
      sudo {{if is .setting_etcd_cert "/etc/kubernetes/pki/etcd/server.crt"}}crictl exec $(sudo crictl ps -q --name '^etcd$') {{end -}}
      etcdctl --endpoints {{or .setting_etcd_other "<other-member>"}}:{{or .setting_etcd_port "2379"}}
      {{- with .setting_etcd_ca}} --cacert {{.}}{{end}}
      {{- with .setting_etcd_cert}} --cert {{.}}{{end}}
      {{- with .setting_etcd_key}} --key {{.}}{{end}}
  advice:
    ask-another-for-members:
      text: >-
        Ask another member which members the cluster knows, and at which peer URLs.
        {{if is .setting_etcd_cert "/etc/kubernetes/pki/etcd/server.crt"}}Run this on another control-plane node.{{end}}
      command: etcdctl-to-another member list -w table
    remove-member:
      if: is .unit "etcd.service"
      text: >-
        If the other members have a quorum, replace this one; it gets their data. Remove it from the cluster, and move its
        files aside, with those of a --wal-dir.
      command: |-
        sudo systemctl stop etcd &&
        etcdctl-to-another member remove {{or .setting_etcd_member "<member-id>"}} &&
        if sudo test -e {{or .setting_etcd_data_dir "<data-dir>"}}/member; then sudo mv {{or .setting_etcd_data_dir "<data-dir>"}}/member {{or .setting_etcd_data_dir "<data-dir>"}}/member.$(date +%s); fi
      destructive: true
    add-member-again:
      if: is .unit "etcd.service"
      text: >-
        Add it again. {{if .setting_etcd_environment}}Only its next start needs the settings that this prints, so they go to
        /run.{{else}}Give it the --initial-cluster that this prints, and --initial-cluster-state=existing.{{end}}
      command: |-
        etcdctl-to-another member add {{or .setting_etcd_name "<name>"}} --peer-urls {{or .setting_etcd_peer_url "<peer-url>"}}
        {{- if .setting_etcd_environment}} | grep ^ETCD_INITIAL_CLUSTER | sudo tee /run/etcd-rejoin.env
        sudo mkdir -p /run/systemd/system/etcd.service.d
        printf '[Service]\nEnvironmentFile=-/run/etcd-rejoin.env\n' | sudo tee /run/systemd/system/etcd.service.d/rejoin.conf
        sudo systemctl daemon-reload{{end}}
      destructive: true
    read-flags:
      text: Read etcd's flags and environment.
      command: systemctl --no-pager cat etcd; sudo grep -s '^[^#]' /etc/default/etcd /etc/etcd/etcd.conf /etc/etcd.env /etc/kubernetes/manifests/etcd.yaml
    replace-member-by-hand:
      if: not (is .unit "etcd.service")
      text: >-
        If the other members have a quorum, replace this one: etcdctl member remove{{with .setting_etcd_member}} {{.}}{{end}}, move its
        data directory aside, etcdctl member add, and start it with --initial-cluster-state=existing.
      destructive: true
    restore-snapshot:
      text: >-
        If no healthy member is left, copy the data directory somewhere safe, restore the latest snapshot with the member's
        own name and peer URL, and point etcd at the new directory. Changes since the snapshot are lost.
      command: >-
        sudo etcdutl snapshot restore <snapshot-file> --data-dir /var/lib/etcd-restored --name {{or .setting_etcd_name "<name>"}}
        --initial-cluster {{or .setting_etcd_name "<name>"}}={{or .setting_etcd_peer_url "<peer-url>"}}
        --initial-advertise-peer-urls {{or .setting_etcd_peer_url "<peer-url>"}}
      destructive: true
    ask-another-for-health:
      text: >-
        Ask another member whether the rest are healthy, and so have a quorum.
        {{if is .setting_etcd_cert "/etc/kubernetes/pki/etcd/server.crt"}}Run this on another control-plane node.{{end}}
      command: etcdctl-to-another endpoint health --cluster
    take-snapshot:
      text: Take a snapshot.
      command: etcdctl snapshot save {{if is .setting_etcd_cert "/etc/kubernetes/pki/etcd/server.crt"}}/var/lib/etcd/{{end}}before-compaction.db
    compact:
      text: Drop the history of old revisions. The present value of every key stays.
      command: etcdctl --command-timeout 5m compact --physical "$(etcdctl endpoint status -w fields | awk '/"Revision"/ {print $3}')"
      destructive: true

apiserver:
  needs: [etcd]
  programs: [kube-apiserver, kube-apiserver.daemon, snap.kube-apiserver.daemon, origin-master-api, atomic-openshift-master-api]
  shared: true
  starts:
    - 'external host was not specified, using'
    - 'Running kube-apiserver --'
  advice:
    read-flags:
      text: Read the API server's flags.
      command: sudo grep -e ' --' /etc/kubernetes/manifests/kube-apiserver.yaml
    restart-control-plane:
      text: Restart the control plane, so that it reads them. The kubelet starts it again.
      command: sudo crictl ps -q --name '^(kube-apiserver|kube-controller-manager|kube-scheduler|etcd)$' | xargs -r sudo crictl stop

controller-manager:
  needs: [apiserver]
  programs: [kube-controller-manager, kube-controller-manager.daemon, snap.kube-controller-manager.daemon]

scheduler:
  needs: [apiserver]
  programs: [kube-scheduler, kube-scheduler.daemon, snap.kube-scheduler.daemon]

runtime:
  needs: [disk, memory, kernel]
  programs: [containerd, dockerd, docker.socket, crio, cri-dockerd, cri-docker, snap.microk8s.daemon-containerd]
  starts:
    - '^starting containerd\b'

kubelet:
  needs: [runtime, apiserver]
  programs: [kubelet, kubenswrapper, hyperkube, kubelet.daemon, snap.kubelet.daemon, origin-node, atomic-openshift-node]
  starts:
    - '^"?Started kubelet\b'
    - '^"Kubelet version"'

kube-proxy:
  needs: [apiserver, kernel]
  programs: [kube-proxy, kube-proxy.daemon, snap.kube-proxy.daemon]

cni:
  needs: [kubelet, kube-proxy]
  programs: [flanneld, calico-node, cilium-agent, weave, ovnkube-node, aws-node]

coredns:
  needs: [cni]
  programs: [coredns]

registry:
  needs: [network]

volumes:
  needs: [kubelet]
  programs: [csi-provisioner, csi-attacher, csi-resizer]

pods:
  needs: [kubelet, cni, registry, volumes, scheduler, controller-manager]
  advice:
    retry-replicaset:
      text: The ReplicaSet waits up to 17 minutes between tries. Any change to it makes it try now.
      if: and .set (not (many .replicaset))
      command: kubectl -n {{or .namespace "<namespace>"}} annotate replicaset {{or .set "<replicaset>"}} --overwrite retried="$(date +%s)"

# Installers and all-in-one distributions fail when any of their parts does.
kubeadm:
  needs: [kubelet]
  programs: [kubeadm]

distro:
  needs: [kubelet, cni]
  runs: [etcd, apiserver, controller-manager, scheduler, runtime, kubelet, kube-proxy, cni]
  programs: [k3s, k3s-agent, k3s-node, rke2, rke2-server, rke2-agent, k0s, k0scontroller, k0sworker, microk8s.daemon-kubelite, snap.microk8s.daemon-kubelite]
