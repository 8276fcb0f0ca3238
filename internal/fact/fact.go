// Package fact holds what was so at a moment: a file system's use, a unit's
// state, a pod's status. Facts come from the output of commands, which this
// package reads, from Kubernetes objects (package kube) and from the live node (package live).
package fact

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"
)

// A Fact is a value of one of this package's structs. Rules know its type and its fields by their
// names in snake case. Four fields say what it is about: Unit, Pod, Container and Node. Since says when
// it became so, and Age how long before it was collected.
type Fact interface{ isFact() }

// is makes a struct a Fact.
type is struct{}

func (is) isFact() {}

// A Statement is a fact, with the words that show it.
type Statement struct {
	Fact Fact
	Line int // of its source; 0 if that has none
	Text string
}

// Bytes is a size. Conditions see the number, and advice prints it with a unit.
type Bytes int64

func (b Bytes) String() string {
	size, units := float64(b), []string{"bytes", "KiB", "MiB", "GiB", "TiB", "PiB"}
	for size >= 1024 && len(units) > 1 {
		size, units = size/1024, units[1:]
	}
	return strings.TrimSuffix(strconv.FormatFloat(size, 'f', 1, 64), ".0") + " " + units[0]
}

// A Kind is one type of fact.
type Kind struct {
	Name   string
	Fields []string
	// Always holds the fields that advice can count on: the first, which says what it is about, and those that are numbers.
	Always []string
	Zero   Fact

	places map[string]int // of the fields in the struct
}

type registry struct {
	byName map[string]*Kind
	byType map[reflect.Type]*Kind
}

var kinds = sync.OnceValue(func() registry {
	r := registry{map[string]*Kind{}, map[reflect.Type]*Kind{}}
	for _, zero := range slices.Concat(ofHosts, ofClusters) {
		t := reflect.TypeOf(zero)
		kind := &Kind{Name: snakeCase(t.Name()), Zero: zero, places: map[string]int{}}
		for field := range t.Fields() {
			if !field.IsExported() {
				continue
			}
			name := snakeCase(field.Name)
			kind.Fields, kind.places[name] = append(kind.Fields, name), field.Index[0]
			if len(kind.Fields) == 1 || field.Type == reflect.TypeFor[int]() || field.Type == reflect.TypeFor[Bytes]() {
				kind.Always = append(kind.Always, name)
			}
		}
		r.byName[kind.Name], r.byType[t] = kind, kind
	}
	return r
})

// snakeCase turns UsedPercent into used_percent, and OS into os.
func snakeCase(name string) string {
	var out strings.Builder
	for i, c := range name {
		if i > 0 && unicode.IsUpper(c) && unicode.IsLower(rune(name[i-1])) {
			out.WriteByte('_')
		}
		out.WriteRune(unicode.ToLower(c))
	}
	return out.String()
}

// KindNames returns the names of all kinds, sorted.
func KindNames() []string { return slices.Sorted(maps.Keys(kinds().byName)) }

// KindNamed returns the kind with a name, or nil.
func KindNamed(name string) *Kind { return kinds().byName[name] }

// KindOf returns the kind of a fact.
func KindOf(f Fact) *Kind { return kinds().byType[reflect.TypeOf(f)] }

// Field returns a field as conditions see it: a string, a bool, a time, or a number, which for a duration counts seconds.
func Field(f Fact, name string) (value any, exists bool) {
	value, exists = rawField(f, name)
	switch v := value.(type) {
	case Bytes:
		return int(v), true
	case time.Duration:
		return int(v.Seconds()), true
	}
	return value, exists
}

func rawField(f Fact, name string) (value any, exists bool) {
	place, exists := KindOf(f).places[name]
	if !exists {
		return nil, false
	}
	return reflect.ValueOf(f).Field(place).Interface(), true
}

// Text returns a field as advice prints it. It is "" for one that is unknown or false.
func Text(f Fact, name string) string {
	switch value, _ := rawField(f, name); v := value.(type) {
	case string:
		return v
	case bool:
		return strings.TrimPrefix(strconv.FormatBool(v), "false")
	case time.Time:
		return strings.TrimPrefix(v.UTC().Format("2006-01-02 15:04:05 UTC"), "0001-01-01 00:00:00 UTC")
	case time.Duration:
		return Roughly(v)
	case nil:
		return ""
	default:
		return fmt.Sprint(v)
	}
}

// Roughly prints a duration in its largest unit, as kubectl does.
func Roughly(d time.Duration) string {
	switch {
	case d == 0:
		return ""
	case d >= 48*time.Hour:
		return fmt.Sprintf("%dd", d/(24*time.Hour))
	case d >= 2*time.Hour:
		return fmt.Sprintf("%dh", d/time.Hour)
	case d >= 2*time.Minute:
		return fmt.Sprintf("%dm", d/time.Minute)
	}
	return fmt.Sprintf("%ds", d/time.Second)
}

// Began returns when a fact became so, given when it was collected, or the zero time if it does not say.
func Began(f Fact, collected time.Time) time.Time {
	value, _ := rawField(f, "age")
	if age, _ := value.(time.Duration); age > 0 {
		return collected.Add(-age)
	}
	value, _ = rawField(f, "since")
	since, _ := value.(time.Time)
	return since
}
