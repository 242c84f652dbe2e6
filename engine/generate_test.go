package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// section generates some puzzles of a recipe, and returns the recipe with its defaults.
func section(t testing.TB, recipe Recipe, count int) (Recipe, []Record) {
	t.Helper()
	recipe, err := recipe.Complete()
	records := make([]Record, count)
	for i := 0; i < count && err == nil; i++ {
		records[i], err = Generate(t.Context(), recipe, fmt.Sprint(i))
	}
	if err != nil {
		t.Fatalf("%+v: %v", recipe, err)
	}
	return recipe, records
}

// made is a generated puzzle under examination.
type made struct {
	*testing.T
	Record
	recipe Recipe
	solver *ladder.Solver
}

func eachMade(t *testing.T, recipes []Recipe, count int, examine func(made)) {
	for _, recipe := range recipes {
		t.Run(fmt.Sprint(recipe), func(t *testing.T) {
			t.Parallel()
			solver := ladder.New(t.Context())
			defer solver.Release()
			recipe, records := section(t, recipe, count)
			for _, record := range records {
				examine(made{t, record, recipe, solver})
			}
		})
	}
}

func (m made) require(ok bool, claim string) {
	if m.Helper(); !ok {
		m.Errorf("it is not so that %s:\n%s", claim, strings.Join(m.Puzzle.Rows(), "\n"))
	}
}

func (m made) solvedAt(p grid.Puzzle, level ladder.Level) bool {
	return m.solver.Solves(p, m.Loops[0].grid, level)
}

func (m made) image(dot int) int {
	return m.recipe.params().Symmetry.Image(m.Puzzle.grid.Size, dot)
}

// eachWithoutAGroup visits the puzzle without each pearl and its image.
func (m made) eachWithoutAGroup(visit func(grid.Puzzle)) {
	for dot, pearl := range m.Puzzle.grid.Pearls {
		if pearl != grid.None {
			p := grid.Puzzle{Size: m.Puzzle.grid.Size, Pearls: slices.Clone(m.Puzzle.grid.Pearls)}
			p.Pearls[dot], p.Pearls[m.image(dot)] = grid.None, grid.None
			visit(p)
		}
	}
}

func pearlsOf(r Record, letters string) (n float64) {
	for _, letter := range letters {
		n += float64(strings.Count(strings.Join(r.Puzzle.Rows(), ""), string(letter)))
	}
	return n
}

func dotsOf(r Record) float64    { return float64(r.Puzzle.grid.Dots()) }
func loopShare(r Record) float64 { return float64(len(r.Loops[0].Path())) / dotsOf(r) }

func (m made) checkAnswer() {
	solved, err := Solve(m.Context(), m.Puzzle)
	m.require(err == nil && solved.Verdict == Unique && reflect.DeepEqual(solved.Loops, m.Loops), "the answer is the only one")
	m.require(m.Puzzle.Size() == m.recipe.Size, "it has the recipe's size")
	switch share := loopShare(m.Record); {
	case m.recipe.Loop == Hamiltonian:
		m.require(share == 1, "the loop visits every dot")
	case m.recipe.Difficulty == Easy && m.recipe.Basis == Deduction:
		m.require(share >= 0.5 && share <= 0.7, "the loop visits 50 to 70% of the dots")
	default:
		m.require(share >= 0.75, "the loop visits 75% of the dots")
	}
}

func (m made) checkRung() {
	graded, err := Grade(m.Context(), m.Puzzle)
	m.require(err == nil && graded.Rating == m.Rating, "grading it again gives the same rating")
	m.require(m.Rating.Difficulty == m.recipe.Difficulty && m.Rating.Reach <= m.recipe.Reach, "it has the recipe's rung and reach")
	m.require(pearlsOf(m.Record, "w") > 0 && pearlsOf(m.Record, "b") > 0, "it has a pearl of each colour")
	if m.recipe.Difficulty == Hard {
		m.require(!m.solver.YieldsToOneLookAhead(m.Puzzle.grid, m.Loops[0].grid, m.recipe.Reach), "it needs two look-aheads")
	}
	if size := m.recipe.Size; m.recipe.Difficulty == Easy && max(size.Cols, size.Rows) <= 8 {
		m.require(2*m.pearlsAgainstAWall() > pearlsOf(m.Record, "wb"), "most pearls are read against a wall")
	}
}

func (m made) pearlsAgainstAWall() (n float64) {
	size := m.recipe.Size
	for row, letters := range m.Puzzle.Rows() {
		for col, letter := range letters {
			if gap := min(row, col, size.Rows-1-row, size.Cols-1-col); letter == 'w' && gap == 0 || letter == 'b' && gap <= 1 {
				n++
			}
		}
	}
	return n
}

func (m made) checkShare() {
	group := 1.0
	if m.recipe.Symmetry != NoSymmetry {
		group = 2
	}
	m.require(math.Abs(pearlsOf(m.Record, "wb")-m.recipe.CircleShare*dotsOf(m.Record)) <= group, "it is within a group of its share")
}

func (m made) checkSymmetry() {
	pearls, exits, asymmetric := m.Puzzle.grid.Pearls, m.Loops[0].grid.Exits, false
	for dot := range pearls {
		m.require((pearls[dot] == grid.None) == (pearls[m.image(dot)] == grid.None), "the pearls' places are symmetric")
		asymmetric = asymmetric || m.recipe.params().Symmetry.Exits(exits[dot]) != exits[m.image(dot)]
	}
	m.require(asymmetric || m.recipe.Symmetry == NoSymmetry, "the loop is asymmetric")
}

