package preflight

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/printshop"
)

func rulesFor(t *testing.T, target string) Rules {
	layout := fixture.Layout(t, "6x9")
	layout.Margins = layouts.Margins{Top: 36, Bottom: 36, Inside: 54, Outside: 36}
	printer := printshop.For(target, false)
	return Rules{Layout: layout, Printer: printer, Paper: "white"}
}

func block(x, y float64, fill frame.Color) frame.Path {
	return frame.Rectangle(frame.Box(x, y, 10, 10), fill, frame.Stroke{})
}

func text(x, y, size float64) frame.Text {
	return frame.Text{At: frame.Point{X: x, Y: y}, Text: "f", Face: face.Named("gentium", "lato").Italic, Size: size}
}

// faultless returns the pages of a 6x9 book that every printer accepts.
func faultless(n int) []frame.Page {
	pages := make([]frame.Page, n)
	for i := range pages {
		pages[i] = frame.Page{Width: 432, Height: 648}
		if i < n-1 {
			pages[i].Items = append(pages[i].Items, block(200, 200, frame.Black))
		}
	}
	return pages
}

func interior(pages []frame.Page, rules Rules) []Finding {
	in := NewInterior(len(pages), rules)
	for _, p := range pages {
		in.Page(p)
	}
	return in.Findings()
}

func picture(pixels int, space frame.Space, value byte) frame.Item {
	return frame.Image{Box: frame.Box(200, 200, 72, 72), Width: pixels, Height: pixels, Space: space,
		Pixels: bytes.Repeat([]byte{value}, pixels*pixels*space.Channels())}
}

func summary(t *testing.T, findings []Finding) string {
	t.Helper()
	var lines []string
	for _, f := range findings {
		if f.Hint == "" || f.Message == "" {
			t.Errorf("%+v lacks its explanation", f)
		}
		lines = append(lines, fmt.Sprintf("%s %s p%d: %s, limit %s", f.Severity, f.Rule, f.Page, f.Found, f.Limit))
	}
	return strings.Join(lines, "; ")
}

