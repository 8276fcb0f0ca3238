package diagnose

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/subject"
)

// advise renders the rule's advice. Prose gets the values of the whole finding.
// A command gets those of one host, since that is where it will run.
func (d *diagnoser) advise(f *Finding, branches []*branch) {
	who := d.who(branches[0])
	complete := func(own rule.Values, hosts []string, of []*branch) rule.Values {
		values := rule.Values{"count": {strconv.Itoa(f.Count)}, "who": {who}, "host": hosts, "severity": {string(f.Severity)}}
		if f.Said != "" {
			values["said"] = []string{f.Said}
		}
		maps.Copy(values, d.settings(of))
		maps.Copy(values, own)
		return values
	}
	onHost := map[string][]*branch{}
	for _, b := range branches {
		onHost[b.Host.Name] = append(onHost[b.Host.Name], b)
	}
	all, byHost, ofUser := complete(f.Values, f.Hosts, branches), make(map[string]rule.Values, len(onHost)), userUnitHosts(branches)
	for host, of := range onHost {
		own := f.Values
		if len(onHost) > 1 {
			own = d.values(of)
		}
		byHost[host] = complete(own, strings.Fields(host), of)
		// systemctl takes a unit's name, and not its description.
		byHost[host]["unit"] = slices.DeleteFunc(slices.Clone(own["unit"]), func(unit string) bool { return strings.Contains(unit, " ") })
	}
	actions := func(list []rule.Action) (steps []Action) {
		for _, a := range list {
			step := Action{Text: prose(a.InCase.Text, all), Risk: a.Risk}
			for _, host := range f.Hosts {
				if step.Text == "" && len(byHost) > 1 { // the case may be that of one host only
					step.Text = prose(a.InCase.Text, byHost[host])
				}
			}
			step.addCommands(a.InCase.Command, byHost, ofUser)
			if step.Text != "" || len(step.Commands) > 0 {
				steps = append(steps, step)
			}
		}
		return steps
	}
	f.Title, f.Cause = prose(f.Rule.Title, all), prose(f.Rule.Cause, all)
	f.Confirm, f.Fix = actions(f.Rule.Confirm), actions(f.Rule.Fix)
	d.addRestarts(f, branches)
	if f.State != Active {
		f.dropRiskySteps()
	}
}

func (a *Action) addCommands(t *rule.Template, byHost map[string]rule.Values, ofUser map[string]bool) {
	var asUser bool
	a.Commands, asUser = commands(t, byHost, ofUser)
	if asUser {
		a.Text += " Run this as the user whose unit it is."
	}
}

func prose(t *rule.Template, values rule.Values) string {
	text, err := t.Render(values)
	if err != nil {
		return fmt.Sprintf("%s (the rule's advice is broken: %v)", t.Source, err)
	}
	if rest, ok := strings.CutPrefix(text, "the "); ok {
		text = "The " + rest
	}
	return strings.ReplaceAll(text, ". the ", ". The ")
}

// commands renders a command for each host, and joins those that come out alike.
// asUser says that one of them is for a user's manager.
func commands(t *rule.Template, byHost map[string]rule.Values, ofUser map[string]bool) (list []Command, asUser bool) {
	if t == nil {
		return nil, false
	}
	places, someLackIt := map[rule.Command]int{}, false
	for _, host := range slices.Sorted(maps.Keys(byHost)) {
		command, err := t.Command(byHost[host])
		if err != nil {
			command = rule.Command{Text: "# the rule's command is broken", Incomplete: true}
		}
		if command.Text == "" {
			someLackIt = true
			continue
		}
		if ofUser[host] {
			rewritten := forUserUnit(command.Text, byHost[host]["unit"])
			command.Text, asUser = rewritten, asUser || rewritten != command.Text
		}
		place, known := places[command]
		if !known {
			place = len(list)
			places[command], list = place, append(list, Command{Command: command})
		}
		list[place].Hosts = append(list[place].Hosts, strings.Fields(host)...)
	}
	if len(list) == 1 && !someLackIt {
		list[0].Hosts = nil
	}
	return list, asUser
}

// dropRiskySteps leaves out the steps that would do harm for nothing, now that the fault is over.
func (f *Finding) dropRiskySteps() {
	isRisky := func(a Action) bool { return a.Risk != rule.Risk{} }
	f.Confirm = slices.DeleteFunc(slices.Clone(f.Confirm), isRisky)
	if slices.ContainsFunc(f.Fix, isRisky) {
		f.Fix = append(slices.DeleteFunc(slices.Clone(f.Fix), isRisky), Action{
			Text:     "This has ended, so the steps that carry a risk are left out. If it comes back, see them all.",
			Commands: []Command{{Command: rule.Command{Text: "diag rules show " + f.Rule.ID}}},
		})
	}
}

// Withdraw returns the finding as it is to be told once the next diagnosis lacks it: Withdrawn, or
// Recovered if it rested on this machine's facts and no other finding now covers its unit.
func (f *Finding) Withdraw(before, next *Diagnosis) *Finding {
	withdrawn := *f
	withdrawn.State, withdrawn.StateReason, withdrawn.Effects = Withdrawn, "later lines show that it was no fault of its own", nil
	takesOver := func(other *Finding) bool {
		return other.State == Active && other.Subject == f.Subject && other.Subject.Kind == subject.Unit
	}
	restsOnSnapshot := f.Rule.Main.Fact != nil && before.Sources[f.Evidence[0].Source].Snapshot
	if restsOnSnapshot && !slices.ContainsFunc(slices.Collect(All(next.Findings)), takesOver) {
		withdrawn.State, withdrawn.StateReason = Recovered, "the node's state no longer shows it"
	}
	withdrawn.dropRiskySteps()
	return &withdrawn
}
