package counter

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/grid"
)

func square(side int) grid.Size { return grid.Size{Cols: side, Rows: side} }

func picture(p grid.Puzzle) string { return "\n" + strings.Join(p.Text(), "\n") + "\n" }

func sameLoop(a, b grid.Loop) bool { return slices.Equal(a.Exits, b.Exits) }

func parse(t testing.TB, drawing string) grid.Puzzle {
	t.Helper()
	p, err := grid.ParsePuzzle(strings.Fields(drawing))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// somePearls returns a puzzle that has each pearl of a loop with some chance.
func somePearls(loop grid.Loop, chance float64, random *rand.Rand) grid.Puzzle {
	p := grid.NewPuzzle(loop.Size)
	for dot := range p.Pearls {
		if random.Float64() < chance {
			p.Pearls[dot] = loop.PearlAt(dot)
		}
	}
	return p
}

// randomLoop grows a loop from one square, by pushing its lines out over unused dots.
func randomLoop(size grid.Size, random *rand.Rand) grid.Loop {
	loop := smallestLoops(size)[0]
	for range 20 * size.Dots() * max(size.Cols, size.Rows) / 10 {
		a := random.IntN(size.Rows-1)*size.Cols + random.IntN(size.Cols-1)
		b, c, d := a+1, a+size.Cols+1, a+size.Cols
		sides := [4]struct {
			from, to  int
			direction grid.Exits
		}{{a, b, grid.Right}, {b, c, grid.Down}, {c, d, grid.Left}, {d, a, grid.Up}}
		lines, used := 0, 0
		for _, side := range sides {
			if loop.Exits[side.from]&side.direction != 0 {
				lines++
			}
			if loop.Exits[side.from] != 0 {
				used++
			}
		}
		// The loop stays whole if it meets the square in a single run of lines.
		if used != lines+1 || lines == 0 || lines == 3 && random.IntN(8) > 0 {
			continue
		}
		for _, side := range sides {
			loop.Exits[side.from] ^= side.direction
			loop.Exits[side.to] ^= side.direction.Opposite()
		}
	}
	return loop
}
