package book_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
)

func mixed(count int, keys string) string {
	return fmt.Sprintf("{count: %d, size: 6, %s mix: [{difficulty: medium, size: 8}, {difficulty: easy}, {difficulty: easy, size: 7}]}", count, keys)
}

func sizes(entries []book.Entry) (text string) {
	for _, e := range entries {
		text += fmt.Sprint(e.Puzzle.Size().Cols)
	}
	return text
}

func rises(entries []book.Entry) bool {
	return slices.IsSortedFunc(entries, func(a, b book.Entry) int { return cmp.Compare(a.Rating.Effort, b.Rating.Effort) })
}

func TestRecipesTakeTurnsThroughEveryChange(t *testing.T) {
	v := newVolume(t)
	v.edit(mixed(5, "")).build()
	v.edit(mixed(13, "")).build()
	_, err := v.replace(1, 5)
	v.check(err)
	v.must(v.editor().Tidy())
	entries := v.build().Entries
	if got := sizes(entries); got != "8678678678678" || !rises([]book.Entry{entries[0], entries[3], entries[6], entries[9], entries[12]}) {
		t.Errorf("got\n%s", listed(entries))
	}
}

func TestRisingSortsTheSamePuzzlesAcrossSizes(t *testing.T) {
	v := newVolume(t)
	inTurn := v.edit(mixed(12, "")).build().Entries
	b := v.edit(mixed(12, "order: rising,")).build()
	if !rises(b.Entries) || b.Lock.Kept != 12 {
		t.Errorf("%d kept:\n%s", b.Lock.Kept, listed(b.Entries))
	}
	wantBoards(t, newVolume(t).edit(mixed(12, "order: rising,")).build().Entries, boards(b.Entries)...)
	wantBoards(t, v.edit(mixed(12, "")).build().Entries, boards(inTurn)...)

	v.edit(mixed(7, "order: rising,")).build()
	v.must(v.editor().Tidy())
	replaced, err := v.replace(1, 2, 3, 4, 5, 6, 7)
	if v.check(err); sizes(replaced) != sizes(b.Entries[:7]) {
		t.Errorf("boards of the sizes %s replace those of %s", sizes(replaced), sizes(b.Entries[:7]))
	}
	if got := sizes(v.edit(mixed(12, "")).build().Entries); got != sizes(inTurn) {
		t.Errorf("the turns are %s", got)
	}
}

func TestShuffledMixesTheSamePuzzlesAndKeepsThemThere(t *testing.T) {
	v := newVolume(t)
	rising := v.edit(mixed(12, "order: rising,")).build().Entries
	b := v.edit(mixed(12, "order: shuffled,")).build()
	if rises(b.Entries) || sizes(b.Entries) == "867867867867" || b.Lock.Kept != 12 {
		t.Errorf("%d kept:\n%s", b.Lock.Kept, listed(b.Entries))
	}
	wantBoards(t, newVolume(t).edit(mixed(12, "order: shuffled,")).build().Entries, boards(b.Entries)...)
	v.must(v.editor().Tidy())
	wantBoards(t, v.build().Entries, boards(b.Entries)...)
	wantBoards(t, v.edit(mixed(15, "order: shuffled,")).build().Entries[:12], boards(b.Entries)...)

	v = newVolume(t)
	v.edit(mixed(12, "order: shuffled,")).build()
	wantBoards(t, v.edit(mixed(12, "order: rising,")).build().Entries, boards(rising)...)
	if plain := newVolume(t).edit("{difficulty: easy, size: 7, count: 12, order: shuffled}").build().Entries; rises(plain) {
		t.Errorf("one recipe still rises:\n%s", listed(plain))
	}
}

func TestDatesGoByPlace(t *testing.T) {
	entries := newVolume(t).edit(fourEasy, mixed(3, "order: rising, dates: 2028-02-22, every: week,")).build().Entries
	for i, want := range map[int]string{0: `"section":1,"rows"`, 4: `"date":"2028-02-22"`, 5: `"date":"2028-02-29"`, 6: `"date":"2028-03-07"`} {
		if data, err := json.Marshal(entries[i]); err != nil || !strings.Contains(string(data), want) {
			t.Errorf("got %s and %v, want %s in it", data, err, want)
		}
	}
}

func TestListedPicturesTakeTurns(t *testing.T) {
	rows := []string{"b...b/...../.....", "b..../...../....b"}
	v := newVolume(t).edit("{count: 4, size: 9, picture: [[" + strings.ReplaceAll(strings.Join(rows, "], ["), "/", ", ") + "]]}")
	v.build()
	_, err := v.replace(2)
	v.check(err)
	b := v.build()
	for _, entries := range [][]book.Entry{b.Entries, generated(t, b.Sections[0].Recipes()[0], 4, 0)} {
		for i, e := range entries {
			if black := []engine.Dot{{Row: 3, Col: 6}, {Row: 5, Col: 6}}[i%2]; e.Puzzle.At(black) != engine.Black {
				t.Errorf("puzzle %d is %v", i+1, e.Puzzle.Rows())
			}
		}
	}
}

func TestACoverGetsItsPicture(t *testing.T) {
	b := newVolume(t).edit("editions: {kdp: {cover: {picture: heart}}, lulu: {cover: yes}}", fourEasy, threeMedium).build()
	plain, heart := b.CoverPuzzles[""], b.CoverPuzzles[b.Editions[0].Cover.Picture]
	if plain.Verdict != engine.Unique || heart.Verdict != engine.Unique || heart.Theme == plain.Theme || len(b.Ornaments) != 3 {
		t.Errorf("got %d ornaments and the cover puzzles %+v", len(b.Ornaments), b.CoverPuzzles)
	}
	b.Editions[0].Cover.Picture = "nothing"
	_, err := book.Build(t.Context(), b.Spec, book.Options{})
	wantError(t, err, "edition kdp: the cover's picture: ", "Give a built-in picture")
}
