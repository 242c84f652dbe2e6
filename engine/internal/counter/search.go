package counter

import (
	"context"
	"math/bits"
	"slices"
)

const (
	// stepsBetweenPolls of the context take a few milliseconds.
	stepsBetweenPolls = 100_000
	// A search drops its guesses after a multiple of so many conflicts, and so begins again where those are.
	restartUnit = 300
)

// search looks for solutions until it has the wanted number, there are no more, or the budget is spent.
// Its pace is restartUnit, except in tests.
func (s *solver) search(ctx context.Context, wanted, budget, pace int) (Result, error) {
	result := Result{Nodes: 1}
	run, conflictsLeft := 1, pace
	for nextPoll := stepsBetweenPolls; ; {
		if s.steps >= nextPoll {
			if err := ctx.Err(); err != nil {
				return Result{}, err
			}
			nextPoll = s.steps + stepsBetweenPolls
		}
		s.propagate()
		result.Steps = s.steps
		switch {
		case s.failed && len(s.guesses) == 0:
			return result, nil
		case s.steps > budget:
			result.Exhausted = true
			return result, nil
		case s.failed:
			s.learn()
			conflictsLeft--
		case conflictsLeft <= 0:
			s.backtrack(0)
			run++
			conflictsLeft = pace * luby(run)
		default:
			if l, ok := s.choose(); ok {
				result.Nodes++
				s.guess(l)
				continue
			}
			result.Loops = append(result.Loops, s.loop())
			if len(result.Loops) == wanted || len(s.guesses) == 0 {
				return result, nil
			}
			s.excludeSolution()
		}
	}
}

// excludeSolution forbids the guesses in force, which lead to this solution and to no other.
func (s *solver) excludeSolution() {
	clause := s.learnt[:0]
	for _, before := range slices.Backward(s.guesses) {
		clause = append(clause, s.trail[before.trail].not())
	}
	s.backtrack(len(s.guesses) - 1)
	s.set(clause[0], s.addClause(clause))
}

// luby returns the nth term, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8...
func luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}
