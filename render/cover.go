package render

import (
	"cmp"
	"context"

	"pearlbook/layouts"
	"pearlbook/render/internal/cover"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/pdf"
	"pearlbook/render/internal/preflight"
	"pearlbook/render/internal/printshop"
	"pearlbook/render/internal/raster"
)

// shopWidth is the width in pixels that shops ask of a cover's picture.
const shopWidth = 1600

// coverFiles is a finished cover. It has no files if a finding is an error.
type coverFiles struct {
	PDF      []byte      // a printer's sheet, or the front and the back for a home printer
	Front    *frame.Page // in place of that, for a screen
	JPEG     []byte      // the front alone, as it is after trimming
	Spine    layouts.Length
	Findings []Finding
}

// coverFiles composes, checks and writes the cover of a book of some pages. An edition with none has only a spine.
func (j *job) coverFiles(ctx context.Context, pages int) (out coverFiles, err error) {
	out.Spine, _ = j.printer.Spine(j.Paper, pages)
	if j.Cover == nil {
		return out, nil
	}
	out.Spine = cmp.Or(j.Cover.Spine, out.Spine)
	made, wrap, err := j.composeCover(pages)
	if err != nil {
		return coverFiles{}, err
	}
	sheet := made.Sheet()
	out.Findings = preflight.Cover(sheet, wrap, pages, j.rules())
	if preflight.Failed(out.Findings) {
		return out, nil
	}
	options := j.fileOptions()
	options.Bleed = float64(j.printer.Cover.Bleed)
	switch front := pageOf(made.Front, wrap.Front); {
	case j.traits.Screen:
		front.Label, front.Items[0] = made.Name, front.Items[0].(frame.Frame).Described(made.Description)
		out.Front = &front
	case j.traits.Printer:
		out.PDF, err = pdf.Write(ctx, []frame.Page{pageOf(sheet, wrap.Sheet)}, options)
	default:
		out.PDF, err = pdf.Write(ctx, []frame.Page{front, pageOf(made.Back, wrap.Back)}, options)
	}
	if err == nil {
		out.JPEG, err = raster.JPEG(made.Front, wrap.Front, shopWidth)
	}
	return out, err
}

// composeCover sets the cover of a book of some pages, and says where its parts lie on the sheet.
func (j *job) composeCover(pages int) (cover.Cover, impose.Wrap, error) {
	spine, _ := j.printer.Spine(j.Paper, pages)
	wrap := impose.NewWrap(j.printer.Cover, printshop.Size{Width: j.Layout.Width, Height: j.Layout.Height}, cmp.Or(j.Cover.Spine, spine))
	made, err := cover.Compose(cover.Params{
		Spec: j.spec, Edition: j.Edition, Printer: j.printer, Wrap: wrap, Pages: pages,
		Puzzle: j.book.CoverPuzzles[j.Cover.Picture], Sample: j.book.CoverPuzzles[""].Puzzle,
	})
	return made, wrap, err
}

// pageOf returns a part of a cover's sheet as a page.
func pageOf(items []frame.Item, part frame.Rect) frame.Page {
	whole := frame.Of(part.Width(), part.Height(), frame.Frame{At: frame.Point{X: -part.Left, Y: -part.Top}, Items: items})
	return frame.Page{Width: whole.Width, Height: whole.Height, Items: []frame.Item{whole}}
}
