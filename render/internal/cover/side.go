package cover

import (
	"cmp"
	"fmt"
	"slices"

	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
)

// side is the front or the back while it is set.
type side struct {
	*composer
	layouts.CoverSide
	name      string
	box, room frame.Rect   // with the bleed, and within the margins
	behind    *frame.Image // a picture that fills the box, or nil
	isBare    bool         // that picture has its own title
	isTerse   bool         // its blurb needs the room of the titles
	hasArt    bool         // a puzzle is drawn in its slot
	items     []frame.Item
	err       error // of its blurb

	least, art float64 // the height that is kept for its puzzle, and that it has
	scale      float64 // of its type
}

// smallestScale brings any size of type down to the smallest that is allowed.
const smallestScale = 0.05

func (s *side) add(items ...frame.Item) { s.items = append(s.items, items...) }

// inner returns the room for panels, within the border if there is one.
func (s *side) inner() frame.Rect {
	const padding = 1.6 // in ems
	if _, reach := s.look.Border(s.Border, s.room.Width(), s.room.Height()); reach > 0 {
		return s.room.Inset(reach + padding*s.look.Em)
	}
	return s.room
}

// set sets the panels in type as large as leaves some height for the puzzle, which then takes what they do not need.
func (s *side) set(least float64) error {
	const step, leap = 0.96, 0.8
	room, scale := s.inner(), 1.0
	s.least = least
	for height := s.height(scale, least); height > room.Height(); height = s.height(scale, least) {
		if scale < smallestScale {
			return s.tooLong(height)
		}
		scale *= step
		if height > 2*room.Height() {
			scale *= leap
		}
	}
	most := least + room.Height() - s.height(scale, least)
	spare, stretch := room.Height()-s.height(scale, most), 0.0
	for _, p := range s.Panels {
		stretch += stretchOf(p)
	}
	border, _ := s.lookOn(s.palette["ground"], 1).Border(s.Border, s.room.Width(), s.room.Height())
	s.add(frame.Placed(border, s.room.Left, s.room.Top))
	s.eachPanel(spare/cmp.Or(stretch, 1), func(p placed) { s.add(s.paint(p)...) })
	return s.err
}

func stretchOf(p layouts.Panel) (sum float64) {
	for _, slot := range p.Slots {
		sum += slot.Stretch
	}
	return sum
}

// height returns the height that the panels need at a scale of type and a height of puzzle, which stay in force.
func (s *side) height(scale, art float64) float64 {
	s.scale, s.art = scale, art
	return s.eachPanel(0, func(placed) {})
}

func (s *side) tooLong(height float64) error {
	name, place := "title", s.Spec.Place("title")
	if s.name == "back" && s.Blurb != "" {
		name, place = "blurb", s.Spec.Place(s.key("blurb"))
	}
	return diag.Problems{{Place: place,
		Message: fmt.Sprintf("the %s does not fit on the cover, even at %s pt", name, frame.Number(s.look.MinText)),
		Hint:    fmt.Sprintf("Cut the words on the %s to about %.0f%% of their length.", s.name, max(1, 80*s.inner().Height()/height))}}
}

// placed is a panel with where its slots and its ground lie.
type placed struct {
	layouts.Panel
	slots, ground frame.Rect
}

// eachPanel visits the panels that show something, given the height of one unit of stretch. It returns their whole height.
func (s *side) eachPanel(unit float64, visit func(placed)) float64 {
	room, l := s.inner(), s.lookOn(s.palette["ground"], s.scale)
	y := room.Top
	for i, p := range s.Panels {
		pad := s.look.Across(p.Padding)
		atTop, atFoot := p.Band && i == 0, p.Band && i == len(s.Panels)-1 && s.name == "front"
		across, above, below := unless(p.Band, pad), unless(atTop, pad), unless(atFoot, pad) // the margins pad a band at the cover's edges
		width := min(cmp.Or(s.look.Across(p.Width), room.Width()), room.Width())
		natural := s.stack(l, p, frame.Box(0, 0, max(width-2*across, s.look.MinText), 0))
		height := natural.Height + unit*stretchOf(p)
		if natural.Height > 0 && y > room.Top {
			y += s.look.Down(p.Space)
		}
		if len(natural.Items) == 0 {
			y += height
			continue
		}
		ground := frame.Box(room.Left+float64(look.Align(p.Align))*(room.Width()-width), y, width, above+height+below)
		slots := frame.Box(ground.Left+across, y+above, natural.Width, height)
		y = ground.Bottom
		if p.Band {
			ground.Left, ground.Right = s.box.Left-s.look.Em, s.box.Right+unless(s.name == "back", s.look.Em) // so that no border shows there
		}
		if atTop {
			ground.Top = s.box.Top - s.look.Em
		}
		if atFoot {
			ground.Bottom = s.box.Bottom + s.look.Em
		}
		visit(placed{p, slots, ground})
	}
	return y - room.Top
}

func unless(condition bool, length float64) float64 {
	if condition {
		return 0
	}
	return length
}

// stack sets a panel's slots in a box, which they pass if it is too low.
func (s *side) stack(l *look.Look, p layouts.Panel, box frame.Rect) frame.Frame {
	p.Width = layouts.Measure{}
	column := frame.Column(box.Height(), l.Stack(p.Stack, box.Width(), s.room.Height(), s.fields(l, p))...)
	column.At = frame.Point{X: box.Left, Y: box.Top}
	return column
}

// paint returns a panel in colours that stand out from what is behind it. Over a picture, those are the
// cover's own, or else light, or else dark, and if none will do the panel gets the cover's ground.
func (s *side) paint(p placed) []frame.Item {
	const padding, corner = 1.2, 0.8 // in ems
	ground, hasGround := s.palette.on(s.palette["ground"], p.Ground)
	l := s.lookOn(ground, s.scale)
	slots := s.stack(l, p.Panel, p.slots)
	border, _ := l.Border(p.Border, p.ground.Width(), p.ground.Height())
	items := []frame.Item{frame.Placed(border, p.ground.Left, p.ground.Top), slots}
	plate := frame.Rectangle(p.ground, frame.RGBOf(ground), frame.Stroke{})
	plate.Corner = min(l.Across(l.Rules[p.Border].Corner), p.ground.Width()/2, p.ground.Height()/2)
	if !hasGround {
		if s.behind == nil || standsOut(slots, s.behind) {
			return items
		}
		for _, only := range []string{"light", "dark"} {
			for name := range l.Inks {
				l.Inks[name] = frame.RGBOf(s.palette[only])
			}
			if plain := s.stack(l, p.Panel, p.slots); standsOut(plain, s.behind) {
				return append(items[:1], plain)
			}
		}
		ink := slots.Bounds()
		plate = frame.Rectangle(ink.Inset(-min(padding*s.look.Em, ink.Height()/2)), plate.Fill, frame.Stroke{})
		plate.Corner = corner * s.look.Em
	}
	return slices.Insert(items, 0, frame.Item(plate))
}

// lookOn returns the look for a ground at a scale. Sizes in per cent shrink first, and
// those in ems later, so that a long title gives way before its subtitle does.
func (c *composer) lookOn(ground layouts.Color, scale float64) *look.Look {
	const emsFrom = 0.5
	l := c.look
	l.Width, l.Em, l.Inks = l.Width*scale, l.Em*min(scale/emsFrom, 1), c.palette.inksOn(ground, c.Spec.Design.Colors)
	return &l
}
