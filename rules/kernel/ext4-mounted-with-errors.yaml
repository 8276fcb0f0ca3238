version: 2
title: The ext4 file system on {{.device}} was mounted with errors
kind: cause
type: latched
confidence: high
programs: [kernel]
ordered: true
within: 3s
steps:
  warned: {match: 'EXT4-fs \((?P<device>[^)]+)\): warning: mounting fs with errors'}
  mounted: {match: 'EXT4-fs \((?P<device>[^)]+)\): (mounted filesystem|re-mounted)'}
per: [device]
recovered: 'EXT4-fs \((?P<device>[^)]+)\): (mounted|unmounting) filesystem' # a mount counts only without the warning before it
cause: >-
  The kernel has found damage on {{.device}} before, and e2fsck has not repaired it since. Mounting it again repairs
  nothing, and writes may spread the damage.
confirm:
  - text: See its state, and the errors that it has recorded.
    command: sudo dumpe2fs -h /dev/{{.device}} | grep -iE 'state|error'
fix:
  - text: Stop what uses it, and unmount it. If it holds /, boot once with fsck.mode=force fsck.repair=yes instead.
    command: sudo umount /dev/{{.device}}
  - text: Repair it, and mount it again. What cannot be repaired is dropped, so copy off what matters first.
    command: sudo e2fsck -fy /dev/{{.device}}; sudo mount /dev/{{.device}}
    destructive: true
examples:
  - expect: active
    from: https://github.com/torvalds/linux/blob/v6.1/fs/ext4/super.c
    says: ['e2fsck -fy /dev/vdb1']
    long: true
    log: |
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): warning: mounting fs with errors, running e2fsck is recommended
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): mounted filesystem with ordered data mode. Quota mode: none.
      Mar 04 09:35:02 web-1 kernel: EXT4-fs (vdc1): mounted filesystem with ordered data mode. Quota mode: none.
  - expect: recovered
    long: true
    log: |
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): warning: mounting fs with errors, running e2fsck is recommended
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): mounted filesystem with ordered data mode. Quota mode: none.
      Mar 04 09:35:02 web-1 kernel: EXT4-fs (vdb1): mounted filesystem with ordered data mode. Quota mode: none.
  - expect: recovered
    from: https://github.com/torvalds/linux/blob/v6.1/fs/ext4/super.c
    long: true
    log: |
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): warning: mounting fs with errors, running e2fsck is recommended
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): re-mounted. Quota mode: none.
      Mar 04 09:35:02 web-1 kernel: EXT4-fs (vdb1): unmounting filesystem.
  - expect: nothing
    log: |
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): mounted filesystem with ordered data mode. Quota mode: none.
