package compose

import (
	"slices"

	"pearlbook/engine"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/typeset"
)

// caption sets a design's lines for tiles that have the same fields. So that all of them take one shape, it is
// decided for a stand-in with the widest text of each field.
type caption struct {
	*composer
	design layouts.Caption
	ruler  ruler // zero but for hints
	styles map[styleKey]look.Style

	standIn *outline.Tile
	widest  map[string]string // its texts

	lines, under           []look.Line // the design's, filled in for the stand-in
	heights                map[band][2]float64
	narrowest, widestField float64 // the widths of the caption above a board, and beside one
}

// captioned returns tiles with their captions, and the first tile of each class. Guests have their own captions, so that they change no other puzzle's.
func (c *composer) captioned(all []outline.Tile, design layouts.Caption) (tiles, firsts []tile) {
	type kind struct {
		isGuest, isLater, isLast, isDated bool
		technique                         string
		digits                            string // of a hint's numbers, since a line more in one caption costs a whole page a row
	}
	captions, classes, ruler := map[kind]*caption{}, map[class]*class{}, c.newRuler(all)
	for i := range all {
		t := &all[i]
		k := kind{t.Guest, t.Nth > 1, t.Nth == t.Of, t.Use == outline.Puzzle && !t.Entry.Date.IsZero(), t.Technique, ""}
		if t.Use == outline.Hint {
			k.digits = widest(t.Entry.Number) + "/" + widest(t.Of)
		}
		if captions[k] == nil {
			captions[k] = c.newCaption(*t, design, ruler)
		}
		captions[k].allowFor(t)
		key := class{size: t.Size(), caption: captions[k]}
		if classes[key] == nil {
			classes[key] = new(key)
			firsts = append(firsts, tile{t, classes[key]})
		}
		classes[key].code = max(classes[key].code, codeSide(t))
		tiles = append(tiles, tile{t, classes[key]})
	}
	for _, k := range captions {
		k.measure()
	}
	return tiles, firsts
}

func (c *composer) newCaption(standIn outline.Tile, design layouts.Caption, r ruler) *caption {
	standIn.OpensMonth = true // whose date is wider
	k := &caption{
		composer: c, design: design, ruler: r, standIn: &standIn,
		styles: map[styleKey]look.Style{}, widest: map[string]string{}, heights: map[band][2]float64{},
	}
	k.loadStyle("")
	for _, line := range slices.Concat(design.Lines, design.Under) {
		for _, name := range line.Fields() {
			k.widest[name] = ""
			k.loadStyle(name)
		}
	}
	return k
}

// allowFor widens the stand-in to hold a tile's fields.
func (k *caption) allowFor(t *outline.Tile) {
	for name, most := range k.widest {
		style, own := k.styles[styleKey{name, false}], k.text.Field(*t, name)
		if name == "number" {
			own = widest(t.Entry.Number)
			if t.Use != outline.Hint {
				own = widest(k.text.Entries()[len(k.text.Entries())-1].Number)
			}
		}
		if own != most && (most == "" || style.Width(own) > style.Width(most)) {
			k.widest[name] = own
		}
	}
	if t.Entry.Rating.Difficulty == engine.Beyond { // which has a mark more
		k.standIn.Entry = t.Entry
	}
}

// measure finds the widths that the stand-in asks for. A puzzle's words that may be long wrap instead.
func (k *caption) measure() {
	const widestSideEms, widestHintEms = 10, 18
	fill := func(design layouts.Line) look.Line { return k.line(k.standIn, design, k.Width, false) }
	isEmpty := func(design layouts.Line) bool { return fill(design) == nil }
	k.design.Lines, k.design.Under = slices.DeleteFunc(slices.Clone(k.design.Lines), isEmpty), slices.DeleteFunc(slices.Clone(k.design.Under), isEmpty)
	k.lines, k.under = slice.Map(k.design.Lines, fill), slice.Map(k.design.Under, fill)
	for i, line := range k.lines {
		if k.standIn.Use == outline.Puzzle {
			line, _ = line.Split()
		}
		if !slices.ContainsFunc(k.design.Lines[i].Fields(), mayWrap) {
			k.narrowest = max(k.narrowest, line.Width())
		}
	}
	switch k.standIn.Use {
	case outline.Hint: // whose technique reaches past a small window before it wraps
		technique := k.field(k.standIn, "technique", false)
		k.narrowest = max(k.narrowest, min(technique.Width(), widestHintEms*technique.Style.Size))
	case outline.Puzzle: // only its caption may stand beside its board
		for _, f := range slices.Concat(k.sideGroups(k.standIn, k.Width)...) {
			width := f.Width()
			if f.Lines > 1 {
				width = min(width, widestSideEms*k.styles[styleKey{"", true}].Size)
			}
			k.widestField = max(k.widestField, width)
		}
	}
}

