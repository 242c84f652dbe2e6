package book_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

func TestPuzzlesFollowTheirSectionsTitle(t *testing.T) {
	day := func(title string) string { return "{title: " + title + ", difficulty: easy, size: 7, count: 2}" }
	v := newVolume(t).edit(day("Monday"), day("Tuesday"))
	first := boards(v.build().Entries)
	_, err := v.edit(day("Tuesday"), day("Monday")).try(book.Options{Frozen: true})
	wantError(t, err, "puzzles 1-2 would become 3-4")

	retitled, err := v.edit(day("Mon"), day("Tue")).try(book.Options{Frozen: true})
	if v.check(err); retitled.Lock.Data != nil {
		t.Error("a frozen lock is to be written")
	}
	wantBoards(t, v.build().Entries, first...)
	wantBoards(t, v.edit(day("Tue")).build().Entries, first[2:]...)
	wantBoards(t, v.edit(day("Monday")).build().Entries, first[2:]...)
}

func TestARetiredSectionComesBackToItsTitle(t *testing.T) {
	const untitled, monday = "{difficulty: easy, size: 7, count: 2}", "{title: Monday, difficulty: easy, size: 7, count: 2}"
	v := newVolume(t)
	first := boards(v.edit(monday).build().Entries)
	v.edit(threeMedium).build()
	_, err := v.edit(untitled, monday).try(book.Options{Frozen: true})
	wantError(t, err, "section 1 would get 2 new puzzles", `section 2 ("Monday") would get back 2 retired puzzles`)
	wantBoards(t, v.build().Entries[2:], first...)
}

func TestTheEditorRefuses(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	v.build()
	_, err := v.editor().Title(1, "Thin\x1b ice")
	wantError(t, err, "has a character that cannot be printed")

	named := v.must(v.editor().Title(1, "Thin ice"))
	undo := func(before []byte) error {
		_, err := v.editor().Undo(named.What, before, named.Lock.Data)
		return err
	}
	wantError(t, undo(named.Lock.Found[:200]), "in the copy that was kept, the lock is cut short")
	v.edit(fourEasy, threeMedium).build()
	v.edit(threeMedium)
	wantError(t, undo(named.Lock.Found), "does not match", "Build the book first")
	v.check(os.Chmod(named.Lock.Path, 0o444))
	wantError(t, undo(named.Lock.Found), "is read-only")

	unsaved := book.NewSpec("Test")
	unsaved.Sections = v.spec().Sections
	_, err = book.Editor{Spec: unsaved}.Tidy()
	wantError(t, err, "this needs a lock")
}

func TestAMovedPuzzleStaysThroughBuildsAndTidy(t *testing.T) {
	for _, recipe := range []string{"size: 7", "mix: [{size: 7}, {size: 8}]", "order: rising, mix: [{size: 7}, {size: 8}]"} {
		section := func(count int) string { return fmt.Sprintf("{difficulty: easy, %s, count: %d}", recipe, count) }
		v := newVolume(t).edit(threeMedium, section(6))
		b := boards(v.build().Entries)
		v.must(v.editor().Move(8, 5))
		want := []string{b[0], b[1], b[2], b[3], b[7], b[4], b[5], b[6], b[8]}
		wantBoards(t, v.build().Entries, want...)
		wantBoards(t, v.edit(threeMedium, section(3)).build().Entries, want[:6]...)
		wantBoards(t, v.edit(threeMedium, section(12)).build().Entries[:9], want...)
		v.must(v.editor().Tidy())
		moved := v.build().Entries[4]
		wantBoards(t, []book.Entry{moved}, b[7])
		if replaced := v.must(v.editor().Replace(t.Context(), 5)).Entries[0]; replaced.Puzzle.Size() != moved.Puzzle.Size() {
			t.Errorf("%s: a %s is replaced by a %s", recipe, moved.Puzzle.Size(), replaced.Puzzle.Size())
		}
	}
}

func TestTidyLeavesAGuestWhereItWasPut(t *testing.T) {
	for _, order := range []string{"", "order: rising,"} {
		v := newVolume(t).edit("{" + order + " difficulty: medium, size: 8, count: 6}")
		v.build()
		guest := generated(t, engine.Recipe{Difficulty: engine.Easy, Size: engine.Size{Cols: 5, Rows: 5}}, 1, 0)
		v.must(v.editor().Put(t.Context(), 6, guest[0].Record, diag.Place{}))
		v.must(v.editor().Tidy())
		wantBoards(t, v.build().Entries[5:], boards(guest)...)
	}
}

func TestCandidatesAreNewAndStayTheSame(t *testing.T) {
	const small = "{difficulty: easy, size: 5x6, count: 10}" // few enough to meet by chance
	winter := newVolume(t).edit(everyVolume, small)
	others := winter.build().Entries
	v := winter.sibling("spring").edit(everyVolume, small)
	own := v.build().Entries
	candidates := func(count int) (entries []book.Entry) {
		records, err := v.editor().Candidates(t.Context(), 7, count)
		v.check(err)
		for _, r := range records {
			if r.Verdict != engine.Unique || r.Rating.Difficulty != engine.Easy || r.Puzzle.Size() != own[6].Puzzle.Size() {
				t.Errorf("got the candidate %+v", r)
			}
			entries = append(entries, book.Entry{Record: r})
		}
		return entries
	}
	twelve := candidates(12)
	wantDistinct(t, others, own, twelve)
	wantBoards(t, candidates(6), boards(twelve)[:6]...)
	v.must(v.editor().Pick(t.Context(), 7, 3))
	wantBoards(t, v.build().Entries, slices.Replace(boards(own), 6, 7, boards(twelve)[2])...)

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := v.editor().Candidates(stopped, 7, 6); !errors.Is(err, context.Canceled) {
		t.Errorf("when stopped, got %v", err)
	}
}
