// Package format reads and writes puzzles as text, in pearlbook's forms and in those of
// other programs. Each file holds one format, with its reader beside its writer.
//
// A reader never guesses. Text that could mean two boards, or that may be a damaged
// puzzle, is refused with its place.
package format

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/grid"
)

// Entry is a puzzle and what its input says about it.
type Entry struct {
	Puzzle grid.Puzzle
	Line   int
	Title  string
	Author string
	Extra  string // the members of a JSON record that pass through, joined by commas
	Caveat string // what to check, if the input leaves the board's size in doubt
}

const (
	knownFormats = "Give a typed grid, a puzz.link or Penpa+ address, a Pearl game ID or save file, or a CSV, pzprv3, Pencilbox, janko.at or JSONL file."
	plainRules   = "pearlbook knows only the plain rules of Masyu. Leave this puzzle out."
)

// reader takes an input apart, one puzzle at a time.
type reader struct {
	cursor
	entries  []Entry
	most     int
	preface  preface  // the lines since the last puzzle
	lastGrid spelling // of the last puzzle, if that was a typed grid

	counted, newlines int // so many newlines lie before this offset
	noSheetBefore     int // the lines up to this offset have been searched for a sheet
	inflated          int // bytes, from all Penpa+ links so far
}

func plainLineEnds(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Read returns the puzzles of a text, in which formats may be mixed. Once it has so many, it reads no further.
func Read(text string, most int) ([]Entry, *diag.Problem) {
	r := &reader{cursor: cursor{input: plainLineEnds(strings.TrimPrefix(text, "\uFEFF"))}, most: most}
	if f := attempt(r.readAll); f != nil && len(r.entries) < most {
		offset := min(f.offset, len(r.input)) // decoding can lengthen a broken JSON string
		return nil, &diag.Problem{Place: diag.PlaceAt("", r.input, offset), Message: f.message, Hint: f.hint}
	}
	return r.entries, nil
}

func (r *reader) readAll() {
	for r.skip(isBlank); !r.done(); r.skip(isBlank) {
		read := readerFor(r.peek())
		if r.opensPencilbox() {
			read = (*reader).readPzpr
		}
		if r.preface.label(r.peek()) {
			r.next()
		} else if read != nil {
			r.preface.refuseHeadings()
			read(r)
		} else if head, ok := r.findHeader(); ok {
			r.readTable(head)
		} else if sheet := r.findSheet(); sheet != nil {
			r.readSheet(sheet)
		} else {
			r.readTyped()
		}
	}
	r.preface.checkEnd()
	if len(r.entries) == 0 {
		refuse(0, "there is no puzzle to read", knownFormats)
	}
}

// readerFor returns the reader of the format that a line opens. It is nil for the
// formats that have no mark of their own, and for other text.
func readerFor(line span) func(*reader) {
	switch {
	case comment.matches(line):
		return nil
	case jsonStart.matches(line):
		return (*reader).readJSON
	case strings.HasPrefix(line.text, pzprHeader):
		return (*reader).readPzpr
	case line.text == jankoBegin:
		return (*reader).readJanko
	case strings.HasPrefix(line.text, saveFileHeader):
		return (*reader).readSaveFile
	case reportHeading.matches(line):
		return (*reader).readReport
	case holdsLink(line):
		return (*reader).readLinks
	}
	return nil
}

// add keeps a puzzle that starts at an offset, and gives it the labels above it.
func (r *reader) add(offset int, e Entry) {
	r.preface.checkSize(e.Puzzle.Size)
	r.counted, r.newlines = offset, r.newlines+strings.Count(r.input[r.counted:offset], "\n")
	e.Line, e.Title, e.Author = r.newlines+1, cmp.Or(r.preface.title, e.Title), cmp.Or(r.preface.author, e.Author)
	r.entries = append(r.entries, e)
	r.preface, r.lastGrid = preface{}, spelling{}
	if len(r.entries) == r.most {
		panic(new(fault)) // which Read takes for the end
	}
}

var masyu = newPattern(`(?i)^(?:mashu|masyu|pearl)(?:_edit|_play)?$`)

// checkKind refuses a puzzle whose input names another kind than Masyu.
func checkKind(name span) {
	if name.text != "" && !masyu.matches(name) {
		refuse(name.offset, fmt.Sprintf("this is a %s puzzle, not a Masyu", name.quoted()), plainRules)
	}
}

// parseSize reads a board's sides and holds them to the limits.
func parseSize(cols, rows span) grid.Size {
	size := grid.Size{Cols: parseSide(cols), Rows: parseSide(rows)}
	checkSize(size, min(cols.offset, rows.offset))
	return size
}

func parseSide(side span) int {
	number, err := strconv.ParseUint(side.text, 10, 31)
	if err != nil {
		refuse(side.offset, side.quoted()+" is not a board's side", fmt.Sprintf("A side is a whole number from %d to %d.", grid.MinSide, grid.MaxSide))
	}
	return int(number)
}

func checkSize(size grid.Size, offset int) {
	if err := size.Validate(); err != nil {
		refuse(offset, err.Error(), "Check the size, or leave this puzzle out.")
	}
}
