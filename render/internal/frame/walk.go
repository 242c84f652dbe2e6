package frame

import (
	"iter"
	"slices"
)

// Transform leads from a frame's coordinates to the page's: by quarter turns, and then a move.
type Transform struct {
	At       Point
	Quarters int
}

// Point returns where a point of the frame lies on the page.
func (t Transform) Point(p Point) Point {
	for range t.Quarters {
		p = Point{-p.Y, p.X}
	}
	return p.Add(t.At.X, t.At.Y)
}

// Rect returns where a rectangle of the frame lies on the page.
func (t Transform) Rect(r Rect) Rect {
	for range t.Quarters {
		r = Rect{-r.Bottom, r.Left, -r.Top, r.Right}
	}
	return r.Add(t.At.X, t.At.Y)
}

// Area returns where a frame lies on the page, if it is one of this transform's items.
func (t Transform) Area(f Frame) Rect { return t.Into(f).Rect(Box(0, 0, f.Width, f.Height)) }

// Into returns the transform for the items of a frame that is itself one of this transform's items.
func (t Transform) Into(f Frame) Transform {
	return Transform{t.Point(f.At), (t.Quarters + f.Quarters) % 4}
}

// Walk yields the items of a kind at every depth in order, each frame before what it holds, with the transform of the item's own coordinates.
// What a stamp repeats is yielded once, after the stamp and at its first place.
func Walk[Kind Item](items []Item) iter.Seq2[Kind, Transform] {
	return func(yield func(Kind, Transform) bool) { walk(items, Transform{}, yield) }
}

func walk[Kind Item](items []Item, t Transform, yield func(Kind, Transform) bool) bool {
	for _, item := range items {
		if wanted, is := item.(Kind); is && !yield(wanted, t) {
			return false
		}
		switch item := item.(type) {
		case Frame:
			if !walk(item.Items, t.Into(item), yield) {
				return false
			}
		case Stamp:
			if len(item.At) > 0 && !walk([]Item{item.Item}, t.Into(Frame{At: item.At[0]}), yield) {
				return false
			}
		}
	}
	return true
}

// Flatten returns the items with each upright frame replaced by what it holds, moved to the outermost coordinates.
func Flatten(items []Item) (flat []Item) {
	for _, item := range items {
		f, isFrame := item.(Frame)
		if !isFrame || f.Quarters != 0 {
			flat = append(flat, item)
			continue
		}
		for _, inner := range Flatten(f.Items) {
			flat = append(flat, Moved(inner, f.At.X, f.At.Y))
		}
	}
	return flat
}

// Moved returns a copy of an item in another place.
func Moved(item Item, x, y float64) Item {
	switch item := item.(type) {
	case Text:
		item.At = item.At.Add(x, y)
		return item
	case Image:
		item.Box = item.Box.Add(x, y)
		return item
	case Path:
		item.Origin = item.Origin.Add(x, y)
		return item
	case Stamp:
		item.At = slices.Clone(item.At)
		for i, at := range item.At {
			item.At[i] = at.Add(x, y)
		}
		return item
	}
	f := item.(Frame)
	f.At = f.At.Add(x, y)
	return f
}
