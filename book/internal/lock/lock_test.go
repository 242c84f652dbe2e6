package lock

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// sealed ends a lock's text with the checksum that the docs describe.
func sealed(body string) string {
	var counted string
	for line := range strings.Lines(body) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			counted += line + "\n"
		}
	}
	return fmt.Sprintf("%send sha256=%x\n", body, sha256.Sum256([]byte(counted)))
}

const body = `pearlbook lock 3
# The puzzles of one book. Keep this file with the spec, and let only pearlbook change it.
seed "Зима \"27\"\n"

section "first frost"
recipe difficulty=easy size=4x3 reach=0 symmetry=none loop=winding circle_share=0.35 rating_basis=deduction

puzzle 1 difficulty=easy rating_basis=deduction reach=0 effort=1.5 search_nodes=2
  b...  6aac
  ...w  5005
  ....  3aa9

section
imported

puzzle 2 difficulty=beyond rating_basis=deduction reach=0 effort=100 search_nodes=77
  b..  6ac
  ...  505
  ..b  3a9

section "gone"
seed "other"
recipe difficulty=easy size=5x5 reach=0 symmetry=none loop=winding circle_share=0 rating_basis=deduction
recipe difficulty=hard size=3x3 reach=3 symmetry=none loop=winding circle_share=0 rating_basis=deduction

retired difficulty=hard rating_basis=deduction reach=1 effort=3 search_nodes=1 theme="motif" slot=4 turn=1 rank=2 shuffled=1 moved=yes title="Mine"
  ..b  6ac
  ...  505
  b..  3a9

retired difficulty=medium rating_basis=deduction reach=0 effort=2 search_nodes=1 rank=1 guest=yes title="A \"B\" c=d" author="Ö"
  .w.  6ac
  ...  3a9

earlier 3="gone" title="Went" 1=""

rejected title="Out" author="Ö"
  ..  6c
  ..  39

`

var sample = sealed(body)

// read is Parse for a text that has been decoded.
func read(text string) (Lock, *diag.Problem) {
	r := reader{lines: significantLines(text)}
	lock := r.file()
	return lock, r.err
}

func TestReadAndWrite(t *testing.T) {
	lock, err := read(sample)
	if err != nil {
		t.Fatal(err)
	}
	frost, guest, gone := lock.Sections[0], lock.Sections[1].Puzzles[0], lock.Sections[2]
	for _, c := range [][2]any{
		{lock.Seed, "Зима \"27\"\n"},
		{frost.ID, "first frost"},
		{frost.Recipes[0], engine.Recipe{Difficulty: engine.Easy, Size: engine.Size{Cols: 4, Rows: 3},
			Symmetry: engine.NoSymmetry, Loop: engine.Winding, CircleShare: 0.35, Basis: engine.Deduction}},
		{strings.Join(frost.Puzzles[0].Puzzle.Rows(), " "), "b... ...w ...."},
		{lock.Sections[1].Imported(), true},
		{guest.Rating, engine.Rating{Difficulty: engine.Beyond, Basis: engine.Deduction, Effort: 100}},
		{guest.SearchNodes, 77},
		{guest.Source.Line, 16},
		{frost.Seed, lock.Seed},
		{gone.Seed, "other"},
		{len(gone.Recipes), 2},
		{fmt.Sprint(gone.Retired[0].Slot, gone.Retired[0].Rank, gone.Retired[1].Slot, gone.Retired[1].Guest), "3 2 1 true"},
		{gone.Retired[0].Theme, "motif"},
		{gone.Retired[1].Source, engine.Source{Line: 31, Title: `A "B" c=d`, Author: "Ö"}},
		{fmt.Sprint(lock.Earlier), fmt.Sprint([]Lineup{{{"gone", "Went", 2, gone.kind()}, {"", "", 0, frost.kind()}}})},
		{lock.Rejected[0].Source, engine.Source{Title: "Out", Author: "Ö"}},
		{fmt.Sprint(gone.Retired[0].Turn(), gone.Retired[0].Moved, gone.Retired[0].Source.Title), "0 trueMine"},
		{string(lock.Bytes()), sample},
	} {
		if c[0] != c[1] {
			t.Errorf("got %v, want %v", c[0], c[1])
		}
	}
}

