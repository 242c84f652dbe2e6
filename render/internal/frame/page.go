package frame

// Page is one side of a leaf. A page with no items is blank.
type Page struct {
	Width, Height float64
	Items         []Item // painted and read in order

	Label       string // the page's number as a reader sees it, such as "12"
	Interactive bool   // its frames' links and bookmarks are in force
}

// PlacedLink is a link with the area of its page that can be tapped.
type PlacedLink struct {
	Link
	Box Rect
}

// PlacedBookmark is a bookmark with how far down its page it leads.
type PlacedBookmark struct {
	Bookmark
	Y float64
}

// PlacedMark is a mark with where its frame lies on the page.
type PlacedMark struct {
	Mark
	Box Rect
}

// Links returns the links that are in force.
func (p Page) Links() (links []PlacedLink) {
	if !p.Interactive {
		return nil
	}
	for f, at := range Walk[Frame](p.Items) {
		if f.Link != nil {
			links = append(links, f.Link.Over(at.Area(f)))
		}
	}
	return links
}

// Over returns the link of a frame that lies in a box.
func (l Link) Over(box Rect) PlacedLink {
	return PlacedLink{l, Rect{box.Left - l.Reach.Left, box.Top - l.Reach.Top, box.Right + l.Reach.Right, box.Bottom + l.Reach.Bottom}}
}

// Bookmarks returns the bookmarks that are in force.
func (p Page) Bookmarks() (bookmarks []PlacedBookmark) {
	if !p.Interactive {
		return nil
	}
	for f, at := range Walk[Frame](p.Items) {
		if f.Bookmark != nil {
			bookmarks = append(bookmarks, PlacedBookmark{*f.Bookmark, at.Area(f).Top})
		}
	}
	return bookmarks
}

// Marks returns the marks of the page's frames.
func (p Page) Marks() (marks []PlacedMark) {
	for f, at := range Walk[Frame](p.Items) {
		if f.Mark != nil {
			marks = append(marks, PlacedMark{*f.Mark, at.Area(f)})
		}
	}
	return marks
}
