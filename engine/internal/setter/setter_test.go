package setter

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

func hard(cols, rows int) Params {
	return Params{Size: grid.Size{Cols: cols, Rows: rows}, Level: ladder.Level{Rung: ladder.Hard, Reach: 3}, Limits: ladder.Limits{Lines: 8}}
}

func expert(cols, rows int) Params {
	return Params{Size: grid.Size{Cols: cols, Rows: rows}, Level: ladder.Level{Rung: ladder.Expert, Reach: 4}, Limits: ladder.Limits{Lines: 12}}
}

func (p Params) themed(theme Theme) Params { p.Theme = theme; return p }

// seeded returns a setter whose solver lasts as long as the test.
func seeded(t *testing.T, params Params, seed int) *setter {
	solver := ladder.New(t.Context())
	t.Cleanup(solver.Release)
	return newSetter(t.Context(), solver, params, fmt.Sprint(seed))
}

// solves holds the measures of many explained solves. Shares are in percent.
type solves struct {
	stalls, named, dry []int // one for each puzzle
	dryRuns, early     int   // puzzles with three dry stalls in a row, and with a first stall by 45% of the loop
}

// add measures a puzzle from its steps, apart from the setter's own measures.
func (m *solves) add(solver *ladder.Solver, r Result) {
	var wins []int
	named, opening, lines := 0, 0, 0
	solver.Explain(r.Puzzle, r.Answer, func(step *ladder.Step) {
		if rung := step.Rule.Rung(); rung > ladder.Medium {
			if wins = append(wins, 0); rung == ladder.Hard && step.Rule != ladder.LookAhead {
				named++
			}
		}
		if lines += len(step.Lines); wins == nil {
			opening = lines
		} else {
			wins[len(wins)-1] += len(step.Lines)
		}
	})
	marks := ""
	for _, won := range wins {
		marks += map[bool]string{true: "d", false: "-"}[won <= 2]
	}
	m.stalls, m.named = append(m.stalls, len(wins)), append(m.named, 100*named/len(wins))
	m.dry = append(m.dry, 100*strings.Count(marks, "d")/len(wins))
	if strings.Contains(marks, "ddd") {
		m.dryRuns++
	}
	if 100*opening <= 45*lines {
		m.early++
	}
}

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

func TestSolvesGoAsHandMadeOnesDo(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		name                               string
		params                             Params
		count                              int
		stalls, named, dry, dryRuns, early int
	}{
		{"hard", hard(14, 12), 150, 6, 65, 25, 20, 18},
		{"hard and mixed", hard(14, 12).themed(Mixed), 150, 6, 65, 25, 20, 18},
		{"expert", expert(14, 12), 30, 11, 30, 50, 100, 0},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			var m solves
			for seed := range test.count {
				solver := ladder.New(t.Context())
				made, ok := Generate(t.Context(), solver, test.params, fmt.Sprint(seed))
				if !ok {
					t.Fatalf("seed %d gave no puzzle", seed)
				}
				m.add(solver, made)
				solver.Release()
			}
			within := func(measure string, got, least, most int) {
				if got < least || got > most {
					t.Errorf("%s: got %d, want %d to %d", measure, got, least, most)
				}
			}
			within("median stalls", median(m.stalls), test.stalls, 2*test.stalls)
			within("median share that is named", median(m.named), test.named, 100)
			within("median share that is dry", median(m.dry), 0, test.dry)
			within("share with three dry in a row", 100*m.dryRuns/test.count, 0, test.dryRuns)
			within("share that stalls early", 100*m.early/test.count, test.early, 100)
		})
	}
}

func TestDullnessCountsWhatASolveLacks(t *testing.T) {
	t.Parallel()
	pocket := ladder.Rules["pocket"]
	kinds := map[rune]ladder.Stall{ // capitals pay, and small letters are dry
		'N': {Rule: pocket, Wins: 3}, 'n': {Rule: pocket, Wins: 2}, 'L': {Rule: ladder.LookAhead, Wins: 9}, 'l': {Rule: ladder.LookAhead},
	}
	for solve, want := range map[string]int{
		"NNNNLl":       0,
		"NNNNN":        50,         // a stall too few
		"NNNLLL":       6*66 - 300, // too few names
		"nNnNNN":       200 - 6*25, // too many dry
		"NNNNNNNNNnnn": 50,         // three dry in a row
		"nnNNNNNNNNNn": 0,
	} {
		s := seeded(t, hard(12, 12), 0)
		for _, letter := range solve {
			s.rating.Stalls = append(s.rating.Stalls, kinds[letter])
		}
		if got := s.dullness(); got != want {
			t.Errorf("%s: got %d, want %d", solve, got, want)
		}
	}
}

// However soon the budget ends, polishing leaves a puzzle that is no worse, is rated rightly and has no spare pearl.
func TestPolishingKeepsThePuzzleSound(t *testing.T) {
	t.Parallel()
	improved := 0
	for seed := range 60 {
		s := seeded(t, hard(13, 12), seed)
		if !s.search() {
			t.Fatalf("seed %d gave no puzzle", seed)
		}
		before := s.dullness()
		s.limit = s.used() + seed*100e3
		s.polish()
		s.solver.StopAfter(math.MaxInt)
		rating, ok := s.solver.ExplainWithin(s.puzzle, s.answer, s.Limits, nil)
		if !ok || !reflect.DeepEqual(rating, s.rating) || s.tooEasy() || !s.solves(s.Level) || s.dullness() > before {
			t.Errorf("seed %d: the puzzle is unsound or worse, with stalls %v", seed, rating.Stalls)
		}
		for dot, pearl := range s.puzzle.Pearls {
			if s.puzzle.Pearls[dot] = grid.None; pearl != grid.None && s.solves(s.Level) {
				t.Errorf("seed %d: the pearl at dot %d is spare", seed, dot)
			}
			s.puzzle.Pearls[dot] = pearl
		}
		if s.dullness() < before {
			improved++
		}
	}
	if improved < 10 {
		t.Errorf("only %d puzzles were improved", improved)
	}
}

func TestAGlanceSolvesMoreThanMediumAndLessThanHard(t *testing.T) {
	t.Parallel()
	solved := map[string]int{}
	for seed := range 40 {
		s := seeded(t, hard(10, 10), seed)
		s.limit, s.bands = wholeBudget(s.Size), usualBands
		if !s.findAnswer() || !s.thinCheaply() {
			continue
		}
		if !s.solves(s.Level) {
			t.Errorf("seed %d: a glance solved what look-aheads of its reach do not", seed)
		}
		if !s.solves(ladder.Level{Rung: ladder.Medium}) {
			solved["only with a glance"]++
		}
		if s.thinFully(); !s.solves(s.cheapLevel()) {
			solved["not with a glance"]++
		}
	}
	if len(solved) != 2 {
		t.Errorf("got %v, want some of each kind", solved)
	}
}
