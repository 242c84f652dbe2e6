package compose

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"pearlbook/book"
	"pearlbook/render/internal/page"
)

// checkCharacters returns a problem for each place in the spec with a character that its font lacks.
func (c *composer) checkCharacters(pages []page.Page) error {
	const mostProblems = 20
	var problems book.Problems
	seen := map[rune]bool{}
	for _, p := range pages {
		for _, item := range p.Items {
			text, isText := item.(page.Text)
			if !isText {
				continue
			}
			r, missing := text.Face.Missing(text.Text)
			if !missing || seen[r] || len(problems) == mostProblems {
				continue
			}
			seen[r] = true
			found, _ := errors.AsType[book.Problems](text.Face.Check(text.Text, c.locate(r, text)))
			if len(found) > 0 && !slices.ContainsFunc(problems, func(p book.Problem) bool { return p.Place == found[0].Place }) {
				problems = append(problems, found[0])
			}
		}
	}
	if problems == nil {
		return nil
	}
	return problems
}

// locate finds where the user wrote a character of some printed text. One that only
// pearlbook wrote, such as a curly quote, is laid at the font's door.
func (c *composer) locate(r rune, printed page.Text) book.Place {
	sources := c.sources()
	for _, sought := range []string{printed.Text, string(r)} {
		for _, s := range sources {
			if strings.Contains(s.text, sought) {
				return c.book.Place(s.key)
			}
		}
		intro := string(c.book.Intro.Markdown.Data)
		if at := strings.Index(intro, sought); at >= 0 {
			before := intro[:at+strings.IndexRune(sought, r)]
			column := 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
			return book.PlaceIn(c.book.Intro.Markdown.Path, intro, 1+strings.Count(before, "\n"), column)
		}
	}
	return cmp.Or(printed.Face.Place, c.book.Place(""))
}

type source struct{ key, text string }

// sources returns the spec's printed texts with their keys.
func (c *composer) sources() []source {
	b := c.book
	sources := []source{{"title", b.Title}, {"subtitle", b.Subtitle}, {"author", b.Author}, {"copyright", b.Copyright}}
	for i, s := range b.Sections {
		key := fmt.Sprintf("sections[%d].", i)
		sources = append(sources, source{key + "title", s.Title}, source{key + "intro", s.Intro})
		for _, e := range c.sections[i] {
			if e.Source.Author != "" {
				sources = append(sources, source{key + "import", e.Source.Author})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.Labels)) {
		if key := "labels." + name; b.Place(key) != b.Place("labels") { // not a built-in label
			sources = append(sources, source{key, b.Labels[name]})
		}
	}
	return sources
}