func TestEachInteriorCheckCanFail(t *testing.T) {
	type spoil func([]frame.Page)
	add := func(number int, item frame.Item) spoil {
		return func(p []frame.Page) { p[number-1].Items = append(p[number-1].Items, item) }
	}
	boardOf := func(use frame.MarkKind, mm layouts.Length) spoil {
		return func(p []frame.Page) {
			p[4].Items = append(p[4].Items, frame.Frame{Mark: &frame.Mark{Kind: use, Size: float64(mm * layouts.Millimetre)}})
		}
	}
	rule := func(y, width float64) frame.Item {
		return frame.Line(frame.Stroke{Color: frame.Black, Width: width}, frame.Point{X: 100, Y: y}, frame.Point{X: 200, Y: y})
	}
	nothing := func([]frame.Page) {}
	for _, c := range []struct {
		name, target string
		pages        int
		spoil        spoil
		want         string
	}{
		{"sound for KDP", "kdp", 24, nothing, ""},
		{"sound for Lulu", "lulu", 800, nothing, ""},
		{"sound for IngramSpark", "ingram", 40, nothing, ""},
		{"sound at home", "home", 3, nothing, ""},

		{"ink up to the margin", "lulu", 40, add(1, block(200, 36, frame.Black)), ""},
		{"top", "kdp", 40, add(3, block(200, 9, frame.Black)), "error margin p3: 0.125 in, limit 0.25 in"},
		{"bottom", "lulu", 40, add(3, block(200, 611, frame.Black)), "error margin p3: 0.375 in, limit 0.5 in"},
		{"inside of a right-hand page", "kdp", 302, add(3, block(36, 200, frame.Black)), "error margin p3: 0.5 in, limit 0.625 in"},
		{"outside of a left-hand page", "kdp", 302, add(4, block(36, 200, frame.Black)), ""},
		{"inside of a left-hand page", "kdp", 302, add(4, block(386, 200, frame.Black)), "error margin p4: 0.5 in, limit 0.625 in"},
		{"half of a stroke", "lulu", 40, add(2, rule(36, 1.44)), "error margin p2: 0.49 in, limit 0.5 in"},
		{"an italic's overhang", "lulu", 40, add(2, text(36, 200, 10)), "error margin p2: 0.4932 in, limit 0.5 in"},
		{"inside a group", "kdp", 40, add(1, frame.Frame{At: frame.Point{X: 413}, Items: []frame.Item{block(0, 200, frame.Black)}}), "error margin p1: 0.125 in, limit 0.25 in"},
		{"the layout's margin", "home", 4, add(2, block(200, 18, frame.Black)), "warning margin p2: 0.25 in, limit 0.4618 in"},
		{"off the paper", "home", 4, add(2, block(200, -9, frame.Black)), "error margin p2: -0.125 in, limit 0 in"},

		{"too few pages", "kdp", 22, nothing, "error page-count p22: 22, limit 24"},
		{"too many pages", "kdp", 830, nothing, "error page-count p830: 830, limit 828"},
		{"too few for IngramSpark", "ingram", 8, nothing, "error page-count p8: 8, limit 18"},
		{"too many for IngramSpark", "ingram", 1202, nothing, "error page-count p1202: 1202, limit 1200"},
		{"odd pages", "ingram", 41, nothing, "error page-count p41: 41, limit 42"},
		{"trim", "kdp", 40, func(p []frame.Page) { p[0].Width = 720 }, "error trim p1: 10x9 in, limit 4x6 to 8.5x11.69 in"},
		{"last page", "ingram", 40, add(40, block(200, 200, frame.Black)), "error blank-pages p40: 1, limit 0"},
		{"blank run", "kdp", 40, func(p []frame.Page) { p[5].Items, p[6].Items, p[7].Items = nil, nil, nil }, "warning blank-pages p8: 3, limit 2"},

		{"small type", "kdp", 40, add(7, text(200, 200, 6.9)), "error small-type p7: 6.9 pt, limit 7 pt"},
		{"small type at home", "home", 8, add(7, text(200, 200, 5)), "error small-type p7: 5 pt, limit 7 pt"},
		{"thin line", "kdp", 40, add(7, rule(200, 0.5)), "error thin-line p7: 0.5 pt, limit 0.75 pt"},
		{"thin grid", "ingram", 40, add(7, frame.Grid(frame.Point{X: 99, Y: 99}, 2, 2, 9, frame.Stroke{Color: frame.Black, Width: 0.1})), "error thin-line p7: 0.1 pt, limit 0.125 pt"},
		{"light grey", "lulu", 40, add(7, block(200, 200, frame.Grey(0.15))), "error light-grey p7: 15%, limit 20%"},
		{"white is no grey", "lulu", 40, add(7, block(200, 200, frame.White)), ""},
		{"colour", "lulu", 40, add(7, block(200, 200, frame.RGB(1, 0, 0))), "error color p7: 1, limit 0"},
		{"sharp picture", "kdp", 40, add(7, picture(300, frame.GreySpace, 0)), ""},
		{"blurred picture", "kdp", 40, add(7, picture(200, frame.GreySpace, 0)), "warning image-resolution p7: 200 dpi, limit 300 dpi"},
		{"hopeless picture", "kdp", 40, add(7, picture(99, frame.GreySpace, 0)), "error image-resolution p7: 99 dpi, limit 300 dpi"},
		{"hopeless picture at home", "home", 8, add(7, picture(49, frame.RGBSpace, 0)), "error image-resolution p7: 49 dpi, limit 150 dpi"},
		{"blurred picture at home", "home", 8, add(7, picture(96, frame.RGBSpace, 0)), "warning image-resolution p7: 96 dpi, limit 150 dpi"},
		{"picture in colour", "kdp", 40, add(7, picture(300, frame.RGBSpace, 0)), "error color p7: 1, limit 0"},
		{"link", "kdp", 40, func(p []frame.Page) {
			p[2].Interactive = true
			p[2].Items = append(p[2].Items, frame.Frame{Link: &frame.Link{}})
		}, "error links p3: 1, limit 0"},
		{"bookmark", "kdp", 40, func(p []frame.Page) {
			p[2].Interactive = true
			p[2].Items = append(p[2].Items, frame.Frame{Bookmark: &frame.Bookmark{}})
		}, "error links p3: 1, limit 0"},
		{"small cell", "home", 8, boardOf(board.PuzzleMark, 6.5), "error small-cell p5: 6.5 mm, limit 7 mm"},
		{"small answer", "home", 8, boardOf(board.AnswerMark, 2.9), "error small-cell p5: 2.9 mm, limit 3 mm"},
		{"small hint", "home", 8, boardOf(board.HintMark, 2), "error small-cell p5: 2 mm, limit 3 mm"},
	} {
		pages := faultless(c.pages)
		c.spoil(pages)
		if got := summary(t, interior(pages, rulesFor(t, c.target))); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestAFaultOnManyPagesIsReportedAtItsWorst(t *testing.T) {
	pages := faultless(40)
	pages[1].Items = append(pages[1].Items, text(200, 200, 6), text(200, 200, 6))
	pages[8].Items = append(pages[8].Items, text(200, 200, 4))
	pages[9].Items = append(pages[9].Items, text(200, 200, 5))
	want := "the smallest type is 4 pt, and KDP needs at least 7 pt (3 pages break this rule)"
	if got := interior(pages, rulesFor(t, "kdp")); len(got) != 1 || got[0].Page != 9 || got[0].Message != want {
		t.Errorf("got %+v", got)
	}
}

func TestACoilIsHeldToItsGutterAndItsPages(t *testing.T) {
	for _, c := range []struct {
		target string
		pages  int
		left   float64
		want   string
	}{
		{"lulu", 2, 54, ""}, {"lulu", 470, 54, ""}, {"lulu", 472, 54, "error page-count p472: 472, limit 470"},
		{"home", 3, 54, ""}, {"home", 3, 36, "error margin p1: 0.5 in, limit 0.625 in"}, {"home", 881, 54, "error page-count p881: 881, limit 880"},
	} {
		rules, pages := rulesFor(t, c.target), faultless(c.pages)
		rules.Printer = printshop.For(c.target, true)
		pages[0].Items = append(pages[0].Items, block(c.left, 200, frame.Black))
		if got := summary(t, interior(pages, rules)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestALongBookletIsWarnedOf(t *testing.T) {
	for pages, want := range map[int]string{64: "", 65: "warning sheet-count p65: 17, limit 16", 204: "warning sheet-count p204: 51, limit 16"} {
		if got := summary(t, Booklet(pages)); got != want {
			t.Errorf("%d pages: got %q, want %q", pages, got, want)
		}
	}
}

func TestEachCoverCheckCanFail(t *testing.T) {
	// With a spine of 36 pt, the back runs from 9 to 441 and the front from 477 to 909.
	onSpine := func(size float64) frame.Item {
		return frame.Frame{At: frame.Point{X: 456, Y: 300}, Quarters: 1, Items: []frame.Item{text(0, 0, size)}}
	}
	for _, c := range []struct {
		name, target string
		pages        int
		item         frame.Item
		want         string
	}{
		{"sound", "kdp", 80, onSpine(12), ""},
		{"text on a thin book's spine", "kdp", 78, onSpine(12), "error spine-text p1: 78, limit 80"},
		{"Lulu wants more than 80", "lulu", 80, onSpine(12), "error spine-text p1: 80, limit 81"},
		{"bare spine", "kdp", 80, text(600, 300, 12), "warning spine-text p1: 0.5 in, limit 0.0625 in"},
		{"text near a fold", "lulu", 82, onSpine(20), "error spine-text p1: 0.0855 in, limit 0.125 in"},
		{"text near the trim", "lulu", 40, text(600, 640, 12), "error cover-text p1: 0.1966 in, limit 0.5 in"},
		{"small type", "kdp", 40, text(600, 300, 6), "error small-type p1: 6 pt, limit 7 pt"},
		{"barcode", "kdp", 40, block(300, 600, frame.Black), "error barcode p1: 1, limit 0"},
		{"RGB", "ingram", 40, block(600, 300, frame.RGB(0, 0, 1)), "error color p1: 1, limit 0"},
		{"RGB image", "ingram", 40, picture(300, frame.RGBSpace, 0), "error color p1: 1, limit 0"},
		{"ink", "ingram", 40, block(600, 300, frame.CMYK(1, 1, 0, 0.41)), "error ink p1: 241%, limit 240%"},
		{"ink in an image", "ingram", 40, picture(300, frame.CMYKSpace, 204), "error ink p1: 320%, limit 240%"},
		{"sharp image", "kdp", 40, picture(300, frame.RGBSpace, 0), ""},
		{"blurred image", "kdp", 40, picture(299, frame.RGBSpace, 0), "warning image-resolution p1: 299 dpi, limit 300 dpi"},
	} {
		rules := rulesFor(t, c.target)
		wrap := impose.NewWrap(rules.Printer.Cover, printshop.Size{Width: 432, Height: 648}, 36)
		sheet := frame.Page{Items: []frame.Item{frame.Rectangle(wrap.Sheet, frame.Grey(0.5), frame.Stroke{}), c.item}}
		findings := slices.DeleteFunc(Cover(sheet.Items, wrap, c.pages, rules), func(f Finding) bool { return f.Rule == "spine-width" })
		if got := summary(t, findings); got != c.want || got != "" && !findings[0].Cover {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestAGivenSpineIsHeldToThePageCount(t *testing.T) {
	for _, c := range []struct {
		target string
		pages  int
		inches layouts.Length
		want   string
	}{
		{"kdp", 24, 0.125, "error spine-width p1: 0.125 in, limit 0.054 in"}, {"kdp", 40, 0.125, ""}, {"kdp", 78, 0.125, ""},
		{"ingram", 20, 2, "error spine-width p1: 2 in, limit 0.054 in"}, {"ingram", 40, 0.1, ""},
		{"kdp", 44, 2, "error spine-width p1: 2 in, limit 0.0991 in"}, {"ingram", 186, 0.26, "error spine-width p1: 0.26 in, limit 0.3534 in"}, {"ingram", 186, 0.42, ""},
	} {
		rules := rulesFor(t, c.target)
		wrap := impose.NewWrap(rules.Printer.Cover, printshop.Size{Width: 432, Height: 648}, c.inches*layouts.Inch)
		findings := slices.DeleteFunc(Cover(nil, wrap, c.pages, rules), func(f Finding) bool { return f.Rule != "spine-width" })
		if got := summary(t, findings); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
