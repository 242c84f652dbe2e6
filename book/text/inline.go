package text

import (
	"bytes"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
)

// wrap is the piece for a line's end that only wraps the source.
const wrap = "\r"

// spans returns the text of a node that can hold nothing else, such as a picture's caption.
func (r *reader) spans(node ast.Node) (spans []Span) {
	for i, block := range r.blocks(node) {
		if block.Kind != Paragraph {
			r.refuse(node.Pos(), "a picture or QR code stands where only text can", "Give it a paragraph of its own.")
		}
		if i > 0 {
			spans = append(spans, Span{Text: "\n"})
		}
		spans = append(spans, block.Text...)
	}
	return spans
}

// text writes a run of text nodes up to the end of their line, and returns the last.
func (b *builder) text(node *ast.Text, style Span) ast.Node {
	start := node.Segment.Start
	for !node.SoftLineBreak() && !node.HardLineBreak() {
		next, isText := node.NextSibling().(*ast.Text)
		if !isText || next.Segment.Start != node.Segment.Stop {
			break
		}
		node = next
	}
	typed := b.source[start:node.Segment.Stop]
	b.limitSize(start, b.size+len(typed))
	b.checkNoMarkup(start, typed)
	if node.NextSibling() == nil && node.Parent().Type() == ast.TypeBlock && !bytes.HasSuffix(typed, []byte(`\\`)) && !is[*extended.TableCell](node.Parent()) {
		typed = bytes.TrimSuffix(typed, []byte(`\`)) // Pandoc's line break, at the end of a paragraph
	}
	if style.Superscript || style.Subscript {
		typed = bytes.ReplaceAll(typed, []byte(`\ `), []byte(" "))
	}
	b.write(style, unescape(typed))
	switch {
	case node.HardLineBreak(), node.SoftLineBreak() && (b.keepLines || b.inTitle) && b.pieces != nil && b.lastPiece().Text != "\n":
		b.write(style, "\n")
	case node.SoftLineBreak():
		b.write(style, wrap)
	}
	b.inTitle = b.inTitle && !node.SoftLineBreak() && !node.HardLineBreak()
	return node
}

func (b *builder) code(node *ast.CodeSpan, style Span) {
	var code strings.Builder
	for part := node.FirstChild(); part != nil; part = part.NextSibling() {
		code.Write(part.(*ast.Text).Value(b.source))
	}
	typed := code.String()
	if is[*extended.TableCell](node.Parent()) {
		typed = strings.ReplaceAll(typed, `\|`, "|")
	}
	if attributeOf(node, "") == "" {
		b.write(style.with(styles["code"]), strings.ReplaceAll(typed, "\n", " "))
	} else if blocks := b.newReader(typed, b.lineAt(b.offset)).read(0, true); blocks != nil { // markup of another format
		b.add(blocks...)
	}
}

// unprinted matches the classes and styles of Word's comments and tracked deletions, and of hidden HTML.
var unprinted = regexp.MustCompile(`\b(?:comment-start|comment-end|deletion|hidden)\b|display: *none`)

func (b *builder) element(e *element, style Span) {
	look := attributeOf(e, "class") + " " + attributeOf(e, "style")
	if unprinted.MatchString(look) {
		return
	}
	switch e.tag {
	case "br":
		b.write(style, "\n")
	case "a":
		b.link(e, attributeOf(e, "href"), attributeOf(e, "title"), style)
	case "img":
		b.picture(e, attributeOf(e, "src"), attributeOf(e, "title"))
	case "figcaption":
		if b.add(); b.last(Picture) == nil {
			b.refuse(e.Pos(), "this <figcaption> follows no picture", "Put it after its <img>, or write it as plain words.")
		}
		b.last(Picture).Text = b.spans(e)
	case "table":
		b.htmlTable(e)
	case "ul", "ol":
		b.htmlList(e)
	case "p", "figure", "div", "center", "blockquote":
		b.add()
		b.read(e, style)
		b.add()
	case inlineNoteTag:
		b.cite(definition{b.reader, e})
	default:
		b.read(e, style.with(styles[e.tag]).with(Span{
			SmallCaps:  strings.Contains(look, "smallcaps") || strings.Contains(look, "small-caps"),
			Underlined: strings.Contains(look, "underline") || slices.Contains(strings.Fields(look), "ul"),
		}))
	}
}

// aside matches a destination that is only a word, as in [optional](recommended).
var aside = regexp.MustCompile(`^[\pL\pN]+$`)

// link writes a link's words, or its address if it has none. The title "qr" asks for a QR code instead.
func (b *builder) link(node ast.Node, destination, title string, style Span) {
	if strings.EqualFold(title, "qr") {
		b.qrCode(destination, b.spans(node))
		return
	}
	b.count(len(destination))
	linked, before := style.with(Span{Link: addressOf(destination), Heading: headingOf(destination)}), b.size
	if b.read(node, linked); linked.Link != "" && (b.size == before || len(b.pieces) == 0) {
		b.write(linked.with(styles["code"]), PrintedAddress(linked.Link))
	}
	if aside.MatchString(destination) {
		title = strings.TrimSpace(destination + " " + title)
	}
	if title != "" {
		b.write(style, " ("+title+")")
	}
}

func (b *builder) write(style Span, text string) {
	style.Text = text
	if text != "" {
		style.Bold = style.Bold || b.inTitle
		b.pieces = append(b.pieces, style)
		b.count(len(text))
	}
}

func (b *builder) count(size int) {
	b.size += size
	b.limitSize(b.offset, b.size)
}

func (b *builder) lastPiece() Span {
	if len(b.pieces) == 0 {
		return Span{}
	}
	return b.pieces[len(b.pieces)-1]
}

// join makes one span of each run of pieces in one style. No space is left at either end,
// after another, or where the source wraps between Chinese or Japanese characters.
func join(pieces []Span) (spans []Span) {
	var texts [][]byte
	last := ' '
	for i, piece := range pieces {
		text := strings.ReplaceAll(piece.Text, wrap, " ")
		if last == ' ' || last == '\n' {
			text = strings.TrimLeft(text, " \t")
		}
		if piece.Text == wrap && i+1 < len(pieces) {
			if next, _ := utf8.DecodeRuneInString(pieces[i+1].Text); isUnspaced(last) && isUnspaced(next) {
				text = ""
			}
		}
		piece.Text = ""
		if text == "" {
			continue
		}
		if len(spans) == 0 || spans[len(spans)-1] != piece {
			spans, texts = append(spans, piece), append(texts, nil)
		}
		texts[len(texts)-1] = append(texts[len(texts)-1], text...)
		last, _ = utf8.DecodeLastRuneInString(text)
	}
	for i := range spans {
		if spans[i].Text = string(texts[i]); i == len(spans)-1 {
			spans[i].Text = strings.TrimRight(spans[i].Text, " \t")
		}
	}
	return slices.DeleteFunc(spans, func(s Span) bool { return s.Text == "" })
}

// literal returns text in which goldmark looks for no markup, such as a picture's caption.
func (r *reader) literal(offset int, typed []byte) string {
	if hasComment(escapedMark.ReplaceAll(typed, []byte(" "))) {
		r.refuse(offset, "a comment stands inside a link or a caption", "Move it out.")
	}
	return strings.ReplaceAll(unescape(typed), "\n", " ")
}

var (
	escapedMark = regexp.MustCompile(`\\[[:punct:]]`)
	escapes     = regexp.MustCompile(`\\[[:punct:]]|&#?\w{1,32};`)
)

// unescape resolves backslash escapes and character references.
func unescape(typed []byte) string {
	if !bytes.ContainsAny(typed, `\&`) {
		return string(typed)
	}
	return escapes.ReplaceAllStringFunc(string(typed), func(escape string) string {
		if escape[0] == '\\' {
			return escape[1:]
		}
		return html.UnescapeString(escape)
	})
}
