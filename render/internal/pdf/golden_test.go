package pdf

import (
	"testing"

	"pearlbook/golden/kit/snapshot"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

func TestOperatorsOfEveryKindOfItem(t *testing.T) {
	rim := frame.Stroke{Color: frame.Black, Width: 0.75}
	text := frame.Text{At: frame.Point{X: 10, Y: 20}, Text: "To a", Face: face.Named("gentium", "lato").Label, Size: 10}
	spaced := text
	spaced.Tracking, spaced.Color = 0.5, frame.CMYK(1, 0.5, 0, 0.25)
	pearls := frame.Discs(3.5, frame.White, rim, []frame.Point{{X: 15, Y: 15}, {X: 35, Y: 25}}...)
	p := painter{Writer: NewWriter(Options{}), top: 100}
	p.items([]frame.Item{
		frame.Grid(frame.Point{X: 10, Y: 10}, 3, 2, 10, rim),
		frame.Lattice(frame.Disc(1, frame.Grey(0.6), frame.Stroke{}), frame.Point{X: 10, Y: 10}.Add(5, 5), 3, 2, 10),
		pearls, pearls,
		frame.Rectangle(frame.Box(10, 10, 30, 20), frame.RGB(1, 0, 0), rim),
		frame.Path{Lines: [][]frame.Point{{{X: 0, Y: 0}, {X: 10, Y: 0}, {X: 10, Y: 10}}}, Corner: 2, Stroke: frame.Stroke{Color: frame.Grey(0.5), Width: 2, Round: true, Dash: 1}},
		frame.Path{Origin: frame.Point{X: 50, Y: 50}, Unit: 1.5, Closed: true, Fill: frame.Black, Lines: [][]frame.Point{frame.Box(0, 0, 2, 1).Corners(), frame.Box(1, 1, 1, 1).Corners()}},
		frame.Image{Box: frame.Box(5, 5, 20, 10), Width: 1, Height: 1, Space: frame.GreySpace, Pixels: []byte{0}},
		frame.Frame{At: frame.Point{X: 50, Y: 10}, Quarters: 1, Items: []frame.Item{spaced}},
		text, spaced, text,
	}, scope{})
	if p.err != nil {
		t.Fatal(p.err)
	}
	snapshot.Match(t, "../../../golden/testdata/operators-items.txt", string(p.out))
}