// atEachDifficulty returns each recipe at all four.
func atEachDifficulty(recipes ...Recipe) (all []Recipe) {
	for _, recipe := range recipes {
		for _, recipe.Difficulty = range []Difficulty{Easy, Medium, Hard, Expert} {
			all = append(all, recipe)
		}
	}
	return all
}

func TestEveryPuzzleMeetsItsRecipeAndNeedsEveryPearl(t *testing.T) {
	t.Parallel()
	recipes := append(atEachDifficulty(
		Recipe{}, Recipe{Size: Size{7, 12}}, Recipe{Size: Size{17, 5}}, Recipe{Loop: Hamiltonian},
		Recipe{Symmetry: Rotate}, Recipe{Symmetry: Mirror, Size: Size{9, 11}},
	),
		Recipe{Difficulty: Easy, Size: Size{5, 5}}, Recipe{Difficulty: Medium, Size: Size{40, 39}},
		Recipe{Difficulty: Easy, Size: Size{20, 17}, Symmetry: Rotate},
		Recipe{Difficulty: Hard, Reach: 1}, Recipe{Difficulty: Hard, Size: Size{19, 18}, Reach: 5},
	)
	eachMade(t, recipes, 4, func(m made) {
		m.checkAnswer()
		m.checkRung()
		m.checkSymmetry()
		m.eachWithoutAGroup(func(p grid.Puzzle) {
			m.require(!m.solvedAt(p, m.recipe.params().Level), "every pearl is load-bearing")
		})
	})
}

func TestACircleShareStopsThinningButKeepsTheRung(t *testing.T) {
	t.Parallel()
	eachMade(t, atEachDifficulty(Recipe{CircleShare: 0.3}, Recipe{CircleShare: 0.28, Symmetry: Mirror}), 3, func(m made) {
		m.checkAnswer()
		m.checkRung()
		m.checkSymmetry()
		m.checkShare()
	})
}

func TestRatingByDensityThinsUnderUniquenessAlone(t *testing.T) {
	t.Parallel()
	recipes := atEachDifficulty(Recipe{Basis: Density}, Recipe{Basis: Density, Loop: Winding, Size: Size{9, 9}, Symmetry: Rotate})
	eachMade(t, recipes, 4, func(m made) {
		m.checkAnswer()
		m.checkSymmetry()
		m.require(m.Rating.Basis == Density && m.Rating.Difficulty == m.recipe.Difficulty, "its rating names the band")
		if m.recipe.Difficulty != Expert {
			m.checkShare()
			return
		}
		m.eachWithoutAGroup(func(p grid.Puzzle) {
			thinner, err := Solve(m.Context(), Puzzle{p})
			m.require(err == nil && thinner.Verdict == Ambiguous, "every pearl is load-bearing")
		})
	})
}

func TestASectionsMediansLieWhereHandMadePuzzlesDo(t *testing.T) {
	t.Parallel()
	measures := []struct {
		name      string
		low, high float64
		of        func(Record) float64
	}{
		{"pearl density", 0.18, 0.27, func(r Record) float64 { return pearlsOf(r, "wb") / dotsOf(r) }},
		{"black share", 0.24, 0.55, func(r Record) float64 { return pearlsOf(r, "b") / pearlsOf(r, "wb") }},
		{"loop share", 0.78, 0.93, loopShare},
	}
	for _, recipe := range append(atEachDifficulty(Recipe{}, Recipe{Size: Size{7, 7}}, Recipe{Size: Size{15, 8}}),
		Recipe{Difficulty: Medium, Size: Size{31, 31}}, Recipe{Difficulty: Medium, Size: Size{18, 18}, Symmetry: Mirror},
	) {
		if recipe.Difficulty == Easy {
			continue
		}
		_, records := section(t, recipe, 9)
		for _, measure := range measures {
			var values []float64
			for _, record := range records {
				values = append(values, measure.of(record))
			}
			if slices.Sort(values); values[4] < measure.low || values[4] > measure.high {
				t.Errorf("%v: the median %s is %.3f, want %g to %g", recipe, measure.name, values[4], measure.low, measure.high)
			}
		}
	}
}

func TestASeedAloneDecidesThePuzzle(t *testing.T) {
	t.Parallel()
	_, first := section(t, Recipe{Difficulty: Hard}, 5)
	section(t, Recipe{Difficulty: Expert, Size: Size{14, 9}}, 1) // leaves its traces in the pooled solvers
	if _, again := section(t, Recipe{Difficulty: Hard}, 5); !reflect.DeepEqual(first, again) {
		t.Error("the same seeds gave other puzzles")
	}
	if first[0].Loops[0].Fingerprint() == first[1].Loops[0].Fingerprint() {
		t.Error("two seeds gave the same puzzle")
	}
}

func TestGenerateSaysWhyItMadeNothing(t *testing.T) {
	t.Parallel()
	if _, err := Generate(t.Context(), Recipe{Difficulty: Medium, CircleShare: 0.1}, ""); !errors.Is(err, ErrExhausted) {
		t.Errorf("too few pearls: got %v", err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Generate(cancelled, Recipe{Difficulty: Expert, Size: Size{40, 40}}, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: got %v", err)
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, recipe := range append(atEachDifficulty(Recipe{}, Recipe{Symmetry: Mirror}), Recipe{Difficulty: Hard, Size: Size{25, 25}}) {
		recipe, _ = section(b, recipe, 0)
		b.Run(fmt.Sprint(recipe.Difficulty, "/", recipe.Size, "/", recipe.Symmetry), func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := Generate(b.Context(), recipe, fmt.Sprint(i)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
