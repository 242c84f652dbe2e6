package compose

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
)

func millimetres(points float64) string {
	return strings.TrimSuffix(fmt.Sprintf("%.1f", points/float64(layouts.Millimetre)), ".0") + " mm"
}

// checkRoom refuses a layout whose pages are too small for its own type.
func (c *composer) checkRoom() error {
	const narrowest, lowest = 14, 18 // ems
	if c.Width >= narrowest*c.Em && c.Height >= lowest*c.Em {
		return nil
	}
	return diag.Problems{{Place: c.text.Spec.Place("layout"),
		Message: fmt.Sprintf("the layout %s leaves %s by %s within its margins, too little for type of %s pt",
			c.Layout.Name, millimetres(max(c.Width, 0)), millimetres(max(c.Height, 0)), frame.Number(c.Em)),
		Hint: "Give it a larger page, narrower margins or a smaller text_size, or give its design smaller type and running heads."}}
}

// check returns what keeps a grid's boards off their pages.
func (g *grid) check() error {
	for _, t := range g.classes {
		if t.Address != "" && t.code == 0 {
			return diag.Problems{{Place: g.text.Spec.Place("play_url"),
				Message: fmt.Sprintf("the address of puzzle %d has %d characters, too many for a QR code", t.Entry.Number, len(t.Address)),
				Hint:    "Give the short address of a web edition, or remove play_url."}}
		}
		if g.fit(t.class, g.wholePage()).cell == 0 {
			return diag.Problems{{Place: g.text.Spec.Place(g.part.SizeKey),
				Message: fmt.Sprintf("%s %d is %s, too large for the %s layout at cells of %s", g.use, t.Entry.Number, t.size, g.Layout.Name, millimetres(g.least)),
				Hint:    g.largestSize(t) + g.layoutThatHolds()}}
		}
	}
	if g.fits() {
		return nil
	}
	most := min(g.perPage, maxCols*maxRows)
	for most > 1 && g.arrangeFor(most, g.usual).cell == 0 {
		most--
	}
	largest := slices.MaxFunc(g.usual, func(a, b tile) int { return a.size.Cols*a.size.Rows - b.size.Cols*b.size.Rows })
	return diag.Problems{{Place: g.text.Spec.Place(g.part.PerPageKey),
		Message: fmt.Sprintf("%d %ss of %s on a page of the %s layout would have cells under %s", g.perPage, g.use, largest.size, g.Layout.Name, millimetres(g.least)),
		Hint:    fmt.Sprintf("The most that fit is %d. Use per_page: %d, leave per_page out, or choose a larger layout.", most, most)}}
}

// largestSize names the largest boards that a page holds with a tile's caption, in a sentence.
func (g *grid) largestSize(like tile) string {
	grown := func(size engine.Size, cols, rows int) engine.Size {
		for {
			larger := engine.Size{Cols: size.Cols + cols, Rows: size.Rows + rows}
			if g.fit(&class{larger, like.caption, like.code}, g.wholePage()).cell == 0 {
				return size
			}
			size = larger
		}
	}
	square := grown(engine.Size{Cols: 1, Rows: 1}, 1, 1)
	switch largest := grown(grown(square, 0, 1), 1, 0); {
	case square.Cols == 1:
		return "No board fits with its captions. "
	case largest == square:
		return fmt.Sprintf("The largest size that fits is %s. ", square)
	default:
		return fmt.Sprintf("The largest size that fits is %s, or %s if square. ", largest, square)
	}
}

// layoutThatHolds gives the remedies for boards that are too large, with the layout whose smaller cells would let them all in.
func (g *grid) layoutThatHolds() string {
	const smallestWorthAdvising = 2 // millimetres
	key, cell := "min_cell", math.Inf(1)
	if g.use != outline.Puzzle {
		key = "min_answer_cell"
	}
	for _, t := range g.classes {
		cell = min(cell, math.Floor(10*t.fit(g.placeOf(t.class), g.wholePage(), g.most).cell/float64(layouts.Millimetre))/10)
	}
	switch {
	case cell < smallestWorthAdvising:
		return "Use a smaller board or a larger layout."
	case slices.Contains(layouts.Presets(), g.Layout.Name):
		return fmt.Sprintf("Use a smaller board or a larger layout, or give this edition smaller cells: layout: {based_on: %s, %s: %gmm}", g.Layout.Name, key, cell)
	}
	return fmt.Sprintf("Use a smaller board or a larger layout, or give this edition's layout smaller cells: %s: %gmm", key, cell)
}
