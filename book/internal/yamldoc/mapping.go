package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"pearlbook/engine/diag"
)

// Form is a kind of mapping with fixed keys.
type Form struct {
	Name string // such as "a section"
	Keys []Key
	// Needs tells the schema which sets of keys make it complete.
	Needs [][]string
	// Recent are the keys that an earlier release lacked. A file from then may keep an anchor under a word that looks like a misspelling of one.
	Recent []string
	// Summary tells where to find the keys, if they are too many to list.
	Summary   string
	Misplaced []Misplaced // the first that has a key counts
}

// Misplaced is some keys that people put in a form by mistake, and that no near spelling explains.
type Misplaced struct {
	Keys []Key
	Hint string
	// Refusal follows the name of a key that is known but not allowed here. Without it, the key is called unknown.
	Refusal string
}

// Fields holds a mapping's values by their keys, as the form spells them.
type Fields map[string]Value

// Take removes a key that its caller reads, and returns its value.
func (f Fields) Take(key string) Value {
	defer delete(f, key)
	return f[key]
}

var keySeparators = strings.NewReplacer("-", "_", " ", "_")

// fold makes per-page, Per Page and per_page the same.
func fold(key string) string { return keySeparators.Replace(strings.ToLower(strings.TrimSpace(key))) }

// Fields reads a mapping of the given form. It returns nil, after a fault, for anything else
// but an empty value. A misspelt key is a fault, but stands for the key that was
// meant, so that its value is checked as well and is not reported as missing.
func (v Value) Fields(form Form) Fields {
	if !v.Empty() && !v.IsMapping() {
		v.failAsMapping(form.summary())
		return nil
	}
	fields := Fields{}
	for _, p := range v.doc.pairs(v.node, fold) {
		if name := fold(p.key.Value); Has(form.Keys, name) {
			fields[name] = v.field(name, p)
		} else if meant := v.failUnknown(form, p); meant != "" && !fields[meant].Given() {
			fields[meant] = v.field(meant, p)
		}
	}
	return fields
}

// Entries reads a mapping whose keys are names that the user chooses, in order. The hint says what to write.
func (v Value) Entries(most int, hint string) (entries []Value) {
	if !v.Empty() && !v.IsMapping() {
		v.failAsMapping(hint)
		return nil
	}
	pairs := v.doc.pairs(v.node, func(key string) string { return key })
	if v.exceeds(len(pairs), most, "Leave some out.") {
		return nil
	}
	for _, p := range pairs {
		entries = append(entries, v.field(p.key.Value, p))
	}
	return entries
}

func (v Value) field(name string, p pair) Value {
	path := strings.TrimPrefix(v.Path+"."+name, ".")
	return Value{Name: name, Path: path, Inherited: p.inherited, doc: v.doc, key: p.key, node: resolve(p.value)}.noted()
}

func (v Value) failAsMapping(hint string) {
	if v.IsList() {
		hint = "Leave out the dashes or brackets of a list. " + hint
	} else if tightColon.MatchString(v.node.Value) {
		hint = "Put a space after each colon. " + hint
	}
	v.Fail(v.Name+" must hold keys with values, as in key: value", hint)
}

// failUnknown reports a key that the form lacks, and returns the key that was meant, if any.
func (v Value) failUnknown(form Form, p pair) (meant string) {
	if v.doc.reader.Full() {
		return ""
	}
	key := fold(p.key.Value)
	var hint string
	if i := slices.IndexFunc(form.Misplaced, func(m Misplaced) bool { return Has(m.Keys, key) }); i < 0 {
		meant = diag.Nearest(key, Names(form.Keys))
	} else if hint = form.Misplaced[i].Hint; form.Misplaced[i].Refusal != "" {
		v.doc.failAt(p.key, key+" "+form.Misplaced[i].Refusal, hint)
		return ""
	}
	switch {
	case v.Path == "" && (strings.HasPrefix(key, "x_") || (meant == "" || slices.Contains(form.Recent, meant)) && v.doc.uses[p.value] != nil):
		return "" // it is only there to hold an anchor
	case meant != "":
		hint = strings.TrimSpace(diag.DidYouMean(meant))
	case v.node.Style&yaml.FlowStyle != 0 && isNull(p.value):
		hint = "Between { and }, a comma ends a value, and a colon needs a space after it. Put text with commas in quotes."
	}
	v.doc.failAt(p.key, "unknown key "+diag.Quote(p.key.Value), cmp.Or(hint, form.summary()))
	return meant
}

func (f Form) summary() string {
	if len(f.Keys) == 1 {
		return "The only key of " + f.Name + " is " + f.Keys[0].Name + "."
	}
	return cmp.Or(f.Summary, "The keys of "+f.Name+" are "+diag.List(Names(f.Keys))+".")
}

type pair struct {
	key, value *yaml.Node
	inherited  bool
}

// pairs returns a mapping's own pairs, and then those that it takes from merge keys, of which earlier ones win.
func (d *document) pairs(mapping *yaml.Node, identity func(string) string) []pair {
	if mapping == nil {
		return nil
	}
	var pairs, merged []pair
	seen := map[string]*yaml.Node{}
	for entry := range slices.Chunk(mapping.Content, 2) {
		key, value := resolve(entry[0]), entry[1]
		switch first := seen[identity(key.Value)]; {
		case key.Kind != yaml.ScalarNode:
			d.failAt(key, "a key must be a plain word", "If this is text with brackets or braces, put it in quotes.")
		case key.Tag == "!!merge":
			for _, from := range itemsOf(value) {
				if resolve(from).Kind == yaml.MappingNode {
					merged = append(merged, d.pairs(resolve(from), identity)...)
				} else {
					d.failAt(from, "<< can only merge keys with values", "Write <<: *name, where &name marks a block of keys.")
				}
			}
		case first != nil:
			d.failAt(key, fmt.Sprintf("the key %s is repeated: it is on line %d already", diag.Quote(key.Value), first.Line),
				"Keep one of the two. If a new item of a list starts here, put a dash before its first key.")
		default:
			seen[identity(key.Value)] = key
			pairs = append(pairs, pair{key: key, value: value})
		}
	}
	for _, p := range merged {
		if name := identity(p.key.Value); seen[name] == nil {
			seen[name] = p.key
			pairs = append(pairs, pair{p.key, p.value, true})
		}
	}
	return pairs
}
