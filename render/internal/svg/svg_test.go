package svg

import (
	"encoding/xml"
	"strings"
	"testing"

	"pearlbook/internal/testkit/snapshot"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/page"
)

func TestEveryKindOfItem(t *testing.T) {
	pen := page.Stroke{Color: page.Grey(0.5), Width: 1, Round: true, Dash: 2}
	items := []page.Item{
		page.Grid{Cols: 2, Rows: 2, Cell: 10, Stroke: page.Stroke{Color: page.Black, Width: 0.5}},
		page.Dots{Cols: 2, Rows: 1, Cell: 10, Radius: 1, Fill: page.RGB(1, 0.5, 0)},
		page.Path{Lines: [][]page.Point{{{X: 5, Y: 5}, {X: 15, Y: 5}, {X: 15, Y: 15}}}, Corner: 2, Stroke: pen},
		page.Modules{At: page.Point{X: 20, Y: 2}, Module: 2, Size: 2, Stride: 1, Bitmap: []byte{0xc0, 0x40}},
		page.Group{At: page.Point{X: 22, Y: 8}, Quarters: 1, Items: []page.Item{page.Text{Text: "<o", Face: face.BuiltIn(false).Label, Size: 8}}},
	}
	snapshot.Match(t, "testdata/items.svg", string(Write(items, page.Box(0, 0, 30, 20), Options{})))
}

func TestATitleStaysText(t *testing.T) {
	const hostile = `</title><script>"&'`
	var parsed struct {
		Title string `xml:"title"`
	}
	err := xml.Unmarshal(Write(nil, page.Box(0, 0, 9, 9), Options{Title: hostile + "\x00"}), &parsed)
	if err != nil || parsed.Title != hostile+" " {
		t.Errorf("read back %+v, %v", parsed, err)
	}
}

func TestInlineTakesItsColoursFromThePage(t *testing.T) {
	item := page.Circles{Centers: []page.Point{{}}, Radius: 1, Fill: page.Black}
	got := string(Write([]page.Item{item}, page.Box(0, 0, 9, 9), Options{Inline: true, Paint: func(page.Color) string { return "currentColor" }}))
	if !strings.Contains(got, `fill="currentColor"`) || strings.Contains(got, "#") || strings.Contains(got, "width=") {
		t.Error(got)
	}
}
