title: A daemon does not write the PID file that its unit names
kind: cause
type: failure
ordered: true
within: 10m
steps:
  waiting:
    match:
      - '^(?P<unit>\S+\.service): Can''t open PID file ''?(?P<path>[^\s'']+)'
      - 'PID file (?P<path>\S+) not readable \(yet\?\)'
  started: # it has started after all, so the time ran out at some later start or stop
    absent: true
    match:
      - '^Started (?P<unit>\S+\.service)'
      - '^(?P<unit>\S+\.service): State ''stop-sigterm'' timed out'
  gave_up:
    match:
      - '^(?P<unit>\S+\.service):? start operation timed out'
      - '^(?P<unit>\S+\.service): Failed with result ''timeout' # 'protocol' means that the daemon died
per: [unit]
explains: systemd/start-timed-out
cause: >-
  systemd waited for {{or .path "the PID file"}} and gave up. PIDFile= differs from the path in the daemon's own
  configuration, the directory is missing or not writable, or the daemon died just after it forked.
confirm:
  - text: See what systemd waits for, and compare it with the daemon's own setting.
    command: systemctl show -p PIDFile -p Type {{or .unit "<unit>"}}
  - text: Read how the start went.
    command: sudo journalctl -b -u {{or .unit "<unit>"}} -n 20 --no-pager
fix:
  - text: >-
      Make the two paths agree, and create the directory with RuntimeDirectory=. If they agree, read the daemon's own
      log.
  - use: service-manager/reload
examples:
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/service.c
    says: ['/run/widgetd.pid']
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file /run/widgetd.pid (yet?) after start: No such file or directory
      Mar 04 09:15:02 web-1 systemd[1]: Started cron.service - Cron.
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: start operation timed out. Terminating.
  - expect: nothing
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/job.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file /run/widgetd.pid (yet?) after start: Operation not permitted
      Mar 04 09:15:02 web-1 systemd[1]: Started Widget Daemon.
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file /run/widgetd.pid (yet?) after start: No such file or directory
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Failed with result 'protocol'.
  - expect: active
    long: true
    says: ['/run/widgetd.pid']
    from: https://github.com/systemd/systemd-stable/blob/v229/src/core/service.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: PID file /run/widgetd.pid not readable (yet?) after start: No such file or directory
      Mar 04 09:16:32 web-1 systemd[1]: widgetd.service: Start operation timed out. Terminating.
      Mar 04 09:16:32 web-1 systemd[1]: widgetd.service: Failed with result 'timeout'.
  - expect: active
    says: ['waited for /run/widgetd.pid and']
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file '/run/widgetd.pid' (yet?) after start: No such file or directory
      Mar 04 09:16:32 web-1 systemd[1]: widgetd.service: start operation timed out. Terminating.
  - expect: active # other units start while it is waited for
    long: true
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file /run/widgetd.pid (yet?) after start: No such file or directory
      Mar 04 09:15:09 web-1 systemd[1]: Started OpenBSD Secure Shell server.
      Mar 04 09:16:32 web-1 systemd[1]: widgetd.service: start operation timed out. Terminating.
  - expect: nothing
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/service.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file /run/widgetd.pid (yet?) after start: Operation not permitted
      Mar 04 09:15:02 web-1 systemd[1]: Started Widget Daemon.
      Mar 04 09:19:32 web-1 systemd[1]: widgetd.service: State 'stop-sigterm' timed out. Killing.
      Mar 04 09:19:32 web-1 systemd[1]: widgetd.service: Failed with result 'timeout'.
  - expect: nothing
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/job.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Can't open PID file /run/widgetd.pid (yet?) after start: Operation not permitted
      Mar 04 09:15:02 web-1 systemd[1]: Started widgetd.service - Widget Daemon.
      Mar 04 09:19:32 web-1 systemd[1]: widgetd.service: start operation timed out. Terminating.
