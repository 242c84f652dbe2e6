// Package text holds a book's words apart from any paper or screen. It reads Markdown
// into blocks, and gives plain text the punctuation of its language.
package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
)

// Kind is the kind of a block.
type Kind string

// The kinds of block.
const (
	Paragraph Kind = ""
	Heading   Kind = "heading"
	List      Kind = "list"
	Figures   Kind = "figures" // a row of boards, or a single one beside its caption
	Divider   Kind = "divider" // a pause between paragraphs
	Picture   Kind = "picture" // a publisher's own, above its caption
	Code      Kind = "link"    // set as a QR code
	PageBreak Kind = "page break"
	Quotation Kind = "quotation"
	Table     Kind = "table"
	Notes     Kind = "notes" // the last block of a text that has footnotes
)

// Block is a part of a text that starts on a line of its own.
type Block struct {
	Kind    Kind
	Text    []Span     // of a paragraph, heading or QR code, or the caption of a picture or table
	Level   int        // of a heading, from 1
	ID      string     // of a heading, if one was typed, as in {#id}
	Target  int        // a heading's number among those of a book that links can lead to, from 1
	Image   *Image     // of a picture
	Address string     // of a QR code: it starts with http://, https:// or mailto:
	Items   [][]Block  // a list's items, the notes in order, or a quotation's one body
	Ordered bool       // whether a list is numbered
	Start   int        // a numbered list's first number
	Markers []string   // of a list's items, where they were typed: see [Block.Marker]
	Task    Task       // of the paragraph that starts a list's item
	Head    []Cell     // a table's row of column titles, if it has one
	Rows    [][]Cell   // a table's other rows, which are all of one length
	Figures []Figure   // of a row of boards
	Keep    bool       // whether it stays on one page with the next block
	Place   diag.Place // of a table or picture, which may prove unfit only when it is set
}

// Marker returns what stands before an item of a list, such as "3." or "(b)". A definition has nothing.
func (b Block) Marker(item int) string {
	switch {
	case b.Markers != nil:
		return b.Markers[item]
	case b.Ordered:
		return strconv.Itoa(b.Start+item) + "."
	}
	return "•"
}

// Span is text in one style. A newline in it is a forced line break.
type Span struct {
	Text string

	Bold, Italic, Struck, Underlined, SmallCaps, Superscript, Subscript bool

	Verbatim bool   // code or an address, whose punctuation stays as it was typed
	Link     string // the web or mail address that the text leads to, or "#" and an anchor in the book
	Heading  string // the name of a heading that it is meant to lead to, which the book may lack
	Note     int    // the number of the note that the text refers to, from 1
}

// with returns a style with another's added.
func (s Span) with(more Span) Span {
	return Span{
		Bold: s.Bold || more.Bold, Italic: s.Italic || more.Italic, Struck: s.Struck || more.Struck,
		Underlined: s.Underlined || more.Underlined, SmallCaps: s.SmallCaps || more.SmallCaps,
		Superscript: s.Superscript || more.Superscript, Subscript: s.Subscript || more.Subscript,
		Verbatim: s.Verbatim || more.Verbatim, Link: cmp.Or(s.Link, more.Link), Heading: cmp.Or(s.Heading, more.Heading),
	}
}

// Task says whether a list's item has a box, and whether that is ticked.
type Task uint8

// The states of a task.
const (
	NoTask Task = iota
	ToDo
	Done
)

// Cell is a cell of a table.
type Cell struct {
	Blocks []Block
	Align  Align
}

// Align is the side of its column that a cell's text keeps to.
type Align string

// The alignments.
const (
	AlignLeft   Align = ""
	AlignCenter Align = "center"
	AlignRight  Align = "right"
)

// File is a file's path and contents.
type File = layouts.Attachment

// Pixel is the size of a picture's pixel in a browser, and so on paper unless a width is given.
const Pixel = layouts.Inch / 96

// Image is a publisher's JPEG or PNG.
type Image struct {
	File  File
	Alt   string         // describes it to a reader who cannot see it
	Width layouts.Length // 0 unless it was given as a length
	Share float64        // of the column's width; 0 unless it was given in per cent
}

// Figure is a caption with its diagram, or with one for each branch of a fork.
type Figure struct {
	Diagrams []teach.Diagram
	Caption  []Span
	Verdict  Verdict
	Alt      string // what a listener is told in place of each diagram
}

// Verdict names the sign that says whether a figure keeps a rule or breaks it.
type Verdict string

// The verdicts.
const (
	NoVerdict Verdict = ""
	Right     Verdict = "tick"
	Wrong     Verdict = "cross"
)

// Plain returns the text of spans without their styles and the numbers of their notes.
func Plain(spans []Span) string {
	var text strings.Builder
	for _, span := range spans {
		if span.Note == 0 {
			text.WriteString(span.Text)
		}
	}
	return text.String()
}

// All returns some blocks and all those within them.
func All(blocks []Block) (all []Block) {
	for _, b := range blocks {
		all = append(append(all, b), All(slices.Concat(b.Items...))...)
		for _, cell := range slices.Concat(b.Head, slices.Concat(b.Rows...)) {
			all = append(all, All(cell.Blocks)...)
		}
	}
	return all
}

// Title returns the text of the first heading, or "" if there is none, and what is left to set below a title.
// The heading stays among the blocks if others come before it, or if it has what plain text would lose.
func Title(blocks []Block) (title string, rest []Block) {
	i := slices.IndexFunc(blocks, func(b Block) bool { return b.Kind == Heading })
	switch {
	case i < 0:
		return "", blocks
	case i > 0 || slices.ContainsFunc(blocks[0].Text, func(s Span) bool { return s.Note > 0 || s.Link != "" || s.Struck }):
		return Plain(blocks[i].Text), blocks
	}
	return Plain(blocks[0].Text), blocks[1:]
}
