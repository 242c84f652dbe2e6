package yamldoc

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pearlbook/engine/slice"
)

// Key is a field of a struct that a [Walker] reads. Its tags are:
//
//	key:"text_size"     its name
//	doc:"A sentence."   what it means
//	range:"4pt..48pt"   the limits of a number, or of a type that reads itself and has a method Typical
//	choices:"a,b"       the values of a string, the words for false and true, or the fields of a struct of bools, which is written as a list
//	max:"40"            the most characters of a string, or items of a list or a map
//	as:"font"           the [Kind] that reads it
//	optional:""         none or no gives the field its zero value, unless it is text in quotes
//	short:""            a bare value in place of the struct's keys sets this field
//	merged:""           a [Layer] sets the keys of this struct one by one
//	inline:""           the keys of this struct stand among those of its parent, as an embedded one's do
//
// A type with a method UnmarshalText reads itself. Its error may be a [diag.Problem] with a hint.
type Key struct {
	Name  string
	Type  reflect.Type
	Tag   reflect.StructTag
	Index []int
}

var keysByType sync.Map

// Keys returns the keys of a struct, in the order of its fields. The list is shared.
func Keys(t reflect.Type) (keys []Key) {
	if keys, known := keysByType.Load(t); known {
		return keys.([]Key)
	}
	for field := range t.Fields() {
		if key := (Key{field.Tag.Get("key"), field.Type, field.Tag, field.Index}); key.Name != "" {
			keys = append(keys, key)
		} else if key.Tagged("inline") || field.Anonymous {
			for _, inner := range Keys(field.Type) {
				inner.Index = slices.Concat(field.Index, inner.Index)
				keys = append(keys, inner)
			}
		}
	}
	keysByType.Store(t, keys)
	return keys
}

// KeysOf returns the [Keys] of T.
func KeysOf[T any]() []Key { return Keys(reflect.TypeFor[T]()) }

// Names returns the names of some keys.
func Names(keys []Key) []string {
	return slice.Map(keys, func(key Key) string { return key.Name })
}

// Has reports whether one of some keys has a name.
func Has(keys []Key, name string) bool {
	return slices.ContainsFunc(keys, func(key Key) bool { return key.Name == name })
}

// Tagged reports whether the key has a tag.
func (k Key) Tagged(tag string) bool {
	_, has := k.Tag.Lookup(tag)
	return has
}

func shortKeys(t reflect.Type) []Key {
	return slices.DeleteFunc(slices.Clone(Keys(t)), func(k Key) bool { return !k.Tagged("short") })
}

func (k Key) choices() []string { return slice.NonEmpty(strings.Split(k.Tag.Get("choices"), ",")...) }

// most returns the limit of a list, a map or a string. One that is only an item of the key's has the usual one.
func (k Key) most(t reflect.Type, usual int) int {
	if most, _ := strconv.Atoi(k.Tag.Get("max")); t == k.Type {
		return cmp.Or(most, usual)
	}
	return usual
}

// usualMostItems is the limit of a list or a map whose key states none.
const usualMostItems = 200

// bounds returns the range of a plain number.
func (k Key) bounds() (least, most float64) {
	from, to, _ := strings.Cut(k.Tag.Get("range"), "..")
	least, _ = strconv.ParseFloat(from, 64)
	most, _ = strconv.ParseFloat(to, 64)
	return least, most
}
