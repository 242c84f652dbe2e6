package engine

import (
	"maps"
	"strconv"
	"strings"

	"pearlbook/engine/internal/ladder"
)

// english holds every template: those of the rules, and the parts that they share.
var english = withRules(map[string]string{
	"white":      "white",
	"black":      "black",
	"step_place": "row {row}, column {column}",

	"step_fork_alike": "{suppose} Then the line at {end} has two ways on. Either way, {outcome}. {conclusion}",

	"step_suppose_line":   "Suppose that a line joins {place} to {other}.",
	"step_suppose_cross":  "Suppose that no line joins {place} to {other}.",
	"step_conclude_cross": "So no line joins them.",
	"step_conclude_line":  "So a line must join them.",
	"step_breaks_line":    "the line is stranded at {place}",
	"step_breaks_loop":    "the loop closes too early at {place}",
	"step_breaks_white":   "the {white} pearl at {place} cannot be obeyed",
	"step_breaks_black":   "the {black} pearl at {place} cannot be obeyed",

	"hint_breaks_line":  "Look ahead from here. One choice leaves the line with nowhere to go.",
	"hint_breaks_loop":  "Look ahead from here. One choice closes the loop too early.",
	"hint_breaks_white": "Look ahead from here. One choice upsets a {white} pearl.",
	"hint_breaks_black": "Look ahead from here. One choice leaves a {black} pearl no room.",
})

func withRules(templates map[string]string) map[string]string {
	for _, t := range ladder.Techniques {
		templates["step_"+ruleKey(t.Name)] = t.Sentence
		templates["title_"+ruleKey(t.Name)] = t.Title
		if t.Hint != "" {
			templates["hint_"+ruleKey(t.Name)] = t.Hint
		}
	}
	return templates
}

// ruleKey returns a rule's name as the keys of templates spell it.
func ruleKey(name string) string { return strings.ReplaceAll(name, "-", "_") }

var breakKeys = map[Break]string{
	"":             "breaks_line",
	StrandedLine:   "breaks_line",
	EarlyLoop:      "breaks_loop",
	WhiteDisobeyed: "breaks_white",
	BlackDisobeyed: "breaks_black",
}

// Wording returns the English templates behind [Step.Say] and [Step.Idea], by key.
// A translation keeps the keys, and the names in braces.
func Wording() map[string]string { return maps.Clone(english) }

// Say puts the step into words. Templates that wording lacks are the English ones.
// The zero Step says nothing.
func (s Step) Say(wording map[string]string) string {
	if len(s.Focus) == 0 {
		return s.text
	}
	w := phrasebook(wording)
	place, other := w.place(s.Focus[0]), w.place(s.Focus[min(1, len(s.Focus)-1)])
	values := []string{"{place}", place, "{other}", other}
	key := "step_" + ruleKey(s.Rule)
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
	key := ruleKey(s.Rule)
	if s.technique().Hint == "" && s.WhatIf != nil {
		key = breakKeys[s.WhatIf.Break]
	}
	return phrasebook(wording).fill("hint_" + key)
}

// Title names the step's technique in a few words, for a caption. Wording is as for [Step.Say].
func (s Step) Title(wording map[string]string) string {
	return phrasebook(wording).fill("title_" + ruleKey(s.Rule))
}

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
	return w.fill("step_"+breakKeys[whatIf.Break], "{place}", w.place(whatIf.End))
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
