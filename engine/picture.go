package engine

import (
	"cmp"
	"fmt"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/picture"
	"pearlbook/engine/slice"
)

// Picture is a built-in picture, which [Recipe.Picture] takes by its name.
type Picture struct {
	Name   string
	Season string   // "winter", "spring", "summer", "autumn" or "any time"
	Rows   []string // as a recipe would spell them
}

// Pictures returns the built-in pictures, season by season.
func Pictures() []Picture {
	return slice.Map(picture.BuiltIn(), func(p picture.Named) Picture { return Picture(p) })
}

// MaxPictures is the most pictures that one recipe takes in turn.
const MaxPictures = 100

const (
	maxTextLength = 40 // which is more than any board holds

	// margin leaves room for the arms of a black pearl at a picture's edge. With less, they must point inwards.
	margin, leastMargin = 2, 1
	// A smaller board than this has too few puzzles of one picture.
	leastDrawingSide = 8
	// So many cells fit the 6x9 and A4 layouts.
	paperbackCols, workbookCols, workbookRows = 16, 25, 34
)

// Turns returns how many pictures the recipe takes in turn: 1 for a text, and 0 if it has neither.
func (r Recipe) Turns() int {
	if r.Picture == "" && r.Text == "" {
		return 0
	}
	return strings.Count(r.Picture, ",") + 1
}

// Turn returns the recipe of a complete recipe's nth puzzle, from 0. That is the recipe
// itself, unless it lists several pictures: then it has one of them, and its size.
func (r Recipe) Turn(n int) Recipe {
	if r.Turns() < 2 {
		return r
	}
	r.Picture = strings.Split(r.Picture, ",")[n%r.Turns()]
	r.Size = cmp.Or(r.Size, r.drawingSize())
	return r
}

// drawingKey returns the key that draws the board: "picture", "text", or "" for neither.
func (r Recipe) drawingKey() string {
	switch {
	case r.Picture != "":
		return "picture"
	case r.Text != "":
		return "text"
	}
	return ""
}

// drawing returns the recipe's one picture or its text, which must have been checked.
// Text wraps to the recipe's size. Without one, it wraps to an A4 page if that holds it, and else to the largest board.
func (r Recipe) drawing() picture.Picture {
	switch builtIn := picture.Find(r.Picture); {
	case builtIn != nil:
		return builtIn
	case r.Text == "":
		return strings.Split(r.Picture, "/")
	case r.Size != Size{}:
		return picture.Spell(r.Text, r.Size.Cols-2*leastMargin)
	}
	if p := picture.Spell(r.Text, workbookCols-2*margin); len(p)+2*margin <= workbookRows {
		return p
	}
	return picture.Spell(r.Text, maxGeneratedSide-2*leastMargin)
}

// drawingSize returns the size of the drawing with its margin, of which a half-made grid has none. Our own drawings
// are made to do with the least margin at their sides, if that brings them onto a 6x9 page.
func (r Recipe) drawingSize() Size {
	p := r.drawing()
	own := Size(p.Size())
	if p.HalfMade() {
		return own
	}
	withMargin := func(side, most int) int {
		if side+2*margin > most && side+2*leastMargin <= most {
			return side + 2*leastMargin
		}
		return max(side, min(side+2*margin, maxGeneratedSide), leastDrawingSide+side%2)
	}
	size := Size{withMargin(own.Cols, maxGeneratedSide), withMargin(own.Rows, maxGeneratedSide)}
	if picture.Find(r.Picture) != nil || r.Text != "" {
		size.Cols = min(size.Cols, withMargin(own.Cols, paperbackCols))
	}
	return size
}

// checkDrawing checks the text, or the number of pictures.
func (r Recipe) checkDrawing() *diag.Problem {
	r.Size = Size{}
	switch rest := strings.TrimLeftFunc(r.Text, func(c rune) bool { return c == ' ' || c == '\n' || picture.CanSpell(c) }); {
	case rest != "":
		return refuse("text", fmt.Sprintf("%.1q cannot be spelt in pearls", rest),
			"Use digits, the letters A to Z, and spaces. Anything else can be drawn with picture.")
	case len(r.Text) > maxTextLength || r.Text != "" && len(r.drawing()) > maxGeneratedSide:
		return refuse("text", "the text is too long for the largest board",
			"A board holds three lines of about five letters. Shorten it, or spread it over several sections.")
	case r.Turns() > MaxPictures:
		return refuse("picture", fmt.Sprintf("there are %d pictures, and the limit is %d", r.Turns(), MaxPictures),
			"Spread them over several sections.")
	}
	return nil
}

// tidyText returns text in capitals, with single spaces and no empty line.
func tidyText(text string) string {
	var lines []string
	for line := range strings.Lines(strings.ToUpper(text)) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}

// checkTurn checks the nth drawing and its board: that it fits there, and that a loop can obey it.
func (r Recipe) checkTurn(n int) *diag.Problem {
	name := "the " + r.drawingKey()
	if r.Turns() > 1 {
		name = fmt.Sprintf("picture %d of the list", n+1)
	}
	if r = r.Turn(n); picture.Find(r.Picture) != nil {
		name = "the picture " + diag.Quote(r.Picture)
	}
	p, unsized := r.drawing(), r
	unsized.Size = Size{}
	drawn, own := Size(p.Size()), unsized.drawingSize()
	leaveOut := fmt.Sprintf("Leave out the size, which then is %s.", own)
	switch err := p.Validate(); {
	case err != nil:
		return refuse("picture", err.Error(), "Give a built-in picture's name, or rows of equal length made of b, w, ?, x, * and full stops.")
	case r.Text == "" && max(drawn.Cols, drawn.Rows) > maxGeneratedSide:
		return refuse("picture", fmt.Sprintf("the picture is %s, and the limit for a side is %d", drawn, maxGeneratedSide), "Draw it smaller.")
	case r.Size == drawn && p.HalfMade() && min(drawn.Cols, drawn.Rows) < minGeneratedSide:
		return refuse("picture", fmt.Sprintf("%s has a *, so it is the whole board, and %s is too small for one", name, drawn),
			fmt.Sprintf("Add rows and columns of * until each side has %d cells or more, or give a size.", minGeneratedSide))
	case r.checkSize() != nil:
		return r.checkSize()
	case drawn.Cols > r.Size.Cols || drawn.Rows > r.Size.Rows:
		return refuse("size", fmt.Sprintf("%s does not fit a %s board", name, r.Size), leaveOut)
	}

	const mostNamed = 12
	cells := p.Conflict(grid.Size(r.Size))
	if cells == nil {
		return nil
	}
	disobeyed := fmt.Sprintf("no loop can obey %s of %s: %s", diag.Count(len(cells), "pearl"), name, strings.Join(diag.Abridge(cells, mostNamed), "; "))
	if own != r.Size && unsized.drawing().Conflict(grid.Size(own)) == nil {
		return refuse("size", fmt.Sprintf("on a %s board, %s", r.Size, disobeyed), "The edge is too near. "+leaveOut)
	}
	return refuse(r.drawingKey(), disobeyed, "Move or remove one of these pearls. Blacks do well along a diagonal, or two cells apart.")
}
