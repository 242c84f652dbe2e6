// Package counter counts a puzzle's solutions, up to two. It shares no deduction with the
// ladder, so that each of them is a check on the other.
//
// It is a clause-learning search over the edges (line or crossed) and the squares between
// them (inside or outside the loop). Pearls are clauses. The rules that hold everywhere are
// code, which spells out a clause only when a conflict asks why something was deduced:
//
//	local.go    a dot has two lines or none; a line has the inside on just one side
//	paths.go    a path that lacks a pearl must not close
//	regions.go  crosses must not part the pearls, and what they cut off is empty
package counter

import (
	"context"
	"slices"
	"sync"

	"pearlbook/engine/internal/grid"
)

// Budget is the default limit on a search's work, and lasts some seconds. Its unit is a step,
// such as a look at one clause or one dot. The hardest published puzzles take about a thousandth of it.
const Budget = 200_000_000

// Result is what a search found.
type Result struct {
	Loops     []grid.Loop
	Nodes     int  // the root of the search, and one for each guess
	Steps     int  // the work done, in the unit of [Budget]
	Exhausted bool // the budget ran out, so there may be more loops than were found
}

// Count finds the puzzle's solutions, and stops at the second. Its only error is the context's.
func Count(ctx context.Context, p grid.Puzzle, budget int) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if hasNoPearl(p) {
		return Result{Loops: smallestLoops(p.Size), Nodes: 1}, nil
	}
	s := solvers.Get().(*solver).load(p)
	defer solvers.Put(s)
	return s.search(ctx, 2, budget, restartUnit)
}

// Rival looks for one solution of p other than the known one, much faster than [Count] would.
// The caller guarantees that the known loop was the only solution while p still had, on
// the removed dots, the pearls that this loop obeys. So a rival must disobey one of those.
func Rival(ctx context.Context, p grid.Puzzle, known grid.Loop, removed []int, budget int) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	if hasNoPearl(p) {
		others := slices.DeleteFunc(smallestLoops(p.Size), func(l grid.Loop) bool { return slices.Equal(l.Exits, known.Exits) })
		return Result{Loops: others[:min(len(others), 1)], Nodes: 1}, nil
	}
	s := solvers.Get().(*solver).load(p)
	defer solvers.Put(s)
	s.disobeyOneOf(removed, known)
	s.prefer(known)
	return s.search(ctx, 1, budget, restartUnit)
}

// Near looks for one loop that obeys every pearl that the pins require, and follows the
// model wherever it can. At least one of those pearls must have a fixed colour.
func Near(ctx context.Context, pins []grid.Pin, model grid.Loop, budget int) (Result, error) {
	p := grid.NewPuzzle(model.Size)
	for n, pin := range pins {
		p.Pearls[n] = pin.Pearl()
	}
	s := solvers.Get().(*solver).load(p)
	defer solvers.Put(s)
	for n, pin := range pins {
		if pin == grid.PinPearl {
			s.requireEitherPearl(s.dots[n])
		}
	}
	s.prefer(model)
	return s.search(ctx, 1, budget, restartUnit)
}

// solvers keeps memory between calls, since allocating it costs more than most searches.
var solvers = sync.Pool{New: func() any { return new(solver) }}

// hasNoPearl reports whether a board has no pearl. The search needs one, to know where the loop is.
func hasNoPearl(p grid.Puzzle) bool {
	return !slices.ContainsFunc(p.Pearls, func(pearl grid.Pearl) bool { return pearl != grid.None })
}

// roundSquare is the way round a square from its top left corner.
var roundSquare = [4]grid.Exits{grid.Right, grid.Down, grid.Left, grid.Up}

// smallestLoops returns the loop round the first square, and that round the last if it is another.
func smallestLoops(size grid.Size) []grid.Loop {
	var loops []grid.Loop
	for _, dot := range slices.Compact([]int{0, size.Dots() - size.Cols - 2}) {
		loop := grid.NewLoop(size)
		for _, direction := range roundSquare {
			loop.Draw(dot, direction)
			dot += size.Stride(direction)
		}
		loops = append(loops, loop)
	}
	return loops
}
