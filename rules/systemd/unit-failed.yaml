title: '{{or .unit "A systemd unit"}} failed'
kind: symptom
type: failure
match:
  - '^(?P<unit>\S+\.(service|mount|socket|swap)): Failed with result'
  - '^(?P<unit>\S+\.service): Main process exited, code=(exited, status=[1-9]|dumped)'
  - '^(?P<unit>\S+\.service): Main process exited, code=killed, status=9/(?P<killed>KILL)'
  - '^(?P<unit>\S+\.service): Main process exited, code=killed, status=\d+/(SEGV|ABRT|BUS|ILL|FPE)\b'
  - '^(?P<unit>\S+\.service): Main process exited,?( [code=]*| code=(ex|du)[a-z=, ]*)?(>|\.\.\.\S*LURE)?$' # cut at the terminal's edge; a clean exit is not logged so
  - '^(?P<unit>\S+\.service): Unit entered failed state'
  - '^Unit (?P<unit>\S+\.(service|mount)) entered failed state'
  - '^(?P<unit>\S+\.service) failed\.$'
  - '^(?P<unit>\S+\.service): Start request repeated too quickly'
  - '^Failed to mount [^:\n]+\.$'
  - '^Failed to start [^:\n]+(: [^:\n]+)?\.$'
  - '\bJob for (?P<unit>\S+\.(service|mount|socket)) failed'
  - '^Active: (failed|activating \(auto-restart\) \(Result: )'
  - '^Process: \d+ Exec(Start|StartPre)=.*\(code=exited, status=[1-9]'
unless:
  - 'status=(143|130)\b' # it was told to stop; "Failed with result" follows if systemd minds
  - '^Process: \d+ ExecStartPre='
  - '^Failed to start \S+\.scope\b' # it only gathers processes, and they had ended
  - '^Failed to start .*\bretry(ing)?\b' # a script's words
when: unit != "" && (program in ["", "systemd", "init.scope"] || message contains "Job for")
per: [unit]
consult:
  - fact: unit # its state was collected, and so was its journal
    when: unit_unit == unit && unit_active in ["failed", "activating"]
explains: [systemd/dependency-failed, systemd/left-down-by-dependency]
cause: >-
  {{if .killed}}{{or .unit "The unit"}} was ended by SIGKILL, which leaves a program no time to say why. The sender is a
  person or a script, the kernel when memory runs out, or systemd when a stop takes too long.
  {{- else if .said}}{{or .unit "The unit"}} failed, and said: “{{.said}}”. No rule knows more about that.
  {{- else if .unit_active}}{{or .unit "The unit"}} failed, and no reason is among its lines here. Its program may keep a log of its own.
  {{- else}}systemd reports that {{or .unit "the unit"}} failed. These lines show the failure and not its reason, which is in what
  the unit's own program logged before it.{{end}}
confirm:
  - if: or .killed .said .unit_active
    text: Read how it ended.
    command: sudo journalctl -b -u {{or .unit "<unit>"}} -n 30 --no-pager
  - if: .killed
    text: See whether the kernel did it.
    command: sudo journalctl -k --no-pager | grep -i 'out of memory'
fix:
  - if: .killed
    text: Find the sender. With Restart=on-failure in the unit, systemd starts it again by itself.
  - if: and .said (not .killed)
    text: Mend what the message names{{with .host}}, on {{.}}{{end}}.
  - if: and .unit_active (not .said) (not .killed)
    text: See what it runs, and find the program's own log. Give diag that, or run the command by hand as the unit's user.
    command: systemctl cat --no-pager {{or .unit "<unit>"}}
  - if: not (or .killed .said .unit_active)
    text: Give diag the unit's own log{{with .host}}, on {{.}}{{end}}. systemctl status shows only its last ten lines.
    command: sudo journalctl -b -u {{or .unit "<unit>"}} --no-pager | diag analyze
examples:
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/unit.c
    says: [journalctl -b -u widgetd.service]
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Main process exited, code=exited, status=1/FAILURE
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Failed with result 'exit-code'.
      Mar 04 09:15:02 web-1 systemd[1]: Failed to start Widget Daemon.
  - expect: active # "Started" is no recovery in a loop
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Failed with result 'exit-code'.
      Mar 04 09:15:12 web-1 systemd[1]: Started widgetd.service - Widget Daemon.
      Mar 04 09:15:13 web-1 systemd[1]: widgetd.service: Failed with result 'exit-code'.
      Mar 04 09:15:23 web-1 systemd[1]: Started widgetd.service - Widget Daemon.
  - expect: recovered
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Failed with result 'exit-code'.
      Mar 04 09:15:02 web-1 systemd[1]: Failed to start Gadget Backend.
      Mar 04 09:31:40 web-1 systemd[1]: Started Gadget Backend.
  - expect: nothing
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Main process exited, code=exited, status=143/n/a
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Deactivated successfully.
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v229/src/core/unit.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Start request repeated too quickly.
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Unit entered failed state.
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v219/src/core/unit.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Unit widgetd.service entered failed state.
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service failed.
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/mount.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: Failed to mount srv.mount - /srv.
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/shared/bus-wait-for-jobs.c
    log: |
      Job for widgetd.service failed because the control process exited with error code.
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/systemctl/systemctl-show.c
    log: |
      × widgetd.service - Widget Daemon
           Active: failed (Result: exit-code) since Tue 2025-03-04 09:15:02 UTC; 3s ago
          Process: 812 ExecStart=/opt/widgetd (code=exited, status=1/FAILURE)
  - expect: active
    says: ['ended by SIGKILL']
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/unit.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Main process exited, code=killed, status=9/KILL
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Failed with result 'signal'.
  - expect: active
    from: https://github.com/redis/redis/issues/3850
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Main process exited, code=killed, status=11/SEGV
  - expect: nothing
    log: |
      Mar 04 09:15:02 pc-1 systemd[812]: Failed to start app-gnome-widget-1914.scope - Application launched by gnome-session-binary.
  - expect: nothing
    log: |
      Failed to start the task, retrying...
  - expect: active
    from: https://github.com/systemd/systemd-stable/blob/v256/src/core/unit.c
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Main process exited, code=ex>
  - expect: nothing # it may have been told to stop
    log: |
      Mar 04 09:15:02 web-1 systemd[1]: widgetd.service: Main process exited, code=killed, sta>
