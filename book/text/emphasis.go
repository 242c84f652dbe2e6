package text

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
)

// emphasis pairs the runs of one character, and gives the tag that a pair of each length stands for.
type emphasis [3]string

var emphases = map[byte]emphasis{'*': {1: "em", 2: "strong"}, '_': {1: "em", 2: "strong"}, '~': {2: "del"}, '=': {2: "mark"}}

func (emphasis) IsDelimiter(byte) bool { return true }

func (e emphasis) OnMatch(length int) ast.Node { return &element{tag: e[length]} }

// CanOpenCloser pairs runs as Pandoc writes them, so that *a***b*c*** has bold italics at its end.
func (emphasis) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char && (opener.Length == closer.Length || max(opener.Length, closer.Length) > 2 || opener.Length < closer.Length && !closer.CanOpen)
}

var (
	// Marks between brackets or quotes are spoken of, as in "hard (**)". Others are drawings, such as ^_^ and ~*~.
	enclosures = []string{"()", "[]", `""`, "''", "“”", "„“", "«»", "‘’", "^^", "~~"}
	// closedInWord tells un*believ*able from Lehrer*innen, and from a product of single letters.
	closedInWord = regexp.MustCompile(`^\pL(?:\pL+\*|\*(?:\pL\pL|[^\pL\pN]|$))`)
)

// emphasis departs from CommonMark where that takes plain prose for emphasis, or misses the emphasis of an export.
func (c cursor) emphasis() ast.Node {
	before, kind := c.in.PrecendingCharacter(), emphases[c.line[0]]
	mark := parser.ScanDelimiter(c.line, before, 1, kind)
	if kind[1] == "" && (mark.Length != 2 || before == rune(mark.Char)) {
		return nil
	}
	rest := c.line[mark.Length:]
	after, size := utf8.DecodeRune(rest)
	switch {
	case slices.Contains(enclosures, string(before)+string(after)):
		mark.CanOpen, mark.CanClose = false, false
	case mark.Char == '_': // blanks to fill in, as in __/__/____, and names such as @_jane
		mark.CanOpen = mark.CanOpen && before != '@' && !strings.ContainsRune("/:.,;-–%)", after)
	case isEastAsian(before) || isEastAsian(after): // these scripts put no space between a mark and punctuation
		mark.CanOpen, mark.CanClose = size > 0 && !unicode.IsSpace(after), !unicode.IsSpace(before)
	case mark.Char == '=': // a==b and ==> are no highlights
		mark.CanOpen = mark.CanOpen && !isSpacedWord(before) && after != '>'
	case c.awaits(mark.Char, mark.Length) && (mark.Length > 1 || strings.ContainsRune(".,:;!?)”", before) || before == '\n' && !mark.CanOpen):
		mark.CanClose = true // exports write **Note: **text
	case before == '\n' && mark.Length > 1 && string(rest) == "  \n": // a line break in bold
		mark.CanOpen = true
	case unicode.IsDigit(before) && (unicode.IsDigit(after) || after == '(') || before == ')' && after == '(': // 6*6
		mark.CanOpen, mark.CanClose = false, false
	case mark.Length == 1 && (isSpacedWord(before) || before == ')') && isSpacedWord(after):
		mark.CanOpen = closedInWord.Match(rest)
	}
	mark.Segment.Start, mark.Segment.Stop = c.start, c.start+mark.Length
	mark.OriginalLength = 3 // which turns off CommonMark's rule of three, since CanOpenCloser takes its place
	c.in.Advance(mark.Length)
	c.PushDelimiter(mark)
	return mark
}

// awaits reports whether the last run of marks began an emphasis that a run of some length would end.
func (c cursor) awaits(char byte, length int) bool {
	last := c.LastDelimiter()
	return last != nil && last.Char == char && last.Length == length && last.CanOpen && !last.CanClose
}

var breakInEmphasis = regexp.MustCompile(`^\\(?:\*{2,3}\n?|\*)$`)

// breakInEmphasis reads the \** that Pandoc 3 writes where bold text ends with a line break.
func (c cursor) breakInEmphasis() ast.Node {
	if !breakInEmphasis.Match(c.line) || !c.awaits('*', strings.Count(string(c.line), "*")) {
		return nil
	}
	c.in.Advance(1)
	return &element{tag: "br"}
}
