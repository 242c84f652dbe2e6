package yamldoc

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"

	"pearlbook/engine/diag"
)

// Value is a part of a document. The zero Value is absent: reading it gives zero results, and no fault.
// Once its text has been reported as unreadable, further faults in it are dropped, so a reader can carry on without checking.
type Value struct {
	Name      string // what messages call it: its key, as in the manual if that is a fixed one
	Path      string // the way to it from the top, such as "sections[0].count"
	Inherited bool   // whether it comes from a merge key

	doc       *document
	key, node *yaml.Node // an item of a list has no key
}

func (d *document) top(path string) Value {
	return Value{Name: "the file", Path: path, doc: d, node: d.root}
}

// noted returns the value, and lists it among the reader's unless its path is taken.
func (v Value) noted() Value {
	if values := v.doc.reader.Values; !values[v.Path].Given() {
		values[v.Path] = v
	}
	return v
}

func resolve(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

// isNull leaves out Null and NULL, which may well be words.
func isNull(node *yaml.Node) bool {
	return node.Kind == yaml.ScalarNode && node.Style == 0 && (node.Value == "" || node.Value == "~" || node.Value == "null")
}

// Given reports whether the value's key is written.
func (v Value) Given() bool { return v.node != nil }

func (v Value) readable() bool { return v.Given() && !v.doc.unreadable[v.node] }

// Empty reports whether the value is absent, or its key has nothing after it.
func (v Value) Empty() bool { return v.node == nil || isNull(v.node) }

// IsMapping reports whether the value holds keys.
func (v Value) IsMapping() bool { return v.Given() && v.node.Kind == yaml.MappingNode }

// Anchor returns a single value's text, and the keys under which aliases use a value that is no list.
func (v Value) Anchor() (text string, usedAs []string) {
	if !v.Given() || v.node.Kind == yaml.SequenceNode {
		return "", nil
	}
	return v.node.Value, v.doc.uses[v.node]
}

// At returns a value within this given one that has been read already, or else an absent one.
func (v Value) At(key string) Value { return v.doc.reader.Values[v.Path+"."+key] }

// Key returns the value's key, for a fault that lies there.
func (v Value) Key() Value {
	v.node = cmp.Or(v.key, v.node)
	return v
}

// Folder returns the folder that the value's paths start from: that of its file.
func (v Value) Folder() string { return filepath.Dir(v.doc.file) }

// Place returns where the value stands. For a block or an empty value, that is at its key.
func (v Value) Place() diag.Place { return v.doc.placeOf(v.shown()) }

// Line returns the line of the value's place, which is 0 for a flag.
func (v Value) Line() int { return v.shown().Line }

func (v Value) shown() *yaml.Node {
	block := v.node.Kind != yaml.ScalarNode && v.node.Style&yaml.FlowStyle == 0
	if block || v.node.Kind == yaml.ScalarNode && v.node.Value == "" && v.node.Style == 0 {
		return v.Key().node
	}
	return v.node
}

// Fail records a mistake in the value.
func (v Value) Fail(message, hint string) {
	if !v.readable() {
		return
	}
	if bare := strings.TrimFunc(v.node.Value, isCurlyQuote); bare != v.node.Value && v.node.Style == 0 {
		hint = "Curly quotes do not count as quotes. Type straight ones" + quotedExample(v.Name, bare)
	}
	v.doc.failAt(v.shown(), message, hint)
}

// Warn records a doubt about the value.
func (v Value) Warn(message, hint string) {
	if v.readable() {
		v.doc.report(v.shown(), diag.Problem{Message: message, Hint: hint, Warning: true})
	}
}

// Report records a mistake, if there is one, in the value or else at its own line of a file that the value names.
func (v Value) Report(fault *diag.Problem) {
	if fault != nil && fault.Place.Line > 0 {
		v.doc.reader.Add(*fault)
	} else if fault != nil {
		v.Fail(fault.Message, fault.Hint)
	}
}

// Items returns those of a list. Anything else counts as a list of one. A list of more than
// most is refused with a remedy, and so is an empty one if there is a hint for that.
func (v Value) Items(most int, remedy, ifEmpty string) []Value {
	var nodes []*yaml.Node
	if !v.Empty() {
		nodes = itemsOf(v.node)
	}
	if len(nodes) == 0 && ifEmpty != "" {
		v.Fail(v.Name+" is empty", ifEmpty)
	}
	if v.exceeds(len(nodes), most, remedy) {
		return nil
	}
	items := make([]Value, len(nodes))
	for i, node := range nodes {
		name := "an item of " + strings.TrimPrefix(v.Name, "an item of ")
		items[i] = Value{Name: name, Path: fmt.Sprintf("%s[%d]", v.Path, i), doc: v.doc, node: resolve(node)}.noted()
	}
	return items
}

// IsList reports whether the value is written as a list.
func (v Value) IsList() bool { return v.Given() && v.node.Kind == yaml.SequenceNode }

func itemsOf(node *yaml.Node) []*yaml.Node {
	if list := resolve(node); list.Kind == yaml.SequenceNode {
		return list.Content
	}
	return []*yaml.Node{node}
}

func (v Value) exceeds(count, most int, remedy string) bool {
	if count > most {
		v.Fail(fmt.Sprintf("%s has %d items, and the limit is %d", v.Name, count, most), remedy)
	}
	return count > most
}
