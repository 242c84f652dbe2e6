package bruteforce

import (
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/grid"
)

// The counts are those of cycles in a grid graph (OEIS A231829).
func TestLoopsListsEachLoopOnce(t *testing.T) {
	for _, c := range []struct{ cols, rows, want int }{
		{2, 2, 1}, {2, 5, 10}, {5, 2, 10}, {3, 3, 13}, {4, 3, 40}, {4, 4, 213}, {5, 5, 9349},
	} {
		loops := Loops(grid.Size{Cols: c.cols, Rows: c.rows})
		distinct := map[string]bool{}
		for _, loop := range loops {
			if err := loop.Validate(); err != nil {
				t.Fatalf("%v: %v", loop.Text(), err)
			}
			distinct[strings.Join(loop.Text(), "")] = true
		}
		if len(loops) != c.want || len(distinct) != c.want {
			t.Errorf("%dx%d has %d loops, %d distinct; want %d", c.cols, c.rows, len(loops), len(distinct), c.want)
		}
	}
}

func TestSolutionsKeepsTheLoopsThatObey(t *testing.T) {
	p, err := grid.ParsePuzzle([]string{"b..", "...", "..b"})
	if err != nil {
		t.Fatal(err)
	}
	got := Solutions(p, Loops(p.Size))
	if want := []string{"6ac", "505", "3a9"}; len(got) != 1 || !slices.Equal(got[0].Text(), want) {
		t.Errorf("got %v, want only %v", got, want)
	}
}
