package outline

import (
	"strings"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
)

// rule is a rule of the game with its row of pictures. The first picture keeps the rule, and the others break it.
type rule struct {
	label    string
	captions []string // the label of each picture
	art      string   // o is a bare dot, and w and b are pearls
}

// A picture has so many letters across, and starts so many after the one before.
const artWidth, artPitch = 9, 13

var (
	rules = []*rule{loopRule, visitRule, whiteRule, blackRule}

	loopRule = &rule{"intro_rule_loop", []string{"intro_loop_right", "intro_loop_two", "intro_loop_crossing"}, `
		o-o o-o-o    o-o o-o-o    o o o-o-o
		| | |   |    | | |   |        |   |
		o o-o o-o    o o o o-o    o-o-o-o-o
		|     |      | | | |      |   |
		o-o-o-o o    o-o o-o o    o-o-o o o`}

	visitRule = &rule{"intro_rule_visit", []string{"intro_visit_right", "intro_visit_missed"}, `
		b-o-o-w-o    b-o-o w o
		|       |    |   |
		o o o-o-o    o o o o o
		|   |        |   |
		o-w-o o o    o-w-o o o`}

	whiteRule = &rule{"intro_rule_white", []string{"intro_white_right", "intro_white_turns", "intro_white_straight"}, `
		o o-o-o-o    o o-o-o-o    o-o-o-o-o
		  |     |      |     |    |       |
		o o-w-o o    o o-w o o    o-o-w-o-o
		      | |        |   |
		o o o o-o    o o o-o-o    o o o o o`}

	blackRule = &rule{"intro_rule_black", []string{"intro_black_right", "intro_black_straight", "intro_black_short"}, `
		o b-o-o o    o-b-o-o o    o b-o-o o
		  |   |      |     |        |   |
		o o o o-o    o-o o o-o    o o-o o-o
		  |     |      |     |        |   |
		o o-o-o-o    o o-o-o-o    o o o-o-o`}
)

// pearlRules returns the rules in one short paragraph, and the pictures for the two kinds of pearl.
func pearlRules(w Words) []text.Block {
	return []text.Block{paragraph(w.Get("daily_rules")), whiteRule.figures(w), blackRule.figures(w)}
}

// RuleStrip returns the whole game in three pictures with a sentence each, for a sheet that stands alone.
func RuleStrip(w Words) []text.Figure {
	figure := func(r *rule, label string) text.Figure {
		return w.figure([]text.Span{{Text: w.Get(label)}}, r.diagram(0))
	}
	return []text.Figure{figure(visitRule, "strip_loop"), figure(whiteRule, "strip_white"), figure(blackRule, "strip_black")}
}

func (r *rule) figures(w Words) text.Block {
	row := text.Block{Kind: text.Figures}
	verdict, lead := text.Right, "intro_right"
	for i, label := range r.captions {
		figure := w.figure(caption(w.Get(lead), w.Get(label)), r.diagram(i))
		figure.Verdict = verdict
		row.Figures = append(row.Figures, figure)
		verdict, lead = text.Wrong, "intro_wrong"
	}
	return row
}

// diagram returns one of the rule's pictures.
func (r *rule) diagram(index int) (d teach.Diagram) {
	var rows []string
	for y, line := range strings.Split(strings.ReplaceAll(r.art, "\t", ""), "\n")[1:] {
		line = (line + strings.Repeat(" ", len(r.captions)*artPitch))[index*artPitch:][:artWidth]
		if y%2 == 0 {
			rows = append(rows, strings.NewReplacer("o", ".", "-", "", " ", "").Replace(line))
		}
		for x, letter := range line {
			if letter == '-' || letter == '|' {
				from, to := engine.Dot{Row: y / 2, Col: x / 2}, engine.Dot{Row: (y + 1) / 2, Col: (x + 1) / 2}
				d.Found.Lines = append(d.Found.Lines, engine.Edge{From: from, To: to})
			}
		}
	}
	d.Puzzle, _ = engine.NewPuzzle(rows...) // a test holds each picture to the engine
	return d
}
