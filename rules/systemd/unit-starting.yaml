version: 2
title: systemd tells a unit to start
kind: lifecycle
means: starting
programs: [systemd, init.scope]
match: '^Starting (?P<unit>\S+\.service)( - .+)?\.\.\.$'
examples:
  - expect: lifecycle
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/job.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Starting shop.service - Web Shop...
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Started shop.service - Web Shop.
