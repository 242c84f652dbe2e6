package cover

import (
	"slices"

	"pearlbook/book/text"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/qrcode"
	"pearlbook/render/internal/typeset"
)

// fields returns what the slots of a panel show.
func (s *side) fields(l *look.Look, p layouts.Panel) look.Fields {
	const smallestLoop = 4 // in ems
	const anyLines = 100   // a title is made smaller to fit, and never cut short
	ground, hasGround := s.palette.on(s.palette["ground"], p.Ground)
	picture := func(draw func(width, height float64) frame.Frame) look.Field {
		return look.Field{Picture: func(width, height float64, _ typeset.Align) []frame.Frame {
			if f := draw(width, height); f.Height > 0 {
				return []frame.Frame{f}
			}
			return nil
		}}
	}
	return func(name string) look.Field {
		f := look.Field{Lines: anyLines, Refine: s.name + "_" + name}
		switch {
		case name == "badge" && s.Badge != "":
			return picture(func(width, _ float64) frame.Frame { return s.badge(l, width, ground) })
		case name == "logo" && s.showsLogo(s.name):
			return picture(func(width, height float64) frame.Frame {
				return s.logoOn(ground, width, height, s.behind != nil && !hasGround)
			})
		case s.isBare:
			return picture(func(_, _ float64) frame.Frame { return frame.Frame{} })
		case name == "loop" && s.hasArt && s.art >= smallestLoop*s.look.Em:
			return picture(func(width, height float64) frame.Frame {
				return s.loop(frame.Box(0, 0, width, min(max(height, s.least), s.art)), ground)
			})
		case name == "loop": // what lies behind the panels shows here
			return picture(func(_, height float64) frame.Frame { return frame.Frame{Height: min(height, s.art)} })
		case name == "board" && s.hasArt:
			return picture(func(width, height float64) frame.Frame { return s.sample(min(width, height, s.art)) })
		case name == "blurb":
			f.Picture = func(width, _ float64, align typeset.Align) []frame.Frame { return s.blurb(l, width, align) }
		case !s.isTerse || name == "publisher":
			f.Text = s.words.BookField(name)
		}
		return f
	}
}

// badge sets its words on a label, in the colour that reads best there.
func (c *composer) badge(l *look.Look, width float64, ground layouts.Color) frame.Frame {
	const padding = 0.75 // in ems
	style, words := l.Style("front_badge"), c.words.Typeset(c.Badge)
	label, _ := c.palette.on(ground, l.Text["front_badge"].Background)
	style.Color = frame.RGBOf(c.palette.ink(label))
	pad := padding * style.Size
	f := frame.Stack(style.Aligned(typeset.Center).Text(words, min(style.Width(words), width-2*pad))...).Padded(pad, 0)
	plate := frame.Rectangle(frame.Box(0, 0, f.Width, f.Height), frame.RGBOf(label), frame.Stroke{})
	plate.Corner = style.Round * style.LineHeight() / 2
	return frame.Of(f.Width, f.Height, plate, f)
}

// sample draws an unsolved puzzle, as the book's own boards are, on a card that is light enough for a pencil.
func (c *composer) sample(side float64) frame.Frame {
	const border = 0.05 // of the side
	card := frame.Rectangle(frame.Box(0, 0, side, side), frame.RGBOf(c.palette["light"]), frame.Stroke{})
	card.Corner = border * side * min(4*c.design.Loop.Corner, 1)
	size := c.Sample.Size()
	f := frame.Of(side, side, card)
	f.Add(c.look.Pen.Draw(teach.Diagram{Puzzle: c.Sample}, frame.Point{X: border * side, Y: border * side}, (1-2*border)*side/float64(max(size.Cols, size.Rows)))...)
	return f
}

func (s *side) blurb(l *look.Look, width float64, align typeset.Align) []frame.Frame {
	const tallestImage = 10 // in ems
	blocks, err := outline.Decodable(s.words.Spec.Markdown(s.key("blurb"), s.Blurb, false))
	if len(blocks) == 0 {
		s.err = err
		return nil
	}
	column := flow.New(l, "back_blurb", flow.Measure(l, "back_blurb", width))
	column.ImageSpace, column.ImageHeight = frame.RGBSpace, tallestImage*l.Em
	if isBrief(blocks) {
		column.Align = align
	}
	lines, err := column.Set(blocks)
	s.err = err
	return []frame.Frame{frame.Map(frame.Stack(lines...), func(item frame.Item) frame.Item {
		if code, _ := item.(frame.Path); code.Unit != 0 { // a scanner needs a white ground
			return frame.Of(0, 0, frame.Rectangle(code.Bounds().Inset(-qrcode.QuietZone*code.Unit), frame.White, frame.Stroke{}), code)
		}
		return item
	}).(frame.Frame)}
}

// isBrief reports whether a text is short enough to read well when centred.
func isBrief(blocks []text.Block) bool {
	const longest = 260 // characters
	length := 0
	for _, block := range blocks {
		length += len([]rune(text.Plain(block.Text)))
	}
	return length <= longest && !slices.ContainsFunc(blocks, func(b text.Block) bool { return b.Kind == text.List })
}
