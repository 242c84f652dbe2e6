package teach

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine"
)

// solves yields explained puzzles of each difficulty.
func solves(t *testing.T) (all []engine.Record) {
	t.Helper()
	for _, d := range engine.Difficulties()[:4] {
		for i := range 6 {
			made, err := engine.Generate(t.Context(), engine.Recipe{Difficulty: d, Size: engine.Size{Cols: 8 + i%3, Rows: 9}}, fmt.Sprint(i))
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, explain(strings.Join(made.Puzzle.Rows(), " ")))
		}
	}
	return all
}

// indexes returns the indexes in Steps of each run.
func indexes(runs [][]*Hint) (steps [][]int) {
	for _, run := range runs {
		var own []int
		for _, h := range run {
			own = append(own, h.Step-1)
		}
		steps = append(steps, own)
	}
	return steps
}

// won counts the lines from a stall to the next, or to the end.
func won(r engine.Record, stall int) (lines int) {
	stalls := r.Stalls()
	for i := stall; i < len(r.Steps) && (i == stall || !slices.Contains(stalls, i)); i++ {
		lines += len(r.Steps[i].Lines)
	}
	return lines
}

func TestEachHintRunsOnToAStallThatPays(t *testing.T) {
	longer := 0
	for _, r := range solves(t) {
		stalls := r.Stalls()
		for _, quota := range []Quota{{Usual: true}, {Most: 1}, {Most: 3}} {
			for number, run := range quota.Runs(Hints(r, quota)) {
				first := slices.Index(stalls, run[0].Step-1)
				for i, h := range run {
					pays := won(r, h.Step-1) > 2 || first+i == len(stalls)-1 || r.Rating.Reach == 0
					if h.Step-1 != stalls[first+i] || pays != (i == len(run)-1) || h.Run != number+1 {
						t.Errorf("%v: step %d is number %d of %d in run %d, and wins %d lines", r.Puzzle.Rows(), h.Step, i+1, len(run), h.Run, won(r, h.Step-1))
					}
				}
				longer += min(len(run)-1, 1)
			}
		}
	}
	if longer == 0 {
		t.Error("no sample has a dry stall")
	}
}

func TestWhichStallsAreShown(t *testing.T) {
	for _, r := range solves(t) {
		stalls := r.Stalls()
		all := Hints(r, Quota{Usual: true, Most: len(stalls)})
		if got := slices.Concat(indexes(Quota{Most: len(stalls)}.Runs(all))...); !slices.Equal(got, stalls) {
			t.Errorf("%v: got %v, want every stall in order: %v", r.Puzzle.Rows(), got, stalls)
		}
		for quota, most := range map[Quota]int{{Usual: true}: 2, {Most: 1}: 1, {Most: 2}: 2, {Most: 3}: 3} {
			runs := indexes(quota.Runs(Hints(r, quota)))
			if len(runs) > most || runs[0][0] != stalls[0] || most > 1 && !slices.Contains(slices.Concat(runs...), r.KeyStep()) {
				t.Errorf("%v: %+v shows %v of %v, whose hardest is %d", r.Puzzle.Rows(), quota, runs, stalls, r.KeyStep())
			}
			if given := indexes(quota.Runs(all)); fmt.Sprint(given) != fmt.Sprint(runs) {
				t.Errorf("%v: an edition with %+v takes %v from the book's, want %v", r.Puzzle.Rows(), quota, given, runs)
			}
		}
		if Hints(r, Quota{}) != nil {
			t.Error("a book without hints has some")
		}
	}
}

func TestAWindowShowsItsEdgeAndOnlyWhatIsKnown(t *testing.T) {
	for _, r := range solves(t) {
		size := r.Puzzle.Size()
		for _, h := range Hints(r, Quota{Most: 4}) {
			w, step, edge := h.Window, r.Steps[h.Step-1], h.Diagram(r.Puzzle).Asked[0]
			last := engine.Dot{Row: w.Corner.Row + w.Rows - 1, Col: w.Corner.Col + w.Cols - 1}
			if board := (Window{Size: size}); !board.Holds(w.Corner) || !board.Holds(last) || 3*w.Cols*w.Rows > size.Cols*size.Rows {
				t.Errorf("the window %+v is not a small part of %s", w, size)
			}
			if !w.Holds(edge.From) || !w.Holds(edge.To) || !slices.Contains(slices.Concat(step.Lines, step.Crosses), edge) || h.Rule != step.Rule {
				t.Errorf("the window %+v asks about %v, for the step %+v", w, edge, step)
			}
			var want []engine.Edge
			for _, earlier := range r.Steps[:h.Step-1] {
				want = append(want, appendOnly(nil, earlier.Lines, w.Touches)...)
			}
			if !slices.Equal(h.Known.Lines, want) {
				t.Errorf("%v, step %d: got the lines %v, want %v", r.Puzzle.Rows(), h.Step, h.Known.Lines, want)
			}
		}
	}
}

func TestAnEarlyLoopIsInViewOrItsEndsAreMarked(t *testing.T) {
	marked := 0
	for _, r := range solves(t) {
		for _, h := range Hints(r, Quota{Most: 10}) {
			closing, ok := h.Deduction.Closing()
			if !ok {
				continue
			}
			var want []Ends
			if loop := dotsOf(ring(r.Puzzle.Size(), NotesOf(r.Puzzle, r.Steps[:h.Step-1]).Lines, []engine.Edge{closing})); h.Window.count(loop) < len(loop) {
				want = []Ends{{closing.From, closing.To}}
			}
			if got := h.Diagram(r.Puzzle).Joined; !slices.Equal(got, want) {
				t.Errorf("%v, step %d: got the ends %v, want %v", r.Puzzle.Rows(), h.Step, got, want)
			}
			marked += len(want)
		}
	}
	if marked == 0 {
		t.Error("every early loop of the samples fits its window")
	}
}

func TestASquarePocketIsShadedWhole(t *testing.T) {
	lesson, _ := LessonOf("square-pocket")
	d := Hint{}.at(lesson.Record, lesson.Index).Diagram(lesson.Puzzle)
	square := Window{slices.MinFunc(d.Shaded, func(a, b engine.Dot) int { return a.Row + a.Col - b.Row - b.Col }), engine.Size{Cols: 2, Rows: 2}}
	if len(d.Shaded) != 4 || square.count(d.Shaded) != 4 {
		t.Errorf("the hint shades %v", d.Shaded)
	}
}
