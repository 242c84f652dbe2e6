package book_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pearlbook/book"
	"pearlbook/book/internal/lock"
	"pearlbook/engine"
)

const (
	fourEasy    = "{difficulty: easy, size: 7, count: 4}"
	threeMedium = "{id: m, difficulty: medium, size: 7, count: 3}"
)

// tamper changes a volume's lock as another release might have written it, checksum and all.
func (v volume) tamper(change func(*lock.Lock)) {
	v.t.Helper()
	locked, err := lock.Parse("book.lock", []byte(v.read("book.lock")))
	if err != nil {
		v.t.Fatal(err)
	}
	change(&locked)
	v.write("book.lock", string(locked.Bytes()))
}

func TestEditsAndTheLock(t *testing.T) {
	for name, c := range map[string]struct {
		spec    []string
		want    []int  // each puzzle's number in the first build, or 0 for a new one
		frozen  string // what --frozen says, if it fails
		warning string
	}{
		"text and layout": {spec: []string{"title: Renamed", "subtitle: New", "layout: a5", "hints: true", "intro: almanac", "editions: {kdp: {}}",
			"{per_page: 2, difficulty: EASY, size: 7x7, symmetry: none, count: 4}", threeMedium}, want: []int{1, 2, 3, 4, 5, 6, 7}},
		"the seed is spelt out": {spec: []string{"seed: Test", fourEasy, threeMedium}, want: []int{1, 2, 3, 4, 5, 6, 7}},
		"reordered": {[]string{threeMedium, fourEasy}, []int{5, 6, 7, 1, 2, 3, 4},
			"puzzles 1-4 would become 4-7", "puzzles 1-4 to 4-7, puzzles 5-7 to 1-3"},
		"first count raised": {[]string{"{difficulty: easy, size: 7, count: 6}", threeMedium}, []int{1, 2, 3, 4, 0, 0, 5, 6, 7},
			"section 1 would get 2 new puzzles", "puzzles 5-7 to 7-9"},
		"last count raised": {[]string{fourEasy, "{id: m, difficulty: medium, size: 7, count: 4}"}, []int{1, 2, 3, 4, 5, 6, 7, 0},
			`section 2 ("m") would get 1 new puzzle`, "pearlbook tidy"},
		"count lowered": {[]string{fourEasy, "{id: m, difficulty: medium, size: 7, count: 2}"}, []int{1, 2, 3, 4, 5, 6},
			"puzzle 7 would be retired", "retires 1 puzzle (7)"},
		"recipe changed": {[]string{fourEasy, "{id: m, difficulty: medium, size: 8, count: 3}"}, []int{1, 2, 3, 4, 0, 0, 0},
			"would be remade, because its recipe has changed", "undo the edit"},
		"section deleted": {[]string{threeMedium}, []int{5, 6, 7}, "puzzles 1-4 would be retired", "puzzles 5-7 to 1-3"},
		"id added": {[]string{"{id: e, difficulty: easy, size: 7, count: 4}", threeMedium}, []int{1, 2, 3, 4, 5, 6, 7},
			"a section's id", ""},
		"seed changed": {[]string{"seed: other", fourEasy, threeMedium}, make([]int, 7), `the seed would change from "Test" to "other"`, "retires 7 puzzles (1-7), because the seed has changed"},
	} {
		t.Run(name, func(t *testing.T) {
			v := newVolume(t)
			first := boards(v.edit(fourEasy, threeMedium).build().Entries)
			_, err := v.edit(c.spec...).try(book.Options{Frozen: true})
			if c.frozen == "" {
				v.check(err)
			} else {
				wantError(t, err, c.frozen)
			}
			b := v.build()
			var got []int
			for _, board := range boards(b.Entries) {
				got = append(got, slices.Index(first, board)+1)
			}
			if !slices.Equal(got, c.want) {
				t.Errorf("the puzzles are %v, want %v", got, c.want)
			}
			kept := len(slices.DeleteFunc(got, func(number int) bool { return number == 0 }))
			if l := b.Lock; l.Kept != kept || l.Made != len(c.want)-kept || l.Dropped != 7-kept ||
				(l.Data == nil) != (c.frozen == "") || l.Reseeded != (name == "seed changed") {
				t.Errorf("%d kept, %d made, %d dropped, reseeded %t, %d bytes to write", l.Kept, l.Made, l.Dropped, l.Reseeded, len(l.Data))
			}
			if notices := fmt.Sprint(b.Notices); (len(b.Notices) > 0) != (c.warning != "") || !strings.Contains(notices, c.warning) {
				t.Errorf("got the notices %s, want %q", notices, c.warning)
			}
			_, err = v.try(book.Options{Frozen: true})
			v.check(err)
		})
	}
}

