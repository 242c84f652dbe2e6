package load

import (
	_ "embed" // for the two files below
	"encoding/json"
	"fmt"
	"strings"

	"pearlbook/book/internal/labels"
	"pearlbook/internal/spec"

	"go.yaml.in/yaml/v3"
)

var (
	//go:embed starter.yaml
	starter string
	//go:embed schema.json
	schema string
)

// Starter returns a small spec with comments, for a new user to edit.
func Starter() []byte { return []byte(starter) }

// StarterLabels returns every label in English, as a YAML file for a translator to edit.
func StarterLabels(style spec.BoardStyle) []byte {
	var file strings.Builder
	fmt.Fprintf(&file, "# Every fixed word of a book whose board is %s. Change the text after each colon, and keep\n", style)
	file.WriteString("# what stands in {braces}. Name this file in the spec, as in labels: words.yaml\n")
	encoder := yaml.NewEncoder(&file)
	encoder.SetIndent(2)
	_ = encoder.Encode(labels.Defaults(style)) // text into memory cannot fail
	return []byte(file.String())
}

// Schema returns a JSON Schema of the spec, with which editors complete and check its keys.
func Schema() []byte {
	const emptyLabels = `"properties": {}`
	properties := map[string]any{}
	for key, text := range labels.Defaults(spec.Cells) {
		properties[key] = map[string]string{"$ref": "#/definitions/text", "default": text}
	}
	labels, _ := json.MarshalIndent(properties, "      ", "  ") // maps of text cannot fail
	return []byte(strings.Replace(schema, emptyLabels, `"properties": `+string(labels), 1))
}
