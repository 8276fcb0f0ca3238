story: Two drives of a RAID 5 array share a cable, which comes loose for a moment.
on: [vm]
setup: |
  echo 'PROGRAM /bin/true' >/etc/mdadm/mdadm.conf # the node sends no mail
  truncate -s 64M /var/tmp/third-drive
  losetup /dev/loop7 /var/tmp/third-drive
  mdadm --create /dev/md0 --run --level=5 --raid-devices=3 --size=32M --bitmap=none --assume-clean /dev/vdb /dev/vdc /dev/loop7
works: dd if=/dev/zero of=/dev/md0 bs=1M count=4 oflag=direct
break: |
  mdadm /dev/md0 --fail /dev/vdb
  echo faulty >/sys/block/md0/md/dev-vdc/state || true # mdadm refuses to; the kernel does it, and answers that the array is broken
rule: kernel/raid-failed
says: [md0 has lost more disks]
shows: 'State : .*(FAILED|broken)'
decide:
  4: "true"
fill: {members: /dev/vdb /dev/vdc /dev/loop7, left-out: vdb}
patience: 2m
takes_risk: true
