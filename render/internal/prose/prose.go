// Package prose holds a book's words apart from any paper or screen: Markdown and
// the built-in intro as blocks, and the fixed words as filled-in labels.
package prose

import (
	"slices"
	"strings"
	"unicode"
)

// Kind is the kind of a block.
type Kind uint8

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	List
	Figures // a row of pictures, or a single one beside its caption
	Divider // a pause between paragraphs
	Picture // a publisher's own, above its caption
	Code    // a link as a QR code
	PageBreak
)

// Block is a part of a text that starts on a line of its own.
type Block struct {
	Kind    Kind
	Text    []Span    // of a paragraph, heading or link, or a picture's caption
	Level   int       // of a heading, from 1
	Image   *Image    // of a picture
	Address string    // of a link: it starts with http://, https:// or mailto:
	Items   [][]Block // of a list
	Ordered bool      // whether a list is numbered
	Start   int       // a numbered list's first number
	Figures []Figure
	Keep    bool // whether it stays on one page with the next block
}

// Span is text in one style. A newline in it is a forced line break.
type Span struct {
	Text         string
	Bold, Italic bool
}

// Plain returns the text of spans without their styles.
func Plain(spans []Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Title returns the text of the first heading, or "" if there is none, and what is left to set below a title.
// A heading that other blocks come before stays among them.
func Title(blocks []Block) (title string, rest []Block) {
	switch i := slices.IndexFunc(blocks, func(b Block) bool { return b.Kind == Heading && len(b.Text) > 0 }); i {
	case -1:
		return "", blocks
	case 0:
		return Plain(blocks[0].Text), blocks[1:]
	default:
		return Plain(blocks[i].Text), blocks
	}
}

// Unspaced reports whether a character belongs to Chinese or Japanese, which put no spaces between words.
func Unspaced(r rune) bool {
	const firstCJK = 0x2E80
	return r >= firstCJK && (unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Bopomofo) || unicode.Is(wideMarks, r))
}

// wideMarks are the punctuation and the full-width forms that those scripts share.
var wideMarks = &unicode.RangeTable{R16: []unicode.Range16{
	{Lo: 0x3000, Hi: 0x303F, Stride: 1}, {Lo: 0x30FB, Hi: 0x30FC, Stride: 1}, {Lo: 0xFF01, Hi: 0xFF65, Stride: 1},
}}
