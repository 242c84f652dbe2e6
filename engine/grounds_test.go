package engine

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestGroundsAreWhereTheRuleLooks(t *testing.T) {
	p := puzzleToSolve(t, "..... ..... ..b.. ..... .w...")
	black, white, down := []Dot{{2, 2}}, []Dot{{4, 1}}, []Edge{{Dot{2, 2}, Dot{3, 2}}}
	lookAhead := &WhatIf{Edge: Edge{Dot{0, 0}, Dot{0, 1}}, End: Dot{0, 4}}
	for _, c := range []struct {
		step Step
		want string // each edge as the row and column of its two dots
	}{
		{Step{}, ""},
		{Step{Rule: "black-arm", Focus: black}, ""},
		{Step{Rule: "only-way", Focus: []Dot{{0, 0}}}, "00-01 00-10"},
		{Step{Rule: "white-blocked", Focus: white}, "31-41 40-41 41-42"},
		{Step{Rule: "white-turn", Focus: white}, "30-31 30-40 31-32 31-41 32-42 40-41 41-42"},
		{Step{Rule: "black-blocked", Focus: black, Lines: down}, "02-12 12-22 22-32 32-42"},
		{Step{Rule: "look-ahead", Focus: []Dot{{0, 0}, {0, 1}}, WhatIf: lookAhead}, "00-01 00-10 01-02 01-11 03-04 04-14"},
	} {
		var got []string
		for _, e := range c.step.Grounds(p) {
			got = append(got, fmt.Sprintf("%d%d-%d%d", e.From.Row, e.From.Col, e.To.Row, e.To.Col))
		}
		slices.Sort(got)
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %s, want %s", c.step.Rule, got, c.want)
		}
	}
}
