package yamldoc

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"pearlbook/engine/diag"
)

var (
	// oddSpace looks like any other space, or does not show.
	oddSpace = regexp.MustCompile(`[^\P{Zs} ]|[\x{200B}\x{FEFF}]`)
	// syntaxSpace matches the parts of a line in which YAML needs the plain space.
	syntaxSpace = regexp.MustCompile(`^[\p{Zs}\x{200B}\x{FEFF}\t]*(?:-[\p{Zs}\t]+)*(?:[\w.-]+\p{Zs}*:(?:\p{Zs}+|$))?|\p{Zs}+#|\p{Zs}+$`)
)

// cleanLines replaces the characters that the parser would refuse without a place, or misread.
// One character stands for one, so that columns hold.
func (d *document) cleanLines() {
	for i, line := range d.lines {
		if at := strings.IndexFunc(line, isForbidden); at >= 0 {
			d.fail(d.span(i+1, at, at+1), fmt.Sprintf("the line holds the control character %U", []rune(line[at:])[0]),
				"It may not show in your editor. Delete it, or type the line again.")
		}
		line = strings.Map(parsable, line)
		if rest := strings.TrimLeft(line, " \t"); rest == "" || rest[0] == '#' {
			line = strings.ReplaceAll(line, "\t", " ") // these tabs indent nothing
		}
		d.lines[i] = line
		if strings.ContainsFunc(line, func(r rune) bool { return r > unicode.MaxASCII }) {
			d.lines[i] = syntaxSpace.ReplaceAllStringFunc(line, func(part string) string { return oddSpace.ReplaceAllString(part, " ") })
		}
		if line != d.lines[i] && d.once(nil, "odd space") {
			at := 0
			for line[at] == d.lines[i][at] {
				at++
			}
			d.reader.Add(diag.Problem{Place: d.span(i+1, at, at+1), Warning: true, Message: "this is a non-breaking or other special space",
				Hint: "It is read as a plain space, here and below. Other programs may refuse it, so type it again."})
		}
	}
}

func isForbidden(r rune) bool {
	return unicode.IsControl(r) && r != '\t' && r != '\n' || r == 0xFFFE || r == 0xFFFF
}

// parsable also blanks the separators that the parser counts as line ends and editors do not.
func parsable(r rune) rune {
	if isForbidden(r) || r == '\u2028' || r == '\u2029' {
		return ' '
	}
	return r
}
