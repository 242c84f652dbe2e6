package teach

import (
	"context"
	"slices"
	"strings"

	"pearlbook/engine"
	"pearlbook/engine/slice"
)

// LookAhead is the technique of a look-ahead that has no name of its own.
const LookAhead = "look-ahead"

// exampleBoard has a row to a word. It is printed with its answer, so it has four rows, which is fewer than any generated puzzle has.
const exampleBoard = ".wb... ...... .w..w. ..w.w."

// A Lesson is a step of a small puzzle's explained solve.
type Lesson struct {
	engine.Record
	Index int
}

// Step returns the step that the lesson shows.
func (l Lesson) Step() engine.Step { return l.Steps[l.Index] }

// LessonOf returns the first step of a technique's own puzzle that uses it.
// Search has none, since it is no way of reasoning.
func LessonOf(technique string) (lesson Lesson, ok bool) {
	for _, t := range engine.Techniques() {
		if t.Name == technique && t.Lesson != "" {
			r := explain(t.Lesson)
			return Lesson{r, slices.IndexFunc(r.Steps, func(s engine.Step) bool { return s.Rule == technique })}, true
		}
	}
	return Lesson{}, false
}

// Example returns the puzzle of the worked example, with its steps.
func Example() engine.Record { return explain(exampleBoard) }

// explain takes one of the fixed boards, each of which a test solves.
func explain(rows string) engine.Record {
	p, _ := engine.NewPuzzle(strings.Fields(rows)...)
	r, _ := engine.Explain(context.Background(), p) // which fails only if its context is done
	return r
}

// Stretches divides a solve into the stretches that one picture can show: easy steps of one rule
// in a row. It leaves out a last stretch in which the line has only one way on.
func Stretches(steps []engine.Step) [][]engine.Step {
	for len(steps) > 0 && steps[len(steps)-1].Rule == "only-way" {
		steps = steps[:len(steps)-1]
	}
	return slice.Runs(steps, func(a, b engine.Step) bool { return a.Rule == b.Rule && a.Rung == engine.Easy })
}

// Merge returns a stretch as one step, which is worded as its first.
func Merge(stretch []engine.Step) engine.Step {
	merged := stretch[0]
	for _, s := range stretch[1:] {
		merged.Focus, merged.Lines = slices.Concat(merged.Focus, s.Focus), slices.Concat(merged.Lines, s.Lines)
		merged.Crosses = slices.Concat(merged.Crosses, s.Crosses)
	}
	merged.Focus = slices.Compact(slices.Clone(merged.Focus)) // a black pearl takes a step for each arm
	return merged
}
