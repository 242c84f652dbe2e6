package pdf

import (
	"slices"
	"strings"
	"testing"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

func lineOf(words string) frame.Frame {
	return frame.Of(200, 20, frame.Text{At: frame.Point{Y: 14}, Text: words, Face: face.Named("gentium", "lato").Regular, Size: 12})
}

func linked(f frame.Frame, link frame.Link) frame.Frame {
	f.Link = &link
	return f
}

// taggedPages divides frames among pages of five lines, each with a running head.
func taggedPages(frames ...frame.Frame) (pages []frame.Page) {
	for _, body := range frame.Pages(frames, 100, 100) {
		p := sheet(frame.Stack(lineOf("Head").As(frame.RunningHead), frame.Stack(body...)))
		p.Interactive = true
		pages = append(pages, p)
	}
	return pages
}

// readAloud returns the structure as poppler reads it, on one line.
func readAloud(t *testing.T, pages []frame.Page) string {
	t.Helper()
	data := write(t, Options{Tagged: true, Title: "T", Language: "en"}, pages...)
	run(t, data, "qpdf", "--check", "FILE")
	var words []string
	for line := range strings.Lines(run(t, data, "pdfinfo", "-struct-text", "FILE")) {
		depth, line := strings.IndexFunc(line, func(r rune) bool { return r != ' ' })/2, strings.TrimSpace(line)
		if !strings.HasPrefix(line, "Object") && !strings.HasPrefix(line, "/") {
			line, _, _ = strings.Cut(strings.NewReplacer(" (block)", "", " (inline)", "").Replace(line), " <")
			words = append(words, strings.Repeat(".", depth)+strings.TrimSuffix(line, ":"))
		}
	}
	return strings.Join(words, " ")
}

func TestTagsFollowTheFramesRoles(t *testing.T) {
	disc, filler := frame.Of(20, 20, frame.Discs(5, frame.Black, frame.Stroke{}, frame.Point{X: 10, Y: 10})), frame.Of(1, 80)
	turned := lineOf("up")
	turned.Quarters = 1
	cells := func(left, right []frame.Frame) (lines []frame.Frame) {
		left, right = frame.Join(frame.TableCell, left...), frame.Join(frame.TableCell, right...)
		for i := range left {
			lines = append(lines, frame.Row(0, left[i], right[i]))
		}
		return frame.Join(frame.Table, frame.Join(frame.TableRow, lines...)...)
	}
	rules := frame.Join(frame.Paragraph, lineOf("again"))
	for want, frames := range map[string][]frame.Frame{
		`.P .."one" .." two three"`:          slices.Concat([]frame.Frame{filler}, frame.Join(frame.Paragraph, lineOf("one"), lineOf("two"), lineOf("three"))),
		`.P .."a" .." b" .P ..Link ..."Top"`: slices.Insert(frame.Join(frame.Paragraph, lineOf("a"), lineOf("b")), 1, linked(lineOf("Top"), frame.Link{}).As(frame.RunningHead)),
		`.P .."look-ahead"`:                  frame.Join(frame.Paragraph, lineOf("look-"), lineOf("ahead")),
		`.P .."a" .P .."up"`:                 {lineOf("a"), disc, lineOf("no").As(frame.Artifact), disc.Described(""), turned.Padded(50, 0)},
		`.H1 .."a" .H2 .."b" .H2 .."c" .H1 .."d"`: {
			lineOf("a").As(frame.Heading(2)), lineOf("b").As(frame.Heading(4)), lineOf("c").As(frame.Heading(4)), lineOf("d").As(frame.Heading(1)),
		},
		`.Figure .."x"`:                {frame.Stack(disc, lineOf("x").As(frame.Paragraph)).Described("A pearl")},
		`.P ..Link ...Figure ....""`:   {linked(disc.Described("A code"), frame.Link{URL: "https://example.org"})},
		`.P .."see" ..Link ..." this"`: frame.Join(frame.Paragraph, lineOf("see"), linked(lineOf("this"), frame.Link{})),
		`.P .."ЗА́МОК" .." and more"`:  {lineOf("ЗА́МОК and more")},
		`.P ..Link ..."one link" ..Link ..." next"`: frame.Join(frame.Paragraph,
			linked(lineOf("one"), frame.Link{}), linked(lineOf("link"), frame.Link{Reach: frame.Rect{Top: 3}}), linked(lineOf("next"), frame.Link{Y: 9})),
		`.P .."again" .P .."b" .P .."again"`: {rules[0], lineOf("b"), rules[0]},
		`.Table ..TR ...TD ...."a c" ...TD`:  cells([]frame.Frame{lineOf("a"), lineOf("c")}, []frame.Frame{{}, {}}),
	} {
		if got := readAloud(t, taggedPages(frames...)); got != "Document "+want {
			t.Errorf("got  %s\nwant Document %s", got, want)
		}
	}
}

func TestFiguresAndLinksAreDescribed(t *testing.T) {
	pages := taggedPages(lineOf("x").Described("Größe (1)"), linked(lineOf("Hint p. 9"), frame.Link{}), linked(frame.Of(9, 9), frame.Link{URL: "https://a.org"}))
	got := run(t, write(t, Options{Tagged: true}, pages...), "qpdf", "--json", "FILE")
	for _, want := range []string{`"/Alt": "u:Größe (1)"`, `"/Contents": "u:Hint p. 9"`, `"/Contents": "u:https://a.org"`} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
}

func TestAFrontPageLeavesLinksAndNumbersRight(t *testing.T) {
	front, pages := sheet(), taggedPages(linked(lineOf("on"), frame.Link{Page: 1}), frame.Of(1, 100))
	front.Label, pages[0].Label, pages[1].Label = "Cover", "1", "2"
	got := strings.Join(strings.Fields(run(t, write(t, Options{Front: &front}, pages...), "qpdf", "--json", "FILE")), " ")
	for _, want := range []string{`"index": 0, "label": { "/P": "u:Cover"`, `"index": 1, "label": { "/S": "/D", "/St": 1 }`, `"/Dest": [ "` + objectOfPage(got, 3)} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
}
