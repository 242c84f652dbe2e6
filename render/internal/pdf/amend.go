package pdf

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pearlbook/render/internal/page"
)

// fpdf numbers its objects so: the page tree, the resources, each page followed by its
// contents, then the rest, and last the information and the catalog.
const pageTreeObject, resourcesObject, firstPageObject = 1, 2, 3

// amend adds to fpdf's file what fpdf cannot write, or cannot write the same way twice.
func amend(draft []byte, pages []page.Page, shared *resources, o Options) ([]byte, error) {
	f, err := split(draft)
	if err != nil {
		return nil, err
	}
	info, catalog := len(f)-2, len(f)-1
	for i, p := range pages {
		const opening = "<</Type /Page\n"
		number := firstPageObject + 2*i
		rest, found := bytes.CutPrefix(f[number], []byte(opening))
		if !found {
			return nil, errDraft
		}
		f[number] = append([]byte(opening+boxes(p, o)+"\n"), rest...)
	}
	f[pageTreeObject] = roundedMediaBox.ReplaceAll(f[pageTreeObject], nil)
	if err := f.setResources(shared, firstPageObject+2*len(pages)); err != nil {
		return nil, err
	}
	f[info] = information(o)
	f[catalog] = catalogue(pages, outlines.Find(f[catalog]), o)
	version := "1.3" // the newest that PDF/X-1a:2001 allows
	if o.Language != "" || o.Duplex != "" {
		version = "1.7"
	}
	return f.join(version, catalog, info), nil
}

var (
	outlines        = regexp.MustCompile(`/Outlines \d+ 0 R`)
	roundedMediaBox = regexp.MustCompile(`/MediaBox .*\n`)
)

func boxes(p page.Page, o Options) string {
	whole := array(0, 0, p.Width, p.Height)
	if !o.PDFX {
		return "/MediaBox " + whole
	}
	return "/MediaBox " + whole + " /BleedBox " + whole + " /TrimBox " + array(o.Bleed, o.Bleed, p.Width-o.Bleed, p.Height-o.Bleed)
}

// setResources gives the fonts their real names, and adds the forms and images.
func (f *file) setResources(shared *resources, afterPages int) error {
	// A font's objects follow one another.
	const descendant, unicodeMap, descriptor = 1, 2, 4
	var fonts, external strings.Builder
	for _, font := range shared.fonts {
		alias := []byte("/utf8" + font.family())
		found := slices.IndexFunc((*f)[afterPages:], func(body []byte) bool { return bytes.Contains(body, alias) })
		if found < 0 {
			return errDraft
		}
		first := afterPages + found
		for _, number := range []int{first, first + descendant, first + descriptor} {
			(*f)[number] = bytes.ReplaceAll((*f)[number], alias, []byte("/"+font.subsetName()))
		}
		(*f)[first+unicodeMap] = stream("", font.unicodeMap())
		fmt.Fprintf(&fonts, "%s %s\n", font.name, reference(first))
	}
	for _, x := range shared.external {
		fmt.Fprintf(&external, "%s %s\n", x.name, f.add(x.object))
	}
	(*f)[resourcesObject] = fmt.Appendf(nil, "<</ProcSet [/PDF /Text /ImageB /ImageC]\n/Font <<\n%s>>\n/XObject <<\n%s>>>>", &fonts, &external)
	return nil
}

func information(o Options) []byte {
	date := o.Date.UTC().Format("D:20060102150405Z")
	out := []byte("<<")
	for _, entry := range [][2]string{
		{"Title", o.Title}, {"Author", o.Author}, {"Producer", o.Producer}, {"CreationDate", date}, {"ModDate", date},
	} {
		if entry[1] != "" {
			out = fmt.Appendf(out, "/%s %s\n", entry[0], literal(entry[1]))
		}
	}
	if o.PDFX {
		out = append(out, "/GTS_PDFXVersion (PDF/X-1:2001)\n/GTS_PDFXConformance (PDF/X-1a:2001)\n/Trapped /False\n"...)
	}
	return append(out, ">>"...)
}

// outputIntent names a registered printing condition, for which PDF/X-1a needs no embedded profile.
const outputIntent = "/OutputIntents [<</Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR 001)\n" +
	"/OutputCondition (SWOP) /Info (U.S. web coated, SWOP) /RegistryName (http://www.color.org)>>]\n"

func catalogue(pages []page.Page, outlines []byte, o Options) []byte {
	out := []byte("<</Type /Catalog\n/Pages 1 0 R\n")
	if outlines != nil {
		out = fmt.Appendf(out, "%s /PageMode /UseOutlines\n", outlines)
	}
	if first := pages[0].Label; first != "" { // a book's numbers run on from its first page
		out = fmt.Appendf(out, "/PageLabels <</Nums [0 <</S /D /St %s>>]>>\n", first)
	}
	if o.Language != "" {
		out = fmt.Appendf(out, "/Lang %s\n", literal(o.Language))
	}
	if o.Duplex != "" {
		out = fmt.Appendf(out, "/ViewerPreferences <</PrintScaling /None /Duplex /%s>>\n", o.Duplex)
	}
	if o.PDFX {
		out = append(out, outputIntent...)
	}
	return append(out, ">>"...)
}
