package layouts

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"pearlbook/engine/diag"
)

// Line is words and {fields}, in up to three parts with bars between them. Two parts stand
// at the left and the right, and a third puts the middle one in the centre.
type Line struct{ Parts [][]Term }

// Term is a field with the words that touch it, which are printed only if the field is. Two or
// more spaces part it from other words, which are then a term without a field, and are always printed.
type Term struct {
	Spaces               int // before it
	Before, Field, After string
}

var (
	groupPattern = regexp.MustCompile(`( *)((?:[^ ]| [^ ])+)`)
	termPattern  = regexp.MustCompile(`^( ?)([^{}]*)(?:\{(\w+)\}([^{}]*$)?|$)`)
)

// UnmarshalText reads a line such as "{number}  {difficulty} | {answer}", or none.
func (l *Line) UnmarshalText(text []byte) error {
	const mostParts, mostCharacters = 3, 200
	parts := strings.Split(strings.TrimSpace(string(text)), "|")
	if len(text) == 0 || len(parts) > mostParts || utf8.RuneCount(text) > mostCharacters || strings.Contains(strings.Join(parts, ""), "\n") {
		return diag.Problem{Message: "a line has at most 200 characters, two bars and no line break", Hint: `Write it in quotes, as in "{page} | {title}", or write none.`}
	}
	if strings.EqualFold(string(text), None) || string(text) == "no" || string(text) == "false" {
		parts = nil
	}
	l.Parts = make([][]Term, len(parts))
	for i, part := range parts {
		for _, group := range groupPattern.FindAllStringSubmatch(strings.TrimSpace(part), -1) {
			for spaces, rest := len(group[1]), group[2]; rest != ""; spaces = 0 {
				term := termPattern.FindStringSubmatch(rest)
				if term == nil {
					return diag.Problem{Message: diag.Quote(string(text)) + " has a brace that is not round the name of a field", Hint: "Write each field as in {title}, and remove any other brace."}
				}
				l.Parts[i] = append(l.Parts[i], Term{spaces + len(term[1]), term[2], term[3], term[4]})
				rest = rest[len(term[0]):]
			}
		}
	}
	return nil
}

// Only returns the line with one field, in its place, and no other words.
func (l Line) Only(field string) Line {
	parts := make([][]Term, len(l.Parts))
	for i, part := range l.Parts {
		parts[i] = slices.DeleteFunc(slices.Clone(part), func(t Term) bool { return t.Field != field })
	}
	return Line{parts}
}

// Fields returns the names of the line's fields, from the left.
func (l Line) Fields() (names []string) {
	for _, part := range l.Parts {
		for _, term := range part {
			if term.Field != "" {
				names = append(names, term.Field)
			}
		}
	}
	return names
}
