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

// sections returns a chapter for each section, or the problems of all whose boards do not fit.
func (c *composer) sections() ([]*chapter, error) {
	var chapters []*chapter
	var problems book.Problems
	for i, entries := range prose.BySection(c.book) {
		s, key := c.book.Sections[i], fmt.Sprintf("sections[%d]", i)
		sizeKey := key + ".size"
		if s.Imported() {
			sizeKey = key + ".import"
		}
		c.noteKey(key+".title", s.Title)
		c.noteKey(key+".intro", s.Intro)
		for _, e := range entries {
			c.noteKey(key+".import", e.Source.Author)
		}
		intro, err := c.words.Markdown(key+".intro", s.Intro)
		if err != nil {
			return nil, err
		}
		boards := c.puzzleGrid(entries, s.PerPage)
		problems = append(problems, boards.check(sizeKey, key+".per_page")...)
		ch := &chapter{title: c.words.SectionTitle(i), detail: c.sectionDetail(s, entries)}
		ch.plan = func() { c.planSection(ch, intro, boards) }
		chapters = append(chapters, ch)
	}
	if problems != nil {
		return nil, problems
	}
	return chapters, nil
}

func (c *composer) planSection(ch *chapter, intro []prose.Block, boards *boardGrid) {
	heading := slices.Concat(
		typeset.Kept(c.heading(ch.title, ch.detail, c.width, sectionEms)...),
		typeset.Spaced(0.5*c.em, c.column().Set(intro)...))
	if c.Openers || boards.strands(heading) {
		c.planDivider(ch, intro, boards.entries)
		heading = nil
	}
	boards.plan(heading)
}

// sectionDetail says what a section holds, less what its title says already.
func (c *composer) sectionDetail(section book.Section, entries []book.Entry) string {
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

// planDivider sets a section's own first page, centred like the title page.
func (c *composer) planDivider(ch *chapter, intro []prose.Block, entries []book.Entry) {
	const (
		titleSize, ornamentWidth = 0.078, 0.36 // shares of the page's width
		filled, above            = 0.85, 0.34  // shares of its height
	)
	width, title := c.measure, ch.title
	label := typeset.Label(c.Faces, c.size(0.9)).Aligned(typeset.Center)
	display := typeset.Display(c.Faces, c.sizeAcross(titleSize)).Aligned(typeset.Center).Shrunk(title, width, 3, c.em)
	boxes := slices.Concat(
		label.Text(c.words.Get("section_number", "number", entries[0].Section+1), width),
		typeset.Spaced(0.5*c.em, display.Text(title, width)...))
	if d, same := commonDifficulty(entries); same {
		pips, pipsWidth := c.pips(d, 0.8*c.em)
		boxes = append(boxes, typeset.Spaced(1.2*c.em, typeset.Placed(pips, (width-pipsWidth)/2, 0))...)
	}
	boxes = append(boxes, typeset.Spaced(1.2*c.em, label.Text(ch.detail, width)...)...)
	boxes = append(boxes, typeset.Spaced(2.4*c.em, c.dividerText(intro)...)...)
	spare := filled*c.height - typeset.Stack(boxes...).Height
	c.display(append(boxes, c.ornament(0, width, extent{ornamentWidth * c.width, spare}, 3*c.em)...), c.centred(), above)
}

// dividerText centres a few lines, and sets anything longer as running text.
func (c *composer) dividerText(intro []prose.Block) []typeset.Box {
	const fewLines = 4
	column := c.column()
	boxes := column.Set(intro)
	if len(boxes) > fewLines || slices.ContainsFunc(intro, func(b prose.Block) bool { return b.Kind != prose.Paragraph }) {
		return boxes
	}
	column.Align = typeset.Center
	return column.Set(intro)
}
