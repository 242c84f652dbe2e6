package flow

import (
	"slices"

	"pearlbook/book/text"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

const indentEms, markerGapEms, itemSpaceLines = 1.3, 0.35, 0.2

// Dashes, boxes and ticks stand in for characters, so their strokes follow the type, in ems.
const thinStrokeEms, tickStrokeEms = 0.06, 0.09

// notes sets a text's notes below a short rule.
func (c Column) notes(block text.Block) []frame.Frame {
	const ruleEms = 6
	rule := frame.Kept(c.look.Rule("table", min(ruleEms*c.Body.Size, c.Width)))
	c.Body = c.style("note")
	return append(rule, frame.Spaced(c.Body.LineHeight()/2, c.items(block)...)...)
}

// items sets the items of a list, or some notes, each with its label to the left of its first line.
func (c Column) items(block text.Block) (frames []frame.Frame) {
	indent := indentEms * c.Body.Size
	for i := range block.Items {
		if block.Ordered {
			indent = max(indent, c.Body.Width(block.Marker(i))+(markerGapEms+0.05)*c.Body.Size)
		}
	}
	labelWidth := indent
	if block.Ordered && slices.ContainsFunc(block.Items, func(item []text.Block) bool { return taskOf(item) != text.NoTask }) {
		indent += indentEms * c.Body.Size
	}
	inner := c.indented(indent)
	inner.Align, inner.depth = typeset.Left, c.depth+1
	for i, item := range block.Items {
		lines, role := inner.set(item), frame.Note
		if len(lines) == 0 || inner.Width > c.Width-indent { // the label has a line to itself
			lines = slices.Insert(lines, 0, frame.Frame{Flow: frame.Flow{Keep: len(lines) > 0}})
		}
		var label frame.Frame
		if block.Ordered {
			label = c.Body.Aligned(typeset.Right).Line(block.Marker(i), labelWidth-markerGapEms*c.Body.Size)
		}
		if task := taskOf(item); task != text.NoTask {
			label.Put(c.box(task), indent-indentEms*c.Body.Size, 0)
		} else if !block.Ordered && block.Marker(i) != "" {
			label = c.bullet()
		}
		if block.Kind == text.List {
			lines, role = frame.Join(frame.ListBody, lines...), frame.ListItem
		}
		lines = moved(frame.Spaced(itemSpaceLines*c.Body.LineHeight(), lines...), c.Width-inner.Width)
		first := frame.Frame{Flow: lines[0].Flow}
		first.Put(label.As(frame.ListLabel), 0, 0)
		first.Put(lines[0], 0, 0)
		lines[0] = first
		frames = append(frames, frame.Join(role, lines...)...)
	}
	return frames
}

func taskOf(item []text.Block) text.Task {
	if len(item) == 0 {
		return text.NoTask
	}
	return item[0].Task
}

func (c Column) thinStroke() frame.Stroke {
	return frame.Stroke{Color: c.ink(), Width: max(thinStrokeEms*c.Body.Size, c.Body.MinLine)}
}

// bullet is drawn, since a publisher's font may have none: a dot, or a dash in an inner list.
func (c Column) bullet() frame.Frame {
	em := c.Body.Size
	centre := frame.Point{X: 0.45 * em, Y: c.Body.Baseline() - 0.25*em}
	if c.depth%2 == 1 {
		return frame.Of(0, c.Body.LineHeight(), frame.Line(c.thinStroke(), centre.Add(-0.25*em, 0), centre.Add(0.25*em, 0)))
	}
	return frame.Of(0, c.Body.LineHeight(), frame.Discs(0.15*em, c.ink(), frame.Stroke{}, centre))
}

// box is a task's box, as tall as a capital, with a tick if the task is done.
func (c Column) box(task text.Task) frame.Frame {
	side, stroke := 0.66*c.Body.Size, c.thinStroke()
	square := frame.Box(0.1*c.Body.Size, c.Body.Baseline()-0.95*side, side, side)
	box := frame.Of(square.Right, c.Body.LineHeight(), frame.Rectangle(square, frame.Color{}, stroke))
	if task == text.ToDo {
		return box.Described("☐")
	}
	at := func(x, y float64) frame.Point { return frame.Point{X: square.Left + x*side, Y: square.Top + y*side} }
	stroke.Width, stroke.Round = max(tickStrokeEms*c.Body.Size, stroke.Width), true
	box.Add(frame.Path{Lines: [][]frame.Point{{at(0.24, 0.54), at(0.43, 0.75), at(0.77, 0.26)}}, Stroke: stroke})
	return box.Described("☑")
}
