package parse

import (
	"reflect"
	"testing"
)

// Writers are compared and copied field by field, for speed. A field that this passed over would mix up their lines.
func TestWritersAreComparedAndCopiedWhole(t *testing.T) {
	oneFieldEach := []writer{{host: "a"}, {program: "a"}, {entity: "a"}, {pod: "a"}, {pid: 1}, {stderr: true}}
	if fields := reflect.TypeFor[writer]().NumField(); fields != len(oneFieldEach) {
		t.Fatalf("a writer has %d fields, and %d are tried", fields, len(oneFieldEach))
	}
	for _, w := range oneFieldEach {
		var other writer
		if other.is(&w) {
			t.Errorf("%+v is taken for no writer", w)
		}
		if other.become(&w); other != w || !other.is(&w) {
			t.Errorf("%+v is copied as %+v", w, other)
		}
	}
}
