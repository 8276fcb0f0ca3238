version: 2
title: The RAID array {{.array}} has failed
kind: cause
type: latched
subject: array
confidence: high
programs: [kernel]
match:
  - 'md/(raid0|linear):?(?P<array>md\w+): Disk failure on [\w-]+ detected, failing array'
  - 'md/raid:(?P<array>md\w+): Cannot continue operation'
per: [array]
recovered: 'md/raid:(?P<array>md\w+): raid level \d+ active with'
consult:
  # Older kernels call a failed array active, so its members are counted.
  - fact: array
    when: array_array == array && !array_broken && array_working >= array_wanted - 1
    ends: true
explains: [host/array-broken, kernel/raid-degraded]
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
    from: a kernel log quoted in a patch to Linux's md driver
    says: ['md2 has lost more disks']
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid0md2: Disk failure on sdb1 detected, failing array.
  - expect: active
    from: patches to raid5_error in Linux's drivers/md/raid5.c
    says: ['--stop /dev/md0']
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Disk failure on sdc1, disabling device.
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Cannot continue operation (2/3 failed).
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Operation continuing on 2 devices.
  - expect: recovered
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Cannot continue operation (2/3 failed).
      Personalities : [raid5]
      md0 : active raid5 sdc1[2] sdb1[1] sda1[0]
            2093056 blocks super 1.2 level 5, 512k chunk, algorithm 2 [3/3] [UUU]
  - expect: active
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Cannot continue operation (2/3 failed).
      Personalities : [raid5]
      md0 : active raid5 sdc1[2](F) sdb1[1](F) sda1[0]
            2093056 blocks super 1.2 level 5, 512k chunk, algorithm 2 [3/1] [U__]
  - expect: recovered
    from: Linux 6.12 in the lab
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Cannot continue operation (2/3 failed).
      Mar 04 09:25:02 web-1 kernel: md/raid:md0: raid level 5 active with 3 out of 3 devices, algorithm 2
  - expect: active # another array
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: md/raid:md0: Cannot continue operation (2/3 failed).
      Mar 04 09:25:02 web-1 kernel: md/raid:md1: raid level 5 active with 3 out of 3 devices, algorithm 2
