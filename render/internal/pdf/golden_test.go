package pdf

import (
	"testing"

	"pearlbook/internal/testkit/snapshot"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/page"
)

func TestOperatorsOfEveryKindOfItem(t *testing.T) {
	rim := page.Stroke{Color: page.Black, Width: 0.75}
	text := page.Text{At: page.Point{X: 10, Y: 20}, Text: "To a", Face: face.BuiltIn(false).Label, Size: 10}
	spaced := text
	spaced.Tracking, spaced.Color = 0.5, page.CMYK(1, 0.5, 0, 0.25)
	pearls := page.Circles{Centers: []page.Point{{X: 15, Y: 15}, {X: 35, Y: 25}}, Radius: 3.5, Fill: page.White, Stroke: rim}
	p := painter{resources: &resources{}, height: 100}
	p.items([]page.Item{
		page.Grid{At: page.Point{X: 10, Y: 10}, Cols: 3, Rows: 2, Cell: 10, Stroke: rim},
		page.Dots{At: page.Point{X: 10, Y: 10}, Cols: 3, Rows: 2, Cell: 10, Radius: 1, Fill: page.Grey(0.6)},
		pearls, pearls,
		page.Rectangle(page.Box(10, 10, 30, 20), page.RGB(1, 0, 0), rim),
		page.Path{Lines: [][]page.Point{{{X: 0, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 10}}}, Corner: 2, Stroke: page.Stroke{Color: page.Grey(0.5), Width: 2, Round: true, Dash: 1}},
		page.Modules{At: page.Point{X: 50, Y: 50}, Module: 1.5, Size: 2, Stride: 1, Bitmap: []byte{0xc0, 0x40}},
		page.Image{Box: page.Box(5, 5, 20, 10), Width: 1, Height: 1, Space: page.GreySpace, Pixels: []byte{0}},
		page.Group{At: page.Point{X: 50, Y: 10}, Quarters: 1, Items: []page.Item{spaced}},
		text, spaced, text,
	})
	if p.err != nil {
		t.Fatal(p.err)
	}
	snapshot.Match(t, "../../../golden/testdata/operators-items.txt", string(p.out))
}
