package compose

import (
	"fmt"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

func (c *composer) planSections() error {
	shelves, err := c.sectionShelves()
	if err != nil {
		return err
	}
	for i, s := range shelves {
		intro, err := c.words.Markdown(fmt.Sprintf("sections[%d].intro", i), c.book.Sections[i].Intro)
		if err != nil {
			return err
		}
		title := c.words.SectionTitle(i)
		heading := slices.Concat(
			typeset.Kept(c.heading(title, c.sectionDetail(i), c.width, sectionEms)...),
			typeset.Spaced(0.5*c.em, c.column().Set(intro)...))
		c.open(chapter(i), title, func() {
			if c.Openers || s.strands(heading) {
				c.planOpener(i, intro)
				heading = nil
			}
			s.plan(heading)
		})
	}
	return nil
}

// sectionShelves returns each section's shelf, or the problems of all that do not fit.
func (c *composer) sectionShelves() ([]*shelf, error) {
	var problems book.Problems
	shelves := make([]*shelf, len(c.sections))
	for i, entries := range c.sections {
		shelves[i] = c.puzzleShelf(entries, c.book.Sections[i].PerPage)
		key := fmt.Sprintf("sections[%d]", i)
		sizeKey := key + ".size"
		if c.book.Sections[i].Imported() {
			sizeKey = key + ".import"
		}
		problems = append(problems, shelves[i].check(sizeKey, key+".per_page")...)
	}
	if problems != nil {
		return nil, problems
	}
	return shelves, nil
}

// sectionDetail says what a section holds, less what its title says already.
func (c *composer) sectionDetail(index int) string {
	entries, section := c.sections[index], c.book.Sections[index]
	parts := []string{c.words.Numbers(entries[0].Number, entries[len(entries)-1].Number)}
	if section.Title != "" || section.Imported() {
		if d, same := commonDifficulty(entries); same && !strings.EqualFold(section.Title, c.words.Difficulty(d)) {
			parts = append(parts, c.words.Difficulty(d))
		}
		parts = append(parts, c.words.Sizes(entries))
	}
	return strings.Join(parts, c.separator())
}

// separator parts the items of a line of details.
func (c *composer) separator() string {
	if _, missing := c.Faces.Label.Missing("·"); missing {
		return ", "
	}
	return "\u00a0\u00a0·\u00a0 "
}

func commonDifficulty(entries []book.Entry) (d engine.Difficulty, same bool) {
	d = entries[0].Rating.Difficulty
	return d, !slices.ContainsFunc(entries, func(e book.Entry) bool { return e.Rating.Difficulty != d })
}

// planOpener sets a section's own first page, centred like the title page.
func (c *composer) planOpener(index int, intro []prose.Block) {
	width, title := c.measure, c.words.SectionTitle(index)
	label := typeset.Label(c.Faces, c.size(0.9)).Aligned(typeset.Center)
	display := typeset.Display(c.Faces, c.size(0.078*c.width/c.em)).Aligned(typeset.Center).Shrunk(title, width, 3, c.em)
	boxes := slices.Concat(
		label.Text(c.words.Get("section_number", "number", index+1), width),
		typeset.Spaced(0.5*c.em, display.Text(title, width)...))
	if d, same := commonDifficulty(c.sections[index]); same {
		marks, marksWidth := c.marks(d, 0.8*c.em)
		boxes = append(boxes, typeset.Spaced(1.2*c.em, typeset.Placed(marks, (width-marksWidth)/2, 0))...)
	}
	boxes = append(boxes, typeset.Spaced(1.2*c.em, label.Text(c.sectionDetail(index), width)...)...)
	boxes = append(boxes, typeset.Spaced(2.4*c.em, c.openerText(intro)...)...)
	spare := 0.85*c.height - typeset.Stack(boxes...).Height
	c.display(append(boxes, c.necklace(width, 0.36*c.width, spare, 3*c.em)...), c.centred(), 0.34)
}

// openerText centres a few lines, and sets anything longer as running text.
func (c *composer) openerText(intro []prose.Block) []typeset.Box {
	const fewLines = 4
	column := c.column()
	boxes := column.Set(intro)
	if len(boxes) > fewLines || slices.ContainsFunc(intro, func(b prose.Block) bool { return b.Kind != prose.Paragraph }) {
		return boxes
	}
	column.Align = typeset.Center
	return column.Set(intro)
}
