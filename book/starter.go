package book

import _ "embed" // for the two files below

var (
	//go:embed starter.yaml
	starter string
	//go:embed schema.json
	schema string
)

// Starter returns a small spec with comments, for a new user to edit.
func Starter() []byte { return []byte(starter) }

// Schema returns a JSON Schema of the spec, with which editors complete and check its keys.
func Schema() []byte { return []byte(schema) }
