package yamldoc

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"pearlbook/engine/diag"
)

// Walker reads structs by the tags of their fields, which [Key] describes, and writes their schema.
type Walker struct {
	Kinds map[string]Kind       // by the tag "as", or else by the name of a type
	Forms map[reflect.Type]Form // of the structs that have more to them than their fields' keys
}

// Kind is a way to read a value that tags cannot describe.
type Kind struct {
	Read   any    // a func(Value) T that records its faults, or nil. In a list of T, it reads each item.
	Schema Schema // nil for that of the field's type; for a struct with keys, what may stand in their place
}

// OneOf returns the kind of a word whose choices no tag can list.
func OneOf(choices []string) Kind {
	return Kind{Read: func(v Value) string { return v.Choice(choices) }, Schema: Schema{"enum": choices}}
}

func (w *Walker) kind(t reflect.Type, key Key) Kind {
	kind := w.Kinds[cmp.Or(key.Tag.Get("as"), t.Name())]
	if t.Kind() == reflect.Slice && kind.Read != nil && reflect.TypeOf(kind.Read).Out(0) != t {
		return Kind{} // it is for the items
	}
	return kind
}

func (w *Walker) form(t reflect.Type, name string) Form {
	if form, known := w.Forms[t]; known {
		return form
	}
	return Form{Name: name, Keys: Keys(t)}
}

// Decode sets those of some fields that are keys of the struct that into points to, and leaves its other keys as they are.
// Maps are merged entry by entry, in a copy, and lists are replaced.
func (w *Walker) Decode(fields Fields, into any) {
	target := reflect.ValueOf(into).Elem()
	for _, key := range Keys(target.Type()) {
		if v := fields[key.Name]; v.Given() {
			w.decode(v, target.FieldByIndex(key.Index), key)
		}
	}
}

// decode sets a key's field, or one of its items.
func (w *Walker) decode(v Value, into reflect.Value, key Key) {
	v.doc.reader.Values[v.Path] = v // a file takes the place of the one that it is based on
	t := into.Type()
	switch read := w.kind(t, key).Read; {
	case t == key.Type && key.turnsOff(v), t.Kind() == reflect.Pointer && t.Elem().Kind() != reflect.Bool && v.IsNone():
		into.SetZero()
	case read != nil:
		into.Set(reflect.ValueOf(read).Call([]reflect.Value{reflect.ValueOf(v)})[0].Convert(t))
	case isText(t):
		decodeText(v, into, key)
	case t.Kind() == reflect.Pointer:
		into.Set(reflect.New(t.Elem()))
		w.decode(v, into.Elem(), key)
	case t.Kind() == reflect.Slice:
		into.SetZero()
		for _, item := range v.Items(key.most(t, usualMostItems), "Leave some out, or join them.", "") {
			into.Set(reflect.Append(into, reflect.Zero(t.Elem())))
			w.decode(item, into.Index(into.Len()-1), key)
		}
	case t.Kind() == reflect.Map:
		w.decodeMap(v, into, key)
	case t.Kind() == reflect.Struct:
		w.decodeStruct(v, into, key)
	default:
		into.Set(reflect.ValueOf(readScalar(v, t, key)).Convert(t))
	}
}

// turnsOff reports whether an optional key's value is none or no. No with a capital may be a name.
func (k Key) turnsOff(v Value) bool {
	yes, isBool := v.AsBool()
	isOff := v.IsNone() || isBool && !yes && v.node.Value == strings.ToLower(v.node.Value)
	return isOff && k.Tagged("optional") && (v.node.Style == 0 || k.Type.Kind() != reflect.String)
}

func (w *Walker) decodeMap(v Value, into reflect.Value, key Key) {
	t := into.Type()
	merged := reflect.MakeMap(t)
	for name, value := range into.Seq2() {
		merged.SetMapIndex(name, value)
	}
	for _, entry := range v.Entries(key.most(t, usualMostItems), "Give each a name and its value, as in name: value") {
		name, value := reflect.ValueOf(entry.Name), reflect.New(t.Elem()).Elem()
		if old := merged.MapIndex(name); old.IsValid() {
			value.Set(old)
		}
		w.decode(entry, value, key)
		merged.SetMapIndex(name, value)
	}
	into.Set(merged)
}

func (w *Walker) decodeStruct(v Value, into reflect.Value, key Key) {
	switch t := into.Type(); {
	case key.Tagged("choices"):
		decodeSet(v, into, key.choices())
	case v.IsMapping() || len(shortKeys(t)) == 0:
		w.Decode(v.Fields(w.form(t, v.Name)), into.Addr().Interface())
	default:
		for _, short := range shortKeys(t) {
			w.decode(v, into.FieldByIndex(short.Index), short)
		}
	}
}

// decodeSet sets the bools that a list names. Words with commas between them count as a list.
func decodeSet(v Value, into reflect.Value, names []string) {
	into.SetZero()
	for _, item := range v.Items(usualMostItems, "Name each once.", "") {
		text := item.Word("The choices are " + diag.List(names) + ".")
		for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			if i := slices.Index(names, item.choose(word, names)); i >= 0 {
				into.Field(i).SetBool(true)
			}
		}
	}
}

func readScalar(v Value, t reflect.Type, key Key) any {
	least, most := key.bounds()
	switch choices := key.choices(); {
	case key.Tagged("choices") && t.Kind() == reflect.Bool:
		return v.Choice(choices) == choices[1]
	case key.Tagged("choices"):
		return v.Choice(choices)
	case t.Kind() == reflect.Bool:
		return v.bool()
	case t.Kind() == reflect.Float64:
		return v.Number(least, most, fmt.Sprintf("Write a number from %g to %g.", least, most))
	case t.Kind() == reflect.Int:
		return v.Int(int(least), int(most))
	}
	text, longest := v.Text(), key.most(t, math.MaxInt)
	if utf8.RuneCountInString(text) > longest {
		v.Fail(fmt.Sprintf("%s is longer than the limit of %d characters", v.Name, longest), "Shorten it.")
	}
	return text
}

func isText(t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
}

// parseText reads a t by its UnmarshalText. The fault has no message if there is none.
func parseText(t reflect.Type, text string) (value reflect.Value, fault diag.Problem) {
	value = reflect.New(t)
	if err := value.Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text)); err != nil && !errors.As(err, &fault) {
		fault.Message = err.Error()
	}
	return value.Elem(), fault
}

// decodeText leaves the value as it was after a mistake, so that no false ones follow.
func decodeText(v Value, into reflect.Value, key Key) {
	const rounding = 1e-6 // so that 7cm is within a limit of 70mm
	t := into.Type()
	size := func(text string) float64 {
		value, _ := parseText(t, text)
		return value.Interface().(interface{ Typical() float64 }).Typical()
	}
	_, empty := parseText(t, "")
	text := v.Word(empty.Hint)
	value, fault := parseText(t, text)
	switch from, to, limited := strings.Cut(key.Tag.Get("range"), ".."); {
	case fault.Message != "":
		v.Report(&fault)
	case limited && (size(text) < size(from)-rounding || size(text) > size(to)+rounding):
		v.Fail(v.Name+" is out of range", fmt.Sprintf("Give a %s from %s to %s.", strings.ToLower(t.Name()), from, to))
	default:
		into.Set(value)
	}
}
