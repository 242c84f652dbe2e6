package project

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"pearlbook/book"
	"pearlbook/book/source"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/render"
)

// Daily is a day's boards, with the folder that they go to.
type Daily struct {
	Date   time.Time
	Seed   string
	Expert bool
	Out    string
}

func (d Daily) stem() string     { return "daily-" + d.Date.Format(time.DateOnly) }
func (d Daily) pagePath() string { return filepath.Join(d.Out, d.stem()+".html") }

// source stands for the seed in the record and in the page, which are not to give it away.
func (d Daily) source() string { return fmt.Sprintf("seed %.12s", checksum([]byte(d.Seed))) }

// deal returns the day's boards. A date that has been dealt in the folder keeps its boards, even if this release would deal others.
func (d Daily) deal(ctx context.Context, look *spec.Spec) (*book.Book, error) {
	b, err := book.Daily(ctx, d.Date, d.Seed, d.Expert)
	if err != nil {
		return nil, err
	}
	look.Title, look.Date, look.Sections, look.Intro = look.Labels["daily_title"], b.Date, b.Sections, b.Intro
	b.Spec = look
	dealt := d.dealt()
	for i, board := range dealt[:min(len(dealt), len(b.Entries))] {
		if slices.Equal(board.Rows(), b.Entries[i].Puzzle.Rows()) {
			continue
		}
		graded, err := engine.Grade(ctx, board)
		if err != nil {
			return nil, err
		}
		if graded.Verdict == engine.Unique {
			b.Entries[i].Record = graded
			b.Notices = []diag.Problem{{Place: diag.Place{File: d.pagePath()},
				Message: "this date was dealt here before, and keeps its boards", Hint: "For new ones, delete this file first."}}
		}
	}
	return b, nil
}

var (
	dailyPage  = source.Kind{Name: "a day's page", Megabytes: 64}
	pageBoard  = regexp.MustCompile(`"grid":(\[[".wb,]+\])`)   // as every release writes it
	pageSource = regexp.MustCompile(`<!-- (seed \w+) -->\s*$`) // which early releases do not write
)

// dealt returns the boards of the date's page, unless that is known to be of another seed.
func (d Daily) dealt() (boards []engine.Puzzle) {
	page, _ := dailyPage.Read(d.pagePath()) // without one, the date is new
	if mark := pageSource.FindSubmatch(page); mark != nil && string(mark[1]) != d.source() {
		return nil
	}
	for _, match := range pageBoard.FindAllSubmatch(page, -1) {
		var rows []string
		_ = json.Unmarshal(match[1], &rows) // no rows are no puzzle
		if board, err := engine.NewPuzzle(rows...); err == nil {
			boards = append(boards, board)
		}
	}
	return boards
}

// Make writes the day's sheet and its page, both or neither, with the look of a spec that has one edition.
// Other days' stay. With [render.ErrPreflight], the sheet has its findings.
func (d Daily) Make(ctx context.Context, look *spec.Spec) (m Made, err error) {
	if m.Book, err = d.deal(ctx, look); err != nil {
		return m, err
	}
	output, err := render.Daily(ctx, m.Book)
	page := atomicfile.File{Path: d.pagePath(), Data: fmt.Appendf(output.Site[spec.SiteIndex], "<!-- %s -->\n", d.source())}
	sheet := newEdition(m.Book, look.Editions[0], d.Out, d.stem(), output)
	sheet.source = d.source()
	m.Editions = []Edition{sheet, {Name: string(spec.Web), File: page.Path, Pages: 1, Files: []atomicfile.File{page}, source: d.source()}}
	if err == nil {
		m.Saved, err = openFolder(d.Out, recordPrefix+"daily.json").save(ctx, m.Editions...)
	}
	return m, err
}
