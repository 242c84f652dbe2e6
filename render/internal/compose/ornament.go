package compose

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/typeset"
)

// makeOrnament generates a loop that is no answer of this book's.
func (c *composer) makeOrnament() error {
	const patience = 10
	recipe := engine.Recipe{Difficulty: engine.Medium, Size: engine.Size{Cols: 11, Rows: 7}, Symmetry: engine.Mirror}
	for attempt := 0; ; attempt++ {
		r, err := engine.Generate(context.Background(), recipe, "ornament "+strconv.Itoa(attempt)+" "+c.book.Title)
		if errors.Is(err, engine.ErrExhausted) && attempt < patience {
			continue
		}
		if err != nil {
			return fmt.Errorf("making the title page's ornament: %w", err)
		}
		isAnswer := func(e book.Entry) bool {
			return dots(e.Puzzle.Size()) == dots(recipe.Size) && e.Loops[0].Fingerprint() == r.Loops[0].Fingerprint()
		}
		if !slices.ContainsFunc(c.book.Entries, isAnswer) {
			c.ornament = r
			return nil
		}
	}
}

// necklace returns the ornament in the middle of a line, as large as a width and a height
// allow, or nothing if that is too small to enjoy.
func (c *composer) necklace(line, width, height, space float64) []typeset.Box {
	const smallestCell = 7
	size := c.ornament.Puzzle.Size()
	cell := min(width/float64(size.Cols), (height-space)/float64(size.Rows))
	if cell < smallestCell {
		return nil
	}
	items := c.pen.Ornament(c.ornament, cell)
	box := typeset.Box{Height: cell * float64(size.Rows), Space: space, Items: items}
	return []typeset.Box{typeset.Placed(box, line/2-page.Bounds(items).Center().X, 0)}
}