func TestTheManualsLockOpens(t *testing.T) {
	page, _ := os.ReadFile("../../../docs/series.md")
	_, rest, _ := strings.Cut(string(page), fmt.Sprintf("This is version %d,", version))
	blocks := strings.Split(rest, "```")
	if len(blocks) < 3 {
		t.Fatal("docs/series.md does not name this version above an example")
	}
	if lock, err := read(blocks[1]); err != nil || len(lock.Puzzles()) != 1 {
		t.Errorf("got %d puzzles, and the error %+v", len(lock.Puzzles()), err)
	}
}

func TestWhatEditorsChangeMakesNoDifference(t *testing.T) {
	for name, text := range map[string]string{
		"CRLF":             strings.ReplaceAll(sample, "\n", "\r\n"),
		"trailing space":   strings.ReplaceAll(sample, "\n", " \t\n"),
		"no blank lines":   strings.ReplaceAll(sample, "\n\n", "\n"),
		"no final newline": strings.TrimSpace(sample),
		"tab indents":      strings.ReplaceAll(sample, "\n  ", "\n\t"),
		"comments":         "# a licence header\n" + sample + "# sent to print\n",
	} {
		if lock, err := read(text); err != nil || string(lock.Bytes()) != sample {
			t.Errorf("%s: got another lock, or the error %v", name, err)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	edit := func(from, to string) string { return strings.Replace(sample, from, to, 1) }
	for _, c := range []struct {
		text    string
		line    int
		message string
	}{
		{"\n", 0, "is empty"},
		{"# yarn lockfile v1\n\nleft-pad@1:\n", 3, "not a pearlbook lock"},
		{"pearlbook lock 4\nanything at all\n", 1, "from a newer pearlbook"},
		{edit("lock 3", "lock 0"), 1, "first line is damaged"},
		{edit("section\n", "<<<<<<< HEAD\nsection\n=======\n>>>>>>> theirs\n"), 13, "merge-conflict marks"},
		{"<<<<<<< HEAD\n" + sample, 1, "merge-conflict marks"},
		{body, 39, "cut short"},
		{sample + sample, 42, "text follows its end"},
		{edit("seed \"", "seed "), 3, "expected seed"},
		{edit("size=4x3", "size=4x3 colour=red"), 6, "expected the section's recipe"},
		{edit("size=4x3", "size=3x4"), 8, "does not fit its section's recipe"},
		{edit("effort=1.5", "effort=NaN"), 8, "number and grade"},
		{edit("search_nodes=2", "search_nodes=2 and more"), 8, "number and grade"},
		{edit("difficulty=beyond", "difficulty=fiendish"), 16, "number and grade"},
		{edit("puzzle 2", "puzzle 3"), 16, "puzzle 3 stands where puzzle 2 should"},
		{edit("...w  5005", "...b  5005"), 8, "does not obey the pearl at row 2, column 4"},
		{edit("...w  5005", "..w  5005"), 8, "row 2 has 3 cells"},
		{edit("5005", "5000"), 8, "in this board's answer"},
		{edit("slot=4", "slot=2"), 21, "a place of their own"},
		{edit("rank=2", "rank=3"), 21, "a place of their own"},
		{edit("shuffled=1", "shuffled=2"), 21, "a place of their own"},
		{edit("rank=2", "rang=2"), 26, "number and grade"},
		{edit(`1=""`, `2=""`), 35, "positions of generated sections"},
		{edit(`1=""`, `4=""`), 35, "positions of generated sections"},
		{edit("rejected", "reject"), 37, "does not belong here"},
		{edit("effort=1.5", "effort=2.5"), 41, "checksum does not match"},
		{edit("...w  5005", "....  5005"), 41, "checksum does not match"},
	} {
		if _, err := read(c.text); err == nil || err.Place.Line != c.line || !strings.Contains(err.Message, c.message) || err.Hint == "" {
			t.Errorf("got %+v, want %q at line %d", err, c.message, c.line)
		}
	}
}

func TestEveryCutIsCalledACut(t *testing.T) {
	for end := 1; end < len(sample)-1; end++ {
		if _, err := read(sample[:end]); err == nil || err.Message != "the lock is cut short" {
			t.Fatalf("cut after %d bytes: got %+v", end, err)
		}
	}
}

func TestNoChangedByteGivesAnotherLock(t *testing.T) {
	for i := range len(sample) {
		for _, b := range []byte("01.wb #\nx") {
			damaged := sample[:i] + string(b) + sample[i+1:]
			if lock, err := read(damaged); err == nil && string(lock.Bytes()) != sample {
				t.Fatalf("%q at byte %d went unnoticed", b, i)
			}
		}
	}
}

func TestADecomposedSeedIsEscaped(t *testing.T) {
	if text := (Lock{Seed: "e\u0301"}).Bytes(); !bytes.Contains(text, []byte(`seed "e\u0301"`)) {
		t.Errorf("an editor, or decoding, would compose the seed in\n%s", text)
	}
}

// FuzzRead also seals each input, since no mutation would get past the checksum.
func FuzzRead(f *testing.F) {
	f.Add(body)
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		for _, text := range []string{text, sealed(text)} {
			lock, err := read(text)
			if err != nil {
				if err.Message == "" || err.Hint == "" || err.Place.Line > strings.Count(text, "\n")+1 {
					t.Fatalf("a poor error: %+v", err)
				}
				continue
			}
			again, err := read(string(lock.Bytes()))
			if err != nil || !bytes.Equal(again.Bytes(), lock.Bytes()) {
				t.Fatalf("the lock does not survive being written: %+v\n%s", err, lock.Bytes())
			}
		}
	})
}

