// Package cover sets a book's front, spine and back by its design.
package cover

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
	"pearlbook/render/internal/bitmap"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/printshop"
)

// Params is all that a cover is made from.
type Params struct {
	Spec    *spec.Spec   // resolved for the edition
	Edition spec.Edition // it has a Cover
	Printer printshop.Printer
	Wrap    impose.Wrap
	Pages   int           // of the interior
	Puzzle  engine.Record // solved, for the front; or zero
	Sample  engine.Puzzle // for the back, and small enough to try there; or zero
}

// Cover is the marks of each side, in sRGB and in the coordinates of the whole sheet.
// The front's may run past the fold, where the back's ground hides them.
type Cover struct {
	Front, Back       []frame.Item
	Name, Description string // of the front as a page of a file

	press    printshop.Printer
	pictures map[frame.Rect]func(bitmap.Converter) frame.Image // those that fill a side, by their boxes
}

type composer struct {
	Params
	*spec.Cover
	out     Cover
	design  layouts.CoverDesign
	palette palette
	look    look.Look
	words   outline.Words
	files   map[string]bitmap.Bitmap // by their keys: logo, image, background and back_image
}

// A cover's em is 13 pt at 6 by 9 inches, and follows the trim.
const emsAcross, emsDown = 432 / 13.0, 648 / 13.0

// smallestType is the least that does not fill in when it is reversed out of a colour.
const smallestType = 7

// Compose sets a cover. A fault of the spec's is a diag.Problems.
func Compose(p Params) (Cover, error) {
	c := composer{Params: p, Cover: p.Edition.Cover, design: p.Spec.Design.Cover, words: outline.Words{Spec: p.Spec}}
	c.out = Cover{press: p.Printer, pictures: map[frame.Rect]func(bitmap.Converter) frame.Image{}}
	c.palette = c.design.Colors
	if err := c.load(); err != nil {
		return Cover{}, err
	}
	c.look.Design, c.look.Width, c.look.Height = p.Spec.Design.OnCover(), p.Wrap.Front.Width(), p.Wrap.Front.Height()
	c.look.MinText = max(c.look.MinText, smallestType, float64(p.Printer.MinTextSize))
	c.look.Em = min(c.look.Width/emsAcross, c.look.Height/emsDown)
	if err := cmp.Or(c.checkSlots(), c.front(), c.back()); err != nil {
		return Cover{}, err
	}
	c.spine()
	c.out.Name, c.out.Description = c.describe()
	return c.out, c.checkCharacters()
}

// CheckFiles returns a [diag.Problems] if a cover has fonts or pictures that cannot be used.
func CheckFiles(s *spec.Spec, e spec.Edition) error {
	c := composer{Params: Params{Spec: s, Edition: e}, Cover: e.Cover}
	return c.load()
}

// load reads the fonts and the pictures, and lists all that cannot be used.
func (c *composer) load() (err error) {
	c.look, err = look.New(c.Spec, c.Edition.Layout, look.Press{Color: true, MinLine: float64(c.Printer.MinLine)})
	all, _ := errors.AsType[diag.Problems](err)
	c.files = map[string]bitmap.Bitmap{}
	read := func(name, key string, file spec.Attachment, decode func(spec.Attachment, diag.Place) (bitmap.Bitmap, error)) {
		if file.Path != "" || file.Data != nil {
			c.files[name], err = decode(file, c.Spec.Place(key))
			problems, _ := errors.AsType[diag.Problems](err)
			all = append(all, problems...)
		}
	}
	read("logo", "logo", c.Spec.Logo, bitmap.Decode)
	read("image", c.key("image"), c.Image, bitmap.DecodeArtwork)
	read("background", c.key("background"), c.Background, bitmap.DecodeArtwork)
	read("back_image", c.key("back_image"), c.BackImage, bitmap.DecodeArtwork)
	if all != nil {
		return all
	}
	return nil
}

