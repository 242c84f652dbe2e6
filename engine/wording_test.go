package engine

import (
	"strings"
	"testing"
)

func TestEveryTemplateIsUsedAndFilledIn(t *testing.T) {
	marked := Wording()
	for key, template := range marked {
		marked[key] = "<" + key + ">" + template
	}
	var said strings.Builder
	say := func(s Step) { said.WriteString(s.Say(marked) + s.Idea(marked) + s.Title(marked)) }
	edge := Edge{Dot{0, 0}, Dot{0, 1}}
	for _, technique := range Techniques() {
		step := Step{Rule: technique.Name, Focus: []Dot{edge.From, edge.To}}
		if technique.Rung != Hard && technique.Rung != Expert {
			say(step)
			continue
		}
		for i, breaks := range breakNames[1:] {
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
