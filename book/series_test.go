package book_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
)

const everyVolume = "series: [../*/*.lock]"

func TestVolumesNeverRepeatAndNeverChange(t *testing.T) {
	winter := newVolume(t).edit(everyVolume, "seed: same", "{difficulty: easy, size: 5x6, count: 15}")
	first := winter.build()
	second := winter.sibling("spring").edit(everyVolume, "seed: same", "{difficulty: easy, size: 5x6, count: 15}").build()
	third := winter.sibling("summer").edit(everyVolume, "seed: same", "{difficulty: easy, size: 6x5, count: 15}").build()
	wantDistinct(t, first.Entries, second.Entries, third.Entries)

	reprint, err := winter.try(book.Options{Frozen: true})
	winter.check(err)
	wantBoards(t, reprint.Entries, boards(first.Entries)...)
}

func TestSeriesPaths(t *testing.T) {
	for pattern, want := range map[string]string{
		"../*/*.lock":         `book.yaml:1:10: warning: "../*/*.lock" matches no other volume's lock yet`,
		"../*":                "matches no lock, not even",
		"*.lock":              "matches no other volume's lock yet",
		"*.lok":               `book.yaml:1:10: "*.lok" matches no lock, not even this book's own`,
		"../voluems/*.lock":   "matches no lock, not even",
		"../*/vol*.lock":      "matches no lock, not even",
		"book.lock":           "",
		"../winter/book.lock": "",
		"../autumn/book.lock": "book.yaml:1:10: there is no lock at ",
		"../**/*.lock":        "cannot use the pattern",
		"book.yaml":           "book.yaml:1: this is not a pearlbook lock",
		"*.yaml":              "If it is no volume of this series",
		"../winter":           "is a folder, not a lock",
	} {
		v := newVolume(t).edit("series: ['"+pattern+"']", fourEasy)
		for range 2 { // before the volume's own lock exists, and after
			got := ""
			if b, err := v.try(book.Options{}); errors.As(err, new(book.Problems)) {
				got = err.Error()
			} else {
				v.check(errors.Join(err, v.save(b.Lock)))
				got = book.Problems(b.Notices).Error()
			}
			if !strings.Contains(got, want) || (got == "") != (want == "") {
				t.Errorf("%s: got %q, want %q", pattern, got, want)
			}
		}
	}
}

func TestACopiedVolumeIsRefused(t *testing.T) {
	winter := newVolume(t).edit(everyVolume, fourEasy)
	winter.build()
	spring := winter.sibling("spring").edit("title: Spring", everyVolume, fourEasy)
	spring.write("book.lock", winter.read("book.lock"))
	_, err := spring.try(book.Options{})
	wantError(t, err, "spring/book.lock repeats puzzle 1 of ", "winter/book.lock", "copied from another")
}

func TestReplaceMendsARepeatBetweenVolumes(t *testing.T) {
	winter := newVolume(t).edit(everyVolume, "{difficulty: easy, size: 7, count: 1}")
	repeated := boards(winter.build().Entries)[0]
	spring := winter.sibling("spring").edit(fourEasy) // the same seed, and no series yet
	number := 0
	for _, e := range spring.build().Entries {
		if strings.Join(e.Puzzle.Rows(), "/") == repeated {
			number = e.Number
		}
	}
	_, err := spring.edit(everyVolume, fourEasy).try(book.Options{})
	wantError(t, err, fmt.Sprintf("puzzle %d of ", number), "pearlbook replace")
	_, err = spring.replace(number)
	spring.check(err)
	wantDistinct(t, spring.build().Entries, winter.build().Entries)
}

func TestImportsCountInASeries(t *testing.T) {
	winter, guest := newVolume(t).edit("{import: guests.txt}"), guests(t, engine.Easy, 1)[0]
	winter.write("guests.txt", typed(guest))
	winter.build()
	spring := winter.sibling("spring").edit(everyVolume, "{import: guests.txt}")
	spring.write("guests.txt", typed(mirrored(guest)))
	_, err := spring.try(book.Options{})
	wantError(t, err, "guests.txt:1: this puzzle repeats puzzle 1 of ", "winter/book.lock")
}

func TestASmallSizeRunsOutOverASeries(t *testing.T) {
	winter := newVolume(t).edit("{difficulty: easy, size: 5, count: 20}")
	winter.build()
	_, err := winter.sibling("spring").edit(everyVolume, "{difficulty: easy, size: 5, count: 2000}").try(book.Options{})
	wantError(t, err, "this size has run out", "the other volumes of the series hold 20 puzzles of this size")
}

func TestRetiredPuzzlesAreNamedWhenASizeRunsOut(t *testing.T) {
	v := newVolume(t)
	v.edit("{id: old, difficulty: easy, size: 5, count: 20}").build()
	v.edit(fourEasy).build()
	_, err := v.edit("{id: new, difficulty: easy, size: 5, count: 2000}").try(book.Options{})
	wantError(t, err, `The lock holds 20 retired puzzles of this size, which "pearlbook tidy" sets free`)
}

func TestRetiredPuzzlesCountInASeries(t *testing.T) {
	const small = "{difficulty: easy, size: 5x6, count: 15}"
	winter := newVolume(t).edit(everyVolume, small)
	first := winter.build().Entries
	winter.edit(everyVolume, fourEasy).build()
	spring := winter.sibling("spring").edit(everyVolume, small)
	wantDistinct(t, first, spring.build().Entries)

	spring.write("guests.txt", typed(boards(first)[0]))
	_, err := spring.edit(everyVolume, "{import: guests.txt}").try(book.Options{})
	wantError(t, err, "repeats a retired puzzle of ", "pearlbook tidy")
	wantBoards(t, winter.edit(everyVolume, small).build().Entries, boards(first)...)
}
