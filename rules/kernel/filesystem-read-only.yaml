title: The kernel made a file system read-only after an error
kind: cause
type: latched
severity: critical
breaks: disk
match:
  - '\((?P<device>[^)]+)\): Remounting filesystem read-only'
  - 'Aborting journal on device (?P<device>[\w-]+?)(-\d+)?\.'
  - '\(device (?P<device>[^)]+)\).*(Detected aborted journal|Journal has aborted)'
  - 'BTRFS \w+ \(device (?P<device>[^\s):]+)[^)]*\): forced readonly'
per: [device]
recovered:
  - 'EXT[34]-fs \((?P<device>[^)]+)\): (mounted filesystem ([\da-f-]{36} )?(r/w )?with|re-mounted \S+ r/w)'
  - 'BTRFS info \(device (?P<device>[^\s):]+)\): first mount of filesystem'
explains: [kernel/ext4-dropped-writes, systemd/journal-cannot-write, general/read-only-filesystem, host/mounted-read-only]
consult:
  # In Linux 6.12 an ext4 that has stopped writing is still listed as rw, with no other sign.
  - fact: mount
    when: mount_device == "/dev/" + device && !mount_read_only && mount_type != "ext4"
    ends: true
cause: >-
  The file system on {{.device}} hit an I/O error or corruption and stopped taking writes to protect itself. Every
  "Read-only file system" error follows from this. Usually the disk is failing, or a virtual or network disk was away
  for a while.
confirm:
  - text: Read the first error before it.
    command: sudo journalctl -k --no-pager | grep -E 'I/O error|EXT4-fs (error|warning)|read-?only|BTRFS (error|critical)' | head -20
fix:
  - text: >-
      Repair the storage first. Then reboot or unmount, and check the file system; do not just remount it read-write.
examples:
  - expect: active
    from: https://github.com/torvalds/linux/blob/v6.1/fs/ext4/super.c
    says: ['vda1']
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vda1): Remounting filesystem read-only
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vda1): mounted filesystem with ordered data mode. Opts: errors=remount-ro
  - expect: active
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vdb1): Remounting filesystem read-only
      Mar 04 10:05:02 web-1 kernel: eth0: renamed from veth41
      Mar 04 10:15:02 web-1 CRON[990]: (root) CMD (run-parts /etc/cron.hourly)
  - expect: recovered
    from: https://github.com/torvalds/linux/blob/v6.1/fs/ext4/super.c
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vdb1): Remounting filesystem read-only
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): mounted filesystem with ordered data mode. Quota mode: none.
  - expect: active
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vdb1): Remounting filesystem read-only
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdc1): mounted filesystem with ordered data mode. Quota mode: none.
  - expect: recovered
    log: |
      Mar 04 09:15:02 web-1 kernel: BTRFS info (device vdb1 state EA): forced readonly
      /dev/vdb1 on /data type btrfs (rw,relatime)
  - expect: active
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vdb1): Remounting filesystem read-only
      /dev/vdb1 on /data type ext4 (rw,relatime)
  - expect: active
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vdb1): Remounting filesystem read-only
      /dev/vda1 on / type ext4 (rw,relatime)
      /dev/vdb1 on /data type ext4 (ro,relatime)
  - expect: active
    from:
      - https://github.com/torvalds/linux/blob/v6.1/fs/jbd2/journal.c
      - https://github.com/torvalds/linux/blob/v6.1/fs/ext4/ext4_jbd2.c
    log: |
      Mar 04 09:15:02 web-1 kernel: Aborting journal on device vdb1-8.
      Mar 04 09:15:02 web-1 kernel: EXT4-fs error (device vdb1): ext4_journal_check_start:83: comm shopd: Detected aborted journal
  - expect: active
    from: https://github.com/torvalds/linux/blob/v6.12/fs/btrfs/messages.c
    log: |
      Mar 04 09:15:02 web-1 kernel: BTRFS info (device vdb1 state EA): forced readonly
  - expect: recovered
    from: https://github.com/torvalds/linux/blob/v6.12/fs/btrfs/disk-io.c
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: BTRFS info (device vdb1 state EA): forced readonly
      Mar 04 09:25:02 web-1 kernel: BTRFS info (device vdb1): first mount of filesystem 3f1c2a9e-0000-4000-8000-5d2e7a1b9c44
  - expect: active
    from: https://github.com/torvalds/linux/blob/v6.12/fs/ext4/super.c
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs error (device vdb1) in ext4_reserve_inode_write:5790: Journal has aborted
  - expect: active # it is mounted again, to be read only
    from: https://github.com/torvalds/linux/blob/v6.12/fs/ext4/super.c
    long: true
    log: |
      Mar 04 09:15:02 web-1 kernel: EXT4-fs (vdb1): Remounting filesystem read-only
      Mar 04 09:25:02 web-1 kernel: EXT4-fs (vdb1): mounted filesystem 0b1c7e52-6a41-4c0d-9a55-3f1d2e8b7c90 ro with ordered data mode. Quota mode: none.
