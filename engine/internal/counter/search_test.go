package counter

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/bruteforce"
	"pearlbook/engine/internal/grid"
)

// franticPace restarts all the time, as only long searches otherwise would.
const franticPace = 1

func searchWith(ctx context.Context, s *solver, p grid.Puzzle, wanted, pace int) (Result, error) {
	return s.load(p).search(ctx, wanted, Budget, pace)
}

func sortedTexts(loops []grid.Loop) []string {
	texts := make([]string, len(loops))
	for i, loop := range loops {
		texts[i] = strings.Join(loop.Text(), "/")
	}
	slices.Sort(texts)
	return texts
}

// Counting to two can hide a clause that wrongly forbids a loop. Listing them all cannot.
func TestSearchListsExactlyTheSolutions(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var s solver
	for _, size := range smallSizes {
		loops := bruteforce.Loops(size)
		for range 40 {
			p := somePearls(loops[random.IntN(len(loops))], 0.3, random)
			if hasNoPearl(p) {
				continue
			}
			want := sortedTexts(bruteforce.Solutions(p, loops))
			for _, pace := range []int{restartUnit, franticPace} {
				result, err := searchWith(t.Context(), &s, p, math.MaxInt, pace)
				if got := sortedTexts(result.Loops); err != nil || !slices.Equal(got, want) {
					t.Fatalf("%sat pace %v: found %d loops and error %v, want %d", picture(p), pace, len(got), err, len(want))
				}
			}
		}
	}
}

// Boards too large for brute force are solved twice, by searches that take different ways.
func TestSolutionsDoNotDependOnScheduleOrTransposition(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	var s solver
	const most = 300
	compared := 0
	for range 150 {
		known := randomLoop(grid.Size{Cols: 7 + random.IntN(6), Rows: 7 + random.IntN(6)}, random)
		p := somePearls(known, 0.95, random)
		first, _ := searchWith(t.Context(), &s, p, most, franticPace)
		second, _ := searchWith(t.Context(), &s, transposed(p), most, restartUnit)
		if len(first.Loops) != len(second.Loops) {
			t.Fatalf("%sfound %d loops, but %d when transposed", picture(p), len(first.Loops), len(second.Loops))
		}
		if len(first.Loops) == most {
			continue
		}
		compared++
		if !slices.ContainsFunc(first.Loops, func(l grid.Loop) bool { return sameLoop(l, known) }) {
			t.Fatalf("%smissed %v", picture(p), known.Text())
		}
	}
	if compared < 50 {
		t.Errorf("only %d boards had few enough solutions to compare", compared)
	}
}

func transposed(p grid.Puzzle) grid.Puzzle {
	q := grid.NewPuzzle(grid.Size{Cols: p.Rows, Rows: p.Cols})
	for dot, pearl := range p.Pearls {
		q.Pearls[dot%p.Cols*q.Cols+dot/p.Cols] = pearl
	}
	return q
}

func TestResultDoesNotDependOnEarlierSearches(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	var used solver
	for range 60 {
		known := randomLoop(grid.Size{Cols: 6 + random.IntN(20), Rows: 6 + random.IntN(20)}, random)
		p := somePearls(known, 0.8, random)
		want, _ := searchWith(t.Context(), new(solver), p, 2, franticPace)
		if got, _ := searchWith(t.Context(), &used, p, 2, franticPace); !reflect.DeepEqual(got, want) {
			t.Fatalf("%sa used solver found %+v, and a new one %+v", picture(p), got, want)
		}
		// Leave it in the middle of a search for a rival.
		used.load(p)
		used.prefer(known)
		_, _ = used.search(t.Context(), 2, random.IntN(want.Steps), restartUnit)
	}
}

func longSearch() grid.Puzzle {
	random := rand.New(rand.NewPCG(6, 6))
	return somePearls(randomLoop(square(70), random), 0.9, random)
}

func TestBudgetStopsTheSearch(t *testing.T) {
	p := longSearch()
	full := count(t, p, Budget)
	if again := count(t, p, full.Steps); !reflect.DeepEqual(again, full) {
		t.Errorf("a budget of just the %d steps needed changed the result", full.Steps)
	}
	budget := full.Steps / 2
	cut, err := Count(t.Context(), p, budget)
	if err != nil || !cut.Exhausted || cut.Steps > budget+budget/4 {
		t.Errorf("a budget of %d: exhausted %v after %d steps, error %v", budget, cut.Exhausted, cut.Steps, err)
	}
}

// countdown is a context that is cancelled once it has been asked a number of times.
type countdown struct {
	context.Context
	polls int
}

func (c *countdown) Err() error {
	if c.polls--; c.polls < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingStopsTheSearch(t *testing.T) {
	for _, c := range []struct {
		name   string
		puzzle grid.Puzzle
		polls  int
	}{
		{"before a bare board", grid.NewPuzzle(square(5)), 0},
		{"before an easy board", parse(t, "b.. ... ..b"), 0},
		{"in the middle", longSearch(), 3},
	} {
		result, err := Count(&countdown{t.Context(), c.polls}, c.puzzle, Budget)
		if !errors.Is(err, context.Canceled) || result.Loops != nil {
			t.Errorf("%s: got %d loops and error %v, want only the cancellation", c.name, len(result.Loops), err)
		}
	}
	known := smallestLoops(square(5))[0]
	if _, err := Rival(&countdown{t.Context(), 0}, grid.NewPuzzle(known.Size), known, nil, Budget); !errors.Is(err, context.Canceled) {
		t.Errorf("Rival: got error %v, want the cancellation", err)
	}
}

func TestLuby(t *testing.T) {
	for i, want := range []int{1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8, 1} {
		if got := luby(i + 1); got != want {
			t.Errorf("luby(%d) = %d, want %d", i+1, got, want)
		}
	}
}
