package grid_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/bruteforce"
	"pearlbook/engine/internal/grid"
)

func puzzle(t *testing.T, drawing string) grid.Puzzle {
	t.Helper()
	p, err := grid.ParsePuzzle(strings.Fields(drawing))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestCheckHoldsEachPearlToItsRule(t *testing.T) {
	//	┌─────────┐
	//	│ ┌───────┘
	//	└─┘
	loop, err := grid.ParseLoop([]string{"6aaaac", "56aaa9", "390000"})
	if err != nil {
		t.Fatal(err)
	}
	for drawing, want := range map[string]string{
		"bw..w. w.w.w. ......":    "<nil>",
		"w..... ...... ......":    "the loop does not obey the pearl at row 1, column 1", // it turns
		"..w... ...... ......":    "the loop does not obey the pearl at row 1, column 3", // no turn beside it
		".b.... ...... ......":    "the loop does not obey the pearl at row 1, column 2", // it runs straight
		".....b ...... ......":    "the loop does not obey the pearl at row 1, column 6", // a short arm
		"...... ...... ...w..":    "the loop does not obey the pearl at row 3, column 4", // left out
		"... ... ... ... ... ...": "the loop is 6x3, but the puzzle is 3x6",
	} {
		if got := fmt.Sprint(grid.Check(puzzle(t, drawing), loop)); got != want {
			t.Errorf("%s: got %q, want %q", drawing, got, want)
		}
	}
}

func TestOnlyOneClosedLoopIsRead(t *testing.T) {
	for drawing, want := range map[string]string{
		"6c 39":     "<nil>",
		"00 00":     "there is no loop",
		"6c 11":     "the line ends or branches at row 2, column 1",
		"6ec 3b9":   "the line ends or branches at row 1, column 2",
		"c6 93":     "a line from row 1, column 1 reaches no other dot",
		"6c6c 3939": "the lines make more than one loop",
		"6c 390":    "row 2 has 3 cells, but row 1 has 2",
		"6c 3x":     `row 2, column 2 holds 'x', which is none of "0123456789abcdef"`,
		"6c":        "the board is 2x1, but a side must be from 2 to 100",
	} {
		if _, err := grid.ParseLoop(strings.Fields(drawing)); fmt.Sprint(err) != want {
			t.Errorf("%s: got %q, want %q", drawing, err, want)
		}
	}
}

func TestTurnedAndMirroredLoopsAreTheSame(t *testing.T) {
	// A loop on 3x3 dots encloses a square, a domino, an L or all four squares.
	var kinds []string
	for _, loop := range bruteforce.Loops(grid.Size{Cols: 3, Rows: 3}) {
		kinds = append(kinds, string(loop.Canonical()))
	}
	if slices.Sort(kinds); len(kinds) != 13 || len(slices.Compact(kinds)) != 4 {
		t.Errorf("got %q, want 13 loops of 4 kinds", kinds)
	}
}

func TestAnOblongsLoopIsTheSameOnItsSideButNotOnAnotherBoard(t *testing.T) {
	canonical := func(drawing string) []byte {
		loop, err := grid.ParseLoop(strings.Fields(drawing))
		if err != nil {
			t.Fatal(err)
		}
		return loop.Canonical()
	}
	for drawing, same := range map[string]bool{
		"06ac 03a9": true, "6c 55 39 00": true, "00 6c 55 39": true,
		"6c00 3900": false, "6ac 3a9": false, "6ac0 3a90 0000": false,
	} {
		if bytes.Equal(canonical(drawing), canonical("6ac0 3a90")) != same {
			t.Errorf("%s is the same as the original: %v, want %v", drawing, !same, same)
		}
	}
}