func TestFrozenNeedsALock(t *testing.T) {
	_, err := newVolume(t).edit(fourEasy).try(book.Options{Frozen: true})
	wantError(t, err, "book.lock is missing", "4 new puzzles")
}

func TestFrozenSeesImports(t *testing.T) {
	v, guests := newVolume(t).edit("{import: guests.txt}"), guests(t, engine.Easy, 3)
	v.write("guests.txt", typed(guests[0], guests[1]))
	v.build()
	v.write("renamed.txt", "A title\n"+typed(guests[0], guests[1]))
	_, err := v.edit("{import: renamed.txt}").try(book.Options{Frozen: true})
	v.check(err)
	v.write("renamed.txt", typed(guests[1], guests[2]))
	_, err = v.try(book.Options{Frozen: true})
	wantError(t, err, "would get 1 new puzzle", "puzzle 1 would be retired", "puzzle 2 would become 1")
}

func TestAnotherReleasesFiguresStand(t *testing.T) {
	v := newVolume(t).edit(fourEasy, "{import: guests.txt}")
	v.write("guests.txt", typed(guests(t, engine.Medium, 1)...))
	first := v.build()
	v.tamper(func(l *lock.Lock) {
		for _, section := range l.Sections {
			for i := range section.Puzzles {
				section.Puzzles[i].Rating.Effort, section.Puzzles[i].SearchNodes = float64(900-i), 12345
			}
		}
	})
	v.write("book.lock", "\ufeff"+strings.ReplaceAll(v.read("book.lock"), "\n", "\r\n"))
	b, err := v.try(book.Options{Frozen: true})
	v.check(err)
	wantBoards(t, b.Entries, boards(first.Entries)...)
	if guest := b.Entries[4]; b.Lock.Data != nil || b.Entries[1].Rating.Effort != 899 || guest.Rating.Effort != 900 || guest.SearchNodes != 12345 {
		t.Errorf("the figures changed: %+v\n%s", b.Entries, b.Lock.Data)
	}
}

func TestLockedPuzzlesAreProvedAgain(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	v.build()
	v.tamper(func(l *lock.Lock) {
		l.Sections[0].Puzzles[1].Puzzle, _ = engine.NewPuzzle(slices.Repeat([]string{"......."}, 7)...)
	})
	_, err := v.try(book.Options{})
	wantError(t, err, "book.lock:17: the lock is damaged: this puzzle has two or more solutions")
}

func TestAnUnreadableLockIsAProblem(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	good := string(v.build().Lock.Data)
	for text, cause := range map[string]string{"": "is empty", good[:300]: "cut short", good[:200] + "\xff\x00" + good[200:]: "is damaged"} {
		v.write("book.lock", text)
		_, err := v.try(book.Options{})
		wantError(t, err, "book.lock", cause, "Restore it")
		if !errors.As(err, new(book.Problems)) {
			t.Errorf("%v is not Problems", err)
		}
	}
}

