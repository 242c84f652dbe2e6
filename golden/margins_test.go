package golden

import (
	"bytes"
	"fmt"
	"image"
	"math"
	"testing"

	"pearlbook/layouts"
)

// inkOf rasterises a PDF, and returns for each page its paper and the pixels that hold any ink.
func inkOf(t *testing.T, pdf []byte, dpi int) (paper image.Rectangle, ink []image.Rectangle) {
	rasters := bytes.NewBuffer(run(t, pdf, "pdftoppm", "-gray", "-r", fmt.Sprint(dpi), "FILE"))
	for rasters.Len() > 0 {
		if _, err := fmt.Fscanf(rasters, "P5\n%d %d\n255\n", &paper.Max.X, &paper.Max.Y); err != nil {
			t.Fatal(err)
		}
		var inked image.Rectangle
		for i, lightness := range rasters.Next(paper.Dx() * paper.Dy()) {
			if x, y := i%paper.Dx(), i/paper.Dx(); lightness < math.MaxUint8 {
				inked = inked.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		ink = append(ink, inked)
	}
	return paper, ink
}

func TestThePaperbackExampleHasNoInkInItsMargins(t *testing.T) {
	const dpi = 96
	b := buildFile(t, "../configs/paperback.yaml")
	for _, e := range b.Editions {
		printer, bound := layouts.PrinterFor(string(e.Target))
		if !bound {
			continue
		}
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			out := rendered(t, b, e)
			paper, ink := inkOf(t, out.Interior, dpi)
			if len(ink) != out.Pages || ink[0].Empty() {
				t.Fatalf("%d pages were drawn, and the first has ink in %v", len(ink), ink[0])
			}
			pixels := func(l layouts.Length) int { return int(math.Ceil(float64(l / layouts.Inch * dpi))) }
			for i, inked := range ink {
				allowed := paper.Inset(pixels(printer.Margin))
				if inside := pixels(printer.Inside(out.Pages)); i%2 == 0 {
					allowed.Min.X = inside
				} else {
					allowed.Max.X = paper.Max.X - inside
				}
				if !inked.In(allowed) {
					t.Errorf("page %d has ink in %v, outside %v", i+1, inked, allowed)
				}
			}
		})
	}
}
