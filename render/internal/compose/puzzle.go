package compose

import (
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/page"
	"pearlbook/render/internal/prose"
	"pearlbook/render/internal/typeset"
)

func (c *composer) puzzleShelf(entries []book.Entry, perPage int) *shelf {
	least := float64(c.Layout.MinCell)
	comfortable := max(float64(c.Layout.Cell), least)
	most := 1.7 * comfortable
	if perPage > 0 {
		most = 3 * comfortable
	}
	return &shelf{
		composer: c, tiles: newPuzzleTiles(c, entries), use: page.Puzzle, entries: entries, perPage: perPage,
		least: least, comfortable: comfortable, most: most,
		narrowest: 6.5 * comfortable, gap: min(1.9*c.em, 0.058*c.width), fittings: map[slotted]fitting{},
	}
}

// puzzleTiles sets a puzzle's number, difficulty, author, references and QR code above
// and below its board or, if that leaves the board more room, in a column beside it.
type puzzleTiles struct {
	*composer
	widest    book.Entry              // a stand-in with the widest of each caption
	codeSides map[engine.Size]float64 // of the largest QR code for each size
}

func newPuzzleTiles(c *composer, entries []book.Entry) *puzzleTiles {
	t := &puzzleTiles{composer: c, codeSides: map[engine.Size]float64{}}
	var author, rating float64
	seen := map[engine.Difficulty]bool{}
	for _, e := range entries {
		if width := c.small().Width(e.Source.Author); e.Source.Author != "" && width > author {
			t.widest.Source, author = e.Source, width
		}
		if d := e.Rating.Difficulty; !seen[d] {
			if seen[d] = true; t.ratingWidth(d) > rating {
				t.widest.Rating, rating = e.Rating, t.ratingWidth(d)
			}
		}
		t.codeSides[e.Puzzle.Size()] = max(t.codeSides[e.Puzzle.Size()], c.codes[e.Number].Bounds().Width())
	}
	return t
}

func (t *puzzleTiles) numeral() typeset.Style {
	return typeset.Display(t.Faces, min(1.3*t.em, max(t.em, 22)))
}

func (t *puzzleTiles) markSize() float64 { return 0.64 * t.small().Size }

func (t *puzzleTiles) ratingWidth(d engine.Difficulty) float64 {
	_, marks := t.marks(d, t.markSize())
	return marks + 0.6*t.small().Size + t.small().Width(t.words.Difficulty(d))
}

// nameWidth is the width of a puzzle's number and difficulty on one line.
func (t *puzzleTiles) nameWidth(e book.Entry) float64 {
	return t.numeral().Width(t.numberOf(e.Number)) + 0.7*t.small().Size + t.ratingWidth(e.Rating.Difficulty)
}

func (t *puzzleTiles) refs(e book.Entry) []reference {
	refs := []reference{t.reference(page.Answer, e.Number)}
	if t.book.Hints {
		refs = slices.Insert(refs, 0, t.reference(page.Hint, e.Number))
	}
	return refs
}

func (t *puzzleTiles) widestRef() (width float64) {
	for _, r := range t.refs(t.widest) {
		width = max(width, t.small().Width(r.text))
	}
	return width
}

// refColumn sets a puzzle's references one below another, at the right of a width.
func (t *puzzleTiles) refColumn(e book.Entry, width float64) typeset.Box {
	var column typeset.Box
	for _, r := range t.refs(e) {
		column.Put(t.references([]reference{r}, width, typeset.Right), 0, column.Height)
	}
	return column
}

// byline names a puzzle's author, in no more lines than the longest name takes.
func (t *puzzleTiles) byline(e book.Entry, style typeset.Style, width float64, mostLines int) typeset.Box {
	if e.Source.Author == "" {
		return typeset.Box{}
	}
	text := func(e book.Entry) string { return t.words.Get("by_author", "author", e.Source.Author) }
	lines := style.Clamp(text(e), width, mostLines)
	if len(lines) > 1 {
		lines = style.Clamp(text(e), width, len(style.Clamp(text(t.widest), width, mostLines)))
	}
	return typeset.Stack(lines...)
}

func (t *puzzleTiles) fit(size, like engine.Size, slot extent, most float64) fitting {
	const worthTheColumn = 1.06
	code := t.codeSides[like]
	narrowest := t.nameWidth(t.widest) + codeRoom(code)
	var between fitting
	if narrowest <= slot.width || slot.width >= t.width {
		between = t.fitBetween(size, slot, most, narrowest, func(width float64) (float64, float64) {
			head, foot := t.bands(t.widest, width, code)
			return max(head.Height, codeRoom(code)), foot.Height
		})
	}
	width := t.columnWidth(code)
	side := width + t.em
	column := t.sideColumn(t.widest, width).Height + codeRoom(code)
	cell := t.largestCell(size, extent{slot.width - side, slot.height - 0.8*t.em}, most) // no caption parts it from the next board
	wanted := worthTheColumn * between.cell
	if slot.width-side >= slot.height || between.cell < float64(t.Layout.MinCell) {
		wanted = between.cell // a wide slot has room to spare, and a cramped board needs any gain
	}
	if column > slot.height || cell < wanted {
		return between
	}
	board := t.boardExtent(size, cell)
	return fitting{extent: extent{side + board.width, max(board.height, column)}, cell: cell, side: side}
}

