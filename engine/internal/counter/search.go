package counter

import (
	"context"
	"math/bits"
	"slices"
)

// stepsBetweenPolls of the context take a few milliseconds.
const stepsBetweenPolls = 100_000

// schedule says when to restart and when to forget.
type schedule struct {
	restartUnit  int // in conflicts
	clauseLimit  int // of learnt clauses, above which a restart forgets half
	limitGrowth  int // each time that it does
	restarts     int
	sinceRestart int // conflicts
}

var usualSchedule = schedule{restartUnit: 300, clauseLimit: 2000, limitGrowth: 200}

// search looks for solutions until it has the wanted number, there are no more, or the budget is spent.
func (s *solver) search(ctx context.Context, wanted, budget int, schedule schedule) (Result, error) {
	result := Result{Nodes: 1}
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
			schedule.sinceRestart++
		case schedule.sinceRestart >= schedule.restartUnit*luby(schedule.restarts+1):
			s.restart(&schedule)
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
	clause := s.learner.clause[:0]
	for _, before := range slices.Backward(s.guesses) {
		clause = append(clause, s.trail[before.trail].not())
	}
	s.backtrack(len(s.guesses) - 1)
	s.set(clause[0], s.clauses.add(clause, 0))
}

// restart drops every guess, so that the search begins again where the conflicts are.
func (s *solver) restart(p *schedule) {
	s.backtrack(0)
	p.restarts, p.sinceRestart = p.restarts+1, 0
	if len(s.clauses.learnt) > p.clauseLimit {
		s.forget()
		p.clauseLimit += p.limitGrowth
	}
}

// luby returns the nth term, from 1, of 1 1 2 1 1 2 4 1 1 2 1 1 2 4 8...
func luby(n int) int {
	for n&(n+1) != 0 {
		n -= 1<<(bits.Len(uint(n))-1) - 1
	}
	return (n + 1) / 2
}
