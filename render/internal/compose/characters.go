package compose

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pearlbook/engine/diag"
	"pearlbook/render/internal/frame"
)

// unprintable returns the texts of a page that hold a character which their font lacks.
func unprintable(p frame.Page) (texts []frame.Text) {
	for text := range frame.Walk[frame.Text](p.Items) {
		if _, missing := text.Face.Missing(text.Text); missing {
			texts = append(texts, text)
		}
	}
	return texts
}

// missingCharacters returns a problem for each place in the user's files that some unprintable texts come from.
// A character that only pearlbook wrote, such as a curly quote, is reported as a fault in the font.
func (c *composer) missingCharacters(texts []frame.Text) error {
	const mostProblems, mostCharacters = 20, 200
	var seen []rune
	var problems diag.Problems
	for _, text := range texts {
		r, _ := text.Face.Missing(text.Text)
		if len(problems) == mostProblems || len(seen) == mostCharacters || slices.Contains(seen, r) {
			continue
		}
		seen = append(seen, r)
		place, titled := c.text.Locate(r, text.Text)
		found, _ := errors.AsType[diag.Problems](text.Face.Check(text.Text, cmp.Or(place, text.Face.Place, c.text.Spec.Place("language"))))
		switch {
		case len(found) == 0:
		case titled > 0 && c.text.Spec.Path != "": // loose puzzles have no spec to retitle them in
			problems = append(problems, inTitle(found[0], c.text.Spec.Path, titled))
		case !slices.ContainsFunc(problems, func(p diag.Problem) bool { return p.Place == found[0].Place }):
			problems = append(problems, found[0])
		}
	}
	if problems == nil {
		return nil
	}
	return problems
}

// TitleKey is the key of a problem with a character of a puzzle's title.
const TitleKey = "title"

// inTitle blames a puzzle's title, which no line of the spec holds.
func inTitle(p diag.Problem, specPath string, number int) diag.Problem {
	return diag.Problem{
		Place: diag.Place{File: specPath}, Key: TitleKey, Message: fmt.Sprintf("the title of puzzle %d cannot be printed: %s", number, p.Message),
		Hint: fmt.Sprintf("%s To retitle it: pearlbook title %s %d \"NEW TITLE\"", p.Hint, specPath, number),
	}
}
