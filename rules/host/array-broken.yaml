version: 2
title: The RAID array {{.array}} is broken
kind: cause
type: latched
subject: array
confidence: high
fact: array
when: broken
per: [array]
explains: [kernel/raid-degraded]
cause: >-
  {{.array}} has lost more disks than it can do without, so it refuses to write, and part of its data cannot be read.
  Drives have failed, or have lost their connection.
confirm:
  - text: See which members are faulty or missing.
    command: sudo mdadm --detail /dev/{{.array}}
fix:
  - use: kernel/stop-array
  - use: kernel/assemble-array-by-force
  - use: kernel/add-stale-member
  - text: If the drives are dead, make a new array and restore its data from a backup.
examples:
  - expect: active
    says: ['md2 has lost more disks']
    log: |
      Personalities : [raid0]
      md2 : broken raid0 sdb1[1]
            2093056 blocks super 1.2 512k chunks
  - expect: nothing
    log: |
      Personalities : [raid0]
      md2 : active raid0 sdb1[1] sda1[0]
            2093056 blocks super 1.2 512k chunks
