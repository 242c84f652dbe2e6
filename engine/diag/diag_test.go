package diag

import (
	"runtime"
	"strings"
	"testing"
)

func TestAProblemShowsItsPlaceLineAndRemedy(t *testing.T) {
	long := strings.Repeat("a", 150) + " here " + strings.Repeat("b", 150)
	for _, c := range []struct {
		problem Problem
		want    string
	}{
		{Problem{Message: "no place"}, "no place"},
		{Problem{Place: Place{File: "a.yaml"}, Message: "odd", Edition: "de", Warning: true, Hint: "Mend it."}, "a.yaml: warning: edition de: odd\n  Mend it."},
		{Problem{Place: PlaceIn("a.yaml", "x\nsize: big one", 2, 7), Message: "bad"}, "a.yaml:2:7: bad\n    2 | size: big one\n      |       ^^^"},
		{Problem{Place: PlaceIn("a.yaml", "whole line", 1, 0), Message: "bad"}, "a.yaml:1: bad\n    1 | whole line"},
		{Problem{Place: PlaceIn("a.yaml", "one line", 5, 1), Message: "bad"}, "a.yaml:5:1: bad"},
		{Problem{Place: PlaceAt("a.md", "é\n真珠 冬\n", len("é\n真珠 ")), Message: "wide"}, "a.md:2:4: wide\n    2 | 真珠 冬\n      |      ^^"},
		{Problem{Place: Span("a.md", 1, 2, 1, "\t\x1b[2J"), Message: "unseen"}, "a.md:1:2: unseen\n    1 | →\uFFFD[2J\n      |  ^"},
		{Problem{Place: PlaceIn("a.md", long, 1, 152), Message: "far"},
			"a.md:1:152: far\n    1 | …" + long[121:220] + "…\n      | " + strings.Repeat(" ", 31) + "^^^^"},
	} {
		if got := c.problem.Error(); got != c.want {
			t.Errorf("got\n%s\nwant\n%s", got, c.want)
		}
	}
	if got := (Problems{{Message: "one"}, {Message: "two"}}).Error(); got != "one\ntwo" {
		t.Errorf("two problems give %q", got)
	}
}

func TestAPlaceInALongFileTakesLittleMemory(t *testing.T) {
	text := strings.Repeat("\n", 1<<20) + "last word"
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	place := PlaceAt("a.txt", text, len(text)-len("word"))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; place != Span("a.txt", 1<<20+1, 6, 4, "last word") || used > uint64(len(text)) {
		t.Errorf("got %#v in %d bytes", place, used)
	}
}

func TestNearestGuessesOnlyAtLikelyTypos(t *testing.T) {
	choices := []string{"easy", "medium", "hard", "expert"}
	for word, want := range map[string]string{
		"hrad": "hard", "EASY": "easy", "meduim": "medium", "exprt": "expert", "ea": "", "tough": "", "": "", strings.Repeat("hard", 30): "",
	} {
		if got := Nearest(word, choices); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestPhrases(t *testing.T) {
	for _, c := range [][2]string{
		{List(nil), ""}, {List([]string{"a"}), "a"}, {List([]string{"a", "b", "c"}), "a, b and c"},
		{Count(0, "page"), "0 pages"}, {Count(1, "page"), "1 page"},
		{Choices("dost", []string{"cells", "dots"}), `did you mean "dots"? The choices are cells and dots.`},
		{Choices("lines", []string{"cells", "dots"}), "The choices are cells and dots."},
		{Quote("a\nb"), `"a\nb"`}, {Quote(strings.Repeat("é", 61)), `"` + strings.Repeat("é", 60) + `…"`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
