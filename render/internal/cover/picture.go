package cover

import (
	"slices"

	"pearlbook/layouts"
	"pearlbook/render/internal/bitmap"
	"pearlbook/render/internal/frame"
)

var inRGB = bitmap.Converter{Space: frame.RGBSpace}

// addPicture fills the side with the middle of the file that a key names, if it names one.
func (s *side) addPicture(key string) {
	source, isGiven := s.files[key]
	if !isGiven {
		return
	}
	box, ground := s.box, s.palette["ground"]
	s.out.pictures[box] = func(to bitmap.Converter) frame.Image { return source.ImageOn(ground, box, to) }
	s.behind = new(s.out.pictures[box](inRGB))
	s.add(*s.behind)
}

// standsOut reports whether a frame's text can be read on nearly all that lies behind it in a picture.
// Specks, such as snow, may be too faint. Text on a fill of its own is not judged.
func standsOut(f frame.Frame, picture *frame.Image) bool {
	const across, down, specks, large = 60, 12, 0.03, 18 // samples of a line, a share of those, and points
	var filled frame.Rect
	for item, at := range frame.Walk[frame.Item]([]frame.Item{f}) {
		if path, isPath := item.(frame.Path); isPath && path.Fill != (frame.Color{}) {
			filled = at.Rect(path.Bounds())
		}
		text, isText := item.(frame.Text)
		if !isText || filled.Overlaps(at.Rect(text.Bounds())) {
			continue
		}
		area, least, faint := at.Rect(text.Bounds()), layouts.TextContrast, 0.0
		if text.Size >= large {
			least = layouts.ArtContrast
		}
		for i := range across * down {
			point := frame.Point{X: area.Left + area.Width()*float64(i%across)/across, Y: area.Top + area.Height()*float64(i/across)/down}
			if colorOf(text.Color).Contrast(colorOf(picture.ColorAt(point))) < least {
				faint++
			}
		}
		if faint > specks*across*down {
			return false
		}
	}
	return true
}

func (c *composer) showsLogo(place string) bool {
	_, hasLogo := c.files["logo"]
	return hasLogo && slices.Contains(c.design.Logo, place)
}

// logoOn returns the logo within a size. It keeps its colours where they show on the ground. Otherwise a black one
// takes the colour of the text, and any other stands on a light plate, as every logo does over a picture.
func (c *composer) logoOn(ground layouts.Color, width, height float64, overPicture bool) frame.Frame {
	const padding = 0.14 // of a plate's shorter side
	logo := c.files["logo"]
	within := func(inset float64) frame.Rect {
		across, down := logo.Size()
		scale := min((width-2*inset)/float64(across), (height-2*inset)/float64(down))
		return frame.Box(inset, inset, scale*float64(across), scale*float64(down))
	}
	box := within(0)
	onPaper := logo.Image(box, frame.RGBSpace)
	switch shows, isGrey := judge(onPaper, ground); {
	case !overPicture && shows && !logo.Opaque():
		return frame.Of(box.Right, box.Bottom, logo.ImageOn(ground, box, inRGB))
	case !overPicture && isGrey:
		tinted, ink := onPaper, c.palette.ink(ground)
		tinted.Space, tinted.Pixels, tinted.JPEG = frame.RGBSpace, nil, nil
		for pixel := range slices.Chunk(onPaper.Pixels, onPaper.Space.Channels()) {
			tint := ink.Mix(ground, float64(pixel[0])/float64(bitmap.Paper[0]))
			tinted.Pixels = append(tinted.Pixels, tint[:]...)
		}
		return frame.Of(box.Right, box.Bottom, tinted)
	}
	inset := padding * min(box.Width(), box.Height())
	box = within(inset)
	plate := frame.Rectangle(box.Inset(-inset), frame.White, frame.Stroke{})
	plate.Corner = inset
	return frame.Of(box.Right+inset, box.Bottom+inset, plate, logo.Image(box, frame.RGBSpace))
}

// judge reports whether most of what a logo prints on paper would also show on a ground, and whether it has no colour.
func judge(logo frame.Image, ground layouts.Color) (shows, isGrey bool) {
	const visible, tinge, few = 1.8, 24, 0.1 // a contrast, a difference between channels, and a share of the marks
	var marks, faint, coloured float64
	for p := range slices.Chunk(logo.Pixels, logo.Space.Channels()) {
		if c := (layouts.Color{p[0], p[len(p)/2], p[len(p)-1]}); c.Contrast(bitmap.Paper) >= visible || slices.Max(p)-slices.Min(p) > tinge {
			if marks++; c.Contrast(ground) < layouts.ArtContrast {
				faint++
			}
			if slices.Max(p)-slices.Min(p) > tinge {
				coloured++
			}
		}
	}
	return faint <= 2*few*marks, coloured <= few*few*marks
}
