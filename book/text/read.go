package text

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"

	"pearlbook/engine/diag"
)

// The limits of one text.
const (
	maxBytes    = 1 << 20 // apart from its data: pictures
	maxDepth    = 6       // of lists, quotations and tables
	maxMarks    = 1000    // of style, code and links in a paragraph, which goldmark matches in quadratic time
	maxPictures = 100
	maxNotes    = 500
	maxTables   = 100
	maxColumns  = 20
	maxRows     = 1000
)

// Source is a Markdown text with what is needed to read it.
type Source struct {
	Markdown string

	// KeepLines is for a notice such as a copyright. Its line ends are kept and it has
	// only paragraphs, so that "1. Auflage" starts no list.
	KeepLines bool

	Place func(line int) diag.Place

	// Picture returns the file of a picture. It is given one with a Path as the text has it, or with the Data that
	// the text holds. With anywhere, the file may lie in any folder, as for Obsidian's ![[name]].
	Picture func(named File, anywhere bool) (File, *diag.Problem)
}

// Read parses CommonMark with what Pandoc, Google Docs and Obsidian add to it. What cannot be set as its
// author meant is refused, with a [diag.Problems]. Punctuation stays as it was typed: see [PunctuateBlocks].
func Read(s Source) (blocks []Block, err error) {
	defer func() {
		stop := recover()
		if problems, isRefusal := stop.(diag.Problems); isRefusal {
			err = problems
		} else if stop != nil {
			panic(stop)
		}
	}()
	d := &document{Source: s, Context: parser.NewContext(), notes: map[string]definition{}, usedLinks: map[string]bool{}}
	r := d.newReader(strings.ReplaceAll(strings.ToValidUTF8(s.Markdown, "\ufffd"), "\r\n", "\n"), 1)
	r.checkSize()
	return d.withNotes(r.read(r.frontMatterEnd(), s.KeepLines)), nil
}

// document is what the parts of one text share.
type document struct {
	Source
	parser.Context

	definitions []definition
	notes       map[string]definition // by their labels
	cited       []definition          // in the order of their numbers
	usedLinks   map[string]bool

	size, pictures, tables, depth int // so far
	hasStarredWord                bool
}

// reader reads a text, or a part that was cut out of one, such as a table's cell. It is the context that goldmark hands to each hook.
type reader struct {
	*document
	source    []byte // its last line ends too
	firstLine int

	marks    int        // in the paragraph so far
	open     []*element // of the paragraph, the innermost last
	unpassed []int      // the offsets of comments whose lines are left out, until their marks are read
}

func (d *document) newReader(source string, firstLine int) *reader {
	return &reader{document: d, source: []byte(strings.TrimSuffix(source, "\n") + "\n"), firstLine: firstLine}
}

// read returns the blocks of the source from an offset on.
func (r *reader) read(offset int, paragraphsOnly bool) []Block {
	in := input.NewReader(r.source)
	in.Advance(offset)
	root := newParser(paragraphsOnly, r.KeepLines).Parse(in, parser.WithContext(r))
	if len(r.unpassed) > 0 {
		r.refuse(r.unpassed[0], "a comment starts inside a link or code", `Move it out, or write \ before its first mark to print it.`)
	}
	return r.blocks(root)
}

func (r *reader) lineAt(offset int) int {
	return r.firstLine + bytes.Count(r.source[:min(max(offset, 0), len(r.source)-1)], []byte("\n"))
}

// lineFrom returns the rest of a line, without its end.
func (r *reader) lineFrom(offset int) []byte {
	line, _, _ := bytes.Cut(r.source[min(offset, len(r.source)):], []byte("\n"))
	return line
}

// refuse ends the reading with a panic, since goldmark's hooks can return no error.
func (r *reader) refuse(offset int, message, hint string) {
	panic(diag.Problems{{Place: r.Place(r.lineAt(offset)), Message: message, Hint: hint}})
}

// limit refuses a text that has more of something than it may.
func (r *reader) limit(offset, count, most int, whole, things string) {
	if count > most {
		r.refuse(offset, fmt.Sprintf("%s has more than %d %s", whole, most, things), "Divide it, or leave some out.")
	}
}

func (r *reader) limitDepth(offset, depth int) {
	if depth > maxDepth {
		r.refuse(offset, fmt.Sprintf("lists or quotations are nested more than %d deep", maxDepth), "Move the inner items further out.")
	}
}

func (r *reader) limitSize(offset, size int) {
	if size > maxBytes {
		r.refuse(offset, "the text is longer than 1 MB, with the addresses of its links", "Divide it into several files.")
	}
}

// checkSize refuses a long text before it is parsed.
func (r *reader) checkSize() {
	offset, size := 0, 0
	for part := range bytes.SplitAfterSeq(r.source[:len(r.source)-1], []byte(";base64,")) {
		words := part
		if offset > 0 {
			words = bytes.TrimLeft(part, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
		}
		offset, size = offset+len(part), size+len(words)
		r.limitSize(offset-(size-maxBytes), size)
	}
}
