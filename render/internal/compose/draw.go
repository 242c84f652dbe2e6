package compose

import (
	"strconv"

	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// draw turns the plan into pages.
func (c *composer) draw() ([]page.Page, error) {
	pages := make([]page.Page, len(c.pages))
	for i, s := range c.pages {
		left := float64(c.Layout.Margins.Inside) + clearance
		if i%2 == 1 {
			left = float64(c.Layout.Margins.Outside) + clearance
		}
		var all typeset.Box
		if s.bookmark != "" {
			all.Bookmarks = []page.Bookmark{{Title: s.bookmark}}
		}
		if s.numbered {
			all.Put(c.runningHead(i, s), left, float64(c.Layout.Margins.Top)+clearance)
		}
		if s.draw != nil {
			all.Put(s.draw(), left, c.bodyTop())
		}
		pages[i] = page.Page{Width: float64(c.Layout.Width), Height: float64(c.Layout.Height), Items: all.Items, Boards: all.Boards}
		if c.Links {
			pages[i].Label, pages[i].Links, pages[i].Bookmarks = strconv.Itoa(i+1), all.Links, all.Bookmarks
			roundNavigation(&pages[i])
		}
	}
	if err := c.checkCharacters(pages); err != nil {
		return nil, err
	}
	return pages, nil
}

// roundNavigation keeps a processor's last bit out of a page's links and bookmarks. Unlike
// its items, they are written by fpdf, which would let that bit decide how a half is rounded.
func roundNavigation(p *page.Page) {
	const decimals = 3
	for i := range p.Links {
		link := &p.Links[i]
		for _, v := range []*float64{&link.Box.Left, &link.Box.Top, &link.Box.Right, &link.Box.Bottom, &link.Y} {
			*v = page.Rounded(*v, decimals)
		}
	}
	for i, mark := range p.Bookmarks {
		p.Bookmarks[i].Y = page.Rounded(mark.Y, decimals)
	}
}

// runningHead has the page's number on the outside and, next to it, the book's title on
// a left-hand page or the chapter's on a right-hand one.
func (c *composer) runningHead(index int, s plannedPage) typeset.Box {
	style, title, x := c.small().Aligned(typeset.Right), s.head, 0.0
	folio := typeset.Style{Face: c.Faces.Heading, Size: style.Size, Leading: style.Leading, Align: typeset.Right}
	number := strconv.Itoa(index + 1)
	inset := folio.Width(number) + style.Size
	if index%2 == 1 {
		style.Align, folio.Align, title, x = typeset.Left, typeset.Left, c.words.Typeset(c.book.Title), inset
	}
	head := folio.Line(number, c.width)
	if s.head != "" {
		head.Put(style.Line(title, c.width-inset), x, 0)
	}
	return head
}