// The fixtures stand for every lock that is out there. They must never be made again or edited.
func TestALockOfEachVersionOpensWhole(t *testing.T) {
	for _, fixture := range []string{"lock-v1", "lock-v2", "lock-v3"} {
		v := newVolume(t)
		v.check(os.CopyFS(v.folder, os.DirFS(filepath.Join("testdata", fixture))))
		b, err := v.try(book.Options{Frozen: true})
		v.check(err)
		if got := listed(b.Entries); b.Lock.Data != nil || got != v.read("entries.txt") {
			t.Errorf("%s: got the entries\n%s\nand the lock\n%s", fixture, got, b.Lock.Data)
		}

		old, spec := v.read("book.lock"), v.read("book.yaml")
		v.edit("seed: another", fourEasy).build()
		if rejected := old[strings.Index(old, "\nrejected"):strings.Index(old, "\nend")]; !strings.Contains(v.read("book.lock"), rejected) {
			t.Errorf("%s: a rewritten lock has lost its rejected puzzle", fixture)
		}
		v.write("book.yaml", spec)
		if got := listed(v.build().Entries); got != v.read("entries.txt") {
			t.Errorf("%s: an undo gives the entries\n%s", fixture, got)
		}
	}
}

func TestALockRestoresItsEarlierBook(t *testing.T) {
	for _, fixture := range []string{"lock-v2", "lock-v3"} {
		v := newVolume(t)
		v.check(os.CopyFS(v.folder, os.DirFS(filepath.Join("testdata", fixture))))
		v.write("book.yaml", v.read("earlier.yaml"))
		if b := v.build(); b.Lock.Made != 0 || listed(b.Entries) != v.read("earlier.txt") {
			t.Errorf("%s: got the entries\n%s", fixture, listed(b.Entries))
		}
	}
}

func listed(entries []book.Entry) string {
	var text strings.Builder
	for _, e := range entries {
		fmt.Fprintln(&text, append([]any{e.Number, e.Section + 1, e.Rating.Difficulty, e.Rating.Basis, e.Rating.Reach, e.Rating.Effort,
			e.SearchNodes, e.Puzzle.Rows(), e.Loops[0].Rows()}, design(e)...)...)
	}
	return text.String()
}

// design returns what version 1 does not hold of a generated section's puzzle.
func design(e book.Entry) []any {
	if e.Source.Line > 0 && e.Source.Title != "Named here" || e.Theme+e.Source.Title+e.Source.Author == "" {
		return nil
	}
	return []any{fmt.Sprintf("%q %q %q", e.Theme, e.Source.Title, e.Source.Author)}
}

func TestAFrozenOrReadOnlyLockStaysAsItIs(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	v.build()
	_, err := v.edit("frozen: yes", threeMedium).try(book.Options{})
	wantError(t, err, "puzzles 1-4 would be retired", "frozen: yes")
	_, err = v.edit("frozen: yes", fourEasy).replace(1)
	v.check(err)
	_, err = v.editor().Tidy()
	wantError(t, err, "this book is frozen")

	late, err := v.edit(threeMedium).try(book.Options{})
	v.check(err)
	v.check(os.Chmod(late.Lock.Path, 0o444))
	wantError(t, v.save(late.Lock), "nothing was written")
	_, err = v.try(book.Options{})
	wantError(t, err, "read-only")
	v.edit(fourEasy).build()
	_, err = v.replace(1)
	wantError(t, err, "read-only")
}

func TestTidyForgetsAndSorts(t *testing.T) {
	const grown = "{difficulty: easy, size: 7, count: 12}"
	v := newVolume(t)
	v.edit(fourEasy, threeMedium).build()
	before := v.edit(grown).build().Entries
	tidying := v.must(v.editor().Tidy())
	forgotten, renumbered := tidying.Forgotten, tidying.Renumbered
	want := slices.Clone(before)
	slices.SortStableFunc(want, func(a, b book.Entry) int { return cmp.Compare(a.Rating.Effort, b.Rating.Effort) })
	wantBoards(t, v.build().Entries, boards(want)...)
	for i, e := range want {
		if e.Number != i+1 {
			renumbered--
		}
	}
	if again, err := v.editor().Tidy(); forgotten != 3 || renumbered != 0 || again.Lock.Data != nil || err != nil {
		t.Errorf("%d forgotten, %d too many renumbered; a second tidy gives %d bytes and %v", forgotten, renumbered, len(again.Lock.Data), err)
	}
	if b := v.edit(grown, threeMedium).build(); b.Lock.Restored != 0 || b.Lock.Made != 3 {
		t.Errorf("%d restored and %d made", b.Lock.Restored, b.Lock.Made)
	}
}

