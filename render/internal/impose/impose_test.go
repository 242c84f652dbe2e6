package impose

import (
	"fmt"
	"strings"
	"testing"

	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/printshop"
)

func numbered(n int) []frame.Page {
	pages := make([]frame.Page, n)
	for i := range pages {
		pages[i] = frame.Page{Width: 100, Height: 150, Items: []frame.Item{frame.Text{Text: fmt.Sprint(i + 1)}}}
	}
	return pages
}

// read returns a side's page numbers as "left|right", with a dash for a blank.
func read(side frame.Page) string {
	var halves []string
	for _, half := range side.Items {
		number := "-"
		for text := range frame.Walk[frame.Text]([]frame.Item{half}) {
			number = text.Text
		}
		halves = append(halves, number)
	}
	return strings.Join(halves, "|")
}

func TestBookletIsInSaddleStitchOrder(t *testing.T) {
	for pages, want := range map[int]string{
		1: "-|1 -|-", 4: "4|1 2|3", 6: "-|1 2|- 6|3 4|5", 12: "12|1 2|11 10|3 4|9 8|5 6|7",
	} {
		var sides []string
		for _, side := range Booklet(numbered(pages), false) {
			sides = append(sides, read(side))
			if side.Width != 200 || side.Height != 150 || side.Items[1].(frame.Frame).At.X != 100 {
				t.Errorf("a side is not two whole pages: %v", side)
			}
		}
		if got := strings.Join(sides, " "); got != want {
			t.Errorf("%d pages: %s, want %s", pages, got, want)
		}
	}
}

func TestLongEdgeTurnsOnlyTheBacks(t *testing.T) {
	pages := numbered(8)
	for i := range pages {
		pages[i].Items = nil
	}
	corner := frame.Rectangle(frame.Box(0, 0, 10, 10), frame.Black, frame.Stroke{})
	pages[0].Items = append(pages[0].Items, corner)
	pages[1].Items = append(pages[1].Items, corner)
	sides := Booklet(pages, true)
	if front, back := frame.Bounds(sides[0].Items), frame.Bounds(sides[1].Items); front != frame.Box(100, 0, 10, 10) || back != frame.Box(190, 140, 10, 10) {
		t.Errorf("the top left of page 1 is at %v, and that of page 2 at %v", front, back)
	}
}

func TestWrapMatchesThePrintersCalculators(t *testing.T) {
	for _, c := range []struct {
		target string
		pages  int
		unit   layouts.Length
		want   string
	}{
		{"kdp", 120, layouts.Inch, "12.520 x 9.250"},
		{"kdp", 200, layouts.Inch, "12.700 x 9.250"},
		{"lulu", 210, layouts.Point, "920.374 x 666.000"},
	} {
		printer := printshop.For(c.target, false)
		spine, _ := printer.Spine("white", c.pages)
		w := NewWrap(printer.Cover, printshop.Size{Width: 6 * layouts.Inch, Height: 9 * layouts.Inch}, spine)
		if got := fmt.Sprintf("%.3f x %.3f", w.Sheet.Width()/float64(c.unit), w.Sheet.Height()/float64(c.unit)); got != c.want {
			t.Errorf("%s at %d pages: %s, want %s", c.target, c.pages, got, c.want)
		}
		if got, want := w.Barcode.String(), "279,552.6 144x86.4"; c.target == "kdp" && got != want {
			t.Errorf("KDP's barcode is at %s, want %s", got, want)
		}
	}
}
