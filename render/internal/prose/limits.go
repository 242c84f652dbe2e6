package prose

import (
	"fmt"
	"regexp"
	"strings"

	"pearlbook/book"
)

const (
	maxDepth         = 6 // of lists and quotations
	maxEmphasisDepth = 8
	maxIndent        = 200 // columns
	maxMarks         = 400 // runs of *, _, ` and brackets in a paragraph

	flatten = "Move the inner items further out."
)

var (
	tooDeep = fmt.Sprintf("lists or quotations are nested more than %d deep", maxDepth)

	marker     = `(?:[-+*]|\d{1,9}[.)])[ \t]+|>[ \t]*`
	itemStart  = regexp.MustCompile(`^[ \t]*[-+*][ \t]+\S`)
	deepLine   = regexp.MustCompile(fmt.Sprintf(`^[ \t]*(?:%s){%d}`, marker, maxDepth+1))
	divider    = regexp.MustCompile(`^(?:[- \t]{1,200}|[* \t]{1,200})\s*$`)
	inlineMark = regexp.MustCompile("[*]+|_+|`+|[][<]")
)

// checkLimits refuses what would take goldmark quadratic time, before it sees it.
func checkLimits(markdown string) error {
	number, marks := 0, 0
	for line := range strings.Lines(markdown) {
		number++
		content := strings.TrimLeft(line, " \t\r\n")
		if content == "" {
			marks = 0
			continue
		}
		indent := line[:len(line)-len(content)]
		if len(indent)+3*strings.Count(indent, "\t") > maxIndent || deepLine.MatchString(line) && !divider.MatchString(line) {
			return problemAt(number, tooDeep, flatten)
		}
		if len(indent) < 4 && itemStart.MatchString(line) {
			marks = 0
		}
		if marks += len(inlineMark.FindAllStringIndex(line, maxMarks+1)); marks > maxMarks {
			return problemAt(number, fmt.Sprintf("a paragraph has more than %d marks of emphasis, code or links", maxMarks),
				"Split it into shorter paragraphs, with a blank line between them.")
		}
	}
	return nil
}

func problemAt(line int, message, hint string) book.Problems {
	return book.Problems{{Place: book.Place{Line: line}, Message: message, Hint: hint}}
}
