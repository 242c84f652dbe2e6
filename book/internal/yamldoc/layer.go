package yamldoc

import (
	"reflect"
	"slices"
)

// Layer is the keys of T that one mapping gives. It is read once, and may then be laid over any T, from any goroutine.
type Layer[T any] []Setting

// Setting is the value of one key.
type Setting struct {
	From  Value
	index []int
	value reflect.Value
}

// Read returns those of some fields that are keys of T. Each replaces the key below it whole, unless it is tagged as merged.
func Read[T any](w *Walker, fields Fields) Layer[T] {
	return w.settings(fields, reflect.TypeFor[T](), nil)
}

func (w *Walker) settings(fields Fields, t reflect.Type, parent []int) (settings []Setting) {
	for _, key := range Keys(t) {
		switch v, index := fields[key.Name], slices.Concat(parent, key.Index); {
		case !v.Given():
		case key.Tagged("merged") && !key.turnsOff(v):
			settings = append(settings, w.settings(v.Fields(w.form(key.Type, v.Name)), key.Type, index)...)
		default:
			value := reflect.New(key.Type).Elem()
			w.decode(v, value, key)
			settings = append(settings, Setting{v, index, value})
		}
	}
	return settings
}

// Over returns base with the layer's keys.
func (l Layer[T]) Over(base T) T {
	for _, setting := range l {
		reflect.ValueOf(&base).Elem().FieldByIndex(setting.index).Set(setting.value)
	}
	return base
}
