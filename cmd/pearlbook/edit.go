package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"pearlbook/book"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

const buildAgain = "Wrote %s. Build the book again to see the change."

// edit works out a change to the lock of a spec's file, saves it, and then reports it.
func edit(ctx context.Context, path string, work func(book.Editor) (book.Change, error), report func(book.Change)) error {
	p := newProject(path)
	editor, err := loadEditor(p, progressBar("Puzzles"))
	if err != nil {
		return err
	}
	change, err := work(editor)
	showStatus("")
	if err != nil {
		return err
	}
	if err := p.Apply(ctx, change, ""); err != nil {
		return err
	}
	warn(change.Notices)
	report(change)
	if change.Lock.Data != nil {
		say(buildAgain, change.Lock.Path)
	}
	return nil
}

func loadEditor(p *project.Project, progress project.Progress) (book.Editor, error) {
	s, err := loadSpec(p)
	if err != nil {
		return book.Editor{}, err
	}
	return p.Editor(s, progress)
}

// parseNumber reads an argument that is one puzzle's number.
func parseNumber(arg string) (int, error) {
	numbers, _ := parseNumbers(arg)
	if len(numbers) != 1 {
		return 0, usagef("%q is not a puzzle's number\n  Give it as the book prints it, such as 87.", arg)
	}
	return numbers[0], nil
}

var moveCommand = command{
	use:   "move SPEC FROM TO",
	short: "Give a puzzle another number in its section",
	long: `Move puts a puzzle at another number of its section, and those between close up.
It stays there through builds and tidy. Moving renumbers puzzles, so it refuses a frozen book.

It changes only the lock, and "pearlbook undo" takes it back.`,
	example: "  pearlbook move almanac.yaml 7 12 && pearlbook build almanac.yaml",
	lacking: "after the spec, give the puzzle's number and the one that it is to have",
	run: func(ctx context.Context, args []string) error {
		from, errFrom := parseNumber(args[1])
		to, errTo := parseNumber(args[2])
		if err := cmp.Or(errFrom, errTo); err != nil {
			return err
		}
		return edit(ctx, args[0],
			func(editor book.Editor) (book.Change, error) { return editor.Move(from, to) },
			func(change book.Change) { say("Puzzle %d is now %d, with %d renumbered", from, to, change.Renumbered) })
	},
}

var titleCommand = command{
	use:   "title SPEC NUMBER TITLE",
	short: "Name a puzzle",
	long: `Title gives a puzzle a name, which is printed with it and follows it to any other number.
An empty title takes the name away.

It changes only the lock, even a frozen book's, and "pearlbook undo" takes it back.`,
	example: `  pearlbook title almanac.yaml 7 "Thin ice"
  pearlbook title almanac.yaml 7 ""`,
	lacking: "after the spec, give the puzzle's number and its title, in quotes",
	run: func(ctx context.Context, args []string) error {
		number, err := parseNumber(args[1])
		if err != nil {
			return err
		}
		return edit(ctx, args[0],
			func(editor book.Editor) (book.Change, error) { return project.Title(editor, number, args[2]) },
			func(change book.Change) {
				if title := change.Entries[0].Source.Title; title != "" {
					say("Puzzle %d is called %s", number, diag.Quote(title))
				} else {
					say("Puzzle %d has no title", number)
				}
			})
	},
}

var tidyCommand = command{
	use:   "tidy SPEC",
	short: "Forget a draft's retired puzzles, and sort its sections",
	long: `Tidy is for a book that is not yet in print. It forgets the puzzles that edits have retired,
so that undoing those edits no longer brings them back. It also sorts each generated section by
effort, since a raised count breaks the rise. Guests and moved puzzles stay where they were put.
Sorting renumbers puzzles, so it refuses a frozen book.

It changes only the lock, and "pearlbook undo" takes it back.`,
	example: "  pearlbook tidy almanac.yaml && pearlbook build almanac.yaml",
	run: func(ctx context.Context, args []string) error {
		return edit(ctx, args[0], book.Editor.Tidy, func(change book.Change) {
			if change.Lock.Data == nil {
				say("%s is tidy already.", change.Lock.Path)
				return
			}
			say("%s forgotten, %d renumbered", diag.Count(change.Forgotten, "retired puzzle"), change.Renumbered)
			for _, guest := range change.Guests {
				say("Forgot %s", describe(guest))
			}
		})
	},
}

// describe names a puzzle that is in no book, with a link that holds its board.
func describe(r engine.Record) string {
	text := fmt.Sprintf("the %s %s", r.Rating.Difficulty, r.Puzzle.Size())
	if r.Source.Title != "" {
		text += " " + diag.Quote(r.Source.Title)
	}
	return text + credit(" by ", r) + ": " + r.Puzzle.Link()
}

// credit returns a puzzle's author after some words, or "" if it has none.
func credit(lead string, r engine.Record) string {
	if r.Source.Author == "" {
		return ""
	}
	return lead + strings.Map(diag.Visible, r.Source.Author)
}

var undoCommand = command{
	use:   "undo SPEC",
	short: "Take back the last replace, move, title or tidy",
	long: fmt.Sprintf(`Undo takes back the last replace, move, title or tidy. Run again, it takes back the one
before, up to %d in all. It keeps every puzzle that a build has made since, or else refuses.

To undo an edit of the spec, change the spec back and build again.`, project.UndoDepth),
	example: "  pearlbook undo almanac.yaml && pearlbook build almanac.yaml",
	run: func(ctx context.Context, args []string) error {
		p := newProject(args[0])
		s, err := loadSpec(p)
		if err != nil {
			return err
		}
		change, err := p.Undo(ctx, s, "")
		if err == nil {
			say("Took back %s\n"+buildAgain, change.What, change.Lock.Path)
		}
		return err
	},
}
