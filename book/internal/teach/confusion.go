package teach

import (
	"slices"

	"pearlbook/engine"
)

// flaw outweighs any count of steps or lines.
const flaw = 100

// confusion scores an explained puzzle. The lower, the better it teaches.
func confusion(r engine.Record) int {
	if r.Rating.Difficulty == engine.Easy {
		return exampleConfusion(r)
	}
	return lessonConfusion(r)
}

// exampleConfusion asks for a wall rule of each colour, and then for a long loop in few steps of many kinds.
func exampleConfusion(r engine.Record) int {
	rules := map[string]bool{}
	for _, step := range r.Steps {
		rules[step.Rule] = true
	}
	const perKindOfStep = 3
	score := len(r.Steps) - perKindOfStep*len(rules) - len(r.Loops[0].Path())
	for colour, depth := range map[engine.Pearl]int{engine.White: 0, engine.Black: 1} {
		if !slices.ContainsFunc(r.Steps, func(s engine.Step) bool {
			return len(s.Lines) > 0 && r.Puzzle.At(s.Focus[0]) == colour && wallDistance(r.Puzzle.Size(), s.Focus[0]) <= depth
		}) {
			score += flaw
		}
	}
	return score
}

// lessonConfusion asks for a short what-if, on a board that is not yet crowded with lines.
func lessonConfusion(r engine.Record) int {
	key := r.KeyStep()
	score := 0
	for _, step := range r.Steps[:key] {
		score += len(step.Lines)
	}
	step := r.Steps[key]
	if step.Rung != r.Rating.Difficulty {
		score += 10 * flaw
	}
	if step.WhatIf == nil {
		return score
	}
	if !step.WhatIf.AsLine {
		score += flaw // "suppose the loop went here" is easier to draw than "suppose it did not"
	}
	if ways := step.WhatIf.Branches; len(ways) == 2 && entangled(ways[0], ways[1], step.WhatIf.End) {
		score += flaw // one picture shows both ways on
	}
	// Lines enough to show a chain of reasons, and few enough to take in at a glance.
	const plainLines, perLineAmiss = 3, 8
	plainTrail := plainLines + len(step.WhatIf.Branches)
	return score + perLineAmiss*distance(trailLength(*step.WhatIf), plainTrail)
}

// entangled reports whether the lines of two branches meet anywhere but at their fork.
func entangled(a, b engine.WhatIf, fork engine.Dot) bool {
	dots := func(w engine.WhatIf) (dots []engine.Dot) {
		for _, e := range append([]engine.Edge{w.Edge}, w.Lines...) {
			dots = append(dots, e.From, e.To)
		}
		return dots
	}
	return slices.ContainsFunc(dots(a), func(d engine.Dot) bool { return d != fork && slices.Contains(dots(b), d) })
}

func trailLength(w engine.WhatIf) int {
	length := len(w.Lines)
	for _, branch := range w.Branches {
		length += trailLength(branch)
	}
	return length
}

func wallDistance(size engine.Size, d engine.Dot) int {
	return min(d.Row, d.Col, size.Rows-1-d.Row, size.Cols-1-d.Col)
}

func distance(a, b int) int { return max(a-b, b-a) }
