package compose

import (
	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/typeset"
)

// aboveTiles sets a puzzle's captions above its board, and below it what finds no room there.
type aboveTiles struct{ *puzzleTiles }

func (t aboveTiles) fit(size, like engine.Size, slot extent, most float64) fitting {
	code := t.codeSides[like]
	narrowest := t.nameWidth(t.widest) + codeRoom(code)
	if narrowest > slot.width && slot.width < t.width {
		return fitting{}
	}
	return t.fitBetween(size, slot, most, narrowest, func(width float64) (float64, float64) {
		head, foot := t.bands(t.widest, width, code)
		return max(head.Height, codeRoom(code)), foot.Height
	})
}

func (t aboveTiles) draw(e book.Entry, f fitting) typeset.Box {
	var tile typeset.Box
	picture, code := t.picture(e, f.cell), t.code(e)
	head, foot := t.bands(e, f.width, t.codeSides[e.Puzzle.Size()])
	tile.Put(head, 0, f.head-head.Height)
	tile.Put(picture, 0, f.head)
	tile.Put(code, f.width-code.Height, f.head-codeRoom(code.Height))
	tile.Put(foot, 0, f.head+picture.Height)
	return tile
}

// nameWidth is the width of a puzzle's number and difficulty on one line.
func (t aboveTiles) nameWidth(e book.Entry) float64 {
	return t.numeral().Width(t.numberOf(e.Number)) + 0.7*t.small().Size + t.ratingWidth(e.Rating.Difficulty)
}

// bands returns the captions above and below a board. The references stand opposite the
// number if they can, but below it if a QR code stands there, and else below the board.
func (t aboveTiles) bands(e book.Entry, width, code float64) (head, foot typeset.Box) {
	numeral, small := t.numeral(), t.small()
	number, room := t.numberOf(e.Number), width-codeRoom(code)
	x := numeral.Width(number) + 0.7*small.Size
	pips, pipsWidth := t.pips(e.Rating.Difficulty, t.pipSize())
	name := x + pipsWidth + 0.6*small.Size
	baseline := numeral.Baseline() - small.Baseline()
	head = numeral.Line(number, room)
	head.Put(pips, x, numeral.Baseline()-(small.Face.CapHeight(small.Size)+pips.Height)/2)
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
		head = typeset.Placed(head, 0, max(refs.Height-small.LineHeight()-baseline, 0))
		head.Put(refs, 0, max(baseline+small.LineHeight()-refs.Height, 0))
	default:
		below = append(below, t.references(t.refs(e), width, typeset.Right))
	}
	head.Height += 0.1 * numeral.Size
	if foot = typeset.Stack(below...); foot.Height > 0 {
		foot = typeset.Placed(foot, 0, 0.3*small.Size)
	}
	return head, foot
}
