package yamldoc

import (
	"maps"
	"reflect"

	"pearlbook/engine/slice"
)

// Schema is a part of a JSON Schema.
type Schema = map[string]any

// Types returns the schema of a value that has any of some JSON types.
func Types(names ...string) Schema { return Schema{"type": names} }

// AnyOf returns the schema of a value that fits any of some others.
func AnyOf(schemas ...Schema) Schema { return Schema{"anyOf": schemas} }

// Reference returns the schema of a value that has a definition.
func Reference(name string) Schema { return Schema{"$ref": "#/definitions/" + name} }

// Mapping returns the schema of a mapping with fixed keys.
func Mapping(properties Schema) Schema {
	return Schema{"type": []string{"object", "null"}, "additionalProperties": false, "properties": properties}
}

// ListOf allows a single item too, as [Value.Items] does.
func ListOf(item Schema, most int) Schema {
	return AnyOf(Schema{"type": []string{"array", "null"}, "items": item, "maxItems": most}, item)
}

// The schemas of free text and of a bool.
var (
	AnyText = Types("string", "number", "boolean", "null")
	YesOrNo = Schema{"enum": []any{true, false, "yes", "no"}}
)

// Schema returns that of a form, and adds each struct within it to the definitions, by its name in Go.
func (w *Walker) Schema(form Form, definitions Schema) Schema {
	properties := Schema{}
	for _, key := range form.Keys {
		property := maps.Clone(w.schemaOf(key.Type, key, definitions))
		if key.Tagged("optional") && key.Type.Kind() != reflect.String {
			property = AnyOf(property, Schema{"const": none})
		}
		property["description"] = key.Tag.Get("doc")
		properties[key.Name] = property
	}
	schema := Mapping(properties)
	if form.Needs != nil {
		schema["anyOf"] = slice.Map(form.Needs, func(keys []string) Schema { return Schema{"required": keys} })
	}
	return schema
}

func (w *Walker) schemaOf(t reflect.Type, key Key, definitions Schema) Schema {
	least, most := key.bounds()
	switch own := w.kind(t, key).Schema; {
	case t.Kind() == reflect.Struct && len(w.form(t, "").Keys) > 0:
		definitions[t.String()] = w.Schema(w.form(t, ""), definitions)
		if short := shortKeys(t); len(short) > 0 {
			own = w.schemaOf(short[0].Type, short[0], definitions)
		}
		if own == nil {
			return Reference(t.String())
		}
		return AnyOf(Reference(t.String()), own)
	case own != nil:
		return own
	case isText(t):
		return Types("string", "number")
	case t.Kind() == reflect.Pointer:
		return AnyOf(w.schemaOf(t.Elem(), key, definitions), YesOrNo, Schema{"const": none})
	case t.Kind() == reflect.Slice:
		return ListOf(w.schemaOf(t.Elem(), key, definitions), key.most(t, usualMostItems))
	case t.Kind() == reflect.Map:
		entry := w.schemaOf(t.Elem(), key, definitions)
		return Schema{"type": []string{"object", "null"}, "additionalProperties": entry, "maxProperties": key.most(t, usualMostItems)}
	case t.Kind() == reflect.Struct:
		return ListOf(Schema{"enum": key.choices()}, usualMostItems)
	case key.Tagged("choices"):
		return Schema{"enum": key.choices()}
	case t.Kind() == reflect.Bool:
		return YesOrNo
	case t.Kind() == reflect.Float64:
		return Schema{"type": "number", "minimum": least, "maximum": most}
	case t.Kind() == reflect.Int:
		return Schema{"type": "integer", "minimum": least, "maximum": most}
	}
	return AnyText
}
