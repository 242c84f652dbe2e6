package look

import (
	"strings"

	"pearlbook/engine"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

// Field is what is printed for a field of a design's line. The zero Field prints nothing.
type Field struct {
	Text    string
	Style   Style
	Lines   int         // the most that its text may take, if more than one
	Drawing frame.Frame // follows the text, on its baseline
	Role    frame.Role
	Link    *frame.Link

	// The rest are for slots alone.
	Refine     string            // a role that refines the slot's style
	Difficulty engine.Difficulty // whose marks are the drawing
	// Picture returns what is printed in place of text, within a size.
	Picture func(width, height float64, align typeset.Align) []frame.Frame
	Yields  bool // the picture has only the height that the other slots leave

	gap, wide float64       // the space before it, and the least width of its background
	side      typeset.Align // of its part of the line
}

// Fields returns the field of a name.
type Fields func(name string) Field

func (f Field) isEmpty() bool { return f.Text == "" && f.Drawing.Width == 0 }

// pad returns how far the background reaches to the left and right of the text.
func (f Field) pad() float64 {
	const ems = 0.28
	if f.Style.Background == (frame.Color{}) {
		return 0
	}
	return ems * f.Style.Size
}

// textWidth is that of the text on one line. A background is at least as wide as it is high.
func (f Field) textWidth() float64 {
	switch {
	case f.Text == "":
		return 0
	case f.pad() == 0:
		return f.Style.Width(f.Text)
	}
	return max(f.Style.Width(f.Text)+2*f.pad(), f.Style.LineHeight(), f.wide)
}

// Width returns the width that the field needs to stay on one line.
func (f Field) Width() float64 { return f.textWidth() + f.Drawing.Width }

// LinesIn returns the number of lines that the field's text takes in a width.
func (f Field) LinesIn(width float64) int {
	return len(f.Style.Clamp(f.Text, width-2*f.pad(), max(f.Lines, 1)))
}

// IsDrawn reports whether the field is more than plain text.
func (f Field) IsDrawn() bool { return f.Drawing.Width > 0 || f.pad() > 0 }

// Set returns the field within a width, on as many lines as that takes and it may have.
func (f Field) Set(width float64, align typeset.Align) frame.Frame {
	set := f.Drawing
	if f.Text != "" {
		set = f.setText(max(width-f.Drawing.Width, f.Style.Size), align)
		if f.Drawing.Width > 0 {
			set = frame.Row(0, set, f.Drawing)
		}
	}
	set.Space, set.Role, set.Link = f.gap, f.Role, f.Link
	return set
}

func (f Field) setText(width float64, align typeset.Align) frame.Frame {
	style, pad := f.Style.Aligned(align), f.pad()
	if own := f.textWidth(); own <= width+rounding && !strings.Contains(f.Text, "\n") {
		width = own
		if pad == 0 {
			return style.Line(f.Text, width)
		}
		if f.wide == 0 {
			style.Align = typeset.Center
		}
	}
	text := frame.Stack(style.Clamp(f.Text, width-2*pad+rounding, max(f.Lines, 1))...).Padded(pad, 0)
	if pad > 0 {
		ground := frame.Rectangle(frame.Box(0, 0, text.Width, text.Height), f.Style.Background, frame.Stroke{})
		ground.Corner = f.Style.Round * f.Style.LineHeight() / 2
		text.Items = append([]frame.Item{ground}, text.Items...)
	}
	return text
}
