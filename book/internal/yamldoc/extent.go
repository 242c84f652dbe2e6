package yamldoc

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"pearlbook/internal/diag"
	"pearlbook/internal/source"
)

const (
	maxDepth = 32
	// maxWeight bounds the text that a document comes to when every alias is written out.
	maxWeight = 4 * source.Megabyte
	// A node weighs this much besides its text, since it costs more to read than a letter does.
	nodeWeight = 8
)

// extent is the size of a node with every alias written out.
type extent struct{ weight, depth int }

// checkExtent refuses cycles, alias bombs and deep nesting in one pass over the nodes
// as they are written, so that later walks can follow aliases freely.
func (d *document) checkExtent(root *yaml.Node) bool {
	_, ok := d.measure(root, 0, map[*yaml.Node]extent{})
	return ok
}

func (d *document) measure(node *yaml.Node, level int, anchored map[*yaml.Node]extent) (extent, bool) {
	size := extent{weight: nodeWeight + len(node.Value)}
	if node.Kind == yaml.AliasNode {
		d.aliased[node.Alias] = true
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
	for _, child := range node.Content {
		part, ok := d.measure(child, level+1, anchored)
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