// band is the room of a caption: its place, its width, and the side of the QR code that it leaves free.
type band struct {
	place       layouts.Place
	width, code float64
}

// heightsIn returns the height of the stand-in's caption above its board, and in all. Planning asks for the same few bands many times.
func (k *caption) heightsIn(b band) (head, whole float64) {
	if k.standIn.Use == outline.Hint { // more width seldom saves a line, and there are many kinds of hint to measure
		b.width = min(b.width, k.narrowest)
	}
	heights, known := k.heights[b]
	switch {
	case known:
	case b.place == layouts.Beside:
		heights[1] = k.beside(k.standIn, b.width, typeset.Right).Height + codeRoom(b.code)
	default:
		set, head := k.around(k.standIn, frame.Frame{}, frame.Frame{}, b)
		heights = [2]float64{head, set.Height}
	}
	k.heights[b] = heights
	return heights[0], heights[1]
}

// around sets a caption above or below a picture, with its QR code, and returns how far down the picture starts.
// A listener hears the caption first, wherever it stands.
func (k *caption) around(t *outline.Tile, picture, code frame.Frame, b band) (set frame.Frame, head float64) {
	const underEms = 0.12
	const apartEms = 0.8 // after a caption below its board, which must not be read as the next one's
	lines, under := k.rows(t, b)
	space, left := k.Across(k.design.Space), float64(look.Align(k.design.Align))*(b.width-picture.Width)
	if b.code > 0 {
		space += k.styles[styleKey{}].Size / 3
	}
	head = max(lines.Height+space, codeRoom(b.code))
	if b.place == layouts.Below {
		set.Put(lines, 0, picture.Height+space)
		set.Put(under, 0, picture.Height+head)
		set.Put(picture, left, 0)
		set.Put(code, b.width-code.Width, picture.Height+codeRoom(code.Height)-code.Height)
		set.Height += apartEms * k.Em
		return set, 0
	}
	set.Put(lines, 0, head-space-lines.Height)
	set.Put(picture, left, head)
	if under.Height > 0 {
		set.Put(under, 0, set.Height+max(space, underEms*k.Em))
	}
	set.Put(code, b.width-code.Width, head-codeRoom(code.Height))
	return set, head
}

// rows returns a caption's own lines and those that stand under its board, each in the form that the stand-in's needs.
func (k *caption) rows(t *outline.Tile, b band) (_, _ frame.Frame) {
	var lines, under []frame.Frame
	room, left, align := b.width-codeRoom(b.code), 0.0, look.Align(k.design.Align)
	if align == typeset.Center && room > codeRoom(b.code)+k.narrowest { // so that it is centred on the board
		room, left = room-codeRoom(b.code), codeRoom(b.code)
	}
	for i, model := range k.under {
		under = append(under, k.line(t, k.design.Under[i], b.width, false).Set(model.Form(b.width), b.width, align))
	}
	for i, model := range k.lines {
		line, form := k.line(t, k.design.Lines[i], room, false), model.Form(room)
		switch modelFirst, modelRest := model.Split(); {
		case b.code > 0 && len(modelRest) > 0: // the code makes the caption tall enough for another line
			form = look.Broken
		case form == look.Broken && b.place != layouts.Below && t.Use == outline.Puzzle: // what has no room goes under the board
			first, rest := line.Split()
			line, form, under = first, modelFirst.Form(room), append(under, rest.Set(modelRest.Form(b.width), b.width, typeset.Right))
		}
		lines = append(lines, line.Set(form, room, align))
	}
	return frame.Placed(frame.Stack(lines...), left, 0), frame.Stack(under...)
}

// sideGroups returns the fields of a caption beside a board: what starts each line, and then what would stand opposite.
func (k *caption) sideGroups(t *outline.Tile, width float64) (groups []look.Line) {
	var opposite []look.Line
	for _, design := range slices.Concat(k.design.Lines, k.design.Under) {
		first, rest := k.line(t, design, width, true).Split()
		groups, opposite = append(groups, first), append(opposite, rest)
	}
	return append(groups, opposite...)
}

// beside returns a caption as a column with one field to a line, aligned with the nearer edge of its board.
func (k *caption) beside(t *outline.Tile, width float64, align typeset.Align) frame.Frame {
	const drawingGap, groupGap = 0.33, 0.8 // in ems of the caption
	var lines []frame.Frame
	em := k.styles[styleKey{"", true}].Size
	for _, group := range k.sideGroups(t, width) {
		for i, f := range group {
			line := f.Set(width, align).Within(width, float64(align))
			line.Space = 0
			switch {
			case i == 0:
				line.Space = groupGap * em
			case f.IsDrawn() || group[i-1].IsDrawn():
				line.Space = drawingGap * em
			}
			lines = append(lines, line)
		}
	}
	column := frame.Stack(lines...)
	return frame.Placed(column, 0, -column.Bounds().Top) // its top is level with the board's
}
