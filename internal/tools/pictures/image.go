package main

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

func reduced(large image.Image, factor int) image.Image {
	small := image.NewRGBA(image.Rectangle{Max: large.Bounds().Size().Div(factor)})
	draw.CatmullRom.Scale(small, small.Bounds(), large, large.Bounds(), draw.Src, nil)
	return small
}

// greyCanvas has sixteen greys, which keeps a file small.
func greyCanvas(size image.Point) *image.Paletted {
	greys := make(color.Palette, 16)
	for i := range greys {
		greys[i] = color.Gray{Y: uint8(17 * i)}
	}
	return image.NewPaletted(image.Rectangle{Max: size}, greys)
}

// strip lays pages side by side on a grey table, each with a shadow.
func strip(pdf []byte, pages ...int) (image.Image, error) {
	const width, gap = 480, 24
	table, shadow := image.NewUniform(color.Gray{Y: 221}), image.NewUniform(color.Gray{Y: 187})
	var canvas *image.Paletted
	for i, number := range pages {
		page, err := raster(pdf, number, width)
		if err != nil {
			return nil, err
		}
		if canvas == nil {
			canvas = greyCanvas(image.Pt(len(pages)*(width+gap)+gap, page.Bounds().Dy()+2*gap))
			draw.Draw(canvas, canvas.Rect, table, image.Point{}, draw.Src)
		}
		place := page.Bounds().Add(image.Pt(gap+i*(width+gap), gap))
		draw.Draw(canvas, place.Add(image.Pt(3, 3)), shadow, image.Point{}, draw.Src)
		draw.Draw(canvas, place, page, image.Point{}, draw.Src)
	}
	return canvas, nil
}

// belowHeading crops a page to the ink below its heading's rule, which is the first line to cross most of it.
func belowHeading(page image.Image) image.Image {
	const border = 20
	var ink image.Rectangle
	size, pastRule := page.Bounds().Size(), false
	for y := range size.Y {
		var row image.Rectangle
		dark := 0
		for x := range size.X {
			if red, _, _, _ := page.At(x, y).RGBA(); red < 0xe000 {
				row, dark = row.Union(image.Rect(x, y, x+1, y+1)), dark+1
			}
		}
		isRule := dark > size.X/2
		if pastRule && (!isRule || !ink.Empty()) {
			ink = ink.Union(row)
		}
		pastRule = pastRule || isRule
	}
	ink = ink.Inset(-border)
	canvas := greyCanvas(ink.Size())
	draw.Draw(canvas, canvas.Rect, page, ink.Min, draw.Src)
	return canvas
}
