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

// randomLoop grows a winding loop from one square.
func randomLoop(size grid.Size, random *rand.Rand) grid.Loop {
	loop := smallestLoops(size)[0]
	for range 2 * size.Dots() * max(size.Cols, size.Rows) {
		corner := random.IntN(size.Rows-1)*size.Cols + random.IntN(size.Cols-1)
		lines, used := touching(loop, corner)
		// The loop stays whole if it meets the square in a single run of lines. Three would shorten it.
		if used == lines+1 && lines > 0 && (lines < 3 || random.IntN(8) == 0) {
			flipSquare(loop, corner)
		}
	}
	return loop
}

// touching counts the lines and the used dots round the square below and to the right of a dot.
func touching(loop grid.Loop, dot int) (lines, used int) {
	for _, direction := range roundSquare {
		if loop.Exits[dot]&direction != 0 {
			lines++
		}
		if loop.Exits[dot] != 0 {
			used++
		}
		dot += loop.Stride(direction)
	}
	return lines, used
}

func flipSquare(loop grid.Loop, dot int) {
	for _, direction := range roundSquare {
		loop.Exits[dot] ^= direction
		dot += loop.Stride(direction)
		loop.Exits[dot] ^= direction.Opposite()
	}
}
