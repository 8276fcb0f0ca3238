title: A unit file gives a relative path where an absolute one is needed
kind: cause
type: failure
confidence: high
programs: [systemd, init.scope, kernel]
match:
  - 'Executable path is not absolute'
  - 'neither a valid executable name nor an absolute path'
  - 'WorkingDirectory= path is not absolute'
  - 'Working directory path ''[^'']*'' is not absolute\.'
extract: '(?P<file>/\S+\.(service|conf)):\d+'
recovered: '^Started (?P<unit>\S+\.service|[^.]+)( - .*)?\.$' # older releases only drop the line
explains: systemd/bad-unit-file
cause: >-
  A command or directory in {{or .file "the unit file"}} is not an absolute path. systemd is no shell: it does not
  expand ~, ./ or a variable there, and before version 239 it does not search PATH.
confirm:
  - text: Have systemd check the file.
    command: systemd-analyze verify {{or .file "<unit-file>"}}
fix:
  - text: Write the full path, then reload and start the unit.
    command: sudo systemctl daemon-reload
references:
  - https://github.com/systemd/systemd-stable/blob/v229/src/core/load-fragment.c
examples:
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v229/src/core/load-fragment.c
    says: ['/etc/systemd/system/widgetd.service']
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: [/etc/systemd/system/widgetd.service:7] Executable path is not absolute, ignoring: node app.js
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: /lib/systemd/system/widgetd.service:7: PIDFile= references a path below legacy directory /var/run/
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v234/src/core/load-fragment.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: [/etc/systemd/system/widgetd.service:6] Working directory path 'app' is not absolute.
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 shopd[812]: hook skipped: executable path is not absolute
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/load-fragment.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: /etc/systemd/system/widgetd.service:7: Neither a valid executable name nor an absolute path: ./widgetd
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/shared/parse-helpers.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: /etc/systemd/system/widgetd.service:6: WorkingDirectory= path is not absolute: app
  - expect: recovered
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/job.c
    long: true
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: [/etc/systemd/system/widgetd.service:7] Executable path is not absolute, ignoring: source env
      Mar 04 09:15:03 web-1 systemd[1]: Started widgetd.service - Widgets.
  - expect: active # another unit
    long: true
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: [/etc/systemd/system/widgetd.service:7] Executable path is not absolute, ignoring: node app.js
      Mar 04 09:15:03 web-1 systemd[1]: Started shop.service - Shop.
  - expect: recovered # it has started, and failed for a reason of its own
    long: true
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: [/etc/systemd/system/widgetd.service:7] Executable path is not absolute, ignoring: source env
      Mar 04 09:15:03 web-1 systemd[1]: Started widgetd.service - Widgets.
      Mar 04 09:15:04 web-1 systemd[1]: widgetd.service: Failed with result 'exit-code'.
