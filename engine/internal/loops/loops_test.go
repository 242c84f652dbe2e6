package loops_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pearlbook/engine/internal/bruteforce"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/loops"
)

// traced returns a shape's loop, which must be one loop of the length that the shape reports.
func traced(t *testing.T, shape *loops.Shape, size grid.Size) grid.Loop {
	t.Helper()
	loop := grid.NewLoop(size)
	shape.Trace(loop)
	if err := loop.Validate(); err != nil {
		t.Fatalf("%v: %v", loop.Text(), err)
	}
	if got := len(loop.Path()); got != shape.Length() {
		t.Fatalf("%v has %d dots, but reports %d", loop.Text(), got, shape.Length())
	}
	return loop
}

func TestAHamiltonianLoopVisitsEveryDotHoweverItIsReworked(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(100) {
		size := grid.Size{Cols: 6 + 2*random.IntN(18), Rows: 6 + 2*random.IntN(18)}
		shape := loops.Hamiltonian(size, rand.NewPCG(seed, 0))
		for range 3 {
			if loop := traced(t, shape, size); slices.Contains(loop.Exits, 0) {
				t.Fatalf("%v leaves a dot out", loop.Text())
			}
			shape.Vary(loops.Around(size, random.IntN(size.Dots()), 7), loops.Light)
		}
	}
}

func TestVaryingAWindingLoopChangesOnlyThePatch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range uint64(200) {
		size := grid.Size{Cols: 5 + random.IntN(36), Rows: 5 + random.IntN(36)}
		style := loops.Style{Length: size.Dots() * 3 / 4, Heat: 100, Symmetry: grid.Symmetry(seed % 3)}
		shape := loops.Winding(size, style, rand.NewPCG(seed, 0))
		before, patch := traced(t, shape, size), loops.Around(size, random.IntN(size.Dots()), 3+random.IntN(9))
		changed := shape.Vary(patch, loops.Heavy)
		after := traced(t, shape, size)
		if changed == slices.Equal(before.Exits, after.Exits) {
			t.Fatalf("Vary reports %v for %v and %v", changed, before.Text(), after.Text())
		}
		for dot := range after.Exits {
			row, col := dot/size.Cols-patch.Top, dot%size.Cols-patch.Left
			if before.Exits[dot] != after.Exits[dot] && (min(row, col) < 0 || row >= patch.Rows || col >= patch.Cols) {
				t.Fatalf("varying %+v changed dot %d of %v", patch, dot, before.Text())
			}
		}
	}
}

func TestAWindingLoopLosesTheGrainOfItsBlocks(t *testing.T) {
	size := grid.Size{Cols: 30, Rows: 30}
	style := loops.Style{Length: size.Dots() * 85 / 100, Heat: 100}
	var byParity [2]int
	for seed := range uint64(10) {
		for dot, exits := range traced(t, loops.Winding(size, style, rand.NewPCG(seed, 0)), size).Exits {
			if col := dot % size.Cols; exits&grid.Right != 0 && col > 0 {
				byParity[col%2]++
			}
		}
	}
	if share := 100 * byParity[0] / (byParity[0] + byParity[1]); share < 46 || share > 54 {
		t.Errorf("%d%% of the lines lie within the blocks, want about half", share)
	}
}

func TestWithoutItsGuardsAPuzzleHasASecondSolution(t *testing.T) {
	size := grid.Size{Cols: 5, Rows: 5}
	every, guarded := bruteforce.Loops(size), 0
	for seed := range uint64(50) {
		shape := loops.Winding(size, loops.Style{Length: 20, Heat: 300}, rand.NewPCG(seed, 0))
		loop, full := traced(t, shape, size), grid.NewPuzzle(size)
		for dot := range full.Pearls {
			full.Pearls[dot] = loop.PearlAt(dot)
		}
		for guards := range shape.Guards(full) {
			p := grid.Puzzle{Size: size, Pearls: slices.Clone(full.Pearls)}
			for _, dot := range guards {
				p.Pearls[dot] = grid.None
			}
			if guarded += len(guards); len(bruteforce.Solutions(p, every)) < 2 {
				t.Fatalf("%v is unique without the guards %v", full.Text(), guards)
			}
		}
	}
	if guarded == 0 {
		t.Error("no square had a guard")
	}
}
