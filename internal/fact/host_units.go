package fact

import (
	"cmp"
	"strings"
	"time"

	"github.com/diag/diag/internal/lazy"
)

const unitName = `[\w\\-]\S*\.(?:service|socket|mount|automount|swap|timer|path|target|scope|slice|device)`

var (
	unitHeading = lazy.Compile(`^\s*UNIT\s+LOAD\s+ACTIVE\s+SUB\s`)
	// A narrow terminal takes the middle out of a name, or cuts off the description.
	unitRow     = lazy.Compile(`^(` + unitName + `|\S*(?:…|\.\.\.)\S+)\s+([a-z][a-z-]+)\s+([a-z]+)\s+([a-z-]+)(?:\s+(.*))?$`)
	likeUnitRow = lazy.Compile(`^` + unitName + `\s+(loaded|not-found|masked)\b`)
	// bullet is the mark before a unit that is in trouble, in whatever encoding it has arrived.
	bullet = lazy.Compile(`^\s*(?:[^\s\w\\-]+|x|â\S*)\s+`)
	// job is the column that list-units adds while a unit is changing.
	job = lazy.Compile(`^(start|stop|restart|reload)\s+`)
)

// unitList reads the table of systemctl list-units.
type unitList struct{ table }

func openUnits(first string) output {
	if !unitHeading().MatchString(first) {
		return nil
	}
	return unitList{table{of: "systemctl list-units", heading: first, likeRow: likeUnitRow, row: unitRow, read: func(g []string) Fact {
		return Unit{Unit: g[1], Load: g[2], Active: g[3], Sub: g[4], Description: job().ReplaceAllString(g[5], "")}
	}}}
}

func (u unitList) take(l Line, emit func(Statement)) (bool, error) {
	l.Text = bullet().ReplaceAllString(l.Text, "")
	return u.table.take(l, emit)
}

var (
	statusTitle  = lazy.Compile(`^(` + unitName + `)(?: - (.*))?$`)
	statusLoaded = lazy.Compile(`^\s*Loaded: ([a-z-]+)`)
	statusActive = lazy.Compile(`^\s*Active: ([a-z]+)(?: \(([a-z-]+)\))?(?:.* since \w+ ([\d-]+ [\d:]+) UTC)?`)
)

// status reads what systemctl status prints of one unit, as far as its state.
type status struct {
	unit Unit
	done bool
}

func openStatus(first string) output {
	title := statusTitle().FindStringSubmatch(strings.TrimSpace(bullet().ReplaceAllString(first, "")))
	if title == nil {
		return nil
	}
	return &status{unit: Unit{Unit: title[1], Description: title[2]}}
}

func (s *status) take(l Line, emit func(Statement)) (bool, error) {
	if s.done || strings.TrimSpace(l.Text) == "" {
		return false, nil
	}
	if loaded := statusLoaded().FindStringSubmatch(l.Text); loaded != nil {
		s.unit.Load = loaded[1]
	}
	if active := statusActive().FindStringSubmatch(l.Text); active != nil {
		u := &s.unit
		u.Active, u.Sub, s.done = active[1], cmp.Or(active[2], active[1]), true
		u.Since, _ = time.Parse(time.DateTime, active[3]) // unknown in a zone other than UTC, whose abbreviation is ambiguous
		l.Text = strings.Join([]string{u.Unit, u.Load, u.Active, u.Sub, u.Description}, " ")
		emit(statementOf(*u, l))
	}
	return true, nil
}

func (*status) end(func(Statement)) {}
