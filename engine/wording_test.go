package engine

import (
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/internal/ladder"
)

func TestEveryTemplateIsUsedAndFilledIn(t *testing.T) {
	marked := Wording()
	for key, template := range marked {
		marked[key] = "<" + key + ">" + template
	}
	var said strings.Builder
	say := func(s Step) { said.WriteString(s.Say(marked) + s.Idea(marked) + s.Title(marked)) }
	for _, technique := range Techniques() {
		step := Step{Rule: technique.Name, Focus: []Dot{{1, 1}, {1, 2}}}
		if isWalk := step.technique().Grounds == ladder.WalkCrosses; isWalk || technique.Rung != Hard && technique.Rung != Expert {
			say(step)
			if isWalk {
				step.Walk, step.Lines = []Square{{}}, []Edge{{}}
				say(step)
			}
			continue
		}
		for i, breaks := range breakNames[1:] {
			edge := step.Focus[0].edges()[i]
			step.WhatIf = &WhatIf{Edge: edge, AsLine: i%2 == 0, Break: breaks}
			if technique.Rung == Expert {
				step.WhatIf.Branches = []WhatIf{{Edge: edge, Break: breaks}, {Edge: edge, Break: StrandedLine}}
			}
			say(step)
		}
	}
	for key := range marked {
		if !strings.Contains(said.String(), "<"+key+">") {
			t.Errorf("the template %s is never used", key)
		}
	}
	if _, after, found := strings.Cut(said.String(), "{"); found {
		t.Errorf("a placeholder is left at %.40q", after)
	}
}

func TestDotsAreLetteredAsTheTextComesToThem(t *testing.T) {
	a, b, c, d := Dot{2, 2}, Dot{1, 2}, Dot{0, 0}, Dot{3, 3}
	lookAhead := Step{Rule: "look-ahead", Focus: []Dot{a, b}, WhatIf: &WhatIf{Edge: Edge{b, a}, AsLine: true, End: c, Break: WhiteDisobeyed}}
	fork := Step{Rule: "fork", Focus: []Dot{a, b}, WhatIf: &WhatIf{Edge: Edge{b, a}, End: d, Branches: []WhatIf{
		{Edge: Edge{Dot{3, 2}, d}, End: c, Break: StrandedLine}, {Edge: Edge{d, Dot{4, 3}}, End: a, Break: EarlyLoop},
	}}}
	withBothEnds := map[string]string{
		"step_suppose_line": "Angenommen, {other} ist mit {place} verbunden.", "step_look_ahead": "{suppose} {unknown}",
	}
	for _, test := range []struct {
		step    Step
		wording map[string]string
		text    string
		dots    []Dot
	}{
		{lookAhead, nil, "Suppose that a line leaves A upwards. Then the white pearl at B cannot be obeyed. So no line goes that way.", []Dot{a, c}},
		{fork, nil, "Suppose that no line leaves A upwards. Then the line at B has two ways on. If it goes to the left, the line is stranded at C. " +
			"If it goes downwards, the loop closes too early at A. So a line must go that way.", []Dot{a, d, c}},
		{lookAhead, withBothEnds, "Angenommen, A ist mit B verbunden. {unknown}", []Dot{b, a}},
		{Step{}, nil, "", nil},
	} {
		if text, dots := test.step.SayLettered(test.wording); text != test.text || !slices.Equal(dots, test.dots) {
			t.Errorf("got %q about %v, want %q about %v", text, dots, test.text, test.dots)
		}
	}
	if got, want := lookAhead.Say(nil), "Suppose that a line leaves row 3, column 3 upwards. Then the white pearl at row 1, column 1 "; !strings.HasPrefix(got, want) {
		t.Errorf("got %q, want it to start with %q", got, want)
	}
}
