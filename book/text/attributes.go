package text

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	input "github.com/yuin/goldmark/text"
)

const attributePattern = `([#.])([^\s{}]+)|([\w-]*) ?= ?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|([^\s{}<>"']+))|-`

var (
	attribute  = regexp.MustCompile(attributePattern)
	bracedList = regexp.MustCompile(`^\{(?:\s*(?:` + attributePattern + `))+\s*\}`)
)

// readAttributes passes over Pandoc's attributes in braces, if they come next, and gives them to a node.
func (c cursor) readAttributes(node ast.Node) bool {
	found := c.in.FindSubMatch(bracedList)
	if found != nil {
		setAttributes(node, found[0])
	}
	return found != nil
}

// setAttributes reads the attributes of HTML or of Pandoc, whose {=html} has the key "".
func setAttributes(node ast.Node, list []byte) {
	for _, found := range attribute.FindAllSubmatch(list, -1) {
		switch value := string(slices.Concat(found[4:]...)); {
		case string(found[1]) == ".":
			node.SetAttributeString("class", attributeOf(node, "class")+" "+string(found[2]))
		case string(found[1]) == "#":
			node.SetAttributeString("id", unescape(found[2]))
		case bytes.ContainsRune(found[0], '=') && found[1] == nil:
			node.SetAttribute(bytes.ToLower(found[3]), html.UnescapeString(strings.ReplaceAll(value, `\"`, `"`)))
		}
	}
}

func attributeOf(node ast.Node, name string) string {
	value, _ := node.AttributeString(name)
	text, _ := value.(string)
	return text
}

// attributes reads braces after a picture, a link or code, or at the end of a heading. Elsewhere they are text.
func (c cursor) attributes() ast.Node {
	owner := c.parent.LastChild()
	if space, isText := owner.(*ast.Text); isText && string(space.Value(c.source)) == " " && is[*ast.Image](space.PreviousSibling()) {
		owner = space.PreviousSibling()
	}
	hasOwner := is[*ast.Image](owner) || is[*ast.Link](owner) || is[*ast.CodeSpan](owner)
	if hasOwner && c.readAttributes(owner) || is[*ast.Heading](c.parent) && c.readAttributes(c.parent) && c.in.Peek() == input.EOF {
		return &element{}
	}
	return nil
}
