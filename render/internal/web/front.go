package web

import (
	"html/template"
	"slices"
	"strconv"

	"pearlbook/book/spec"
	"pearlbook/book/text"
	"pearlbook/engine/slice"
	"pearlbook/render/internal/outline"
)

// frontPage is all of a book's outline but its boards, to which it links.
type frontPage struct {
	Title, Copyright, Dedication, Contents *outline.Part // each nil if the book has none
	Chapters                               []*chapter    // the calendars first, since readers come back for them
	Dated                                  bool
}

// chapter is a section of puzzles, or else a text such as the intro.
type chapter struct {
	outline.Part
	Prose    template.HTML
	Opening  string // the file that shows a section's text before its puzzles, if it has text
	Puzzles  []*page
	Calendar []month // in place of Puzzles, if they have dates
}

// frontPage also adds the pages of each section, in the book's order.
func (w *writer) frontPage() (front frontPage) {
	single := map[outline.Kind]**outline.Part{
		outline.TitlePage: &front.Title, outline.Copyright: &front.Copyright, outline.Dedication: &front.Dedication, outline.Contents: &front.Contents,
	}
	var calendars, others []*chapter
	for _, part := range w.Parts {
		if place, ok := single[part.Kind]; ok {
			*place = &part
		} else if c := w.chapter(part); c.Calendar != nil {
			calendars = append(calendars, c)
		} else {
			others = append(others, c)
		}
	}
	front.Chapters, front.Dated = slices.Concat(calendars, others), calendars != nil
	if len(slices.DeleteFunc(slices.Clone(w.Parts), func(p outline.Part) bool { return !p.IsChapter() })) < 2 {
		front.Contents = nil
	}
	return front
}

func (w *writer) chapter(part outline.Part) *chapter {
	c, depth := &chapter{Part: part}, 1
	if part.Kind == outline.Section {
		w.addPuzzles(c)
		depth++
	}
	blocks := demoted(part.Text, depth)
	if part.TitleInText {
		blocks[slices.IndexFunc(blocks, func(b text.Block) bool { return b.Kind == text.Heading })].Level = chapterLevel
	}
	w.anchor = part.Anchor
	c.Prose = template.HTML(w.execute("blocks", blocks))
	return c
}

func (w *writer) noteID(number int) string { return w.anchor + "-note-" + strconv.Itoa(number) }

// addPuzzles gives a section its pages. Each leads home to its section or, if it has a date, to its month.
func (w *writer) addPuzzles(c *chapter) {
	const home = spec.SiteIndex + "#"
	if len(c.Text) > 0 {
		c.Opening = c.Anchor + ".html"
		w.addPage(&page{File: c.Opening, Home: home + c.Anchor, Day: iso(c.Tiles[0].Entry.Date), Section: c})
	}
	for _, tile := range c.Tiles {
		e := tile.Entry
		p := &page{Tile: tile, File: spec.PuzzlePage(e.Number), Home: home + c.Anchor, Day: iso(e.Date), Section: c}
		w.addPage(p)
		if tile.OpensMonth {
			w.addMonth(c, e.Date)
		}
		if c.Calendar == nil {
			c.Puzzles = append(c.Puzzles, p)
		} else {
			m := c.Calendar[len(c.Calendar)-1]
			m.Days[e.Date.Day()], p.Home = p, home+m.Anchor
		}
	}
}

// chapterLevel is the level of a chapter's heading.
const chapterLevel = 2

// demoted returns a text with its headings lowered by some levels, and at least to below its chapter's.
func demoted(blocks []text.Block, levels int) []text.Block {
	return slice.Map(blocks, func(b text.Block) text.Block {
		b.Level = max(b.Level+levels, chapterLevel+1)
		b.Items = slice.Map(b.Items, func(item []text.Block) []text.Block { return demoted(item, levels) })
		return b
	})
}
