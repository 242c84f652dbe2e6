package text

import (
	"bytes"
	"regexp"
	"slices"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var (
	// frontMatter starts with a key, which tells it from most text between two dividers.
	frontMatter = regexp.MustCompile(`\A\s*?(?:---[ \t]*\n(?:((?:\s*#.*\n)*\s*[\pL\pN_"'-][^:\n]*:\s(?s:.*?))(?m:^)(?:---|\.\.\.)|---)|\+\+\+[ \t]*\n(?s:.*?)\n\+\+\+)[ \t]*(?:\n|\z)`)
	usualKey    = regexp.MustCompile(`(?m)^\s*["']?(?:\p{Ll}[\pL\pN_-]*|(?i:(?:date )?(?:created|modified|updated)|title|author|date|tags|aliases|status))["']?:|^\pL+:(?: \S+)?$`)
	notYAML     = regexp.MustCompile(`(?m)^[^\s#:\]}-][^:\n]*$`)
)

// frontMatterEnd returns the offset at which the text itself starts.
func (r *reader) frontMatterEnd() int {
	found := frontMatter.FindSubmatch(r.source[:min(len(r.source), maxBytes)])
	if found == nil {
		return 0
	}
	if keys := found[1]; keys != nil && (!usualKey.Match(keys) || notYAML.Match(keys)) {
		r.refuse(bytes.Index(r.source, keys), "the lines between --- and --- may be text, or front matter that is not to be printed",
			"To print them, write *** for each ---. To hide them, give each a key in lower case, as in title: Welcome")
	}
	return len(found[0])
}

var doubledPercent = regexp.MustCompile(`^\d%%(?:[\s.,;)]|$)`)

// commentAt returns the offsets at which the closing mark of a comment starts and ends, or zeros if no comment starts at an offset.
func (r *reader) commentAt(offset int) (closer, end int) {
	for _, marks := range [][2]string{{"<!--", "-->"}, {"%%", "%%"}} {
		if !bytes.HasPrefix(r.source[offset:], []byte(marks[0])) {
			continue
		}
		const shortest = 2 // <!--> is a whole comment
		length := bytes.Index(r.source[offset+shortest:], []byte(marks[1]))
		if percent := doubledPercent.Match(r.source[max(offset-1, 0):]); percent && length < 0 {
			return 0, 0
		} else if percent && doubledPercent.Match(r.source[offset+shortest+length-1:]) {
			r.refuse(offset, "%% after a number may be a per cent sign, or start a comment", `Put a space before a comment, or write \%% to print the marks.`)
		}
		if length < 0 {
			r.refuse(offset, "this comment never ends", "End it with "+marks[1]+`, or write \`+marks[0]+" to print the mark.")
		}
		closer = offset + shortest + length
		return closer, closer + len(marks[1])
	}
	return 0, 0
}

func hasComment(text []byte) bool {
	return bytes.Contains(text, []byte("<!--")) || bytes.Contains(text, []byte("%%"))
}

// commentLines reads a comment that has its lines to itself.
func (c cursor) commentLines() ast.Node {
	_, end := c.commentAt(c.start + util.TrimLeftSpaceLength(c.lineFrom(c.start)))
	if end == 0 || !util.IsBlank(c.lineFrom(end)) {
		return nil
	}
	c.skipTo(end)
	return act(func(*builder) {})
}

// comment reads a comment among other text.
func (c cursor) comment() ast.Node {
	_, end := c.commentAt(c.start)
	if end == 0 {
		return nil
	}
	if !c.skipTo(end) {
		c.refuse(c.start, "this comment runs past the end of its heading or cell", "Give it lines of its own.")
	}
	c.in.Advance(end - c.offset())
	c.unpassed = slices.DeleteFunc(c.unpassed, func(offset int) bool { return offset == c.start })
	return &element{}
}

// paragraphParser lets a comment that starts in a paragraph run over blank lines and other blocks.
// It also takes indented lines, which in a manuscript are verse or prose and not code.
type paragraphParser struct{ parser.BlockParser }

func (paragraphParser) CanAcceptIndentedLine() bool { return true }

func (p paragraphParser) Open(_ ast.Node, in input.Reader, context parser.Context) (ast.Node, parser.State) {
	if node := ast.NewParagraph(); p.Continue(node, in, context) != parser.Close {
		return node, parser.NoChildren
	}
	return nil, parser.NoChildren
}

func (p paragraphParser) Continue(node ast.Node, in input.Reader, context parser.Context) parser.State {
	c := cursorAt(node, in, context)
	if util.IsBlank(c.line) {
		return parser.Close
	}
	if c.BlockIndent() < verseIndent {
		node.SetAttributeString("class", prose)
	}
	state := p.BlockParser.Continue(node, in, context)
	c.passComments()
	return state
}

// A paragraph is verse, and keeps its line ends, unless a line that is not indented gives it the class of prose.
const prose, verseIndent = "prose", 4

func isVerse(node ast.Node) bool {
	return is[*ast.Paragraph](node) && attributeOf(node, "class") != prose
}

// commentStart matches escapes and code as well, since a comment's mark in those is only text.
var commentStart = regexp.MustCompile("\\\\.|``.*?``|`[^`]*`|<!--|%%")

// passComments leaves out of a paragraph the further lines of each comment on its last line.
func (c cursor) passComments() {
	for offset, marks := c.start, 0; hasComment(c.lineFrom(offset)); marks++ {
		c.limit(offset, marks, maxMarks, "a line", "comments, escapes or pieces of code")
		line := c.lineFrom(offset)
		found := commentStart.FindIndex(line)
		closer, end := c.commentAt(offset + found[0])
		if end > offset+len(line) {
			c.unpassed = append(c.unpassed, offset+found[0])
			c.limit(offset, len(c.unpassed), maxMarks, "a text", "comments of several lines among its words")
			c.in.AdvanceLine()
			c.skipTo(end)
			_, last := c.in.PeekLine()
			c.parent.Lines().Append(input.NewSegment(closer, last.Stop))
			c.in.AdvanceToEOL()
		}
		offset = max(end, offset+found[1])
	}
}

var (
	blockID = regexp.MustCompile(`^\^(?:[a-zA-Z0-9-]{4,}|[a-zA-Z][a-zA-Z0-9-]+)$`)
	// A plain word after a caret, in the middle of a sentence, may be meant to be printed.
	wordInSentence = regexp.MustCompile(`^[^\n.!?)"] \^[a-zA-Z]+(?:\s|$)`)
)

// blockID passes over the name by which Obsidian links to a paragraph, which stands at its end.
func (c cursor) blockID() ast.Node {
	before := c.in.PrecendingCharacter()
	if before != ' ' && before != '\n' || wordInSentence.Match(c.source[max(c.start-2, 0):]) || c.take(blockID) == nil {
		return nil
	}
	return &element{}
}
