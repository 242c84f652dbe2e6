package cover

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
)

// placement places a puzzle's dots on the cover.
type placement struct {
	at   page.Point // the top left corner of the first cell
	cell float64
	size engine.Size
}

// place returns the largest board that fits in the middle of an area.
func place(size engine.Size, area page.Rect) placement {
	cols, rows := float64(size.Cols), float64(size.Rows)
	cell := min(area.Width()/cols, area.Height()/rows)
	return placement{area.Center().Add(-cols*cell/2, -rows*cell/2), cell, size}
}

func (e placement) points(dots []engine.Dot) []page.Point {
	points := make([]page.Point, len(dots))
	for i, d := range dots {
		points[i] = e.at.Add((float64(d.Col)+0.5)*e.cell, (float64(d.Row)+0.5)*e.cell)
	}
	return points
}

// solved draws the solved puzzle as its loop and pearls, with no grid.
func (c *composer) solved(area page.Rect) {
	e := place(c.Puzzle.Puzzle.Size(), area)
	loop := page.Path{Lines: [][]page.Point{e.points(board.Corners(c.Puzzle.Loops[0].Path()))}, Closed: true, Corner: 0.42 * e.cell}
	inside, line := loop, loop
	inside.Fill, line.Stroke = c.color(c.inside), c.pen(c.loop, 0.12*e.cell)
	c.sheet.Add(inside, line)
	c.drawPearls(e, c.loop)
}

// sample draws the puzzle unsolved, on a card that is light enough for a pencil.
func (c *composer) sample(area page.Rect) {
	e := place(c.Puzzle.Puzzle.Size(), area.Inset(0.04*area.Height()))
	dots := page.Dots{At: e.at, Cols: e.size.Cols, Rows: e.size.Rows, Cell: e.cell, Radius: 0.06 * e.cell, Fill: c.color(mix(c.card, c.ink, 0.6))}
	card := page.Rectangle(dots.Bounds().Inset(-0.78*e.cell), c.color(c.card), page.Stroke{})
	card.Corner = 0.4 * e.cell
	c.sheet.Add(card, dots)
	c.drawPearls(e, c.ink)
}

func (c *composer) drawPearls(e placement, rim rgb) {
	for _, kind := range []engine.Pearl{engine.White, engine.Black} {
		c.shadedPearls(e.points(board.Pearls(c.Puzzle.Puzzle, kind)), 0.32*e.cell, kind, rim)
	}
}

// shadedPearls draws round pearls, lit from the upper left. Printers forbid transparency, so the
// sheen is a stack of discs, each a little smaller and lighter. The rim shows them on any ground.
func (c *composer) shadedPearls(centers []page.Point, radius float64, kind engine.Pearl, rimColor rgb) {
	const layers = 14
	shade, light := mix(ivory, rgb{0.55, 0.52, 0.5}, 0.3), white
	lightness := func(t float64) float64 { return t * (2 - t) }
	if kind == engine.Black {
		shade, light = jet, rgb{0.5, 0.52, 0.58}
		lightness = func(t float64) float64 { return t * t }
	}
	rim := c.pen(rimColor, 0.13*radius)
	c.sheet.Add(page.Circles{Centers: centers, Radius: radius, Fill: c.color(shade), Stroke: rim})
	for layer := 1.0; layer <= layers; layer++ {
		t := layer / layers
		moved := slices.Clone(centers)
		for i := range moved {
			moved[i] = moved[i].Add(-0.3*t*radius, -0.34*t*radius)
		}
		c.sheet.Add(page.Circles{Centers: moved, Radius: (radius - rim.Width/2) * (1 - 0.88*t), Fill: c.color(mix(shade, light, lightness(t)))})
	}
}

// divider draws a short line through a pearl.
func (c *composer) divider(at page.Point, radius float64) {
	c.sheet.Add(page.Line(c.pen(c.loop, 0.22*radius), at.Add(-9*radius, 0), at.Add(9*radius, 0)))
	c.shadedPearls([]page.Point{at}, radius, engine.White, c.loop)
}

func (c *composer) pen(color rgb, width float64) page.Stroke {
	return page.Stroke{Color: c.color(color), Width: max(width, float64(c.Printer.MinLine)), Round: true}
}
