version: 2
title: The RAID array {{.array}} is degraded
kind: cause
type: latched
subject: array
confidence: high
fact: array
when: working < wanted && !broken
per: [array]
cause: >-
  {{.array}} runs on {{.working}} of its {{.wanted}} disks, and one more failure may lose it.
  {{if .rebuilding}}It is being rebuilt.{{else}}A drive has failed, or has lost its connection.{{end}}
confirm:
  - text: See which drive is missing.
    command: sudo mdadm --detail /dev/{{.array}}
fix:
  - text: >-
      Check the backups{{if .rebuilding}}, and let the rebuild finish. Go on only if it fails{{else}}, and replace the drive
      or its cable{{end}}.
  - text: Add the new drive to the array. That overwrites it, so be sure of its name.
    command: sudo mdadm /dev/{{.array}} --add /dev/<new-device>
    destructive: true
examples:
  - expect: active
    says: ['md1 runs on 1 of its 2 disks']
    log: |
      Personalities : [raid1]
      md1 : active raid1 sdb2[1](F) sda2[0]
            976630336 blocks super 1.2 [2/1] [U_]

      unused devices: <none>
  - expect: nothing
    log: |
      Personalities : [raid1]
      md1 : active raid1 sdb2[1] sda2[0]
            976630336 blocks super 1.2 [2/2] [UU]
            [==>..................]  check = 12.6% (123055104/976630336) finish=71.2min speed=199800K/sec
