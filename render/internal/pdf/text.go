package pdf

import (
	"cmp"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

// text paints a text in pieces, since an irregular word must carry what to copy and to read aloud for it.
func (p *painter) text(t frame.Text, owner *element) {
	for rest := t.Text; rest != ""; rest = rest[len(t.Text):] {
		var isSpelt bool
		t.Text, isSpelt = firstPiece(t, rest)
		p.begin(owner)
		if isSpelt {
			p.word("/Span <</ActualText " + literal(t.Text) + ">> BDC")
		}
		t.At.X += p.glyphs(t)
		if isSpelt {
			p.word("EMC")
			p.begin(nil) // Poppler reads no stretch past a span within it
		}
	}
}

// firstPiece returns the regular words that some of a text starts with, or else what must be spelt out.
func firstPiece(t frame.Text, words string) (piece string, isSpelt bool) {
	if t.Tracking != 0 { // or it would be extracted as single letters
		return words, true
	}
	end := 0
	for w := range t.Face.Words(words) {
		if w.Irregular {
			return cmp.Or(words[:end], w.Text), end == 0
		}
		end += len(w.Text)
	}
	return words, false
}

// glyphs paints a text in runs that have one font and one baseline, and returns its width.
func (p *painter) glyphs(t frame.Text) (width float64) {
	const endOfRun, digits = ">] TJ ET ", "0123456789ABCDEF"
	p.setFill(t.Fill())
	if t.Tracking != 0 {
		p.op("Tc", fine, t.Tracking)
		defer p.word("0 Tc")
	}
	var run *font
	var pen frame.Point // where a viewer's is, from the start of the baseline
	scale := t.Size / face.Em
	width = t.LayOut(func(w *face.Word, g face.Shaped, at frame.Point) {
		if !w.IsWhole() && p.err == nil {
			p.err = t.Face.Check(w.Text, t.Face.Place)
		}
		if run == nil || run.Font != w.Font || at.Y != pen.Y {
			p.word(when(run != nil, endOfRun) + "BT")
			run, pen = p.font(w.Font, t.Face.Place), at
			p.matrix("Tm", t.At.Add(at.X, at.Y), 1, 1)
			p.word(run.name)
			p.op("Tf", coarse, t.Size)
			p.out = append(p.out, "[<"...)
		}
		move := frame.Rounded((at.X-pen.X)/scale, 0)
		if move != 0 {
			p.out = append(frame.AppendNumber(append(p.out, '>'), -move, 0), '<')
		}
		code := run.code(g)
		p.out = append(p.out, digits[code>>12&15], digits[code>>8&15], digits[code>>4&15], digits[code&15])
		pen.X += (move+float64(g.Advance))*scale + t.Tracking
	})
	p.out = append(p.out, when(run != nil, endOfRun)...)
	return width
}
