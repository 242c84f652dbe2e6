package yamldoc

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"pearlbook/book/source"
	"pearlbook/engine/diag"
)

// document is one file. The parser is given cleaned lines, while messages show them as they were typed.
type document struct {
	reader       *Reader
	file         string
	typed, lines []string
	root         *yaml.Node              // nil if the text cannot be read
	uses         map[*yaml.Node][]string // the keys under which each anchor is used
	flags        map[*yaml.Node]string   // in place of lines, the name of each node's flag
	unreadable   map[*yaml.Node]bool     // those that have no text, and have been reported for it
	done         map[task]bool
}

// task is a check of a node, or a message about it.
type task struct {
	node *yaml.Node
	what string
}

func (r *Reader) newDocument(file, text string) *document {
	d := &document{
		reader: r, file: file, typed: strings.Split(text, "\n"), lines: strings.Split(text, "\n"),
		uses: map[*yaml.Node][]string{}, unreadable: map[*yaml.Node]bool{}, done: map[task]bool{},
	}
	r.documents = append(r.documents, d)
	return d
}

// once reports whether a task is new. Aliases bring a node up again and again, and searching a long line is slow.
func (d *document) once(node *yaml.Node, what string) bool {
	isNew := !d.done[task{node, what}]
	d.done[task{node, what}] = true
	return isNew
}

func (d *document) fail(place diag.Place, message, hint string) {
	d.reader.Add(diag.Problem{Place: place, Message: message, Hint: hint})
}

// report records a fault at a node.
func (d *document) report(node *yaml.Node, fault diag.Problem) {
	if d.reader.hasRoom(fault.Warning) && d.once(node, fault.Message) {
		fault.Place = d.placeOf(node)
		d.reader.Add(fault)
	}
}

func (d *document) failAt(node *yaml.Node, message, hint string) {
	d.report(node, diag.Problem{Message: message, Hint: hint})
}

// span returns the place of the bytes from start to end of a cleaned line.
func (d *document) span(line, start, end int) diag.Place {
	text := d.lines[line-1]
	return d.place(line, utf8.RuneCountInString(text[:start])+1, utf8.RuneCountInString(text[start:end]))
}

func (d *document) place(line, column, width int) diag.Place {
	line = min(max(line, 1), len(d.typed))
	return diag.Span(d.file, line, max(column, 1), width, d.typed[line-1])
}

// rest returns what stands on a node's line from the node's start.
func (d *document) rest(node *yaml.Node) string {
	if node.Line < 1 || node.Line > len(d.lines) {
		return ""
	}
	return diag.From(d.lines[node.Line-1], node.Column)
}

// placeOf returns the place of a node, as far as it lies on its first line.
func (d *document) placeOf(node *yaml.Node) diag.Place {
	if d.flags != nil {
		return diag.Place{File: d.flags[node]}
	}
	rest := strings.TrimRightFunc(d.rest(node), unicode.IsSpace)
	switch {
	case node.Kind == yaml.AliasNode:
		rest = "*" + node.Value
	case node.Kind != yaml.ScalarNode:
		rest, _, _ = strings.Cut(rest, " #")
	case node.Style&(yaml.DoubleQuotedStyle|yaml.SingleQuotedStyle) != 0 && rest != "":
		if end := strings.IndexByte(rest[1:], rest[0]); end >= 0 {
			rest = rest[:end+2]
		}
	case node.Style&yaml.TaggedStyle != 0:
	default:
		if start := strings.Index(rest, node.Value); start >= 0 {
			rest = rest[:start+len(node.Value)]
		}
	}
	return d.place(node.Line, node.Column, utf8.RuneCountInString(strings.TrimRight(rest, " ")))
}

const (
	maxDepth = 32
	// maxWeight bounds the text that a document comes to when every alias is written out.
	maxWeight = 4 * source.Megabyte
	// A node weighs this much besides its text, since it costs more to read than a letter does.
	nodeWeight = 8
)

// extent is the size of a node with every alias written out.
type extent struct{ weight, depth int }

// measure refuses cycles, alias bombs and deep nesting in one pass over the nodes as they
// are written, so that later walks can follow aliases freely. The node stands under a key.
func (d *document) measure(node *yaml.Node, key string, level int, anchored map[*yaml.Node]extent) (extent, bool) {
	size := extent{weight: nodeWeight + len(node.Value)}
	if node.Kind == yaml.AliasNode {
		d.uses[node.Alias] = append(d.uses[node.Alias], fold(key))
		var finished bool
		// An anchor comes before its aliases, so one that is not measured yet encloses this one.
		if size, finished = anchored[node.Alias]; !finished {
			d.failAt(node, fmt.Sprintf("the alias %s stands inside its own anchor", diag.Quote("*"+node.Value)),
				"Nothing can contain itself. Remove the alias.")
			return size, false
		}
	}
	if level+size.depth > maxDepth {
		d.failAt(node, tooDeep, tooDeepHint)
		return size, false
	}
	for i, child := range node.Content {
		under := key
		if node.Kind == yaml.MappingNode && i%2 == 1 && node.Content[i-1].Tag != "!!merge" {
			under = node.Content[i-1].Value
		}
		part, ok := d.measure(child, under, level+1, anchored)
		if !ok {
			return size, false
		}
		size = extent{size.weight + part.weight, max(size.depth, part.depth+1)}
		if size.weight > maxWeight {
			d.failAt(child, fmt.Sprintf("with its aliases written out, the file passes the limit of %d MB", maxWeight/source.Megabyte),
				"Use fewer aliases (*name), above all inside other anchors.")
			return size, false
		}
	}
	if node.Anchor != "" {
		anchored[node] = size
	}
	return size, true
}

var tooDeep = fmt.Sprintf("this is nested more than %d levels deep", maxDepth)

const tooDeepHint = "No key needs more than a few levels. Check the brackets and the indentation."
