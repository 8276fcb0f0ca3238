package history

import (
	"reflect"
	"testing"
)

// Series that differ only in a field that is not hashed would all be looked for in one place.
func TestEveryFieldOfAKeyIsHashed(t *testing.T) {
	var k key
	empty := k.hash()
	var change func(name string, field reflect.Value)
	change = func(name string, field reflect.Value) {
		switch {
		case field.Kind() == reflect.Struct:
			for i := range field.NumField() {
				change(name+"."+field.Type().Field(i).Name, field.Field(i))
			}
			return
		case name == ".values": // reflect cannot set it
			k.values = "a"
		case field.CanInt():
			field.SetInt(1)
		case field.CanUint():
			field.SetUint(1)
		case field.Kind() == reflect.Bool:
			field.SetBool(true)
		case field.Kind() == reflect.Pointer:
			field.Set(reflect.New(field.Type().Elem()))
		default:
			field.SetString("a")
		}
		if k.hash() == empty {
			t.Errorf("key%s is not hashed", name)
		}
		k = key{}
	}
	change("", reflect.ValueOf(&k).Elem())
}
