package frame

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"pearlbook/render/internal/face"
)

func TestBoundsHoldAllInk(t *testing.T) {
	flat, round := Stroke{Color: Black, Width: 2}, Stroke{Color: Black, Width: 2, Round: true}
	block := Rectangle(Box(0, 0, 30, 10), Black, Stroke{})
	for _, c := range []struct {
		item Item
		want Rect
	}{
		{Line(flat, Point{10, 5}, Point{20, 5}), Rect{10, 4, 20, 6}},
		{Line(round, Point{10, 5}, Point{20, 5}), Rect{9, 4, 21, 6}},
		{Rectangle(Box(10, 10, 5, 5), Color{}, flat), Rect{9, 9, 16, 16}},
		{Discs(3, Color{}, flat, []Point{{10, 10}, {30, 20}}...), Rect{6, 6, 34, 24}},
		{Grid(Point{5, 5}, 3, 2, 10, flat), Rect{5, 5, 35, 25}},
		{Lattice(Disc(1, Color{}, Stroke{}), Point{5, 5}.Add(5, 5), 3, 2, 10), Rect{9, 9, 31, 21}},
		{Path{Origin: Point{1, 2}, Unit: 2, Closed: true, Fill: Black, Lines: [][]Point{Box(0, 0, 21, 21).Corners()}}, Rect{1, 2, 43, 44}},
		{Frame{At: Point{100, 50}, Quarters: 1, Items: []Item{block}}, Rect{90, 50, 100, 80}},
		{Frame{At: Point{100, 50}, Quarters: 2, Items: []Item{block}}, Rect{70, 40, 100, 50}},
		{Frame{At: Point{100, 50}}, Rect{}},
		{Text{At: Point{5, 5}, Text: " ", Face: face.Named("gentium", "lato").Regular, Size: 10}, Rect{}},
	} {
		if got := c.item.Bounds(); got != c.want {
			t.Errorf("%v: bounds %v, want %v", c.item, got, c.want)
		}
	}
}

func TestTextIsWidenedByTracking(t *testing.T) {
	plain := Text{Text: "a b c", Face: face.Named("gentium", "lato").Regular, Size: 10}
	spaced := plain
	spaced.Tracking = 1
	const extra = 4 * 1
	if math.Abs(spaced.Width()-plain.Width()-extra) > 1e-9 || math.Abs(spaced.Bounds().Right-plain.Bounds().Right-extra) > 1e-9 {
		t.Errorf("width went from %v to %v, and bounds from %v to %v", plain.Width(), spaced.Width(), plain.Bounds(), spaced.Bounds())
	}
}

func TestNumber(t *testing.T) {
	for v, want := range map[float64]string{
		0: "0", -0.001: "0", 12: "12", 0.5: "0.5", -3.05: "-3.05", 99.999: "100",
		1.005: "1.01", math.Nextafter(1.005, 0): "1.01", math.Nextafter(1.005, 2): "1.01",
	} {
		if got := Number(v); got != want {
			t.Errorf("Number(%v) = %s, want %s", v, got, want)
		}
	}
}

func TestTraceRoundsInnerCornersOnly(t *testing.T) {
	var got []string
	Path{Lines: [][]Point{{{0, 0}, {10, 0}, {10, 2}}}, Corner: 4}.Trace(func(verb Verb, points ...Point) {
		got = append(got, fmt.Sprint(string("MLQCZ"[verb]), points[len(points)-1]))
	})
	if want := []string{"M0,0", "L6,0", "C10,1", "L10,2"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
