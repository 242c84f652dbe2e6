package compose

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/typeset"
)

// planTitle sets the title and subtitle above the ornament, with the author below.
func (c *composer) planTitle() error {
	if c.ornament.Loops == nil {
		if err := c.makeOrnament(); err != nil {
			return err
		}
	}
	width := max(0.86*c.width, min(c.width, 26*c.em))
	set := func(style typeset.Style, text string, space float64) []typeset.Box {
		text = c.words.Typeset(text)
		return typeset.Spaced(space, style.Aligned(typeset.Center).Shrunk(text, width, 4, c.em).Text(text, width)...)
	}
	subtitle := typeset.Style{Face: c.Faces.Italic, Size: c.size(0.05 * c.width / c.em), Leading: 1.25}
	top := slices.Concat(
		set(typeset.Display(c.Faces, c.size(0.098*c.width/c.em)), c.book.Title, 0),
		set(subtitle, c.book.Subtitle, 0.8*c.em))
	foot := set(typeset.Label(c.Faces, c.size(0.036*c.width/c.em)), c.book.Author, 0.1*c.height)
	spare := 0.8*c.height - typeset.Stack(slices.Concat(top, foot)...).Height
	c.display(slices.Concat(top, c.necklace(width, 0.62*c.width, spare, 0.1*c.height), foot), (c.width-width)/2, 0.36)
	c.sheets[0].bookmark = c.words.Typeset(c.book.Title)
	return nil
}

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
			size := e.Puzzle.Size()
			return size.Cols*size.Rows == recipe.Size.Cols*recipe.Size.Rows && e.Loops[0].Fingerprint() == r.Loops[0].Fingerprint()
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
	box := typeset.Box{Height: cell * float64(size.Rows), Space: space, Items: c.pen.Ornament(c.ornament, cell)}
	return []typeset.Box{placed(box, (line-cell*float64(size.Cols))/2, 0)}
}
