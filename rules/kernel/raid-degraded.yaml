version: 2
title: A software RAID array has lost a disk
kind: cause
type: latched
subject: array
confidence: high
programs: [kernel, mdadm, mdmonitor]
match:
  - 'Disk failure on (?P<device>[\w-]+), disabling device'
  - 'md/raid\d*:(?P<array>md\w+): Operation continuing on \d+ devices'
  - 'md/raid\d*:(?P<array>md\w+): (raid level \d+ )?active with (?P<working>\d+) out of (?P<disks>\d+) (mirrors|devices)'
  - '(DegradedArray|Fail) event detected on md device /dev/(?P<array>md\d+)'
extract:
  - 'md/raid\d*:(?P<array>md\w+):'
  - 'failure on (?P<drive>sd[a-z]+|nvme\d+n\d+)' # a virtual disk has no SMART
per: [array]
when: working == "" || working != disks
recovered: 'md: (?P<array>[^\s:]+):? recover(y)? done'
consult:
  - fact: array
    when: array_array == array && !array_broken && array_working == array_wanted
    ends: true
explains: [host/array-degraded, kernel/raid-member-stale]
cause: >-
  {{or .array "The array"}} runs without {{or .device "one of its disks"}}, so it is degraded and one more failure may
  lose it. md drops a disk after errors or missed writes: the drive is failing or lost its connection.
confirm:
  - text: See which member is faulty or missing.
    command: '{{with .array}}sudo mdadm --detail /dev/{{.}}{{else}}cat /proc/mdstat{{end}}'
  - if: .drive
    text: See the drive's health and its serial number.
    command: sudo smartctl -a /dev/{{first .drive}}
fix:
  - text: Check the backups, and take the faulty member out of the array.
    command: sudo mdadm /dev/{{or .array "<array>"}} --remove failed
  - text: >-
      Replace the drive, and partition it like the others. If it is sound and only lost its connection, mend that and
      put it back with --re-add in place of the next step.
  - text: Add the new drive to the array. That overwrites it, so be sure of its name.
    command: sudo mdadm /dev/{{or .array "<array>"}} --add /dev/<new-device>
    destructive: true
examples:
  - expect: active
    from: https://github.com/torvalds/linux/blob/v6.1/drivers/md/raid1.c
    says: ['sdb1']
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: Disk failure on sdb1, disabling device.
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: active with 2 out of 2 mirrors
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 shopd[812]: Disk failure on store-2 detected
  - expect: active
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: Disk failure on sdb1, disabling device.
      Mar 04 10:05:02 web-1 kernel: md: md1: recovery done.
  - expect: recovered
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: Disk failure on sdb1, disabling device.
      Mar 04 10:05:02 web-1 kernel: md: md0: recovery done.
  - expect: active
    from: https://github.com/torvalds/linux/blob/v6.1/drivers/md/raid1.c
    long: true
    says: ['md0']
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: active with 1 out of 2 mirrors
      Mar 04 10:15:02 web-1 CRON[990]: (root) CMD (run-parts /etc/cron.hourly)
  - expect: active
    from: mdadm, Debian 13
    log: |
      Mar 04 09:15:02 web-1 mdadm[812]: DegradedArray event detected on md device /dev/md0
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md2: raid level 5 active with 4 out of 4 devices, algorithm 2
  - expect: recovered
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: md: kicking non-fresh sdb1 from array!
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: active with 1 out of 2 mirrors
      Mar 04 10:05:02 web-1 kernel: md: md0: recovery done.
  - expect: recovered
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: Disk failure on sdb1, disabling device.
      Personalities : [raid1]
      md0 : active raid1 sdc1[2] sda1[0]
            1046528 blocks super 1.2 [2/2] [UU]
  - expect: active
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: Disk failure on sdb1, disabling device.
      Personalities : [raid1]
      md0 : active raid1 sdc1[2] sda1[0]
            1046528 blocks super 1.2 [2/1] [U_]
  - expect: recovered
    from: https://github.com/torvalds/linux/blob/v6.12/drivers/md/md.c
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid1:md0: Disk failure on vdc, disabling device.
      Mar 04 10:05:02 web-1 kernel: md: md0: recover done.
  - expect: active
    from: Linux 6.12 in the lab
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Operation continuing on 2 devices.
