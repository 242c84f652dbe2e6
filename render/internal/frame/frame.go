// Package frame describes pages as nested frames of paths, text and pictures, which exporters only
// translate. Lengths are in points, from the top left corner, with y growing downwards.
package frame

import "slices"

// Frame is a rectangle of content that is never split, such as a line, a figure or a page's body. Its items
// have its top left corner as their origin, and are painted and read in order. A Frame is a value: changing
// a copy never changes the original, so one frame may be placed many times and by several goroutines.
type Frame struct {
	Width, Height float64
	Baseline      float64 // of its first line, from the top; 0 if it has none
	Items         []Item

	At       Point // where its corner lies in the frame that holds it
	Quarters int   // clockwise quarter turns about that corner, from 0 to 3

	Flow

	Role     Role
	Alt      string   // what a listener is told in place of a Figure's items
	Element  *Element // set by [Join]
	Link     *Link
	Bookmark *Bookmark
	Mark     *Mark
}

// Of returns a frame of a size that holds some items.
func Of(width, height float64, items ...Item) Frame {
	return Frame{Width: width, Height: height, Items: items}
}

// Add paints items over those already in the frame, and leaves its size as it is.
func (f *Frame) Add(items ...Item) { f.Items = append(slices.Clip(f.Items), items...) }

// Put adds a frame with its corner at x, y, and grows to hold it.
func (f *Frame) Put(child Frame, x, y float64) {
	f.Items = slices.Clip(f.Items)
	f.put(child, x, y)
}

// put is [Frame.Put] for a frame whose items no other frame shares.
func (f *Frame) put(child Frame, x, y float64) {
	f.Width, f.Height = max(f.Width, x+child.Width), max(f.Height, y+child.Height)
	if f.Baseline == 0 && child.Baseline != 0 {
		f.Baseline = y + child.Baseline
	}
	if len(child.Items) > 0 || child.Role != NoRole || child.Link != nil || child.Bookmark != nil || child.Mark != nil {
		child.At = Point{x, y}
		f.Items = append(f.Items, child)
	}
}

// Placed returns a frame that holds another at x, y, and flows as that one does.
func Placed(f Frame, x, y float64) Frame {
	outer := Frame{Flow: f.Flow}
	if f.Head != nil {
		outer.Head = new(Placed(*f.Head, x, 0))
	}
	outer.put(f, x, y)
	return outer
}

// Padded returns the frame with empty room to its left and right, and above and below it.
func (f Frame) Padded(across, down float64) Frame {
	outer := Placed(f, across, down)
	outer.Width, outer.Height = outer.Width+across, outer.Height+down
	return outer
}

// Within returns the frame in one of a width, with a share of the spare room on its left.
func (f Frame) Within(width, share float64) Frame {
	outer := Placed(f, share*(width-f.Width), 0)
	outer.Width = width
	return outer
}

// Map returns a copy of an item with a change made to all that it holds, in order, and then to itself.
func Map(item Item, change func(Item) Item) Item {
	switch holder := item.(type) {
	case Frame:
		holder.Items = slices.Clone(holder.Items)
		for i, inner := range holder.Items {
			holder.Items[i] = Map(inner, change)
		}
		item = holder
	case Stamp:
		holder.Item = Map(holder.Item, change)
		item = holder
	}
	return change(item)
}

// Link makes a frame lead to a place in the same file or, if URL is set, on the web.
type Link struct {
	Page  int     // an index into the file's pages
	Y     float64 // how far down that page
	URL   string
	Reach Rect // how far the area that can be tapped extends past each side of the frame
}

// Bookmark is an entry of a PDF viewer's outline, which leads to its frame.
type Bookmark struct {
	Title string
	Level int // 0 at the top
}

// Mark names a frame for whoever inspects finished pages, such as preflight. It paints nothing.
type Mark struct {
	Kind   MarkKind
	Number int     // which one of its kind
	Size   float64 // the length that rules for its kind limit
}

// MarkKind is a class of marked frames. The packages that mark frames declare the kinds.
type MarkKind string
