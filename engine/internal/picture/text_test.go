package picture

import (
	"slices"
	"strings"
	"testing"
)

func TestTextIsSetInCentredLines(t *testing.T) {
	want := strings.Fields(`
		b...b...b.b.b
		.............
		b...b.....b..
		.............
		b.b.b.....b..
		.............
		b...b.....b..
		.............
		b...b...b.b.b
		.............
		.............
		.............
		....b.b.b....
		.............
		......b......
		.............
		......b......
		.............
		......b......
		.............
		......b......`)
	if got := Spell("HIT", 20); !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestLinesBreakBetweenWordsAndElseEvenly(t *testing.T) {
	for _, c := range []struct {
		text string
		cols int
		want string
	}{
		{"2027", 29, "2027"},
		{"2027", 28, "20|27"},
		{"HELLO", 21, "HEL|LO"},
		{"A B 12", 21, "A B|12"},
		{"HELLO A", 33, "HEL|LO|A"},
		{"AB", 3, "A|B"},
	} {
		if got := strings.Join(wrap(c.text, c.cols), "|"); got != c.want {
			t.Errorf("%q in %d columns: got %s, want %s", c.text, c.cols, got, c.want)
		}
	}
}

func TestOnlyZeroAndOLookTheSame(t *testing.T) {
	seen := map[string]string{}
	for _, letter := range letters() {
		look := strings.Join(letter.Rows, "/")
		if other, taken := seen[look]; taken && other+letter.Name != "0O" || len(letter.Rows) != letterRows {
			t.Errorf("%s has %d rows, and looks like %q", letter.Name, len(letter.Rows), other)
		}
		seen[look] = letter.Name
	}
}

func TestEveryBuiltInDrawingIsValid(t *testing.T) {
	for _, d := range slices.Concat(BuiltIn(), letters()) {
		if err := Picture(d.Rows).Validate(); err != nil {
			t.Errorf("%s: %v", d.Name, err)
		}
	}
}
