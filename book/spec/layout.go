package spec

import (
	"cmp"
	"fmt"
	"slices"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/layouts"
)

const mm = layouts.Millimetre

// minTextArea is the least width and height that a page's margins must leave.
const minTextArea = 50 * mm

// fold gives a booklet its sheet, and a layout for half of that. A preset that people choose for its paper, and
// not for its look, tells which paper they are likely to have, and its measures give way to those of A5.
func (e *Edition) fold() {
	if name := e.Layout.Name; slices.Contains(presets.names, name) && e.Layout == presets.builtIn(name) && !e.Layout.Sans {
		if e.Layout.Width == presets.builtIn("letter").Width {
			e.Sheet = cmp.Or(e.Sheet, "letter")
		}
		e.Layout = presets.builtIn("a5")
	}
	e.Sheet = cmp.Or(e.Sheet, "a4")
	sheet := presets.builtIn(e.Sheet)
	e.Layout.Name, e.Layout.Width, e.Layout.Height = "half "+e.Sheet, sheet.Height/2, sheet.Width
}

func checkLayout(layout, _ *layouts.Layout, v yamldoc.Value, fields yamldoc.Fields) {
	if !fields["based_on"].Given() && (!fields["width"].Given() || !fields["height"].Given()) {
		v.Fail("the layout has no page size", "Give both width and height, or start from a preset, as in based_on: a4")
	}
	keepMinimum(&layout.TextSize, &layout.MinTextSize, fields["text_size"], fields["min_text_size"])
	keepMinimum(&layout.Cell, &layout.MinCell, fields["cell"], fields["min_cell"])
	if !fields["min_answer_cell"].Given() {
		layout.MinAnswerCell = min(layout.MinAnswerCell, layout.MinCell)
	}
	checkTextArea(cmp.Or(fields["margins"], v), *layout)
}

// keepMinimum holds a usual length to its minimum. One that is not given makes way for the other.
func keepMinimum(usual, minimum *layouts.Length, usualValue, minimumValue yamldoc.Value) {
	switch {
	case *minimum <= *usual:
	case usualValue.Given() && minimumValue.Given():
		minimumValue.Fail(minimumValue.Name+" is larger than "+usualValue.Name, "Lower the one, or raise the other.")
	case usualValue.Given():
		*minimum = *usual
	default:
		*usual = *minimum
	}
}

func checkTextArea(v yamldoc.Value, layout layouts.Layout) {
	width, height := layout.TextArea()
	if min(width, height) < minTextArea {
		v.Fail(fmt.Sprintf("the margins leave only %.0f by %.0f mm of the page", max(width, 0)/mm, max(height, 0)/mm),
			fmt.Sprintf("Leave at least %.0f mm each way: narrow the margins, or use a larger page.", minTextArea/mm))
	}
}
