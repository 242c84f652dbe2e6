package pdf

import (
	"fmt"
	"slices"

	"pearlbook/engine/slice"
	"pearlbook/render/internal/frame"
)

// element is a node of the structure tree, which a screen reader follows.
type element struct {
	tag     string // one of PDF's standard types
	alt     string
	parts   *frame.Element // that its frames share, if it has several
	target  *frame.Link    // of a link
	parent  *element
	kids    []kid
	end     textEnd
	filled  bool // some content lies below it
	isAside bool // it is a running head's link, and interrupts nothing
	object  int  // its number, once the tree is written
}

// kid is another element or, if that is nil, a link or a stretch of a page's drawing.
type kid struct {
	element *element
	page    *page
	link    int // its object, or 0
	stretch int
}

// tags translates roles. A heading's depends on those before it.
var tags = map[frame.Role]string{
	frame.Section: "Sect", frame.Paragraph: "P", frame.Quote: "BlockQuote", frame.Note: "Note",
	frame.List: "L", frame.ListItem: "LI", frame.ListLabel: "Lbl", frame.ListBody: "LBody",
	frame.Table: "Table", frame.TableRow: "TR", frame.HeaderCell: "TH", frame.TableCell: "TD",
	frame.Contents: "TOC", frame.ContentsEntry: "TOCI", frame.Figure: "Figure", frame.Caption: "Caption",
}

// structure is the tree of a whole file.
type structure struct {
	root     *element     // nil unless the file is tagged
	headings []frame.Role // of the last heading, and of those that it lies under
	notes    []byte       // the ID and the reference of each that has been written
}

func (e *element) add(tag string) *element {
	child := &element{tag: tag, parent: e}
	e.kids = append(e.kids, kid{element: child})
	return child
}

// forText returns the element or, if it may hold only blocks, a new paragraph in it.
func (e *element) forText() *element {
	if e.tag == "Document" || e.tag == "Sect" || e.tag == "BlockQuote" {
		return e.add("P")
	}
	return e
}

// linkTo returns the element of a link in this one: a new one, unless the link runs on from the line or the style before it.
func (e *element) linkTo(target frame.Link, on *page) *element {
	target.Reach = frame.Rect{}
	if len(e.kids) > 0 {
		if last := e.kids[len(e.kids)-1].element; last != nil && last.tag == "Link" && *last.target == target && last.kids[0].page == on {
			return last
		}
	}
	link := e.add("Link")
	link.target = &target
	return link
}

func (e *element) addContent(k kid) {
	e.kids = append(e.kids, k)
	for ; e != nil && !e.filled; e = e.parent {
		e.filled = true
	}
}

// elementOf returns the element of a frame with a role: a new one, unless the frame continues the one before.
func (s *structure) elementOf(f *frame.Frame, parent *element) *element {
	for _, k := range slices.Backward(parent.kids) {
		if f.Element != nil && k.element != nil && k.element.parts == f.Element {
			return k.element
		}
		// The cells of a row take turns.
		if f.Element == nil || parent.tag != "TR" && k.element != nil && !k.element.isAside {
			break
		}
	}
	tag, isKnown := tags[f.Role]
	if !isKnown { // a heading, whose level may not skip one
		s.headings = append(slices.DeleteFunc(s.headings, func(r frame.Role) bool { return r >= f.Role }), f.Role)
		tag = fmt.Sprint("H", len(s.headings))
	}
	e := parent.add(tag)
	e.alt, e.parts = f.Alt, f.Element
	return e
}

// addElement adds the objects of an element and of those below it. Only a cell may be empty, to keep its column.
func (w *Writer) addElement(e *element, parent int) {
	e.object = w.add(nil)
	keys := "/S/" + e.tag + "/P " + reference(parent)
	switch e.tag {
	case "Figure":
		keys += "/Alt" + literal(e.alt)
	case "TH":
		keys += "/A<</O/Table/Scope/Column>>"
	case "Note":
		id := fmt.Sprintf("(note%08d)", e.object) // of one length, so that they sort as their numbers do
		keys, w.notes = keys+"/ID"+id, append(w.notes, id+reference(e.object)...)
	}
	var kids []byte
	var own *page
	for _, k := range e.kids {
		if own == nil && k.page != nil {
			own, keys = k.page, keys+"/Pg "+reference(k.page.object)
		}
		switch {
		case k.link != 0: // an element's links are all on its own page
			kids = fmt.Appendf(kids, "<</Type/OBJR/Obj %d 0 R>>", k.link)
		case k.element == nil && k.page == own:
			kids = fmt.Appendf(kids, "%d ", k.stretch)
		case k.element == nil:
			kids = fmt.Appendf(kids, "<</Type/MCR/Pg %d 0 R/MCID %d>>", k.page.object, k.stretch)
		case k.element.filled || e.tag == "TR":
			w.addElement(k.element, e.object)
			kids = fmt.Appendf(kids, "%d 0 R ", k.element.object)
		}
	}
	w.file[e.object] = fmt.Appendf(nil, "<<%s/K[%s]>>", keys, kids)
}

// parentKey returns the number that leads from a link back to the tree. That of a page's drawing is the page's index.
func (w *Writer) parentKey(l *link) int { return len(w.pages) + l.object }

// addStructure adds the tree, and returns its root.
func (w *Writer) addStructure() (root int) {
	root = w.add(nil)
	w.addElement(w.root, root)
	var ofPages, ofLinks []byte
	for i, p := range w.pages {
		ofPages = fmt.Appendf(ofPages, "%d%s\n", i, slice.Map(p.owners, func(e *element) string { return reference(e.object) }))
		for _, l := range p.links {
			ofLinks = fmt.Appendf(ofLinks, "%d %d 0 R\n", w.parentKey(l), l.element.object)
		}
	}
	keys := fmt.Sprintf("/K %d 0 R /ParentTree %d 0 R", w.root.object, w.addf("<</Nums [%s%s]>>", ofPages, ofLinks))
	if w.notes != nil {
		keys += " /IDTree " + reference(w.addf("<</Names [%s]>>", w.notes))
	}
	w.file[root] = []byte("<</Type /StructTreeRoot " + keys + ">>")
	return root
}
