package pdf

import (
	"slices"

	"pearlbook/render/internal/frame"
)

// painter writes a content stream, one item a line. It emits the operators itself, because
// fpdf's drawing calls cannot kern or paint in CMYK, and are several times slower.
type painter struct {
	*Writer
	out       []byte
	left, top float64 // a PDF's x is the left plus a frame's, and its y is the top minus a frame's
	state     state
	err       error

	// The rest are for a page, and stay zero in a form.
	page          *page
	owner         *element // of the stretch that is open, if one is
	isInteractive bool
}

// state is what the stream has set so far. A zero colour or pen has not been set.
type state struct {
	fill   frame.Color
	stroke frame.Stroke
}

// Lengths are written to a hundredth of a point, and factors more finely.
const coarse, fine = 2, 4

func (p *painter) op(operator string, decimals int, operands ...float64) {
	for _, v := range operands {
		p.out = append(frame.AppendNumber(p.out, v, decimals), ' ')
	}
	p.out = append(append(p.out, operator...), ' ')
}

func (p *painter) word(operator string) { p.op(operator, 0) }

// items paints the items of a frame, which lies at a place on the page and in a scope of the structure.
func (p *painter) items(items []frame.Item, s scope, place frame.Transform) {
	block := s.parent // of the frame's own text, which may become a paragraph
	for _, item := range items {
		switch item := item.(type) {
		case frame.Frame:
			p.frame(&item, s, place.Into(item))
			block = s.parent
		case frame.Text:
			owner := s.owner()
			if owner == artifact && !s.isArtifact && item.Text != "" {
				block = block.forText()
				owner = block
				p.separate(item, owner, place)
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
			p.op("cm", fine, item.Box.Width(), 0, 0, item.Box.Height(), p.left+item.Box.Left, p.top-item.Box.Bottom)
			p.word(p.image(item) + " Do Q")
		}
		if last := len(p.out) - 1; last >= 0 {
			p.out[last] = '\n' // in place of a space
		}
	}
}

// frame paints a frame's items, and gathers its link.
func (p *painter) frame(f *frame.Frame, s scope, place frame.Transform) {
	var l *link
	if p.isInteractive && f.Link != nil {
		l = &link{PlacedLink: f.Link.Over(place.Rect(frame.Box(0, 0, f.Width, f.Height))), description: describe(*f), object: p.add(nil)}
		p.page.links = append(p.page.links, l)
	}
	s = p.enter(f, s, l)
	left, top := p.left, p.top
	p.left, p.top = left+f.At.X, top-f.At.Y
	if f.Quarters == 0 {
		p.items(f.Items, s, place)
	} else {
		cos, sin := [...]float64{1, 0, -1, 0}[f.Quarters], [...]float64{0, 1, 0, -1}[f.Quarters]
		p.begin(nil) // a stretch may not run into or out of a saved state
		p.word("q")
		p.op("cm", coarse, cos, -sin, sin, cos, p.left, p.top)
		saved := p.state
		p.left, p.top = 0, 0
		p.items(f.Items, s, place)
		p.begin(nil)
		p.state = saved
		p.word("Q")
	}
	p.left, p.top = left, top
}

func (p *painter) setFill(c frame.Color) {
	if c.Space != frame.NoColor && c != p.state.fill {
		p.op([...]string{"", "g", "rg", "k"}[c.Space], fine, c.Values()...)
		p.state.fill = c
	}
}

func (p *painter) setStroke(s frame.Stroke) {
	if !s.Visible() || s == p.state.stroke {
		return
	}
	p.state.stroke = s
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
	areBoxes := path.Closed && path.Corner == 0 && !slices.ContainsFunc(path.Lines, func(line []frame.Point) bool {
		return len(line) != 4 || line[1] != frame.Point{X: line[2].X, Y: line[0].Y} || line[3] != frame.Point{X: line[0].X, Y: line[2].Y}
	})
	if areBoxes && path.Unit != 0 && !isStroked { // a QR code's hundreds of boxes are short in its own units
		p.word("q")
		p.op("cm", fine, path.Unit, 0, 0, -path.Unit, p.left+path.Origin.X, p.top-path.Origin.Y)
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
		p.out = append(frame.AppendNumber(p.out, p.left+at.X, coarse), ' ')
		p.out = append(frame.AppendNumber(p.out, p.top-at.Y, coarse), ' ')
	}
	p.word([...]string{frame.MoveTo: "m", frame.LineTo: "l", frame.CurveTo: "c", frame.Close: "h"}[verb])
}

// stamp paints its item as a form. It moves from one to the next,
// because the steps on a grid repeat, and so compress well.
func (p *painter) stamp(s frame.Stamp) {
	if len(s.At) == 0 {
		return
	}
	form := p.form(s.Item)
	p.word("q")
	var x, y float64
	for _, at := range s.At {
		toX, toY := frame.Rounded(p.left+at.X, coarse), frame.Rounded(p.top-at.Y, coarse)
		p.word("1 0 0 1")
		p.op("cm", coarse, toX-x, toY-y)
		p.word(form)
		p.word("Do")
		x, y = toX, toY
	}
	p.word("Q")
}
