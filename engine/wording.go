package engine

import (
	"maps"
	"strconv"
	"strings"

	"pearlbook/engine/internal/ladder"
)

var english = map[string]string{
	"white":      "white",
	"black":      "black",
	"step_place": "row {row}, column {column}",

	"step_white_on_wall":   "The {white} pearl at {place} is on the wall, so the line runs along it.",
	"step_black_by_wall":   "The {black} pearl at {place} has no room for an arm towards the wall, so one arm points away from it.",
	"step_adjacent_blacks": "The {black} pearls at {place} and {other} are side by side, so each sends an arm away from the other.",
	"step_three_whites":    "The {white} pearl at {place} is the middle of three in a row. A line through all three could not turn beside it, so each is crossed the other way.",
	"step_white_through":   "The line reaches the {white} pearl at {place}, so it carries straight on.",
	"step_black_arm":       "An arm of the {black} pearl at {place} is drawn, so it runs straight for two steps, and no line leaves on the opposite side.",
	"step_only_way":        "The line at {place} has only one way on.",
	"step_dead_end":        "A line into {place} would have no way out, so the loop stays away.",
	"step_white_blocked":   "The {white} pearl at {place} is blocked on one side, so the line goes through it the other way.",
	"step_black_blocked":   "The {black} pearl at {place} cannot run straight for two steps on one side, so that arm points the opposite way.",
	"step_white_turn":      "The line cannot turn on one side of the {white} pearl at {place}, so it must turn on the other.",
	"step_white_no_turn":   "One way through the {white} pearl at {place}, the line could turn on neither side, so it goes the other way.",
	"step_closes_early":    "Joining {place} to {other} would close the loop too early.",
	"step_diagonal_whites": "The {black} pearl at {place} has two {white} pearls diagonally on one side. An arm between them would leave no room for its other arm, so it cannot go there.",
	"step_look_ahead":      "{suppose} Then {outcome}. {conclusion}",
	"step_fork":            "{suppose} Then the line at {end} has two ways on. One way, {outcome}; the other way, {other_outcome}. {conclusion}",
	"step_fork_alike":      "{suppose} Then the line at {end} has two ways on. Either way, {outcome}. {conclusion}",
	"step_search":          "No look-ahead or fork helps here. The line from {place} to {other} was found by search.",

	"step_suppose_line":   "Suppose that a line joins {place} to {other}.",
	"step_suppose_cross":  "Suppose that no line joins {place} to {other}.",
	"step_conclude_cross": "So no line joins them.",
	"step_conclude_line":  "So a line must join them.",
	"step_breaks_line":    "the line is stranded at {place}",
	"step_breaks_loop":    "the loop closes too early at {place}",
	"step_breaks_white":   "the {white} pearl at {place} cannot be obeyed",
	"step_breaks_black":   "the {black} pearl at {place} cannot be obeyed",

	"hint_white_on_wall":   "There is only one way through a {white} pearl on the wall.",
	"hint_black_by_wall":   "A {black} pearl needs room for its arms, and the wall is close.",
	"hint_adjacent_blacks": "Two {black} pearls side by side cannot share an arm.",
	"hint_three_whites":    "One straight line cannot serve three {white} pearls in a row.",
	"hint_white_through":   "A line that reaches a {white} pearl cannot stop or turn there.",
	"hint_black_arm":       "Each arm of a {black} pearl is at least two steps long.",
	"hint_only_way":        "Count the ways on from this end of the line.",
	"hint_dead_end":        "A line could get in here, but could it get out?",
	"hint_white_blocked":   "One side of this {white} pearl gets blocked.",
	"hint_black_blocked":   "On one side, this {black} pearl runs out of room for an arm.",
	"hint_white_turn":      "The line must turn next to this {white} pearl, and only one side can.",
	"hint_white_no_turn":   "Try both ways through this {white} pearl, and look for its turn.",
	"hint_closes_early":    "Two ends of one line come close here. Mind that the loop does not close too early.",
	"hint_diagonal_whites": "See what two diagonal {white} pearls do to this {black} one.",
	"hint_breaks_line":     "Look ahead from here. One choice leaves the line with nowhere to go.",
	"hint_breaks_loop":     "Look ahead from here. One choice closes the loop too early.",
	"hint_breaks_white":    "Look ahead from here. One choice upsets a {white} pearl.",
	"hint_breaks_black":    "Look ahead from here. One choice leaves a {black} pearl no room.",
	"hint_fork":            "Look ahead from here. One choice leads to a fork, where both ways on fail.",
	"hint_search":          "No short argument settles this spot. Try it in pencil, and be ready to go back.",
}

