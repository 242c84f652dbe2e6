package frame

import (
	"math"
	"slices"
)

// Flow is how a frame behaves among others in a [Row], in a [Column] and on [Pages].
type Flow struct {
	Space   float64 // before it, unless it comes first
	Stretch float64 // the most by which that space may grow
	Align   float64 // the share of the spare room that is left of it in a column, or above it in a row
	Keep    bool    // it belongs on the same page as the next frame
	Break   bool    // it starts a page
	Head    *Frame  // it is repeated above this frame where that starts a page, as a table's is

	isGlue bool
	fill   float64
}

// Glue returns a space of a size that may grow by a stretch. It is dropped where a page ends.
func Glue(size, stretch float64) Frame {
	return Frame{Flow: Flow{Space: size, Stretch: stretch, isGlue: true}}
}

// Fill returns a space that takes, by its share among all fills, the room left once every other space has grown.
func Fill(share float64) Frame { return Frame{Flow: Flow{fill: share, isGlue: true}} }

// Row sets frames side by side, with their spaces grown to fill a width. It is wider if they need more.
// Those that have a baseline stand on the same one, and the others are placed by their Align.
func Row(width float64, frames ...Frame) Frame {
	row := Frame{Width: width, Items: make([]Item, 0, len(frames))}
	for _, f := range frames {
		row.Baseline = max(row.Baseline, f.Baseline)
	}
	top := func(f Frame) float64 {
		if f.Baseline == 0 {
			return f.Align * max(row.Height-f.Height, 0)
		}
		return row.Baseline - f.Baseline
	}
	for _, f := range frames {
		row.Height = max(row.Height, top(f)+f.Height)
	}
	distribute(frames, width, func(f Frame) float64 { return f.Width }, func(f Frame, x float64) { row.put(f, x, top(f)) })
	return row
}

// Column sets frames one below another, with their spaces grown to fill a height. It is taller if they need more.
func Column(height float64, frames ...Frame) Frame {
	column := Frame{Height: height, Items: make([]Item, 0, len(frames))}
	for _, f := range frames {
		column.Width = max(column.Width, f.Width)
	}
	distribute(frames, height, func(f Frame) float64 { return f.Height }, func(f Frame, y float64) {
		column.put(f, f.Align*(column.Width-f.Width), y)
	})
	return column
}

// Stack returns the [Column] that is just tall enough.
func Stack(frames ...Frame) Frame { return Column(0, frames...) }

// distribute calls place with where each frame starts along a length.
func distribute(frames []Frame, length float64, size func(Frame) float64, place func(Frame, float64)) {
	flowOf := func(i int) Flow {
		if i == 0 && !frames[0].isGlue {
			return Flow{fill: frames[0].fill}
		}
		return frames[i].Flow
	}
	var stretch, fill float64
	for i, f := range frames {
		flow := flowOf(i)
		length, stretch, fill = length-flow.Space-size(f), stretch+flow.Stretch, fill+flow.fill
	}
	stretched := min(max(length, 0), stretch)
	filled, at := max(length-stretched, 0), 0.0
	for i, f := range frames {
		flow := flowOf(i)
		at += flow.Space + portion(stretched, flow.Stretch, stretch) + portion(filled, flow.fill, fill)
		place(f, at)
		at += size(f)
	}
}

func portion(amount, part, whole float64) float64 {
	if part == 0 {
		return 0
	}
	return amount * part / whole
}

// tolerance is more than the error of any sum of lengths, which must never decide between two layouts.
const tolerance = 1e-6

// Spaced sets the space before the first of some frames, and returns them.
func Spaced(space float64, frames ...Frame) []Frame {
	if len(frames) > 0 {
		frames[0].Space = space
	}
	return frames
}

// Kept ties each of some frames to the one after it, and returns them.
func Kept(frames ...Frame) []Frame {
	for i := range frames {
		frames[i].Keep = true
	}
	return frames
}

// Loose returns frames whose spaces may grow by half, so that a page of text can end at its foot.
func Loose(frames ...Frame) []Frame {
	frames = slices.Clone(frames)
	for i, f := range frames {
		frames[i].Stretch = max(f.Stretch, f.Space/2)
	}
	return frames
}

// FairShare returns the most that any of some wants can have if they share a total. Those that want less get all of it.
func FairShare(total float64, wants []float64) float64 {
	for i, want := range slices.Sorted(slices.Values(wants)) {
		if share := total / float64(len(wants)-i); want > share {
			return share
		}
		total -= want
	}
	return math.Inf(1)
}