// front sets the front. An image takes the place of all but the badge and the logo,
// and a background that of the puzzle, unless the spec asks for a picture in pearls.
func (c *composer) front() error {
	s := side{composer: c, name: "front", CoverSide: c.design.Front, box: c.Wrap.Sheet, room: c.safe(c.Wrap.Front), isBare: c.Image.Path != ""}
	s.box.Left = c.Wrap.Front.Left - c.foldOverlap()
	s.add(c.fill(s.box))
	if s.isBare {
		s.addPicture("image")
		s.CoverSide = layouts.CoverSide{}
		for _, p := range c.design.Front.Panels { // without their grounds and borders
			s.Panels = append(s.Panels, layouts.Panel{Stack: p.Stack, Space: p.Space})
		}
	} else {
		s.addPicture("background")
	}
	if step := c.look.Across(c.design.Dots); step >= c.look.Em/2 && s.behind == nil {
		s.add(c.dots(step))
	}
	s.hasArt = c.Puzzle.Loops != nil && !s.isBare && (s.behind == nil || c.Picture != "")
	if s.hasArt && c.loopStyle().Giant {
		s.add(c.loop(c.Wrap.Front, c.palette["ground"]))
		s.hasArt = false
	}
	// A title that is too long even in the smallest type takes the puzzle's room.
	err := s.set(max(min(c.look.Down(c.loopStyle().Least), s.inner().Height()-s.height(smallestScale, 0)-2*c.look.Em), 0))
	c.out.Front = s.items
	return err
}

// back sets the back, with a puzzle to try if the words leave room for one. A picture
// with no blurb is taken for a finished design, and gets only the barcode.
func (c *composer) back() error {
	const leastSample = 100           // points, which give cells of 4 mm
	const imprintHeight, gap = 4, 1.2 // in ems
	s := side{composer: c, name: "back", CoverSide: c.design.Back, box: c.Wrap.Sheet, room: c.safe(c.Wrap.Back)}
	s.box.Right = c.Wrap.Front.Left - c.foldOverlap()
	s.add(c.fill(s.box)) // the spine's ground too
	s.box.Right = min(s.box.Right, c.Wrap.Back.Right+c.foldOverlap())
	var err error
	if s.addPicture("back_image"); s.behind == nil || c.Blurb != "" {
		imprint, foot := layouts.Panel{Stack: c.design.Imprint}, s
		foot.CoverSide = layouts.CoverSide{Panels: []layouts.Panel{{Stack: layouts.Stack{Slots: []layouts.Slot{{Stretch: 1}}}}, imprint}}
		foot.room.Top = min(c.Wrap.Barcode.Top, s.room.Bottom-imprintHeight*c.look.Em)
		foot.room.Right = min(s.room.Right, c.Wrap.Barcode.Left-gap*c.look.Em)
		if foot.set(0) != nil { // an imprint that is too large to stand beside the barcode goes above it
			s.Panels = append(slices.Clone(s.Panels), imprint)
		}
		s.items, s.room.Bottom = foot.items, foot.room.Top-gap*c.look.Em
		s.hasArt = s.behind == nil && c.Sample.Size().Cols > 0 && s.height(1, leastSample) <= s.inner().Height()
		s.isTerse = c.Blurb != "" && s.height(smallestScale, 0) > s.inner().Height()
		err = s.set(leastSample)
	}
	c.out.Back = s.items
	return cmp.Or(err, c.barcode())
}

// safe returns the part of the front or the back that is well clear of the trim, and of the fold or the coil's holes.
func (c *composer) safe(trim frame.Rect) frame.Rect {
	const spare = 2
	margin := max(c.look.Across(c.design.Margin), float64(c.Printer.Cover.TextInset)+spare)
	if c.Printer.Coil {
		margin = max(margin, float64(c.Printer.Inside(c.Pages)))
	}
	return trim.Inset(margin)
}

// foldOverlap returns how far a picture runs onto the spine. It stays clear of the spine's text.
func (c *composer) foldOverlap() float64 {
	return min(float64(c.Printer.Cover.FoldOverlap), c.Wrap.Spine.Width()*(1-spineTextShare)/4)
}

// fill returns the ground of a box. It passes the sheet's edges, where a raster might else show a white line.
func (c *composer) fill(box frame.Rect) frame.Path {
	box.Left, box.Top, box.Bottom = box.Left-1, box.Top-1, box.Bottom+1
	if box.Right == c.Wrap.Sheet.Right {
		box.Right++
	}
	return frame.Rectangle(box, frame.RGBOf(c.palette["ground"]), frame.Stroke{})
}

// key returns the name of one of a cover's keys, for [spec.Spec.Place].
func (c *composer) key(name string) string { return "editions." + c.Edition.Name + ".cover." + name }

// describe says what the front shows, for someone who cannot see it.
func (c *composer) describe() (name, description string) {
	parts := []string{c.words.BookField("title"), c.words.BookField("subtitle"), c.words.BookField("author"), c.words.Typeset(c.Badge)}
	words := strings.Join(slice.NonEmpty(parts...), ". ")
	return c.words.Get("cover"), c.words.Get("cover_description", "words", words)
}
