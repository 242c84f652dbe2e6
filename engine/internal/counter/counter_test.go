package counter

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pearlbook/engine/internal/bruteforce"
	"pearlbook/engine/internal/grid"
)

var smallSizes = []grid.Size{{Cols: 2, Rows: 2}, {Cols: 2, Rows: 7}, {Cols: 7, Rows: 2}, {Cols: 3, Rows: 3}, {Cols: 3, Rows: 8},
	{Cols: 4, Rows: 4}, {Cols: 6, Rows: 4}, {Cols: 5, Rows: 5}}

// count runs Count, and fails unless it finishes with loops that differ and obey the rules.
func count(t testing.TB, p grid.Puzzle, budget int) Result {
	t.Helper()
	result, err := Count(t.Context(), p, budget)
	if err != nil || result.Exhausted {
		t.Fatalf("%serror %v, exhausted %v", picture(p), err, result.Exhausted)
	}
	for _, loop := range result.Loops {
		if err := grid.Check(p, loop); err != nil {
			t.Fatalf("%s%v: %v", picture(p), loop.Text(), err)
		}
	}
	if len(result.Loops) == 2 && sameLoop(result.Loops[0], result.Loops[1]) {
		t.Fatalf("%sthe same loop was found twice", picture(p))
	}
	return result
}

func TestCount(t *testing.T) {
	for _, c := range []struct {
		name, drawing string
		want          int
	}{
		{"the smallest board has one loop", ".. ..", 1},
		{"any other bare board has more", "... ...", 2},
		{"no pearl fits the smallest board", "b. ..", 0},
		{"a white pearl in a corner", "w... .... .... ....", 0},
		{"a white pearl needs a turn beside it", "b.w.b ..... .....", 0},
		{"two black corners", "b.. ... ..b", 1},
		{"pearls that only two loops could obey", "b.b.b.b ....... b.b.b.b", 0},
	} {
		if got := len(count(t, parse(t, c.drawing), Budget).Loops); got != c.want {
			t.Errorf("%s: found %d solutions, want %d", c.name, got, c.want)
		}
	}
}

func TestLargeOpenBoardsTakeLittleOfTheBudget(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for _, size := range []grid.Size{square(25), {Cols: 58, Rows: 40}, {Cols: 100, Rows: 6}, square(100)} {
		loop := randomLoop(size, random)
		for _, chance := range []float64{0, 0.005, 0.05, 0.3, 0.7} {
			p := somePearls(loop, chance, random)
			if got := len(count(t, p, Budget/20).Loops); got != 2 {
				t.Errorf("%sfound %d solutions, want 2", picture(p), got)
			}
		}
	}
}

func TestAFaultInOneCornerOfAnOpenBoardIsFound(t *testing.T) {
	p := grid.NewPuzzle(square(100))
	p.Pearls[1010] = grid.White
	// The other pearls close a loop of their own, which that one cannot be on.
	for _, dot := range []int{9797, 9799, 9997, 9999} {
		p.Pearls[dot] = grid.Black
	}
	p.Pearls[9798], p.Pearls[9897] = grid.White, grid.White
	if got := len(count(t, p, Budget/100).Loops); got != 0 {
		t.Errorf("found %d solutions, want none", got)
	}
	p.Pearls[1010] = grid.None
	if got := len(count(t, p, Budget/100).Loops); got != 1 {
		t.Errorf("without the far pearl, found %d solutions, want 1", got)
	}
}

func TestCountAgreesWithBruteForce(t *testing.T) {
	if testing.Short() {
		t.Skip("it solves thousands of boards")
	}
	random := rand.New(rand.NewPCG(1, 1))
	var verdicts [3]int
	for _, size := range smallSizes {
		loops := bruteforce.Loops(size)
		for range 1500 {
			p := somePearls(loops[random.IntN(len(loops))], random.Float64(), random)
			for range random.IntN(3) {
				p.Pearls[random.IntN(size.Dots())] = grid.Pearl(random.IntN(3))
			}
			want := min(len(bruteforce.Solutions(p, loops)), 2)
			if got := len(count(t, p, Budget).Loops); got != want {
				t.Fatalf("%sfound %d solutions, want %d", picture(p), got, want)
			}
			verdicts[want]++
		}
	}
	if slices.Min(verdicts[:]) < 1000 {
		t.Errorf("the sample is lopsided: %v puzzles have 0, 1 and more solutions", verdicts)
	}
}

func TestRivalAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for _, size := range smallSizes {
		loops := bruteforce.Loops(size)
		for range 300 {
			known := loops[random.IntN(len(loops))]
			p := somePearls(known, 1, random)
			if len(bruteforce.Solutions(p, loops)) > 1 {
				continue
			}
			thin(t, p, known, 1+random.IntN(3), random, func(thinner grid.Puzzle, rivals []grid.Loop) {
				if want := min(len(bruteforce.Solutions(thinner, loops))-1, 1); len(rivals) != want {
					t.Fatalf("%sfound %d rivals of %v, want %d", picture(thinner), len(rivals), known.Text(), want)
				}
			})
		}
	}
}

// thin removes from p, a group at a time, the pearls that the known loop can do without.
// It shows each attempt to the observer.
func thin(t testing.TB, p grid.Puzzle, known grid.Loop, groupSize int, random *rand.Rand, observe func(grid.Puzzle, []grid.Loop)) {
	t.Helper()
	dots := slices.DeleteFunc(random.Perm(p.Dots()), func(dot int) bool { return p.Pearls[dot] == grid.None })
	for group := range slices.Chunk(dots, groupSize) {
		for _, dot := range group {
			p.Pearls[dot] = grid.None
		}
		result, err := Rival(t.Context(), p, known, group, Budget)
		if err != nil || result.Exhausted {
			t.Fatalf("%serror %v, exhausted %v", picture(p), err, result.Exhausted)
		}
		observe(p, result.Loops)
		for _, rival := range result.Loops {
			if err := grid.Check(p, rival); err != nil || sameLoop(rival, known) {
				t.Fatalf("%s%v is no rival of %v: %v", picture(p), rival.Text(), known.Text(), err)
			}
			for _, dot := range group {
				p.Pearls[dot] = known.PearlAt(dot)
			}
		}
	}
}
