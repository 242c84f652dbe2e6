// Package setter makes puzzles answer first: it builds a loop, reads its pearls off, and
// thins them. It leaves the final proof to its caller.
package setter

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"math/rand/v2"
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// Params says what puzzle to make.
type Params struct {
	Size        grid.Size
	Level       ladder.Level
	Symmetry    grid.Symmetry
	Hamiltonian bool
	Share       float64 // of the dots that keep a pearl, or 0 for as few as will do
	ByDensity   bool    // thin under uniqueness alone, whatever the level
}

// The budget counts work, at up to a microsecond to the unit.
const (
	baseBudget   = 1_000_000
	budgetPerDot = 3_000
)

// A setter is the work on one puzzle.
type setter struct {
	Params
	ctx    context.Context
	solver *ladder.Solver
	source *rand.PCG
	random *rand.Rand
	budget int

	shape         *loops.Shape
	puzzle        grid.Puzzle
	answer        grid.Loop
	groups        []ladder.Group // every place for a pearl, in the order that thinning tries them
	unsolvedLines []grid.Exits
}

// Set makes a puzzle and its answer. It reports false if its budget runs out or ctx is done.
func Set(ctx context.Context, solver *ladder.Solver, params Params, seed string) (grid.Puzzle, grid.Loop, bool) {
	hash := sha256.Sum256([]byte(seed))
	source := rand.NewPCG(binary.BigEndian.Uint64(hash[:]), binary.BigEndian.Uint64(hash[8:]))
	s := setter{
		Params: params, ctx: ctx, solver: solver, source: source, random: rand.New(source),
		budget: baseBudget + budgetPerDot*params.Size.Dots(),
		puzzle: grid.NewPuzzle(params.Size), answer: grid.NewLoop(params.Size),
		groups: make([]ladder.Group, 0, params.Size.Dots()),
	}
	puzzle, answer := s.bestCandidate()
	return puzzle, answer, puzzle.Pearls != nil && ctx.Err() == nil
}

// bestCandidate returns the first valid puzzle with no penalty or, if there is none
// among its candidates, the one with the least.
func (s *setter) bestCandidate() (puzzle grid.Puzzle, answer grid.Loop) {
	least, candidates := -1, s.candidates()
	for least != 0 && candidates > 0 && s.inBudget() {
		if !s.findAnswer() || !s.thin() || !s.valid() {
			continue
		}
		candidates--
		if penalty := s.penalty(); least < 0 || penalty < least {
			least = penalty
			puzzle = grid.Puzzle{Size: s.Size, Pearls: slices.Clone(s.puzzle.Pearls)}
			answer = grid.Loop{Size: s.Size, Exits: slices.Clone(s.answer.Exits)}
		}
	}
	return puzzle, answer
}

func (s *setter) inBudget() bool { return s.budget > 0 && s.ctx.Err() == nil }

// between returns a random number from least to most.
func (s *setter) between(least, most int) int { return least + s.random.IntN(most-least+1) }

// spend charges the budget for work that costs so much for each dot.
func (s *setter) spend(perDot int) { s.budget -= perDot * s.Size.Dots() }

func (s *setter) put(groups ...ladder.Group) {
	for _, g := range groups {
		s.puzzle.Pearls[g[0]], s.puzzle.Pearls[g[1]] = s.answer.PearlAt(g[0]), s.answer.PearlAt(g[1])
	}
}

func (s *setter) take(groups ...ladder.Group) {
	for _, g := range groups {
		s.puzzle.Pearls[g[0]], s.puzzle.Pearls[g[1]] = grid.None, grid.None
	}
}

func (s *setter) onBoard(g ladder.Group) bool { return s.puzzle.Pearls[g[0]] != grid.None }

func (s *setter) pearls() int { return s.Size.Dots() - count(s.puzzle.Pearls, grid.None) }

func (s *setter) pearlsIn(p loops.Patch) (pearls int) {
	left, right := max(p.Left, 0), min(p.Left+p.Cols, s.Size.Cols)
	for row := max(p.Top, 0); row < min(p.Top+p.Rows, s.Size.Rows); row++ {
		pearls += right - left - count(s.puzzle.Pearls[row*s.Size.Cols:][left:right], grid.None)
	}
	return pearls
}

func (s *setter) groupSize() int {
	if s.Symmetry == grid.Asymmetric {
		return 1
	}
	return 2
}

// exactShare is rounded before any use, so that no machine fuses it with a subtraction.
func (s *setter) exactShare() float64 { return float64(s.Share * float64(s.Size.Dots())) }
func (s *setter) target() int         { return int(math.Round(s.exactShare())) }

// nearShare reports whether a number of pearls is within one group of the share, if there is one.
func (s *setter) nearShare(pearls int) bool {
	return s.Share == 0 || math.Abs(float64(pearls)-s.exactShare()) <= float64(s.groupSize())
}

func count[T comparable](values []T, wanted T) (n int) {
	for _, value := range values {
		if value == wanted {
			n++
		}
	}
	return n
}
