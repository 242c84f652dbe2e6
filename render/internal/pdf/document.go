package pdf

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"codeberg.org/go-pdf/fpdf"

	"pearlbook/engine/slice"
	"pearlbook/render/internal/frame"
)

// addDocument has fpdf make the page tree and the bookmarks, fills in what fpdf cannot write or writes wrongly, and returns the trailer's keys.
func (w *Writer) addDocument() (string, error) {
	draft, titles, err := w.draft()
	if err != nil {
		return "", err
	}
	catalog, info := w.adopt(draft)
	tree := numberAfter(w.file[catalog], "/Pages")
	for i, kid := range referencePattern.FindAll(w.file[tree], -1) {
		w.pages[i].object = numberOf(kid)
	}
	w.file[tree] = regexp.MustCompile(`/MediaBox .*\n`).ReplaceAll(w.file[tree], nil) // it is rounded, so each page has its own
	w.file[numberAfter(w.file[w.pages[0].object], "/Resources")] = []byte(resources(w.names))
	for i, p := range w.pages {
		if err := w.writeLinks(p); err != nil {
			return "", err
		}
		w.file[numberAfter(w.file[p.object], "/Contents")] = p.content
		w.file[p.object] = slices.Concat([]byte("<<"+w.pageKeys(i, p)), w.file[p.object][len("<<"):])
	}
	keys := "/Pages " + reference(tree) + "\n" + pageLabels(w.pages)
	if outlines := numberAfter(w.file[catalog], "/Outlines"); outlines != 0 {
		w.finishBookmark(outlines, titles)
		keys += "/Outlines " + reference(outlines) + " /PageMode /UseOutlines\n"
	}
	if w.Tagged {
		keys += fmt.Sprintf("/MarkInfo <</Marked true>> /StructTreeRoot %d 0 R /Metadata %d 0 R\n", w.addStructure(), w.add(w.xmp()))
	}
	w.file[catalog], w.file[info] = w.catalog(keys), w.information()
	return "/Root " + reference(catalog) + " /Info " + reference(info), nil
}

// draft returns fpdf's file of empty pages. Each bookmark has its index for a title, so that the draft holds no text that could pass for syntax.
func (w *Writer) draft() (draft []byte, titles []string, err error) {
	doc := fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: w.pages[0].width, Ht: w.pages[0].height}})
	doc.SetCompression(false)
	level := -1
	for _, p := range w.pages {
		doc.AddPage()
		for _, mark := range p.bookmarks {
			level = min(mark.Level, level+1)
			doc.Bookmark(strconv.Itoa(len(titles)), level, frame.Rounded(mark.Y, coarse))
			titles = append(titles, mark.Title)
		}
	}
	var out bytes.Buffer
	err = doc.Output(&out)
	return out.Bytes(), titles, err
}

// adopt adds the objects of a draft, numbered on from those that the file has, and returns the two that its trailer names.
func (f *file) adopt(draft []byte) (catalog, info int) {
	before, pieces := len(*f)-1, bytes.Split(draft, []byte("\nendobj\n"))
	objects, trailer := pieces[:len(pieces)-1], pieces[len(pieces)-1]
	*f = append(*f, make(file, len(objects))...)
	for _, object := range objects {
		head, body, _ := bytes.Cut(object, []byte(" 0 obj\n"))
		number := numberOf(head[bytes.LastIndexByte(head, '\n')+1:]) // the first comes after the file's header
		(*f)[before+number] = referencePattern.ReplaceAllFunc(body, func(old []byte) []byte { return []byte(reference(before + numberOf(old))) })
	}
	return before + numberAfter(trailer, "/Root"), before + numberAfter(trailer, "/Info")
}

var referencePattern = regexp.MustCompile(`\d+ 0 R`)

// numberOf returns the number that some text starts with, or 0.
func numberOf(text []byte) int {
	word, _, _ := bytes.Cut(text, []byte(" "))
	number, _ := strconv.Atoi(string(word))
	return number
}

// numberAfter returns the object that a key of one of fpdf's dictionaries refers to, or 0.
func numberAfter(dictionary []byte, key string) int {
	_, value, _ := bytes.Cut(dictionary, []byte(key+" "))
	return numberOf(value)
}

func (w *Writer) pageKeys(index int, p *page) string {
	whole, bleed := array(0, 0, p.width, p.height), w.Bleed
	links := slice.Map(p.links, func(l *link) string { return reference(l.object) })
	return "/MediaBox " + whole + "\n" +
		when(w.PDFX, "/BleedBox "+whole+" /TrimBox "+array(bleed, bleed, p.width-bleed, p.height-bleed)+"\n") +
		when(p.links != nil, "/Annots ["+strings.Join(links, " ")+"]\n") +
		when(w.Tagged, fmt.Sprintf("/StructParents %d /Tabs /S\n", index))
}

// finishBookmark puts a bookmark's title in place of its index, and says how many lie below it, where fpdf says 0.
// It does the same for those, and returns their number. The root of them all has no title.
func (f file) finishBookmark(object int, titles []string) (below int) {
	for child := numberAfter(f[object], "/First"); child != 0; {
		next := numberAfter(f[child], "/Next")
		below, child = below+1+f.finishBookmark(child, titles), next
	}
	keys := strings.TrimSuffix(strings.TrimSuffix(string(f[object]), ">>"), "/Count 0")
	if start, rest, isTitled := strings.Cut(keys, "("); isTitled {
		index, end, _ := strings.Cut(rest, ")")
		keys = start + literal(titles[numberOf([]byte(index))]) + end
	}
	f[object] = []byte(keys + when(below > 0, " /Count "+strconv.Itoa(below)) + ">>")
	return below
}
