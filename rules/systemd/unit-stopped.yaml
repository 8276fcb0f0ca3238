title: A unit has stopped, or waits to be restarted
kind: lifecycle
means: stopped
programs: [systemd, init.scope]
unless: '^(\w+ )?(target |session \S+ of user |libcontainer |run-\S+\.mount|var-lib-\S+\.mount|\S+\.(scope|timer|path|target|slice)\b)' # these come and go, or run nothing
match:
  - '^Stopped (?P<unit>\S+\.(service|mount|socket|swap|automount))( - (?P<description>.+))?\.$'
  - '^Stopped (?P<description>.{1,200})\.$'
  - '^(?P<unit>\S+\.(service|mount|socket|swap|automount)):? (Scheduled restart job|Service hold-off time over|Service RestartSec=\S+ expired|holdoff time over|Skipped due to ''exec-condition)'
examples:
  - expect: lifecycle
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/job.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Stopped Web Shop.
  - expect: lifecycle
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/service.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: shop.service: Scheduled restart job, restart counter is at 1.
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Stopping Web Shop...
  - expect: lifecycle
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/job.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Stopped shop.service - Web Shop.
  - expect: lifecycle
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/unit.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: shop.service: Skipped due to 'exec-condition'.