var breachKeys = [...]string{
	lineStranded:   "breaks_line",
	loopTooShort:   "breaks_loop",
	whiteDisobeyed: "breaks_white",
	blackDisobeyed: "breaks_black",
}

// Wording returns the English templates behind [Step.Say] and [Step.Idea], by key.
// A translation keeps the keys, and the names in braces.
func Wording() map[string]string { return maps.Clone(english) }

// Say puts the step into words. Templates that wording lacks are the English ones.
// The zero Step says nothing.
func (s Step) Say(wording map[string]string) string {
	if len(s.Focus) == 0 {
		return ""
	}
	w := phrasebook(wording)
	place, other := w.place(s.Focus[0]), w.place(s.Focus[min(1, len(s.Focus)-1)])
	values := []string{"{place}", place, "{other}", other}
	key := "step_" + s.key()
	if s.WhatIf != nil {
		values = append(values, w.whatIf(*s.WhatIf)...)
		if ways := s.WhatIf.Branches; len(ways) == 2 && w.outcome(ways[0]) == w.outcome(ways[1]) {
			key += "_alike"
		}
	}
	return w.fill(key, values...)
}

// Idea names the step's idea as a hint that gives no line away. Wording is as for [Step.Say].
func (s Step) Idea(wording map[string]string) string {
	key := s.key()
	if s.Rule == ruleNames[ladder.LookAhead] && s.WhatIf != nil {
		key = breachKeys[s.WhatIf.breach]
	}
	return phrasebook(wording).fill("hint_" + key)
}

func (s Step) key() string { return strings.ReplaceAll(s.Rule, "-", "_") }

type phrasebook map[string]string

func (w phrasebook) template(key string) string {
	if template, ok := w[key]; ok {
		return template
	}
	return english[key]
}

// fill returns a template with its placeholders replaced. Values come in pairs.
func (w phrasebook) fill(key string, values ...string) string {
	text := w.template(key)
	values = append(values, "{white}", w.template("white"), "{black}", w.template("black"))
	for i := 0; i < len(values); i += 2 {
		text = strings.ReplaceAll(text, values[i], values[i+1])
	}
	return text
}

func (w phrasebook) place(d Dot) string {
	return w.fill("step_place", "{row}", strconv.Itoa(d.Row+1), "{column}", strconv.Itoa(d.Col+1))
}

func (w phrasebook) outcome(whatIf WhatIf) string {
	return w.fill("step_"+breachKeys[whatIf.breach], "{place}", w.place(whatIf.End))
}

// whatIf returns the placeholders that tell a what-if, each followed by its value.
func (w phrasebook) whatIf(whatIf WhatIf) []string {
	suppose, conclude := "step_suppose_cross", "step_conclude_line"
	if whatIf.AsLine {
		suppose, conclude = "step_suppose_line", "step_conclude_cross"
	}
	first, second := whatIf, whatIf
	if len(whatIf.Branches) == 2 {
		first, second = whatIf.Branches[0], whatIf.Branches[1]
	}
	return []string{
		"{suppose}", w.fill(suppose, "{place}", w.place(whatIf.Edge.From), "{other}", w.place(whatIf.Edge.To)),
		"{end}", w.place(whatIf.End),
		"{outcome}", w.outcome(first),
		"{other_outcome}", w.outcome(second),
		"{conclusion}", w.fill(conclude),
	}
}
