// Package compose sets an outline on pages, in the look of a design.
//
// It works in two passes. The first makes a [Plan] of every page, and so learns where each puzzle,
// hint and answer lies. The second draws them, several at once, with true page numbers. A page's
// printed number is its place in the file, and odd pages are right-hand ones.
package compose

import (
	"cmp"
	"strconv"
	"strings"

	"pearlbook/book/text"
	"pearlbook/layouts"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

// Options are what an edition decides about its pages.
type Options struct {
	Layout  layouts.Layout // with its final margins
	Look    look.Look
	Images  frame.Space // of the publisher's pictures, which are left blank if it is zero
	Openers bool        // chapters start on right-hand pages, and each section has a divider
	Facing  bool        // its pages are seen in pairs
	Links   bool        // it has links, bookmarks and page labels
	Length  Length
}

// planners holds, for each kind of part, the function that adds its pages.
var planners = map[outline.Kind]func(*composer, *outline.Part){
	outline.TitlePage:    (*composer).titlePage,
	outline.Copyright:    (*composer).copyright,
	outline.Dedication:   (*composer).dedication,
	outline.Contents:     (*composer).contents,
	outline.Index:        (*composer).index,
	outline.OwnText:      (*composer).ownText,
	outline.Intro:        (*composer).intro,
	outline.Section:      (*composer).section,
	outline.Hints:        (*composer).hints,
	outline.Answers:      (*composer).answers,
	outline.Notes:        (*composer).notes,
	outline.LoosePuzzles: (*composer).loosePuzzles,
	outline.DailyPuzzles: (*composer).dailyPuzzles,
	outline.Worksheet:    (*composer).worksheets,
}

// Pages plans the pages of an outline. Its error is [diag.Problems] if the spec asks for what cannot be set.
func Pages(text *outline.Outline, o Options) (*Plan, error) {
	c := newComposer(text, o)
	if c.refuse(c.checkRoom()) || c.refuse(c.chooseGrids()) {
		return nil, c.fault
	}
	plan, err := c.plan(text.Parts)
	if err == nil && text.Key != nil {
		key := *c // which knows where each puzzle lies
		key.pages, key.Links = nil, false
		plan.Key, err = key.plan(text.Key)
	}
	return plan, err
}

func (c *composer) plan(parts []outline.Part) (*Plan, error) {
	for i := range parts {
		if c.planPart(&parts[i]); c.fault != nil {
			return nil, c.fault
		}
	}
	if err := c.pad(); err != nil {
		return nil, err
	}
	return &Plan{c: c}, nil
}

// composer holds an outline while it is planned and drawn. Drawing only reads it.
// Its look's Width and Height are those of a page's body: within the margins, and between the running head and foot.
type composer struct {
	Options
	look.Look
	text *outline.Outline

	head, foot float64 // the heights of the bands above and below the body
	measure    float64 // the width of running text
	widestPage string  // a number at least as wide as that of any page

	grids        map[string]*grid // of each section, by its anchor
	captionPlace layouts.Place    // in the sections that could have either
	keyGap       float64          // between answers, if they must line up with the puzzles on the other side of the sheet
	pages        []page
	anchors      map[string]spot // of the parts, and of the headings that links lead to
	fault        error           // the first that planning met
	spots        map[target]spot
}

// clearance keeps ink just inside the margins, so that rounding in the file or on a raster never puts it in them.
const clearance = 0.5

// rounding is more than the error of any sum of lengths, which must never decide between two layouts.
const rounding = 1e-6

func newComposer(text *outline.Outline, o Options) *composer {
	c := &composer{Options: o, Look: o.Look, text: text, grids: map[string]*grid{}, anchors: map[string]spot{}, spots: map[target]spot{}}
	width, height := o.Layout.TextArea()
	c.Width = float64(width) - 2*clearance
	c.head, c.foot = c.bandHeight(c.Head), c.bandHeight(c.Foot)
	if c.hasButtons() {
		c.head = max(c.head, c.buttonHeight()+c.bandGap())
	}
	c.Height = float64(height) - 2*clearance - c.head - c.foot
	c.measure = flow.Measure(&c.Look, "body", c.Width)
	c.widestPage = widest(text.MostPages())
	return c
}

// widest returns the widest number with as many digits as n.
func widest(n int) string { return strings.Repeat("0", len(strconv.Itoa(n))) }

// bodyTop returns how far below the paper's top edge the body starts.
func (c *composer) bodyTop() float64 { return float64(c.Layout.Margins.Top) + clearance + c.head }

// column returns a column of a width for blocks of text in a role.
func (c *composer) column(role string, width float64) flow.Column {
	const tallestImage = 0.78 // of the page, which leaves room for a title and a caption
	column := flow.New(&c.Look, role, width)
	column.ImageSpace, column.ImageHeight = c.Images, tallestImage*c.Height
	return column
}

// set returns blocks of text as frames. It refuses a table that is too wide.
func (c *composer) set(column flow.Column, blocks []text.Block) []frame.Frame {
	frames, err := column.Set(blocks)
	c.refuse(err)
	return frames
}

// refuse keeps the first fault, which ends planning, and reports whether it was given one.
func (c *composer) refuse(fault error) bool {
	if fault != nil { // so that a page which sets text as it is drawn writes nothing
		c.fault = cmp.Or(c.fault, fault)
	}
	return fault != nil
}
