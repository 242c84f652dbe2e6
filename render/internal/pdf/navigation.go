package pdf

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pearlbook/render/internal/frame"
)

// link is an annotation of a page.
type link struct {
	frame.PlacedLink
	description string
	element     *element // nil unless the file is tagged
	object      int
}

// describe returns what a linked frame says, or else where it leads.
func describe(f frame.Frame) string {
	var words []string
	for item := range frame.Walk[frame.Item]([]frame.Item{f}) {
		switch item := item.(type) {
		case frame.Text:
			words = append(words, strings.Fields(item.Text)...)
		case frame.Frame:
			words = append(words, strings.Fields(item.Alt)...)
		}
	}
	return cmp.Or(strings.Join(words, " "), f.Link.URL, strconv.Itoa(f.Link.Page+1))
}

// writeLinks fills the object of each link of a page. The standard asks for those, and fpdf does not make them.
func (w *Writer) writeLinks(p *page) error {
	targets := w.pages
	if w.Front != nil {
		targets = targets[1:]
	}
	for _, l := range p.links {
		var keys string
		switch {
		case l.URL != "":
			keys = fmt.Sprintf("/A <</S /URI /URI <%X>>>", inASCII(l.URL))
		case l.Page < 0 || l.Page >= len(targets):
			return fmt.Errorf("a link leads to page %d of %d", l.Page+1, len(targets))
		default:
			keys = fmt.Sprintf("/Dest [%d 0 R /XYZ 0 %s null]", targets[l.Page].object, frame.Number(p.height-l.Y))
		}
		if w.Tagged {
			keys += fmt.Sprintf(" /Contents %s /StructParent %d", literal(l.description), w.parentKey(l))
		}
		box := array(l.Box.Left, p.height-l.Box.Bottom, l.Box.Right, p.height-l.Box.Top)
		w.file[l.object] = fmt.Appendf(nil, "<</Type /Annot /Subtype /Link /Rect %s /Border [0 0 0] %s>>", box, keys)
	}
	return nil
}

// inASCII escapes the bytes of an address that a PDF does not allow in one.
func inASCII(address string) (out []byte) {
	for _, b := range []byte(address) {
		if b <= ' ' || b > '~' {
			out = fmt.Appendf(out, "%%%02X", b)
		} else {
			out = append(out, b)
		}
	}
	return out
}

// pageLabels returns the catalog's entry that names each page, with a range for each run of numbers. It is empty if none has a label.
func pageLabels(pages []*page) string {
	var ranges []byte
	previous, isLabelled := 0, false
	for i, p := range pages {
		number, _ := strconv.Atoi(p.label)
		switch {
		case number < 1:
			ranges = fmt.Appendf(ranges, "%d <</P %s>> ", i, literal(p.label))
		case previous < 1 || number != previous+1:
			ranges = fmt.Appendf(ranges, "%d <</S /D /St %d>> ", i, number)
		}
		previous, isLabelled = number, isLabelled || p.label != ""
	}
	return when(isLabelled, "/PageLabels <</Nums ["+string(ranges)+"]>>\n")
}