func (t *puzzleTiles) draw(e book.Entry, f fitting) typeset.Box {
	var tile typeset.Box
	size := e.Puzzle.Size()
	picture := typeset.Board(t.pen, board.Diagram{Puzzle: e.Puzzle}, f.cell, page.Puzzle, e.Number)
	code := t.code(e)
	if f.side > 0 {
		tile.Put(t.sideColumn(e, f.side-t.em), 0, 0)
		tile.Put(picture, f.side, 0)
		tile.Put(code, f.side-t.em-code.Height, f.height-code.Height)
		return tile
	}
	head, foot := t.bands(e, f.width, t.codeSides[size])
	tile.Put(head, 0, f.head-head.Height)
	tile.Put(picture, 0, f.head)
	tile.Put(code, f.width-code.Height, f.head-codeRoom(code.Height))
	tile.Put(foot, 0, f.head+picture.Height)
	return tile
}

// bands returns the captions above and below a board. The references stand opposite the
// number if they can, but below it if a QR code stands there, and else below the board.
func (t *puzzleTiles) bands(e book.Entry, width, code float64) (head, foot typeset.Box) {
	numeral, small := t.numeral(), t.small()
	number, room := t.numberOf(e.Number), width-codeRoom(code)
	x := numeral.Width(number) + 0.7*small.Size
	marks, marksWidth := t.marks(e.Rating.Difficulty, t.markSize())
	name := x + marksWidth + 0.6*small.Size
	baseline := numeral.Baseline() - small.Baseline()
	head = numeral.Line(number, room)
	head.Put(marks, x, numeral.Baseline()-(small.Face.CapHeight(small.Size)+marks.Height)/2)
	head.Put(small.Line(t.words.Difficulty(e.Rating.Difficulty), max(room-name, 0)+0.01), name, baseline)
	below := []typeset.Box{t.byline(e, small, width, 2)}
	switch {
	case code > 0:
		head.Put(t.references(t.refs(e), room, typeset.Left), 0, head.Height)
		head.Height += 0.3 * small.Size
	case t.nameWidth(t.widest)+small.Size+t.referencesWidth(t.refs(t.widest)) <= width:
		head.Put(t.references(t.refs(e), width, typeset.Right), 0, baseline)
	case t.nameWidth(t.widest)+small.Size+t.widestRef() <= width:
		refs := t.refColumn(e, width)
		head = placed(head, 0, max(refs.Height-small.LineHeight()-baseline, 0))
		head.Put(refs, 0, max(baseline+small.LineHeight()-refs.Height, 0))
	default:
		below = append(below, t.references(t.refs(e), width, typeset.Right))
	}
	head.Height += 0.1 * numeral.Size
	if foot = typeset.Stack(below...); foot.Height > 0 {
		foot = placed(foot, 0, 0.3*small.Size)
	}
	return head, foot
}

func (t *puzzleTiles) columnWidth(code float64) float64 {
	small := t.small()
	_, width := t.marks(prose.Ladder[len(prose.Ladder)-1], t.markSize())
	width = max(width, small.Width(t.words.Difficulty(t.widest.Rating.Difficulty)), t.widestRef())
	if t.widest.Source.Author != "" {
		width = max(width, 8*small.Size)
	}
	return max(min(width, 10*small.Size), code, t.sideNumeral().Width(t.numberOf(0)))
}

func (t *puzzleTiles) sideNumeral() typeset.Style {
	return typeset.Display(t.Faces, 1.5*t.numeral().Size).Aligned(typeset.Right)
}

// sideColumn returns the captions beside a board, ranged against its left edge.
func (t *puzzleTiles) sideColumn(e book.Entry, width float64) typeset.Box {
	small := t.small().Aligned(typeset.Right)
	number := t.sideNumeral().Line(t.numberOf(e.Number), width)
	marks, marksWidth := t.marks(e.Rating.Difficulty, 1.15*t.markSize())
	boxes := slices.Concat(
		[]typeset.Box{placed(number, 0, -page.Bounds(number.Items).Top)}, // its top is level with the frame
		typeset.Spaced(0.3*small.Size, placed(marks, width-marksWidth, 0)),
		typeset.Spaced(0.35*small.Size, small.Clamp(t.words.Difficulty(e.Rating.Difficulty), width, 2)...))
	if e.Source.Author != "" {
		boxes = append(boxes, typeset.Spaced(0.8*small.Size, t.byline(e, small, width, 4))...)
	}
	return typeset.Stack(append(boxes, typeset.Spaced(0.8*small.Size, t.refColumn(e, width))...)...)
}
