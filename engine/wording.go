package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/ladder"
)

// english holds every template: those of the rules, and the parts that they share.
var english = withRules(map[string]string{
	"white":      "white",
	"black":      "black",
	"step_place": "row {row}, column {column}",
	"step_up":    "upwards",
	"step_right": "to the right",
	"step_down":  "downwards",
	"step_left":  "to the left",

	"step_fork_alike": "{suppose} Then the line at {end} has two ways on. Either way, {outcome}. {conclusion}",
	"step_in_out_line": "From square to square, the side changes across a line but not across a cross. " +
		"Just one of the squares between {place} and {other} is inside, so a line parts them.",

	"step_suppose_line":   "Suppose that a line leaves {place} {direction}.",
	"step_suppose_cross":  "Suppose that no line leaves {place} {direction}.",
	"step_conclude_cross": "So no line goes that way.",
	"step_conclude_line":  "So a line must go that way.",
	"step_breaks_line":    "the line is stranded at {place}",
	"step_breaks_loop":    "the loop closes too early at {place}",
	"step_breaks_white":   "the {white} pearl at {place} cannot be obeyed",
	"step_breaks_black":   "the {black} pearl at {place} cannot be obeyed",

	"hint_breaks_line":  "One choice leaves the line with nowhere to go.",
	"hint_breaks_loop":  "One choice closes the loop too early.",
	"hint_breaks_white": "One choice leaves a {white} pearl no way through, or no turn.",
	"hint_breaks_black": "One choice leaves a {black} pearl no room for its arms.",
})

func withRules(all map[string]string) map[string]string {
	for _, t := range ladder.Techniques {
		all["step_"+ruleKey(t.Name)], all["title_"+ruleKey(t.Name)] = t.Sentence, t.Title
		if t.Hint != "" {
			all["hint_"+ruleKey(t.Name)] = t.Hint
		}
	}
	return all
}

// ruleKey returns a rule's name as the keys of templates spell it.
func ruleKey(name string) string { return strings.ReplaceAll(name, "-", "_") }

var breakKeys = map[Break]string{
	StrandedLine:   "breaks_line",
	EarlyLoop:      "breaks_loop",
	WhiteDisobeyed: "breaks_white",
	BlackDisobeyed: "breaks_black",
}

// Wording returns the English templates behind [Step.Say], [Step.Title] and [Step.Idea], by key.
// A translation keeps the keys, and the names in braces.
func Wording() map[string]string { return maps.Clone(english) }

// Say puts the step into words, and names dots by row and column. Templates that wording
// lacks are the English ones. The zero Step says nothing.
func (s Step) Say(wording map[string]string) string { return (&stepWriter{wording: wording}).say(s) }

// SayLettered is [Step.Say] for text beside a picture: it names dots by letters, in the order in
// which it comes to them. The dot at index i of lettered is called Letter(i).
func (s Step) SayLettered(wording map[string]string) (text string, lettered []Dot) {
	w := stepWriter{wording: wording, usesLetters: true}
	text = w.say(s)
	return text, w.lettered
}

// String says in English which rule breaks, and where.
func (c Contradiction) String() string {
	return new(stepWriter).fill("step_"+breakKeys[c.Break], c.At, c.At, nil)
}

// Letter returns the name of a lettered dot: A for index 0, B for 1, and so on up to Z.
func Letter(index int) string { return string(rune('A' + index)) }

// Title names the step's technique in a few words. Wording is as for [Step.Say].
func (s Step) Title(wording map[string]string) string {
	return (&stepWriter{wording: wording}).phrase("title_" + ruleKey(s.Rule))
}

// Idea names the step's idea as a hint that gives no line away. Wording is as for [Step.Say].
func (s Step) Idea(wording map[string]string) string {
	key := ruleKey(s.Rule)
	if s.technique().Hint == "" && s.WhatIf != nil {
		key = s.WhatIf.breakKey()
	}
	return (&stepWriter{wording: wording}).phrase("hint_" + key)
}

// breakKey gives a what-if that does not say how it breaks, as a caller's own may not, a stranded line.
func (w *WhatIf) breakKey() string { return breakKeys[cmp.Or(w.Break, StrandedLine)] }