func TestMatch(t *testing.T) {
	// A section is written as its difficulty, then perhaps "#" and its ID, and ":" and its title; "-" is imported.
	sections := func(text string) []Section {
		var list []Section
		for word := range strings.FieldsSeq(text) {
			s := Section{Puzzles: []Puzzle{{}}}
			word, s.Title, _ = strings.Cut(word, ":")
			if difficulty, id, _ := strings.Cut(word, "#"); word != "-" {
				s.ID, s.Recipes = id, []engine.Recipe{{Difficulty: engine.Difficulty(difficulty)}}
			}
			list = append(list, s)
		}
		return list
	}
	const none = unmatched
	for _, c := range []struct {
		name, locked, wanted string
		want                 []int
	}{
		{"reordered", "easy hard", "hard easy", []int{1, 0}},
		{"one recipe goes by order", "easy hard easy", "easy easy easy hard", []int{0, 2, none, 1}},
		{"IDs beat order", "easy#a easy#b", "easy#b easy#a", []int{1, 0}},
		{"an ID keeps its old puzzles from a twin", "easy#a", "hard#a easy", []int{none, none}},
		{"another recipe", "easy hard", "easy expert", []int{0, none}},
		{"the first twin changes its recipe", "easy easy easy", "hard easy easy", []int{none, 1, 2}},
		{"a section changes to a later one's recipe", "hard easy", "easy easy", []int{none, 1}},
		{"the first twin is deleted", "easy easy", "easy", []int{0}},
		{"an ID is added", "easy easy", "easy#a easy", []int{0, 1}},
		{"an ID is added to the second", "easy easy", "easy easy#b", []int{0, 1}},
		{"an ID is removed", "easy#a easy", "easy easy", []int{0, 1}},
		{"an ID is changed", "easy#a", "easy#b", []int{none}},
		{"a new section with an ID takes nothing", "easy", "easy#new easy", []int{none, 0}},
		{"a deleted section with an ID leaves nothing", "easy#old easy", "easy", []int{1}},
		{"titled twins swap", "easy:Mon easy:Tue", "easy:Tue easy:Mon", []int{1, 0}},
		{"the first titled twin is deleted", "easy:Mon easy:Tue", "easy:Tue", []int{1}},
		{"a twin comes before a titled section", "easy:Tue", "easy:Mon easy:Tue", []int{none, 0}},
		{"twins are retitled", "easy:Mon easy:Tue", "easy:One easy:Two", []int{0, 1}},
		{"one twin is retitled as they swap", "easy:Mon easy:Tue", "easy:Tue easy:Wed", []int{1, 0}},
		{"a title does not part a section from its recipe", "easy:One hard:Two", "hard:One easy:Two", []int{1, 0}},
		{"twins of one title go by order", "easy:A easy:A", "hard:A easy:A", []int{none, 1}},
		{"IDs beat titles", "easy#a:Mon easy#b:Tue", "easy#a:Tue easy#b:Mon", []int{0, 1}},
		{"a title holds while an ID is added", "easy:Mon easy:Tue", "easy#t:Tue", []int{1}},
		{"imports stand aside", "- easy", "easy -", []int{1, none}},
	} {
		if got := (Lock{Sections: sections(c.locked)}).match(sections(c.wanted)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}
