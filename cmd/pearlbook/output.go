package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render"
)

// The formats that go to files.
const svg, png, pdf engine.Format = "svg", "png", "pdf"

// maxSheetPuzzles is the limit for a book, whose pages take as much memory.
const maxSheetPuzzles = 20000

// outputFlags say how and where puzzles are written, and how many are worked on at once.
var outputFlags = []string{"format", "out", "layout", "font", "jobs"}

var formatFlag = choiceFlag("format", "write the puzzles as `F`: %s; the last three go to files",
	engine.Text, engine.JSONL, engine.PuzzLink, engine.Tatham, engine.Pzprv3, svg, png, pdf)

func goesToFiles() bool { return *formatFlag == svg || *formatFlag == png || *formatFlag == pdf }

// checkOutput refuses flags that mean nothing in the format, and a folder that cannot be written in.
func checkOutput() error {
	switch format := *formatFlag; {
	case flags.Changed("out") && !goesToFiles():
		return usagef("--out is the folder for svg, png and pdf files, and %s goes to standard output\n"+
			"  Add --format svg, png or pdf, or send the output to a file with \"> FILE\".", format)
	case flags.Changed("layout") && format != pdf:
		return usagef("--layout is the page of a PDF, and the format is %s\n  Add --format pdf.", format)
	case flags.Changed("font") && format != pdf:
		return usagef("--font is for the text of a PDF, and the format is %s\n  Add --format pdf.", format)
	case goesToFiles():
		return atomicfile.CheckFolder(*outFlag)
	}
	return nil
}

// unsolved takes a record's loop away in the formats that would draw it on the board.
func unsolved(record engine.Record) engine.Record {
	if format := *formatFlag; format == engine.Text || format == svg || format == png {
		record.Loops = nil
	}
	return record
}

// output prints a run of records as they come, or gathers them as files.
type output struct {
	total    int
	progress project.Progress
	sheets   book.Book // of a PDF
	files    []atomicfile.File
}

// writePuzzles gives some work an output for so many records. Files are written, and listed, only if the work ends well.
func writePuzzles(ctx context.Context, label string, total int, work func(*output) error) (err error) {
	o := &output{total: total, progress: progressBar(label)}
	if *formatFlag == pdf {
		if total > maxSheetPuzzles {
			return usagef("%d puzzles are over the limit of %d for a PDF\n  Take fewer at a time.", total, maxSheetPuzzles)
		}
		if o.sheets.Spec, err = specOfFlags(); err != nil {
			return err
		}
	}
	showsStatus = showsStatus && (goesToFiles() || !isTerminal(os.Stdout)) // results on a terminal show the progress themselves
	err = work(o)
	showStatus("")
	if err == nil && o.sheets.Entries != nil {
		err = o.renderSheets(ctx)
	}
	if err != nil {
		return err
	}
	saved, err := project.SaveLoose(ctx, *outFlag, o.files)
	if err != nil {
		return err
	}
	printKept(saved)
	for _, file := range o.files {
		say("%s", file.Path)
	}
	return nil
}

// write adds the record with an index. As text, several records each get their heading.
func (o *output) write(ctx context.Context, index int, record engine.Record, heading string) error {
	format := *formatFlag
	switch format {
	case svg, png:
		return o.addPicture(index, record)
	case pdf:
		return o.addToSheets(ctx, index, record)
	}
	data, err := record.Format(format)
	if err != nil {
		return err
	}
	lead := ""
	if index > 0 && (format == engine.Text || format == engine.Pzprv3) {
		lead = "\n"
	}
	if format == engine.Text && o.total > 1 {
		lead += "# " + heading + "\n"
	}
	_, err = fmt.Fprintf(stdout, "%s%s", lead, data) // in one write, so that Ctrl-C leaves no part of a record
	return err
}

func (o *output) addPicture(index int, record engine.Record) (err error) {
	file := atomicfile.File{Path: filepath.Join(*outFlag, fmt.Sprintf("puzzle-%0*d.%s", len(strconv.Itoa(o.total)), index+1, *formatFlag))}
	if *formatFlag == svg {
		file.Data = render.SVG(record)
	} else {
		file.Data, err = render.PNG(record)
	}
	o.files = append(o.files, file)
	return err
}

// addToSheets leaves out a puzzle that has no one answer to print. The others keep their numbers.
func (o *output) addToSheets(ctx context.Context, index int, record engine.Record) error {
	if record.Verdict != engine.Unique {
		return nil
	}
	o.sheets.Entries = append(o.sheets.Entries, book.Entry{Record: record, Number: index + 1})
	if *layoutFlag == "" {
		makeRoom(&o.sheets.Editions[0].Layout, record.Puzzle.Size())
	}
	if len(o.sheets.Entries) == 1 { // a trial, so that a layout or font that cannot serve fails before the long work
		return o.renderSheets(ctx)
	}
	return nil
}

func (o *output) renderSheets(ctx context.Context) error {
	path := filepath.Join(*outFlag, "puzzles.pdf")
	sheets, err := render.Sheets(ctx, &o.sheets, book.Options{Jobs: *jobsFlag})
	printFindings(&o.sheets, project.Edition{File: path, Preflight: sheets.Findings})
	o.files = []atomicfile.File{{Path: path, Data: sheets.Interior}}
	return err
}

// makeRoom lowers a layout's smallest cells as far as a board needs to fit its page.
func makeRoom(l *layouts.Layout, size engine.Size) {
	const forBoard = 0.85 // of the room within the margins; captions take the rest
	width, height := l.TextArea()
	cell := forBoard * min(width/layouts.Length(size.Cols), height/layouts.Length(size.Rows))
	l.MinCell, l.MinAnswerCell = min(l.MinCell, cell), min(l.MinAnswerCell, cell)
}

// specOfFlags returns the look of pages that have no spec: one section, and one edition whose keys are the flags.
func specOfFlags() (*spec.Spec, error) {
	s, err := spec.FromFlags("Masyu",
		spec.Flag{Name: "--layout", Key: "layout", Value: *layoutFlag},
		spec.Flag{Name: "--language", Key: "language", Value: *languageFlag},
		spec.Flag{Name: "--font", Key: "fonts.regular", Value: *fontFlag})
	if err == nil {
		warn(s.Warnings())
		s.Sections = []spec.Section{{}}
	}
	return s, err
}
