package pdf

import "pearlbook/render/internal/frame"

// painter writes a content stream, one item a line. It emits the operators itself, because
// fpdf's drawing calls cannot kern or paint in CMYK, and are several times slower.
type painter struct {
	*Writer
	out    []byte
	place  frame.Transform // from the frame that is being painted to the page
	top    float64         // a PDF's y is this less a page's
	fill   frame.Color     // as the stream has set it so far, or zero
	stroke frame.Stroke    // likewise

	// The rest are for a page, and stay zero in a form.
	page          *page
	owner         *element // of the stretch that is open, if one is
	isInteractive bool
}

// Lengths are written to a hundredth of a point, and factors more finely.
const coarse, fine = 2, 4

func (p *painter) word(text string) { p.out = append(append(p.out, text...), ' ') }

func (p *painter) numbers(decimals int, values ...float64) {
	for _, v := range values {
		p.out = append(frame.AppendNumber(p.out, v, decimals), ' ')
	}
}

func (p *painter) op(operator string, decimals int, operands ...float64) {
	p.numbers(decimals, operands...)
	p.word(operator)
}

func (p *painter) point(at frame.Point) {
	at = p.place.Point(at)
	p.numbers(coarse, at.X, p.top-at.Y)
}

// matrix writes an operator that moves the origin to a point of the frame, with axes of some lengths that turn as the frame does.
func (p *painter) matrix(operator string, at frame.Point, width, height float64) {
	turn := frame.Transform{Quarters: p.place.Quarters}
	right, up := turn.Point(frame.Point{X: width}), turn.Point(frame.Point{Y: -height})
	p.numbers(fine, right.X, -right.Y, up.X, -up.Y)
	p.point(at)
	p.word(operator)
}

// items paints the items of a frame that lies in a scope of the structure.
func (p *painter) items(items []frame.Item, s scope) {
	block := s.parent // of the frame's own text, which may become a paragraph
	for _, item := range items {
		switch item := item.(type) {
		case frame.Frame:
			p.frame(&item, s)
			block = s.parent
		case frame.Text:
			owner := s.owner()
			if owner == artifact && !s.isArtifact && item.Text != "" {
				block = block.forText()
				owner = block
				p.separate(item, owner)
			}
			p.text(item, owner)
		case frame.Path:
			p.begin(s.owner())
			p.path(item)
		case frame.Stamp:
			p.begin(s.owner())
			p.stamp(item)
		case frame.Image:
			p.begin(s.owner())
			p.word("q")
			p.matrix("cm", frame.Point{X: item.Box.Left, Y: item.Box.Bottom}, item.Box.Width(), item.Box.Height())
			p.word(p.image(item) + " Do Q")
		}
		if last := len(p.out) - 1; last >= 0 {
			p.out[last] = '\n' // in place of a space
		}
	}
}

// frame paints a frame's items, and gathers its link.
func (p *painter) frame(f *frame.Frame, s scope) {
	var l *link
	if p.isInteractive && f.Link != nil {
		l = &link{PlacedLink: f.Link.Over(p.place.Area(*f)), description: describe(*f), object: p.add(nil)}
		p.page.links = append(p.page.links, l)
	}
	outer := p.place
	p.place = outer.Into(*f)
	p.items(f.Items, p.enter(f, s, l))
	p.place = outer
}

func (p *painter) setFill(c frame.Color) {
	if c.Space != frame.NoColor && c != p.fill {
		p.op([...]string{"", "g", "rg", "k"}[c.Space], fine, c.Values()...)
		p.fill = c
	}
}

func (p *painter) setStroke(s frame.Stroke) {
	if !s.Visible() || s == p.stroke {
		return
	}
	p.stroke = s
	p.op([...]string{"", "G", "RG", "K"}[s.Color.Space], fine, s.Color.Values()...)
	p.op("w", 3, s.Width)
	if s.Round {
		p.word("1 J 1 j")
	} else {
		p.word("0 J 0 j")
	}
	p.word("[" + when(s.Dash > 0, frame.Number(s.Dash)) + "] 0 d")
}

func (p *painter) path(path frame.Path) {
	isFilled, isStroked := path.Fill.Space != frame.NoColor, path.Stroke.Visible()
	if len(path.Lines) == 0 || !isFilled && !isStroked {
		return
	}
	p.setFill(path.Fill)
	p.setStroke(path.Stroke)
	if path.Unit != 0 {
		p.word("q")
		p.matrix("cm", path.Origin, path.Unit, -path.Unit)
		for _, corners := range path.Lines {
			p.op("re", coarse, corners[0].X, corners[0].Y, corners[2].X-corners[0].X, corners[2].Y-corners[0].Y)
		}
		p.word("f Q")
		return
	}
	path.Trace(p.step)
	switch {
	case isFilled && isStroked:
		p.word("B")
	case isFilled:
		p.word("f")
	default:
		p.word("S")
	}
}

func (p *painter) step(verb frame.Verb, points ...frame.Point) {
	for _, at := range points {
		p.point(at)
	}
	p.word([...]string{frame.MoveTo: "m", frame.LineTo: "l", frame.CurveTo: "c", frame.Close: "h"}[verb])
}

// stamp paints its item as a form. It moves from one to the next,
// because the steps on a grid repeat, and so compress well.
func (p *painter) stamp(s frame.Stamp) {
	if len(s.At) == 0 {
		return
	}
	form := p.form(s.Item) + " Do"
	p.word("q")
	p.matrix("cm", s.At[0], 1, 1)
	p.word(form)
	var x, y float64
	for _, at := range s.At[1:] {
		toX, toY := frame.Rounded(at.X-s.At[0].X, coarse), frame.Rounded(s.At[0].Y-at.Y, coarse)
		p.word("1 0 0 1")
		p.op("cm", coarse, toX-x, toY-y)
		p.word(form)
		x, y = toX, toY
	}
	p.word("Q")
}
