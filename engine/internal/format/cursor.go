package format

import (
	"strings"
)

// cursor is a position in the input.
type cursor struct {
	input  string
	offset int

	lineEnd           int // peek keeps it, since one line may hold thousands of puzzles
	counted, newlines int // lineAt has seen this many newlines before this offset
}

func (c *cursor) done() bool { return c.offset >= len(c.input) }

// peek returns the rest of the line, trimmed.
func (c *cursor) peek() span {
	if c.lineEnd <= c.offset {
		rest, _, _ := strings.Cut(c.input[c.offset:], "\n")
		c.lineEnd = c.offset + len(rest)
	}
	return span{c.input[c.offset:c.lineEnd], c.offset}.trim(isSpace)
}

// next returns what peek does, and moves past it.
func (c *cursor) next() span {
	line := c.peek()
	c.offset = min(c.lineEnd+1, len(c.input))
	return line
}

// skipBlanks moves past lines that hold nothing.
func (c *cursor) skipBlanks() {
	for !c.done() && isBlank(c.peek().text) {
		c.next()
	}
}

// isBlank is also true of what spreadsheets and Markdown put around a text: a row of
// bare separators, a line that names the separator, and a code fence.
func isBlank(line string) bool {
	return strings.TrimFunc(line, isPadding) == "" || strings.HasPrefix(line, "```") ||
		strings.HasPrefix(line, "sep=") && len(line) <= len("sep=;")
}

// lineAt returns the line of an offset. Offsets that rise cost one pass in all.
func (c *cursor) lineAt(offset int) int {
	if offset < c.counted {
		c.counted, c.newlines = 0, 0
	}
	c.newlines += strings.Count(c.input[c.counted:offset], "\n")
	c.counted = offset
	return c.newlines + 1
}
