package book_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

func TestReplaceMovesNothingElse(t *testing.T) {
	v := newVolume(t).edit(fourEasy, "{difficulty: medium, size: 8, symmetry: rotate, count: 12}")
	before := v.build().Entries
	replaced, err := v.replace(10, 1, 10)
	v.check(err)
	after, err := v.try(book.Options{Frozen: true})
	v.check(err)

	want := boards(before)
	want[0], want[9] = boards(replaced)[0], boards(replaced)[1]
	wantBoards(t, after.Entries, want...)
	wantDistinct(t, before, replaced)
	if e := replaced[1]; e.Number != 10 || e.Puzzle.Size() != before[9].Puzzle.Size() || e.Rating.Difficulty != engine.Medium {
		t.Errorf("puzzle 10 became %+v", e)
	}
}

func TestAReplacementFitsBetweenItsNeighbours(t *testing.T) {
	v := newVolume(t).edit("{difficulty: medium, size: 8, count: 20}")
	before := v.build().Entries
	effort := func(number int) float64 { return before[number-1].Rating.Effort }
	replaced, err := v.replace(3, 7, 11, 15, 19)
	v.check(err)
	for _, e := range replaced {
		low, high := effort(e.Number-1), effort(e.Number+1)
		if miss := math.Max(low-e.Rating.Effort, e.Rating.Effort-high); miss > (effort(20)-effort(1))/20 {
			t.Errorf("puzzle %d has effort %g, between %g and %g", e.Number, e.Rating.Effort, low, high)
		}
	}
}

func TestARejectedPuzzleNeverComesBack(t *testing.T) {
	v := newVolume(t)
	var rejected []book.Entry
	for range 3 {
		rejected = append(rejected, v.edit(fourEasy).build().Entries[1])
		_, err := v.replace(2)
		v.check(err)
	}
	// The same seed and slots would deal the first one again.
	v.edit("seed: other", threeMedium).build()
	wantDistinct(t, rejected, v.edit("seed: Test", fourEasy).build().Entries)
	wantDistinct(t, rejected, v.sibling("spring").edit("series: [../winter/book.lock]", fourEasy).build().Entries)
}

func TestReplaceRefuses(t *testing.T) {
	v := newVolume(t).edit(fourEasy, "{import: guests.txt}")
	v.write("guests.txt", typed(guests(t, engine.Easy, 1)...))
	_, err := v.replace(1)
	wantError(t, err, "book.lock is missing", "Build the book first")

	lock := string(v.build().Lock.Data)
	for number, fault := range map[int]string{0: "there is no puzzle 0", 5: "guests.txt:1: puzzle 5 is imported", 6: "there is no puzzle 6\n  The book's numbers run from 1 to 5"} {
		_, err = v.replace(1, number)
		wantError(t, err, fault)
	}
	_, err = v.edit(threeMedium, fourEasy).replace(1)
	wantError(t, err, "does not match", "Build the book first")
	if v.read("book.lock") != lock {
		t.Error("the lock has changed")
	}
}

func TestReplaceSaysWhenASizeRunsOut(t *testing.T) {
	v := newVolume(t).edit("{difficulty: easy, size: 5, count: 1}")
	v.build()
	var seen []book.Entry
	var err error
	for err == nil && len(seen) < 9349 { // every loop of a 5x5 board
		var replaced []book.Entry
		replaced, err = v.replace(1)
		seen = slices.Concat(seen, replaced)
	}
	wantError(t, err, "puzzle 1 cannot be replaced: easy 5x5 puzzles have run out")
	wantDistinct(t, seen)

	v = newVolume(t).edit("{difficulty: easy, size: 5, count: 1}")
	v.build()
	_, err = v.editor().Pick(t.Context(), 1, book.MaxCandidates)
	wantError(t, err, "puzzle 1 has only", "Pick one of those")
}

func TestAGuestTakesANumber(t *testing.T) {
	v := newVolume(t).edit(fourEasy, threeMedium)
	before := v.build().Entries
	put := func(number int, text string) ([]diag.Problem, error) {
		records, err := book.ReadPuzzles("guest.txt", []byte(text))
		v.check(err)
		change, err := v.editor().Put(t.Context(), number, records[0], diag.Place{File: "guest.txt"})
		return change.Notices, errors.Join(err, v.save(change.Lock))
	}
	guest := guests(t, engine.Medium, 1)[0]
	warnings, err := put(2, `{"title":"Frost","author":"A. Setter","grid":["`+strings.ReplaceAll(guest, "/", `","`)+`"]}`)
	v.check(err)
	wantError(t, book.Problems(warnings), "this puzzle is medium")

	v.edit(fourEasy).build()
	want := boards(before[:4])
	want[1] = guest
	after := v.build().Entries
	if wantBoards(t, after, want...); after[1].Source != (engine.Source{Title: "Frost", Author: "A. Setter"}) || after[1].Rating.Difficulty != engine.Medium {
		t.Errorf("the guest's puzzle is %+v", after[1])
	}
	for board, fault := range map[string]string{
		mirrored(guest):       "guest.txt: this puzzle repeats puzzle 2",
		boards(before)[5]:     "repeats a retired puzzle",
		"b.../..../..../....": "has two or more solutions",
	} {
		_, err := put(1, typed(board))
		wantError(t, err, fault)
	}
	_, err = put(2, typed(boards(before)[1]))
	v.check(err)
	wantBoards(t, v.build().Entries, boards(before[:4])...)
}
