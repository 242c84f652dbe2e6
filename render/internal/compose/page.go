package compose

import (
	"strconv"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// page is a page whose place is known, but which is not yet drawn.
type page struct {
	draw     func() frame.Frame // its body; nil for a blank page
	numbered bool               // it has a running head and foot
	opens    bool               // it has a heading of its own, so its running head shows only the page number
	chapter  string
	tiles    []tile
	bookmark *frame.Bookmark
}

// target is a puzzle, its hint or its answer.
type target struct {
	use    outline.Use
	number int
}

// spot is a place in the book: the index of a page, and how far down its body.
type spot struct {
	page int
	y    float64
}

func (c *composer) linkTo(to spot) *frame.Link {
	if to.y < rounding {
		return &frame.Link{Page: to.page}
	}
	return &frame.Link{Page: to.page, Y: c.bodyTop() + to.y - c.Em}
}

func (c *composer) drawPage(index int) frame.Page {
	p, margins, isLeft := c.pages[index], c.Layout.Margins, index%2 == 1
	if c.text.Medium == outline.Clipping {
		body := p.draw()
		return frame.Page{Width: body.Width, Height: body.Height, Items: body.Items}
	}
	left, top := float64(margins.Inside)+clearance, float64(margins.Top)+clearance
	if isLeft {
		left = float64(margins.Outside) + clearance
	}
	all, buttons := frame.Placed(frame.Frame{Bookmark: p.bookmark}, 0, 0), c.buttons(index)
	if p.numbered {
		line, rule := c.band(c.Head, index, c.Width-buttons.Width, p.opens)
		all.Put(frame.Stack(line, rule).As(frame.RunningHead), left+buttons.Width, top+max(buttons.Height-line.Height, 0)/2)
		line, rule = c.band(c.Foot, index, c.Width, false)
		foot := frame.Stack(rule, line).As(frame.RunningHead)
		all.Put(foot, left, c.bodyTop()+c.Height+c.foot-foot.Height)
	}
	if p.draw != nil {
		all.Put(p.draw(), left, c.bodyTop())
	}
	all.Put(buttons, left, top)
	drawn := frame.Page{Width: float64(c.Layout.Width), Height: float64(c.Layout.Height), Items: all.Items}
	if c.Links {
		drawn.Label, drawn.Interactive = strconv.Itoa(index+1), true
		drawn.Items = c.widenedLinks(drawn)
	}
	return drawn
}

// bandHeight returns the room that a running head or foot takes from a page, with the gap between it and the body.
func (c *composer) bandHeight(band layouts.Band) float64 {
	height := 0.0
	for _, line := range []layouts.Line{band.Left, band.Right} {
		sample := c.bandLine(line, func(string) string { return "0" })
		height = max(height, sample.Set(look.Level, 0, typeset.Left).Height)
	}
	if height == 0 {
		return 0
	}
	return height + c.bandGap()
}

func (c *composer) bandGap() float64 {
	const ems, widest = 1.3, 16
	return min(ems*c.Em, widest)
}

// band returns the line of a page's running head or foot, and its rule, which lies in the gap next to the body.
func (c *composer) band(band layouts.Band, index int, width float64, onlyNumber bool) (_, rule frame.Frame) {
	const ruleGapEms = 0.2
	design, p := band.Right, c.pages[index]
	if index%2 == 1 && !c.hasButtons() {
		design = band.Left
	}
	if onlyNumber {
		design, band.Rule = design.Only("page"), layouts.None
	}
	line := c.bandLine(design, func(name string) string {
		return map[string]string{"page": strconv.Itoa(index + 1), "chapter": p.chapter}[name] + c.text.BookField(name)
	})
	set := line.Cut(width)
	if rule = c.Rule(band.Rule, width); rule.Height == 0 || line == nil || c.hasButtons() {
		return set, frame.Frame{}
	}
	set.Space, rule.Space = ruleGapEms*c.Em, ruleGapEms*c.Em // for whichever comes second
	return set, rule
}

func (c *composer) bandLine(line layouts.Line, text func(field string) string) look.Line {
	words := c.Style("running")
	return look.Fill(line, words, words.Size, func(name string) look.Field {
		return look.Field{Text: text(name), Style: c.Style("running", "running_"+name)}
	})
}
