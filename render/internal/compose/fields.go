package compose

import (
	"regexp"
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

// styleKey names the style of a caption's field, or for "" that of its other words.
type styleKey struct {
	field    string
	isBeside bool
}

func (k *caption) loadStyle(name string) {
	for _, isBeside := range []bool{false, true} {
		roles := []string{"caption", "caption_" + name}
		if isBeside {
			roles = append(roles, "side", "side_"+name)
		}
		switch {
		case k.text.Medium == outline.Clipping:
			roles = []string{"artwork", "artwork_" + name}
		case k.standIn.Use != outline.Puzzle:
			roles = []string{"caption", "key", "key_" + name}
		case !k.standIn.Entry.Date.IsZero() && slices.ContainsFunc(k.design.Lines, showsDate):
			roles = append(roles, "dated", "dated_"+name)
		}
		k.styles[styleKey{name, isBeside}] = k.Style(roles...)
	}
}

func showsDate(line layouts.Line) bool { return slices.Contains(line.Fields(), "date") }

// mayWrap reports whether a field may be too long for any caption.
func mayWrap(name string) bool {
	return slices.Contains([]string{"date", "title", "author", "technique", "picture"}, name)
}

// line fills one of the design's lines, for a caption of a width.
func (k *caption) line(t *outline.Tile, design layouts.Line, width float64, isBeside bool) look.Line {
	words := k.styles[styleKey{"", isBeside}]
	gap := words.Size
	if t.Use != outline.Puzzle { // small boards have little width to spare
		gap /= 4
	}
	return look.Fill(design, words, gap, func(name string) look.Field {
		f := k.field(t, name, isBeside)
		if t != k.standIn && f.Lines > 1 && f.Text != k.widest[name] && (f.Width() > width || name == "date" && isBeside) { // no more lines than there is room for
			f.Lines = k.field(k.standIn, name, isBeside).LinesIn(width)
		}
		return f
	})
}

// weekday finds the name of the day before a date's first number.
var weekday = regexp.MustCompile(`^(\D+) (\d)`)

func (k *caption) field(t *outline.Tile, name string, isBeside bool) look.Field {
	const fewLines, manyLines, timeEms, boxEms = 2, 4, 6, 1.25
	f := look.Field{Text: k.widest[name], Style: k.styles[styleKey{name, isBeside}], Lines: fewLines}
	if t != k.standIn {
		f.Text = k.text.Field(*t, name)
	}
	if isBeside || name == "technique" || name == "title" {
		f.Lines = manyLines
	}
	switch size := f.Style.Size; name {
	case "number":
		f.Lines = 1
		if t.Use == outline.Puzzle {
			f.Role = frame.Heading(2)
		}
	case "marks":
		f.Lines, f.Drawing = 1, k.Difficulty(t.Entry.Rating.Difficulty, f.Style)
	case "time":
		f.Lines, f.Drawing = 1, k.blank(timeEms*size, size)
	case "tick":
		box, _ := k.Border("writing", boxEms*size, boxEms*size)
		f.Lines, f.Drawing = 1, frame.Placed(box, size/3, 0)
		f.Drawing.Baseline = (box.Height + f.Style.Face.CapHeight(size)) / 2
	case "date":
		if isBeside { // the weekday has a line of its own, so that every date breaks in the same place
			f.Text = weekday.ReplaceAllString(f.Text, "$1\n$2")
		}
		if k.Months == "marked" && t.OpensMonth && k.text.Medium != outline.Clipping {
			f.Style.Color, f.Style.Background = k.Inks["paper"], f.Style.Color
		}
	case string(outline.Puzzle), string(outline.Hint), string(outline.Answer):
		f.Text, f.Link = k.reference(t, outline.Use(name))
	}
	return f
}

// blank returns a line to write on, to follow text of a size.
func (c *composer) blank(width, size float64) frame.Frame {
	const gap, drop = 0.4, 0.1 // in ems of the text
	line := frame.Placed(c.Rule("writing", width-gap*size), gap*size, (1+drop)*size)
	line.Baseline = size
	return line
}

// reference returns the words and the link that lead from a tile to another of the same puzzle, if the book has that
// way. A puzzle's first hint leads back, and its last leads on. A page's buttons take the place of references.
func (k *caption) reference(t *outline.Tile, to outline.Use) (string, *frame.Link) {
	label, spot := k.text.Reference(t.Use, to), k.spots[target{to, t.Entry.Number}]
	switch {
	case label == "", k.hasButtons(), to == outline.Puzzle && t.Nth > 1, to == outline.Answer && t.Nth < t.Of:
		return "", nil
	case t != k.standIn:
		return k.text.Get(label, "page", spot.page+1), k.linkTo(spot)
	case t.Use == outline.Hint && to == outline.Puzzle: // whose page is planned already
		return k.text.Get(label, "page", widest(len(k.pages))), nil
	}
	return k.text.Get(label, "page", k.widestPage), nil
}
