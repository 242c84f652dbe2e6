package text

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"pearlbook/engine/diag"
)

// definition is a note, or the line that gives the address of a link's label.
type definition struct {
	*reader
	node ast.Node
}

// noteParser leaves each note where it stands. Goldmark would gather them, and drop those that nothing cites.
type noteParser struct{ parser.BlockParser }

func (noteParser) Close(node ast.Node, _ input.Reader, context parser.Context) {
	r, label := context.(*reader), string(node.(*extended.Footnote).Ref)
	if _, taken := r.notes[strings.ToLower(label)]; taken {
		r.refuse(node.Pos(), "there are two notes with the label "+diag.Quote(label), "Give each its own.")
	}
	r.notes[strings.ToLower(label)] = definition{r, node}
	r.limit(node.Pos(), len(r.notes), maxNotes, "a text", "notes")
}

var citation = regexp.MustCompile(`^\[\^([^\[\]^]{1,200})\]`)

func (c cursor) citation() ast.Node {
	if bytes.HasPrefix(c.line, []byte("![^")) { // which starts no picture
		c.in.Advance(1)
		return ast.NewTextSegment(input.NewSegment(c.start, c.start+1))
	}
	found := c.take(citation)
	if found == nil {
		return nil
	}
	return act(func(b *builder) {
		note, known := b.notes[strings.ToLower(string(found[1]))]
		if !known {
			b.refuse(c.start, "there is no note with the label "+diag.Quote(string(found[1])), "Write it on a line of its own, as in [^1]: The note.")
		}
		b.cite(note)
	})
}

// cite writes a note's number.
func (b *builder) cite(note definition) {
	if !slices.Contains(b.cited, note) {
		b.cited = append(b.cited, note)
		b.limit(b.offset, len(b.cited), maxNotes, "a text", "notes")
	}
	if b.lastPiece().Note > 0 {
		b.write(styles["sup"], ",")
	}
	number := slices.Index(b.cited, note) + 1
	b.write(Span{Superscript: true, Verbatim: true, Note: number}, strconv.Itoa(number))
}

// withNotes returns a text's blocks and then that of its notes, if it has any.
func (d *document) withNotes(blocks []Block) []Block {
	var notes [][]Block
	for i := 0; i < len(d.cited); i++ { // a note may cite more
		notes = append(notes, d.cited[i].blocks(d.cited[i].node))
	}
	for _, each := range d.definitions {
		each.checkUsed()
	}
	if notes == nil {
		return blocks
	}
	return append(blocks, Block{Kind: Notes, Ordered: true, Start: 1, Items: notes})
}

// checkUsed refuses a note or an address that would vanish. An address of nothing, as in "[//]: # (words)", is a way to write a comment.
func (d definition) checkUsed() {
	switch link, isLink := d.node.(*ast.LinkReferenceDefinition); {
	case !isLink && !slices.Contains(d.cited, d):
		d.refuse(d.node.Pos(), "nothing refers to this note", "Put its label, such as [^1], in the text, or remove the note.")
	case isLink && len(link.Destination) > 1 && !bytes.HasPrefix(link.Destination, []byte("data:")) && !d.usedLinks[util.ToLinkReference(link.Label)]:
		d.refuse(link.Lines().At(0).Start, "this line gives the address of a link that the text does not use", `Remove it, or write \[ to print it.`)
	}
}

// Reference records each label whose address goldmark finds for a link.
func (d *document) Reference(label string) (link parser.Reference, found bool) {
	link, found = d.Context.Reference(label)
	d.usedLinks[label] = found
	return link, found
}
