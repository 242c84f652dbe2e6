package text

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"

	"pearlbook/engine/diag"
)

// element is an inline node for what CommonMark lacks. It has the name of the HTML tag for the same thing, if
// there is one, so that 3^rd^ and 3<sup>rd</sup> are read alike. With no name, it stands for nothing.
type element struct {
	ast.Emphasis
	tag string

	closer input.Segment     // where its closing mark is, unless that is a tag
	bottom *parser.Delimiter // the last mark of emphasis before it
}

// inlineNoteTag is for the element that holds a note, which HTML lacks.
const inlineNoteTag = "^["

// styles gives the tags that only change the style of their text.
var styles = map[string]Span{
	"b": {Bold: true}, "strong": {Bold: true}, "i": {Italic: true}, "em": {Italic: true}, "cite": {Italic: true},
	"s": {Struck: true}, "del": {Struck: true}, "strike": {Struck: true}, "u": {Underlined: true}, "ins": {Underlined: true},
	"sup": {Superscript: true}, "sub": {Subscript: true}, "code": {Verbatim: true}, "kbd": {Verbatim: true},
	"span": {}, "mark": {}, "font": {}, "small": {},
}

func (c cursor) begin(e *element) ast.Node {
	e.SetPos(c.start)
	e.bottom = c.LastDelimiter()
	c.open = append(c.open, e)
	return e
}

// end makes the innermost open element the parent of all that follows it.
func (c cursor) end() ast.Node {
	e := c.open[len(c.open)-1]
	c.open = c.open[:len(c.open)-1]
	if e.Parent() != c.parent {
		c.refuseUnpaired(e.Pos())
	}
	parser.ProcessDelimiters(e.bottom, c.reader)
	for e.NextSibling() != nil {
		e.AppendChild(e, e.NextSibling())
	}
	return e
}

func (r *reader) refuseUnpaired(offset int) {
	r.refuse(offset, "the mark at "+diag.Quote(string(r.lineFrom(offset)))+" has no partner in its paragraph",
		`Close each mark, the inner ones first, or write \ before it to print it.`)
}

// brackets begins a note, as in ^[words], or a span with attributes, as in [words]{.smallcaps}.
func (c cursor) brackets() ast.Node {
	const longestSpan = 1 << 13
	e := &element{tag: "span"}
	switch ahead := c.source[c.start:min(c.start+longestSpan, len(c.source))]; {
	case bytes.HasPrefix(ahead, []byte("^[")):
		e.tag = inlineNoteTag
		c.in.Advance(1)
	case ahead[0] != '[' || !bytes.Contains(ahead, []byte("]{")):
		return nil
	}
	c.in.Advance(1)
	line, inside := c.in.Position()
	if _, closed := c.in.FindClosure('[', ']', input.FindClosureOptions{CodeSpan: true, Nesting: true, Newline: true, Advance: true}); !closed {
		return nil
	}
	closer := c.offset() - 1
	isRaised := strings.ContainsRune("({^", rune(c.in.Peek())) // as a link or a span in superscript is
	if e.tag == inlineNoteTag && isRaised || e.tag != inlineNoteTag && !c.readAttributes(e) {
		return nil
	}
	e.closer = input.NewSegment(closer, c.offset())
	c.in.SetPosition(line, inside)
	return c.begin(e)
}

// scripted matches a superscript or subscript. Only letters and digits run on into a word, so that a^n+b^n and 5~6,7~8 have none.
var scripted = regexp.MustCompile(`^[\^~](?:([\pL\pN]{1,200})[\^~]|((?:\\.|[^\s^~\\]){1,200})[\^~](?:[^\pL\pN]|$))`)

var scriptTags = map[byte]string{'^': "sup", '~': "sub"}

// script begins a superscript or a subscript. The marks of ^_^, ~Jane~ and 5~6日7~8 are text.
func (c cursor) script() ast.Node {
	mark, before, found := c.line[0], c.in.PrecendingCharacter(), scripted.FindSubmatch(c.line)
	if found == nil || before == rune(mark) {
		return nil
	}
	words := string(found[1]) + string(found[2])
	closer := c.start + 1 + len(words)
	if c.source[closer] != mark || strings.Trim(words, "_*.") == "" || mark == '~' && (unicode.IsSpace(before) || strings.ContainsFunc(words, isEastAsian)) {
		return nil
	}
	c.in.Advance(1)
	return c.begin(&element{tag: scriptTags[mark], closer: input.NewSegment(closer, closer+1)})
}

// closer ends the innermost open element at its closing mark.
func (c cursor) closer() ast.Node {
	if len(c.open) == 0 || c.open[len(c.open)-1].closer.Start != c.start {
		return nil
	}
	end := c.open[len(c.open)-1].closer.Stop
	c.skipTo(end)
	c.in.Advance(end - c.offset())
	return c.end()
}

var (
	calloutMarker = regexp.MustCompile(`^\[![\w-]+(?:\|[^\]]*)?\][+-]?[ \t]*`)
	// Obsidian marks tasks that are begun, put off or dropped, and those are not done.
	taskBox = regexp.MustCompile(`^\[(?:([xX])|[ />-])\](?:\s+|$)`)
)

// opening reads the marker that starts one of Obsidian's callouts, or the box that starts a task.
func (c cursor) opening() ast.Node {
	switch container := c.parent.Parent(); {
	case c.parent.HasChildren():
	case is[*ast.Blockquote](container) && c.take(calloutMarker) != nil:
		return act(func(b *builder) { b.inTitle = true })
	case is[*ast.ListItem](container) && c.parent.PreviousSibling() == nil:
		if found := c.take(taskBox); found != nil {
			return act(func(b *builder) { b.task = map[bool]Task{false: ToDo, true: Done}[found[1] != nil] })
		}
	}
	return nil
}

var typedApostrophe = regexp.MustCompile("^`\\pL")

// code leaves a backtick within a word as text, since people type it for an apostrophe.
func (c cursor) code() ast.Node {
	if isSpacedWord(c.in.PrecendingCharacter()) && typedApostrophe.Match(c.line) {
		return nil
	}
	return parser.NewCodeSpanParser().Parse(c.parent, c.in, c.reader)
}
