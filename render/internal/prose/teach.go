package prose

import (
	"slices"
	"strconv"

	"pearlbook/engine"
	"pearlbook/render/internal/board"
)

// exampleSteps is how many steps the worked example shows before its finished loop.
const exampleSteps = 5

func (w *introWriter) example() []Block {
	r := w.book.Example
	if len(r.Steps) == 0 {
		return nil
	}
	row := Block{Kind: Figures}
	add := func(d board.Diagram, text string) {
		row.Figures = append(row.Figures, Figure{Diagram: d, Caption: caption(strconv.Itoa(len(row.Figures)+1)+".", text), Numbered: true})
	}
	if len(r.Steps) < exampleSteps {
		add(board.Diagram{Puzzle: r.Puzzle}, w.Get("intro_example_start"))
	}
	for _, index := range highlights(r.Steps, exampleSteps) {
		add(board.Moment(r, index), w.Typeset(r.Steps[index].Say(w.Spec.Labels)))
	}
	add(board.Answer(r), w.Get("intro_example_end"))
	return append(w.text("intro_example"), row)
}

// highlights picks up to n steps that summarise a solve: the first, and then others
// at about even intervals. It prefers a rule not yet shown, and a step that draws a line.
func highlights(steps []engine.Step, n int) []int {
	n = min(n, len(steps))
	picked, shown := []int{0}, map[string]bool{steps[0].Rule: true}
	worth := func(i int) int {
		// To lie a whole interval from where a step is due costs perInterval.
		const mostForLines, forNewRule, perInterval = 2, 5, 3
		merit := min(len(steps[i].Lines), mostForLines)
		if !shown[steps[i].Rule] {
			merit += forNewRule
		}
		due := len(picked) * len(steps) / n
		return merit*len(steps) - perInterval*n*max(i-due, due-i)
	}
	for len(picked) < n {
		best := picked[len(picked)-1] + 1
		for i := best; i <= len(steps)-(n-len(picked)); i++ {
			if worth(i) > worth(best) {
				best = i
			}
		}
		picked, shown[steps[best].Rule] = append(picked, best), true
	}
	return picked
}

func (w *introWriter) lessons() []Block {
	var blocks []Block
	opening := []string{"intro_lessons"}
	for _, r := range w.book.Lessons {
		key := r.KeyStep()
		step := r.Steps[key]
		if step.WhatIf != nil {
			opening = []string{"intro_lessons", "intro_lessons_trail"}
		}
		figure := Figure{Diagram: board.Moment(r, key), Numbered: true}
		for _, idea := range w.paragraph("intro_lesson_" + string(step.Rung)) {
			figure.Caption = slices.Concat(idea.Text, []Span{{Text: "\n"}})
		}
		figure.Caption = append(figure.Caption, Span{Text: w.Typeset(step.Say(w.Spec.Labels)), Italic: true})
		blocks = append(blocks, Block{Kind: Figures, Figures: []Figure{figure}})
	}
	if blocks == nil {
		return nil
	}
	return append(w.paragraph(opening...), blocks...)
}
