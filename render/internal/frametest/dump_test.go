package frametest

import (
	"testing"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

func TestDump(t *testing.T) {
	p := frame.Page{Width: 100, Height: 200, Label: "iv", Interactive: true}
	p.Items = append(p.Items, frame.Frame{At: frame.Point{X: 1, Y: 2}, Width: 3, Height: 4, Link: &frame.Link{Page: 6}})
	p.Items = append(p.Items, frame.Frame{At: frame.Point{X: 5, Y: 5}, Quarters: 1, Items: []frame.Item{
		frame.Discs(3, frame.White, frame.Stroke{Color: frame.Grey(0.4), Width: 1}, []frame.Point{{X: 1, Y: 2.125}}...),
		frame.Text{Text: "Masyu", Face: face.Named("gentium", "lato").Heading, Size: 9},
	}})
	want := `page "iv" 100x200
frame 5,5 turned 90
  stamp [1,2.13] disc 3 fill white stroke 1 40%
  text 0,0 Lato-Bold 9 "Masyu"
link 1,2 3x4 to page 7 y 0
`
	if got := Dump(p); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}
