package parse

import (
	"bytes"
	"cmp"
	"strings"

	"github.com/diag/diag/internal/parse/jsonscan"
	"github.com/diag/diag/internal/parse/stamp"
	"github.com/diag/diag/internal/scan"
)

// ansibleEvent marks an event of ansible-runner or of the JSONL callback. A
// "verbose" event is only an envelope, of a line that no callback printed:
//
//	{"event": "verbose", "counter": 1, "stdout": "ERROR! the playbook could not be found"}
func (j *jsonLines) ansibleEvent(l *line, o *jsonObject, object []byte) bool {
	switch {
	case string(o.other("event")) == `"verbose"` && o.other("stdout") != nil:
		l.stamped(o.stamp())
		l.unwrap(bytes.TrimRight(j.mem.withoutControls(j.mem.jsonText(o.other("stdout"))), "\r\n"))
	case o.hasEventData:
		l.text, l.content, l.stamp = object, aRunnerEvent, cmp.Or(o.stamp(), l.stamp)
	case scan.HasPrefix(o.other("_event"), `"v2_`):
		when, _ := stamp.Read(jsonscan.Unquote(o.other("_timestamp")))
		l.text, l.content, l.stamp = object, aRunnerEvent, cmp.Or(when, l.stamp)
	default:
		return false
	}
	return true
}

// isAnsibleEvent recognises such an event before it is peeled.
func isAnsibleEvent(text []byte) bool {
	if !scan.HasPrefix(text, `{"`) {
		return false
	}
	isRunners := jsonscan.Member(text, "event") != nil && jsonscan.Member(text, "event_data") != nil
	return isRunners || jsonscan.Member(text, "_event") != nil
}

// other returns the raw value of a member that is no part of a logger's header, or nil.
func (o *jsonObject) other(key string) []byte {
	for _, member := range o.others {
		if string(member.key) == key {
			return member.value
		}
	}
	return nil
}

// runnerEvent reads an event of ansible-runner or AWX, or passes on one of the JSONL callback.
//
//	{"event": "runner_on_failed", "stdout": "…", "event_data": {"host": "web-1", "task": "…", "res": {…}}}
func (a *ansibleJSON) runnerEvent(l *line) {
	object := l.text
	data := jsonscan.Member(object, "event_data")
	if data == nil {
		a.callbackEvent(l)
		return
	}
	if stdout := jsonscan.Member(object, "stdout"); string(data) == "{}" && stdout != nil { // as with --omit-event-data
		a.printed(l, stdout)
		return
	}
	l.text = jsonscan.Member(object, "event")
	switch event := string(jsonscan.Unquote(l.text)); event {
	case "playbook_on_play_start":
		a.runs.startPlay(a.name(jsonscan.Member(data, "play")), l)
	case "playbook_on_task_start":
		a.startTask(jsonscan.Member(data, "task"), jsonscan.Member(data, "task_path"))
	case "playbook_on_stats":
		a.runnerStats(l, data)
	case "playbook_on_no_hosts_matched":
		l.text = []byte("skipping: no hosts matched")
		a.out.emit(l)
	case "warning":
		l.text = a.mem.withoutControls(a.mem.jsonText(jsonscan.Member(object, "stdout")))
		a.out.emit(l)
	case "error":
		if text := a.mem.jsonText(jsonscan.Member(object, "stdout")); len(text) > 0 {
			a.stop(l, text)
		}
	default:
		a.runnerResult(l, event, data)
	}
}

// printed reads an event by the lines that Ansible printed for it.
func (a *ansibleJSON) printed(event *line, stdout []byte) {
	for text := range bytes.Lines(a.mem.withoutControls(a.mem.jsonText(stdout))) {
		l := *event
		l.text, l.content = bytes.TrimRight(text, "\r\n"), aMessage
		a.deliver(&l)
	}
}

// runnerResult reads the data of an event that may tell how a task went on a host.
func (a *ansibleJSON) runnerResult(l *line, event string, data []byte) {
	if task := jsonscan.Member(data, "task"); task != nil && a.name(task) != a.runs.task {
		a.startTask(task, jsonscan.Member(data, "task_path"))
	}
	host := a.mem.name(jsonscan.Unquote(jsonscan.Member(data, "host")))
	switch event {
	case "runner_on_ok", "runner_item_on_ok":
		a.pass(l, host, jsonscan.Member(data, "res"))
	case "runner_on_skipped":
		a.runs.skip(host, l)
	case "runner_on_failed", "runner_item_on_failed", "runner_on_async_failed", "runner_on_unreachable":
		a.fail(l, failure{host: host, unreachable: event == "runner_on_unreachable"}, jsonscan.Member(data, "res"), jsonscan.Member(data, "task_action"))
		if isTrue(data, "ignore_errors") {
			a.runs.ignore(l)
		}
	}
}

// runnerStats reads a recap that has an object for each count: {"failures": {"web-1": 1}, …}.
func (a *ansibleJSON) runnerStats(l *line, data []byte) {
	countsOf := func(key string) map[string]int {
		counts := map[string]int{}
		for host, count := range jsonscan.Members(jsonscan.Member(data, key)) {
			counts[a.mem.name(host)], _ = scan.Number(count)
		}
		return counts
	}
	ok, failed, unreachable := countsOf("ok"), countsOf("failures"), countsOf("dark")
	rescued, ignored := countsOf("rescued"), countsOf("ignored")
	for name := range jsonscan.Members(jsonscan.Member(data, "processed")) {
		host := a.mem.name(name)
		a.runs.recap(host, tally{ok[host], failed[host], unreachable[host], rescued[host], ignored[host]}, l)
	}
}

// callbackEvent reads a line of ansible.posix.jsonl, which is a piece of what the JSON callback prints.
//
//	{"_event": "v2_runner_on_failed", "hosts": {"web-1": {…}}, "task": {"name": "…", "path": "…"}}
func (a *ansibleJSON) callbackEvent(l *line) {
	position := lineFinder{document: l, line: l.number}
	switch event := string(jsonscan.Unquote(jsonscan.Member(l.text, "_event"))); event {
	case "v2_playbook_on_play_start":
		a.runs.startPlay(a.name(jsonscan.Member(jsonscan.Member(l.text, "play"), "name")), l)
	case "v2_playbook_on_stats":
		a.callbackStats(&position)
	default:
		task := jsonscan.Member(l.text, "task")
		name := jsonscan.Member(task, "name")
		isNewTask := strings.HasSuffix(event, "_start") || a.name(name) != a.runs.task
		if name != nil && isNewTask {
			a.startTask(name, jsonscan.Member(task, "path"))
		}
		for host, result := range jsonscan.Members(jsonscan.Member(l.text, "hosts")) {
			a.hostResult(position.lineOf(result), a.mem.name(host), result)
		}
	}
}

// stop reports an error that stopped Ansible itself.
func (a *ansibleJSON) stop(l *line, text []byte) {
	l.task = a.runs.fail(failure{line: l.number})
	a.outcomes.report(&outcome{line: *l, failed: true, fields: []field{{"msg", text}}})
}