func TestABorrowedLockIsOnlyRead(t *testing.T) {
	english := newVolume(t)
	english.edit(everyVolume, fourEasy, threeMedium).build()
	want := boards(english.edit(everyVolume, "seed: second try", fourEasy, threeMedium).build().Entries)
	german := english.sibling("de")
	head := []string{"title: Perlen", everyVolume, "lock: ../winter/book.lock"}
	b := german.edit(append(head, fourEasy, "{difficulty: medium, size: 7, count: 3}")...).build()
	if wantBoards(t, b.Entries, want...); b.Lock.Data != nil {
		t.Error("the lock is to be written")
	}
	_, err := german.replace(1)
	wantError(t, err, "borrows")
	_, err = german.edit(append(head, threeMedium)...).try(book.Options{})
	wantError(t, err, "puzzles 5-7 would become 1-3", "A borrowed lock is never written")
}

func TestALockThatIsLeftBehindIsAnError(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	v.write("yarn.lock", "# yarn lockfile v1\n")
	first := v.build()
	v.check(os.Rename(first.Lock.Path, filepath.Join(v.folder, "old.lock")))
	_, err := v.edit("title: Renamed too", fourEasy, threeMedium).try(book.Options{})
	wantError(t, err, "old.lock, which fits it, has no spec", "To keep its puzzles, move", "For new puzzles, delete it")
	for _, other := range [][]string{{threeMedium}, {"seed: new", fourEasy}, {"series: [old.lock]", fourEasy}} {
		if b, err := v.edit(other...).try(book.Options{}); err != nil || b.Lock.Kept > 0 {
			t.Errorf("%q is another book, and gives %v", other, err)
		}
	}
}

func TestTwoSpecsCannotShareALock(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	v.write("book.yml", "answers: Lösungen")
	v.build()
	v.write("book.yml", v.read("book.yaml"))
	_, err := v.try(book.Options{})
	wantError(t, err, "book.yml share")
}

func TestAFrozenBorrowerNeedsAFrozenOwner(t *testing.T) {
	english := newVolume(t).edit(fourEasy)
	want := boards(english.build().Entries)
	german := english.sibling("de").edit("frozen: yes", "lock: ../winter/book.lock", fourEasy)
	_, err := german.try(book.Options{})
	wantError(t, err, "de/book.yaml:1:9: this spec is frozen, but it borrows the lock of ", "winter/book.yaml, which is not")
	english.edit("frozen: yes", fourEasy)
	wantBoards(t, german.build().Entries, want...)
}

func TestOfRivalWritersOneWins(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	v.build()
	locks := make([]book.Lock, 4)
	for i := range locks {
		change, err := v.editor().Replace(t.Context(), i+1)
		v.check(err)
		locks[i] = change.Lock
	}
	unchanged, err := v.try(book.Options{})
	v.check(err)

	var writers sync.WaitGroup
	errs := make([]error, len(locks))
	for i, l := range locks {
		writers.Go(func() { errs[i] = v.save(l) })
	}
	writers.Wait()
	for i, err := range errs {
		if won := v.read("book.lock") == string(locks[i].Data); won != (err == nil) {
			t.Errorf("writer %d: won is %t, but the error is %v", i, won, err)
		}
	}
	wantError(t, v.save(unchanged.Lock), "another program has changed", "nothing was written")
}

func TestTwoFirstBuildsAgree(t *testing.T) {
	v := newVolume(t).edit(fourEasy)
	slower, err := v.try(book.Options{})
	v.check(err)
	v.build()
	v.check(v.save(slower.Lock))
}
