package engine

import (
	"cmp"
	"fmt"
	"math"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/format"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/slice"
)

// Read returns the puzzles of a text in order, each with its [Source]. It recognises
// typed grids, spreadsheets' CSV and TSV, puzz.link and Penpa+ addresses, game IDs and save
// files of Simon Tatham's Pearl, pzprv3, Pencilbox and janko.at files, JSON records and every
// [Format], alone or mixed. Solutions and ratings in the text are ignored.
//
// A text with no puzzle, or with any part that may be a damaged one, gives a [*diag.Problem].
func Read(text string) ([]Record, error) { return ReadFirst(text, math.MaxInt) }

// ReadFirst is [Read], but stops once it has so many puzzles.
func ReadFirst(text string, most int) ([]Record, error) {
	entries, err := format.Read(text, most)
	if err != nil {
		return nil, err
	}
	return slice.Map(entries, func(e format.Entry) Record {
		return Record{Puzzle: Puzzle{e.Puzzle}, Source: Source{e.Line, e.Title, e.Author, e.Caveat, e.Extra}}
	}), nil
}

// Warnings returns what to tell the user about how the record was read from a file.
func (r Record) Warnings(file string) []diag.Problem {
	if r.Source.Caveat == "" {
		return nil
	}
	return []diag.Problem{{Place: diag.Place{File: file, Line: r.Source.Line}, Warning: true,
		Message: fmt.Sprintf("this sheet is read as %s, but does not show where its board ends", r.Puzzle.Size()), Hint: r.Source.Caveat}}
}

// Format is a way to write a record as text. [Read] takes the puzzle back from each.
type Format string

// The formats. Text and Pzprv3 take several lines a record, and the others one.
const (
	Text     Format = "text"     // a picture of the board, with all that is known of it
	JSONL    Format = "jsonl"    // see [Record.MarshalJSON]
	PuzzLink Format = "puzzlink" // see [Puzzle.Link]
	Tatham   Format = "tatham"   // a game ID of Simon Tatham's Pearl
	Pzprv3   Format = "pzprv3"   // a file for puzz.link's editor, with the loop if there is just one
)

// proxyNote goes with every rating by density.
const proxyNote = "pearl density is only a proxy for difficulty"

// Link returns the address that opens the puzzle at puzz.link.
func (p Puzzle) Link() string { return format.PuzzLink(p.grid) }

// Format returns the record in a format, ending in a newline.
func (r Record) Format(f Format) ([]byte, error) {
	if err := r.validate(); err != nil {
		return nil, err
	}
	entry := format.Entry{Puzzle: r.Puzzle.grid, Title: r.Source.Title, Author: r.Source.Author}
	loops := slice.Map(r.Loops, func(l Loop) grid.Loop { return l.grid })
	switch f {
	case Text:
		return r.appendSteps(format.Report(entry, r.summary(), loops)), nil
	case JSONL:
		return r.jsonLine()
	case PuzzLink:
		return []byte(r.Puzzle.Link() + "\n"), nil
	case Tatham:
		return []byte(format.GameID(entry.Puzzle) + "\n"), nil
	case Pzprv3:
		if len(loops) == 1 {
			return format.Pzpr(entry, loops[0]), nil
		}
		return format.Pzpr(entry, grid.NewLoop(entry.Puzzle.Size)), nil
	}
	return nil, fmt.Errorf("unknown format %q", f)
}

// validate refuses a record that was put together wrongly by hand.
func (r Record) validate() error {
	if r.Verdict > OutOfBudget {
		return fmt.Errorf("unknown verdict %d", r.Verdict)
	}
	for _, loop := range r.Loops {
		if loop.grid.Size != r.Puzzle.grid.Size {
			return fmt.Errorf("the record's loop is %s, but its puzzle is %s", loop.grid.Size, r.Puzzle.Size())
		}
	}
	return r.Puzzle.grid.Validate()
}

// summary returns the verdict and the rating in words.
func (r Record) summary() string {
	switch verdict, rating := verdictPhrases[r.Verdict], r.Rating; {
	case rating.Difficulty == "":
		return verdict
	case rating.Basis == Density:
		return fmt.Sprintf("%s: %s by density, search nodes %d (%s)", verdict, rating.Difficulty, r.SearchNodes, proxyNote)
	default:
		return fmt.Sprintf("%s: %s, reach %d, effort %.1f", verdict, rating.Difficulty, rating.Reach, rating.Effort)
	}
}

// appendSteps ends a report with each deduction in words, and the edges that it settles.
func (r Record) appendSteps(out []byte) []byte {
	steps := slice.Map(r.Steps, func(s Step) string {
		return s.Say(nil) + listEdges("draw", s.Lines) + listEdges("cross out", s.Crosses)
	})
	if r.Contradiction.Break != "" {
		steps = append(steps, fmt.Sprintf("Now %s, so there is no solution.", r.Contradiction))
	} else if r.Verdict == NoSolution && r.Steps != nil {
		steps = append(steps, "No look-ahead helps here, and a search finds that every way on breaks a rule.")
	}
	if len(steps) > 0 {
		out = append(out, '\n')
	}
	for i, step := range steps {
		out = fmt.Appendf(out, "Step %d: %s\n", i+1, step)
	}
	return out
}

func listEdges(verb string, edges []Edge) (line string) {
	for _, e := range edges {
		line = cmp.Or(line, "\n    "+verb) + fmt.Sprintf(" r%dc%d-r%dc%d", e.From.Row+1, e.From.Col+1, e.To.Row+1, e.To.Col+1)
	}
	return line
}
