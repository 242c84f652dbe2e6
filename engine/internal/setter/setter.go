// Package setter makes puzzles answer first. Each candidate goes through these steps:
//
//	style.go    draw the weights that give it a character
//	theme.go    pin the pearls of a picture, or of a theme's figures
//	answer.go   build a loop, and rework it until its own pearls solve it
//	thin.go     remove every pearl that the difficulty can spare
//	judge.go    check what the recipe promises, and score the looks
//	polish.go   set anew the patches where the solve is dull, as pace.go measures that
//
// It leaves the final proof to its caller.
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
	Symmetry    grid.Symmetry
	Theme       Theme
	Size        grid.Size
	Picture     []grid.Pin // one for each dot, or nil
	Level       ladder.Level
	Limits      ladder.Limits  // on the steps of the explained solve
	Needs       ladder.RuleSet // rules that the explained solve must use
	Effort      EffortRange
	Hamiltonian bool
	Share       float64 // of the dots that keep a pearl, or 0 for as few as will do
	ByDensity   bool    // thin under uniqueness alone, whatever the level
}

// Result is a finished puzzle.
type Result struct {
	Symmetry grid.Symmetry
	Theme    Theme // never Mixed, but what that drew
	Puzzle   grid.Puzzle
	Answer   grid.Loop
	Rating   ladder.Rating
}

// A setter is the work on one puzzle.
type setter struct {
	Params
	ctx           context.Context
	solver        *ladder.Solver
	source        *rand.PCG
	random        *rand.Rand
	limit, spent  int       // of the budget; the solver counts its own work
	missedEfforts []float64 // of the candidates that were valid but for their effort
	candidate
}

// A candidate is a puzzle in the making.
type candidate struct {
	bands         bands       // that its looks are held to
	fewOpenings   bool        // whether thinning is to bring its first stall forward
	style         loops.Style // what its loop is rewarded for
	priorities    priorities  // which pearls thinning tries last
	pins          []grid.Pin  // what the theme or picture asks of each dot
	planted       []grid.Pin  // nil, or the pins of a technique's pattern
	figures       []figure
	shape         *loops.Shape
	puzzle        grid.Puzzle
	answer        grid.Loop
	groups        []ladder.Group // every place for a pearl that may go, in the order that thinning tries them
	unsolvedLines []grid.Exits
	rating        ladder.Rating // when it was last rated
}

// clone returns a copy that further work on the candidate leaves as it is.
func (c candidate) clone() candidate {
	c.shape = new(*c.shape)
	c.pins, c.figures, c.groups = slices.Clone(c.pins), slices.Clone(c.figures), slices.Clone(c.groups)
	c.puzzle.Pearls, c.answer.Exits = slices.Clone(c.puzzle.Pearls), slices.Clone(c.answer.Exits)
	return c
}

// try keeps a change to the candidate if that reports true, and otherwise takes it back.
func (s *setter) try(change func() bool) (kept bool) {
	before := s.clone()
	if kept = change(); !kept {
		s.candidate = before
	}
	return kept
}

func newSetter(ctx context.Context, solver *ladder.Solver, params Params, seed string) *setter {
	hash := sha256.Sum256([]byte(seed))
	source := rand.NewPCG(binary.BigEndian.Uint64(hash[:]), binary.BigEndian.Uint64(hash[8:]))
	dots := params.Size.Dots()
	return &setter{
		Params: params, ctx: ctx, solver: solver, source: source, random: rand.New(source),
		candidate: candidate{
			puzzle: grid.NewPuzzle(params.Size), answer: grid.NewLoop(params.Size),
			pins: make([]grid.Pin, dots), groups: make([]ladder.Group, 0, dots),
		},
	}
}

// Sample returns the efforts of up to so many puzzles, from a short trial that takes them whatever their looks.
// It takes a mixed theme as none, which that falls back to.
func Sample(ctx context.Context, params Params, most int) (efforts []float64) {
	if params.Theme == Mixed {
		params.Theme = NoTheme
	}
	solver := ladder.New(ctx)
	defer solver.Release()
	s := newSetter(ctx, solver, params, "")
	for len(efforts) < most && s.bestCandidate(min(most*trialBudget, wholeBudget(s.Size)), 1) {
		efforts = append(efforts, s.rating.Effort)
	}
	return efforts
}

// Generate makes a puzzle. It reports false if its budget runs out or ctx is done.
func Generate(ctx context.Context, solver *ladder.Solver, params Params, seed string) (Result, bool) {
	s := newSetter(ctx, solver, params, seed)
	found := s.search()
	if found {
		s.improveSolve()
	}
	solver.StopAfter(math.MaxInt)
	if found && s.ByDensity {
		s.rating = solver.Explain(s.puzzle, s.answer, nil)
	}
	return Result{s.Symmetry, s.Theme, s.puzzle, s.answer, s.rating}, found && ctx.Err() == nil
}

// search gives what a mixed theme draws a part of the budget, and falls back to a plain puzzle.
func (s *setter) search() bool {
	whole := wholeBudget(s.Size)
	if s.Theme == Mixed {
		if s.Symmetry, s.Theme = s.drawMixed(); s.Symmetry != grid.Asymmetric || s.Theme != NoTheme {
			if s.bestCandidate(whole/sideParts, s.candidates()) {
				return true
			}
			s.Symmetry, s.Theme = grid.Asymmetric, NoTheme
		}
	}
	return s.bestCandidate(whole, s.candidates())
}

// bestCandidate keeps the first valid puzzle with no penalty or, if there is none
// among so many candidates, the one with the least. It reports whether any was valid.
func (s *setter) bestCandidate(limit, left int) (found bool) {
	s.limit, s.missedEfforts = limit, nil
	var best candidate
	s.bands, s.fewOpenings = s.drawBands(), s.drawFewOpenings()
	for least := 0; (!found || least > 0) && left > 0 && s.inBudget() && !s.effortOutOfReach(); {
		if !s.findAnswer() || !s.thinCheaply() {
			continue
		}
		if left > 1 && s.blacksMiss() > 0 { // the costly rungs would hardly change that
			left--
			continue
		}
		if !s.thinFully() || !s.valid() {
			continue
		}
		penalty := s.penalty()
		if found && penalty >= least {
			left--
		} else if s.rate() {
			left, least, found, best = left-1, penalty, true, s.clone()
		}
	}
	if found {
		s.candidate = best
	}
	return found
}

// between returns a random number from least to most.
func (s *setter) between(least, most int) int { return least + s.random.IntN(most-least+1) }

// oneIn is true once in so many calls.
func (s *setter) oneIn(n int) bool { return s.random.IntN(n) == 0 }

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

func (s *setter) image(dot int) int { return s.Symmetry.Image(s.Size, dot) }

func (s *setter) countDots(counts func(dot int) bool) (n int) {
	for dot := range s.Size.Dots() {
		if counts(dot) {
			n++
		}
	}
	return n
}

func count[T comparable](values []T, wanted T) (n int) {
	for _, value := range values {
		if value == wanted {
			n++
		}
	}
	return n
}
