package format

import "strings"

// cursor is a position in the input.
type cursor struct {
	input  string
	offset int

	// Where the line ends, and where its last spaces start. Peek keeps them, since one line may hold thousands of puzzles.
	lineEnd, textEnd int
}

func (c *cursor) done() bool { return c.offset >= len(c.input) }

// peek returns the rest of the line, trimmed.
func (c *cursor) peek() span {
	if c.lineEnd <= c.offset {
		rest, _, _ := strings.Cut(c.input[c.offset:], "\n")
		c.lineEnd, c.textEnd = c.offset+len(rest), c.offset+len(strings.TrimRightFunc(rest, isSpace))
	}
	return span{c.input[c.offset:max(c.offset, c.textEnd)], c.offset}.trim(isSpace)
}

// next returns what peek does, and moves past it.
func (c *cursor) next() span {
	line := c.peek()
	c.offset = min(c.lineEnd+1, len(c.input))
	return line
}

// skip moves past the lines that pass a test.
func (c *cursor) skip(passes func(line span) bool) {
	for !c.done() && passes(c.peek()) {
		c.next()
	}
}

// lineAround returns the whole of the line that holds an offset, untrimmed. Before the input, it is empty.
func (c *cursor) lineAround(offset int) span {
	if offset < 0 {
		return span{}
	}
	start := strings.LastIndexByte(c.input[:offset], '\n') + 1
	text, _, _ := strings.Cut(c.input[start:], "\n")
	return span{text, start}
}

// isBlank is also true of what spreadsheets and Markdown put around a text: a row of
// bare separators, a line that names the separator, and a code fence.
func isBlank(line span) bool {
	return line.trim(isPadding).text == "" || strings.HasPrefix(line.text, "```") ||
		strings.HasPrefix(line.text, "sep=") && len(line.text) <= len("sep=;")
}
