package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/diag/diag/internal/fact"
	"github.com/diag/diag/internal/history"
	"github.com/diag/diag/internal/parse"
	"github.com/diag/diag/internal/rule"
	"github.com/diag/diag/internal/secret"
	"github.com/diag/diag/internal/subject"
)

const maxValues = 12 // of each name

// values collects the captures and clues of the episodes' last spells, and what else their subjects are called.
func (d *diagnoser) values(branches []*branch) rule.Values {
	values := rule.Values{}
	for _, b := range branches[:min(len(branches), maxValues)] {
		current := slices.DeleteFunc(slices.Clone(b.Series), func(s *history.Series) bool { return b.Start.After(s.Last()) })
		slices.SortStableFunc(current, func(x, y *history.Series) int {
			return cmp.Or(oneIf(y.Fatal)-oneIf(x.Fatal), x.First().Compare(y.First()))
		})
		for _, s := range current[:min(len(current), 4*maxValues)] {
			d.addValues(values, s, b.Start)
		}
		for _, s := range b.Support {
			d.addValues(values, s, s.First())
		}
		for _, c := range b.Consulted {
			for _, field := range c.Consult.Fact.Fields {
				if text := fact.Text(c.Fact.Fact, field); text != "" {
					addValue(values, c.Consult.Prefix()+field, shown(text))
				}
			}
		}
		for _, s := range d.Names(b.Subject) {
			for _, v := range s.Values {
				addValue(values, v.Name, shown(v.Text))
			}
		}
	}
	return values
}

// addValues adds those that a series has had since a moment. A capture that is
// a secret in its record is masked, though alone it would not look like one.
func (d *diagnoser) addValues(values rule.Values, s *history.Series, since history.Moment) {
	var secrets *strings.Replacer
	for _, v := range s.Values {
		if since.After(v.Last) || len(values[v.Name]) == maxValues || slices.Contains(values[v.Name], v.Text) {
			continue
		}
		if secrets == nil {
			secrets = d.secretsIn(s)
		}
		addValue(values, v.Name, shown(secrets.Replace(v.Text)))
	}
	for _, name := range rule.SubjectNames {
		value := d.Value(s, name)
		isNew := value != "" && !slices.Contains(values[name], value)
		if isNew && (s.Step == s.Rule().Main || len(values[name]) == 0) {
			addValue(values, name, shown(value))
		}
	}
}

func addValue(values rule.Values, name, text string) {
	if len(values[name]) < maxValues && !slices.Contains(values[name], text) {
		values[name] = append(values[name], text)
	}
}

// secretsIn returns what masks the secrets of a series's records, wherever else they stand.
func (d *diagnoser) secretsIn(s *history.Series) *strings.Replacer {
	var pairs []string
	for _, e := range s.Evidence {
		found, known := d.secrets[string(e.Text)]
		if !known {
			found = secretsOf(parse.Text(e.Text))
			d.secrets[string(e.Text)] = found
		}
		for _, text := range found {
			pairs = append(pairs, text, secret.Masked)
		}
	}
	return strings.NewReplacer(pairs...)
}

// secretsOf returns each line of each secret, since a value may hold only one of them.
func secretsOf(text string) (found []string) {
	const shortest = 4 // a shorter one would be found in other values by chance
	for _, span := range secret.Find(text) {
		for line := range strings.SplitSeq(text[span.From:span.To], "\n") {
			if line = strings.TrimSpace(line); len(line) >= shortest {
				found = append(found, line)
			}
		}
	}
	return found
}

// settings returns how the hosts of some branches are set up. Of each program that tells a setting,
// the latest word counts. So a setting has two values on a host that runs the thing twice, and no command is filled in with it.
func (d *diagnoser) settings(branches []*branch) rule.Values {
	type told struct {
		by   subject.Subject
		name string
	}
	latest, hosts := map[told]history.Value{}, map[subject.Host]bool{}
	for _, b := range branches {
		if hosts[b.Host] {
			continue
		}
		hosts[b.Host] = true
		for _, s := range d.Settings(b.Host) {
			for _, v := range s.Values {
				key := told{d.Directory.Writer(&s.Clues), v.Name}
				if before, known := latest[key]; !known || v.Last.After(before.Last) {
					latest[key] = v
				}
			}
		}
	}
	values := rule.Values{}
	for _, v := range slices.SortedFunc(maps.Values(latest), func(a, b history.Value) int { return cmp.Compare(a.Text, b.Text) }) {
		if strings.HasPrefix(v.Name, rule.SettingPrefix) {
			addValue(values, v.Name, shown(v.Text))
		}
	}
	return values
}
