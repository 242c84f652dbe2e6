package format

import (
	"encoding/json"
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"pearlbook/engine/internal/grid"
)

func FuzzTyped(f *testing.F)    { fuzzReader(f, "b...") }
func FuzzPuzzLink(f *testing.F) { fuzzReader(f, "/4/3") }
func FuzzGameID(f *testing.F)   { fuzzReader(f, "4x3:") }
func FuzzPzpr(f *testing.F)     { fuzzReader(f, pzprHeader) }
func FuzzJanko(f *testing.F)    { fuzzReader(f, jankoBegin) }
func FuzzJSON(f *testing.F)     { fuzzReader(f, `"grid"`) }

func FuzzSheet(f *testing.F)      { fuzzReader(f, ",,") }
func FuzzTable(f *testing.F)      { fuzzReader(f, "Thaw") }
func FuzzSaveFile(f *testing.F)   { fuzzReader(f, saveFileHeader) }
func FuzzPencilbox(f *testing.F)  { fuzzReader(f, boardPencilbox[3:13]) }
func FuzzLinkRecord(f *testing.F) { fuzzReader(f, `url"`) }
func FuzzPenpaLink(f *testing.F)  { fuzzReader(f, "m=solve") }

// FuzzPenpaText changes the text before it is compressed, since a changed link seldom inflates.
func FuzzPenpaText(f *testing.F) {
	f.Add(penpaLines)
	f.Add(penpaLines + strings.Repeat("\n", 7) + "1\n{zY:{\"18\":\"#000\"}}")
	f.Fuzz(func(t *testing.T, text string) {
		var e Entry
		if fault := attempt(func() { e = parsePenpa(text) }); fault == nil {
			checkWriters(t, e)
		} else if fault.hint == "" {
			t.Fatalf("no hint for %q", fault.message)
		}
	})
}

func FuzzReport(f *testing.F) {
	square, _ := grid.ParseLoop([]string{"6c0", "390"})
	oblong, _ := grid.ParseLoop([]string{"6ac", "3a9"})
	report := Report(Entry{Puzzle: grid.NewPuzzle(square.Size), Title: "Frost"}, "two or more solutions", []grid.Loop{square, oblong})
	f.Add(string(report) + "\nStep 1: A line.\n    draw r1c1-r1c2\n")
	fuzzReader(f, " board, ")
}

// fuzzReader starts from the test cases that hold a format's mark. Whatever is read must
// survive every writer, and whatever is refused must have a true place and a remedy.
func fuzzReader(f *testing.F, mark string) {
	seed := func(text string) {
		if strings.Contains(text, mark) {
			f.Add(text)
		}
	}
	for _, c := range readable {
		seed(c.text)
	}
	for _, c := range unreadable {
		seed(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		entries, err := Read(text, math.MaxInt)
		if err != nil {
			lines := strings.Split(plainLineEnds(text), "\n")
			if err.Hint == "" || err.Place.Line < 1 || err.Place.Line > len(lines) || err.Place.Column < 1 || err.Place.Column > utf8.RuneCountInString(lines[err.Place.Line-1])+1 {
				t.Fatalf("bad error: %v", err)
			}
		}
		for _, e := range entries {
			if !json.Valid([]byte("{" + e.Extra + "}")) {
				t.Fatalf("the keys that pass through are not JSON: %s", e.Extra)
			}
			checkWriters(t, e)
		}
	})
}

func checkWriters(t *testing.T, e Entry) {
	for _, text := range []string{
		PuzzLink(e.Puzzle),
		GameID(e.Puzzle),
		string(Pzpr(e, grid.NewLoop(e.Puzzle.Size))),
		string(Report(e, "not solved yet", nil)),
	} {
		if again, err := Read(text, math.MaxInt); err != nil || len(again) != 1 || slashed(again[0]) != slashed(e) {
			t.Fatalf("%s\nreads back as %s, %v", text, describe(again), err)
		}
	}
}