// A stepWriter fills in templates.
type stepWriter struct {
	wording     map[string]string
	usesLetters bool  // to name dots, in place of rows and columns
	lettered    []Dot // those that have been named so far
}

func (w *stepWriter) say(s Step) string {
	if len(s.Focus) == 0 {
		return ""
	}
	key := "step_" + ruleKey(s.Rule)
	if s.WhatIf.breaksAlike() {
		key += "_alike"
	}
	if s.Walk != nil && s.Lines != nil {
		key += "_line"
	}
	return w.fill(key, s.Focus[0], s.Focus[min(1, len(s.Focus)-1)], s.WhatIf)
}

// breaksAlike reports whether a what-if is a fork whose branches break the same rule at the same dot.
func (w *WhatIf) breaksAlike() bool {
	return w != nil && len(w.Branches) == 2 && w.Branches[0].Break == w.Branches[1].Break && w.Branches[0].End == w.Branches[1].End
}

func (w *stepWriter) template(key string) string {
	if template, ok := w.wording[key]; ok {
		return template
	}
	return english[key]
}

// phrase returns a template that names no dot.
func (w *stepWriter) phrase(key string) string { return w.fill(key, Dot{}, Dot{}, nil) }

// fill returns a template about two dots and perhaps a what-if. It works out only the placeholders
// that the template holds, and from left to right, since naming a dot gives it a letter.
func (w *stepWriter) fill(key string, place, other Dot, whatIf *WhatIf) string {
	return diag.Fill(w.template(key), func(name string) (string, bool) {
		switch name {
		case "white", "black":
			return w.template(name), true
		case "place":
			return w.name(place), true
		case "other":
			return w.name(other), true
		case "direction":
			return w.direction(place, other), true
		}
		return w.whatIfValue(name, place, whatIf)
	})
}

// whatIfValue gives the placeholders that tell a what-if, if there is one, starting from a dot.
func (w *stepWriter) whatIfValue(name string, place Dot, whatIf *WhatIf) (string, bool) {
	if whatIf == nil {
		return "", false
	}
	suppose, conclude := "step_suppose_cross", "step_conclude_line"
	if whatIf.AsLine {
		suppose, conclude = "step_suppose_line", "step_conclude_cross"
	}
	way := whatIf // the one that a placeholder speaks of
	name, isOther := strings.CutPrefix(name, "other_")
	if len(whatIf.Branches) == 2 {
		way = &whatIf.Branches[0]
		if isOther {
			way = &whatIf.Branches[1]
		}
	}
	switch name {
	case "suppose":
		from, to := whatIf.Edge.leaving(place)
		return w.fill(suppose, from, to, nil), true
	case "end":
		return w.name(whatIf.End), true
	case "way":
		return w.direction(way.Edge.leaving(whatIf.End)), true
	case "outcome":
		return w.fill("step_"+way.breakKey(), way.End, way.End, nil), true
	case "conclusion":
		return w.phrase(conclude), true
	}
	return "", false
}

// name returns what the text calls a dot.
func (w *stepWriter) name(d Dot) string {
	if !w.usesLetters {
		text := strings.ReplaceAll(w.template("step_place"), "{row}", strconv.Itoa(d.Row+1))
		return strings.ReplaceAll(text, "{column}", strconv.Itoa(d.Col+1))
	}
	if !slices.Contains(w.lettered, d) {
		w.lettered = append(w.lettered, d)
	}
	return Letter(slices.Index(w.lettered, d))
}

// direction names the way from a dot to its neighbour.
func (w *stepWriter) direction(from, to Dot) string {
	switch {
	case to.Row < from.Row:
		return w.template("step_up")
	case to.Row > from.Row:
		return w.template("step_down")
	case to.Col < from.Col:
		return w.template("step_left")
	}
	return w.template("step_right")
}

// leaving returns an edge's ends, with a dot first if it is one of them.
func (e Edge) leaving(d Dot) (from, to Dot) {
	if e.To == d {
		return e.To, e.From
	}
	return e.From, e.To
}
