package render

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"pearlbook/book"
	"pearlbook/book/pool"
	"pearlbook/book/spec"
	"pearlbook/layouts"
	"pearlbook/render/internal/compose"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/pdf"
	"pearlbook/render/internal/raster"
	"pearlbook/render/internal/svg"
)

// planArtwork fills in the job's defaults for artwork, and plans its pictures.
func (j *job) planArtwork() (*compose.Plan, error) {
	const usualWidth, usualDPI = 80 * layouts.Millimetre, 600
	o := &j.Artwork
	o.Width, o.DPI, o.PDF = cmp.Or(o.Width, usualWidth), cmp.Or(o.DPI, usualDPI), o.PDF || !o.SVG && !o.PNG
	if o.PNG {
		j.printer.MinLine = max(j.printer.MinLine, layouts.Inch/layouts.Length(o.DPI)) // a pixel
	}
	design, err := j.look()
	if err != nil {
		return nil, err
	}
	return compose.Artwork(outline.Artwork(j.whole), design, j.Edition)
}

// picture is one file of artwork.
type picture struct {
	use          outline.Use
	format, name string
	number       int
}

// pictures returns the files of a puzzle and of its answer, in each format.
func (j *job) pictures(plan *compose.Plan, number int) (all []picture) {
	const leastDigits = 3
	digits := max(leastDigits, len(strconv.Itoa(j.whole.Entries[len(j.whole.Entries)-1].Number)))
	wanted := map[string]bool{"pdf": j.Artwork.PDF, "svg": j.Artwork.SVG, "png": j.Artwork.PNG}
	for _, format := range []string{"pdf", "svg", "png"} {
		for _, use := range []outline.Use{outline.Puzzle, outline.Answer} {
			if _, isPlanned := plan.PageOf(use, number); isPlanned && wanted[format] {
				all = append(all, picture{use, format, fmt.Sprintf("%s-%0*d.%s", use, digits, number, format), number})
			}
		}
	}
	return all
}

// artwork returns the pictures of every puzzle, and their index.
func (j *job) artwork(ctx context.Context, plan *compose.Plan) (Output, error) {
	var all []picture
	for _, e := range j.book.Entries {
		all = append(all, j.pictures(plan, e.Number)...)
	}
	files := map[string][]byte{spec.ArtworkIndex: j.artworkIndex(plan)}
	err := pool.Ordered(ctx, j.jobs, len(all),
		func(ctx context.Context, i int) ([]byte, error) { return j.writePicture(ctx, plan, all[i]) },
		func(i int, data []byte) error {
			files[all[i].name] = data
			return nil
		})
	if err != nil {
		return Output{}, err
	}
	return Output{Artwork: files}, nil
}

func (j *job) writePicture(ctx context.Context, plan *compose.Plan, p picture) ([]byte, error) {
	index, _ := plan.PageOf(p.use, p.number)
	page, err := plan.Page(index)
	if err != nil {
		return nil, err
	}
	label := map[outline.Use]string{outline.Puzzle: "puzzle_single", outline.Answer: "artwork_answer"}[p.use]
	title, view := outline.Words{Spec: j.spec}.Get(label, "number", p.number), frame.Box(0, 0, page.Width, page.Height)
	switch p.format {
	case "pdf":
		o := j.fileOptions()
		o.Title = title
		return pdf.Write(ctx, []frame.Page{page}, o)
	case "svg":
		return svg.Write(page.Items, view, svg.Options{Title: title}), nil
	}
	data, err := raster.PNG(page.Items, view, j.Artwork.DPI)
	if err != nil {
		return nil, book.Problems{{Place: j.place("dpi"), Message: err.Error(), Hint: "Lower the dpi or the width."}}
	}
	return data, nil
}

// artworkIndex returns a table for a data merge, with a row for each puzzle.
func (j *job) artworkIndex(plan *compose.Plan) []byte {
	rows, words := [][]string{nil}, outline.Words{Spec: j.spec}
	for _, e := range j.book.Entries {
		var date, dateText string
		if !e.Date.IsZero() {
			date, dateText = e.Date.Format(time.DateOnly), words.Date(e.Date)
		}
		var header, row []string
		add := func(column, cell string) { header, row = append(header, column), append(row, asText(cell)) }
		add("number", strconv.Itoa(e.Number))
		add("date", date)
		add("difficulty", string(e.Rating.Difficulty))
		add("author", e.Source.Author)
		for _, p := range j.pictures(plan, e.Number) {
			add(string(p.use)+"_"+p.format, p.name)
		}
		add("title", e.Source.Title)
		add("date_text", dateText)
		add("difficulty_text", words.Difficulty(e.Rating.Difficulty))
		rows = append(rows, row)
		rows[0] = header
	}
	var table bytes.Buffer
	_ = csv.NewWriter(&table).WriteAll(rows) // text into memory cannot fail
	if utf8.RuneCount(table.Bytes()) < table.Len() {
		return append([]byte("\uFEFF"), table.Bytes()...) // without this mark, Excel misreads all but ASCII
	}
	return table.Bytes()
}

// asText keeps a spreadsheet from taking a cell for a formula.
func asText(cell string) string {
	if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
		return "'" + cell
	}
	return cell
}
