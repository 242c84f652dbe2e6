package spec

import (
	_ "embed" // for the starter
	"encoding/json"
	"maps"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/text/labels"
)

//go:embed starter.yaml
var starter string

// Starter returns a small spec with comments, for a new user to edit.
func Starter(seed string) []byte { return []byte(strings.Replace(starter, "SEED", seed, 1)) }

type schema = yamldoc.Schema

// Schema returns a JSON Schema of the spec, with which editors complete and check its keys.
func Schema() []byte {
	texts := schema{}
	for key, text := range labels.English(string(Cells)) {
		texts[key] = schema{"type": []string{"string", "number"}, "default": text}
	}
	definitions := schema{"labels": yamldoc.Mapping(texts)}
	top := newLoader("", Spec{}).walker.Schema(specForm, definitions)
	maps.Copy(top, schema{
		"$schema": "http://json-schema.org/draft-07/schema#", "title": "A pearlbook spec", "type": "object",
		"description":       "Describes a book of Masyu puzzles. Paths start from the spec's folder.",
		"patternProperties": schema{"^x[-_]": schema{"description": "Not read: a place to keep anchors."}},
		"definitions":       definitions,
	})
	text, _ := json.MarshalIndent(top, "", "  ") // text and numbers cannot fail
	return append(text, '\n')
}
