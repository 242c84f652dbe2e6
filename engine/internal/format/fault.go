package format

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// fault is an Error whose place is still an offset.
type fault struct {
	offset        int
	message, hint string
}

func faultf(offset int, format string, args ...any) *fault {
	return &fault{offset: offset, message: fmt.Sprintf(format, args...)}
}

func (f *fault) remedy(hint string) *fault {
	f.hint = hint
	return f
}

func (c *cursor) place(f *fault) *Error {
	before := c.input[:f.offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:]) + 1
	return &Error{c.lineAt(f.offset), column, f.message, f.hint}
}

// count returns a number with its noun, such as "1 cell" or "2 cells".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
