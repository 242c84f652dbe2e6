package render

import (
	"context"
	"slices"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine/teach"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/svg"
)

// Preview is an edition whose pages are planned, and are drawn only as they are asked for.
type Preview struct {
	Pages []PreviewPage     // in reading order, after the cover if there is one
	Site  map[string][]byte // in place of pages, the files of a web edition
}

// PreviewPage is a page that is yet to be drawn.
type PreviewPage struct {
	Number  int              `json:"number"` // in its file, or 0 for a cover
	Chapter string           `json:"chapter"`
	Side    string           `json:"side,omitempty"`   // "left" or "right", if it is seen in a pair
	Boards  map[string][]int `json:"boards,omitempty"` // the numbers of the puzzles whose "puzzle", first "hint" or "answer" it has

	// Draw may be called from any goroutine. Its result is what the edition's file has, whether or not it would pass preflight.
	Draw func() (Drawing, error) `json:"-"`
}

// Drawing is a page as SVG. Lengths are in points, and a box is its left, top, right and bottom.
type Drawing struct {
	SVG    string       `json:"svg"`
	Width  float64      `json:"width"`
	Height float64      `json:"height"`
	Guides [][4]float64 `json:"guides,omitempty"` // what lies within the margins, or a cover's trimmed sides
	Boards []DrawnBoard `json:"boards,omitempty"`
}

// DrawnBoard is where a page has a puzzle, a hint or an answer.
type DrawnBoard struct {
	Use    string     `json:"use"`
	Number int        `json:"number"`
	Box    [4]float64 `json:"box"`
}

// NewPreview plans one edition of a book. A fault of the spec's is a [book.Problems].
func NewPreview(ctx context.Context, b *book.Book, e spec.Edition) (*Preview, error) {
	j, plan, err := planEdition(ctx, b, e, 0)
	if err != nil {
		return nil, e.Blame(err)
	}
	if plan == nil {
		out, err := j.export(ctx, plan)
		return &Preview{Site: out.Site}, e.Blame(err)
	}
	var pages []PreviewPage
	if j.Cover != nil {
		pages = append(pages, PreviewPage{Draw: func() (Drawing, error) { return j.drawCover(plan.Len()) }})
	}
	if plan.Key != nil {
		return &Preview{Pages: slices.Concat(j.previewPages(plan, outline.Puzzle), j.previewPages(plan.Key, outline.Answer))}, nil
	}
	return &Preview{Pages: append(pages, j.previewPages(plan, outline.Puzzle, outline.Hint, outline.Answer)...)}, nil
}

// previewPages returns a file's pages, each with its boards of some uses.
func (j *job) previewPages(plan *compose.Plan, uses ...outline.Use) []PreviewPage {
	pages := make([]PreviewPage, plan.Len())
	for i := range pages {
		side, guides := j.sideOf(i)
		pages[i] = PreviewPage{Number: i + 1, Chapter: plan.Chapter(i), Side: side, Boards: map[string][]int{}, Draw: func() (Drawing, error) {
			page, _ := plan.Page(i) // a character that its font lacks is for [Edition] to report
			return drawingOf(page, guides...), nil
		}}
	}
	for _, use := range uses {
		for _, e := range j.book.Entries {
			if i, found := plan.PageOf(use, e.Number); found {
				pages[i].Boards[string(use)] = append(pages[i].Boards[string(use)], e.Number)
			}
		}
	}
	return pages
}

// sideOf returns where the page at an index lies in a pair, and what is within its margins.
func (j *job) sideOf(index int) (side string, guides []frame.Rect) {
	m, left := j.Layout.Margins, j.Layout.Margins.Inside
	switch {
	case j.traits.Artwork: // a puzzle faces its answer
		return []string{"left", "right"}[index%2], nil
	case !j.hasFacingPages():
	case index%2 == 0:
		side = "right"
	default:
		side, left = "left", m.Outside
	}
	width, height := j.Layout.TextArea()
	return side, []frame.Rect{frame.Box(float64(left), float64(m.Top), float64(width), float64(height))}
}

func (j *job) drawCover(pages int) (Drawing, error) {
	made, wrap, err := j.composeCover(pages)
	switch {
	case err != nil:
		return Drawing{}, err
	case j.traits.Screen:
		return drawingOf(pageOf(made.Front, wrap.Front)), nil
	}
	return drawingOf(pageOf(made.Sheet(), wrap.Sheet), wrap.Back, wrap.Front), nil
}

func drawingOf(page frame.Page, guides ...frame.Rect) Drawing {
	box := func(r frame.Rect) [4]float64 { return [4]float64{r.Left, r.Top, r.Right, r.Bottom} }
	d := Drawing{SVG: string(svg.Write(page.Items, frame.Box(0, 0, page.Width, page.Height), svg.Options{})), Width: page.Width, Height: page.Height}
	for _, guide := range guides {
		d.Guides = append(d.Guides, box(guide))
	}
	for _, mark := range page.Marks() {
		if mark.Kind != board.FigureMark && mark.Kind != flow.HeadingMark {
			d.Boards = append(d.Boards, DrawnBoard{string(mark.Kind), mark.Number, box(mark.Box)})
		}
	}
	return d
}

// Diagram draws a board by itself, with its labels, as an edition would, but with what the diagram is about in blue.
func Diagram(b *book.Book, e spec.Edition, d teach.Diagram) (Drawing, error) {
	const cell, clearance = 25, 1 // in points; the cell of a printed puzzle gives lines their usual weight
	l, err := look.New(b.Resolve(e), e.Layout, look.Press{Color: true})
	if err != nil {
		return Drawing{}, err
	}
	l.MinText, l.Board.Marks.Color, l.Inks["found"] = 0, "found", frame.RGB(0, 0.45, 0.8)
	set := flow.Board(flow.New(&l, "body", l.Width).Pen, d, cell, board.FigureMark, 0).Padded(clearance, clearance)
	return drawingOf(frame.Page{Width: set.Width, Height: set.Height, Items: set.Items}), nil
}
