package outline

import (
	"maps"
	"slices"
	"strings"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/slice"
	"pearlbook/engine/teach"
)

// hints says once what every hint would repeat: how to read a window, and each technique's idea.
func (o *Outline) hints() Part {
	part := Part{Kind: Hints, Anchor: "hints", Title: o.Get("hints"), SizeKey: "layout"}
	note, hasRuns, hasEnds := []string{"hints_note", "hints_note_map"}, false, false
	for _, tile := range o.tiles(Hint, o.book.Entries) {
		runs := o.Spec.Hints.Quota().Runs(tile.Entry.Hints)
		tile.Of = len(slices.Concat(runs...))
		for i, run := range runs {
			for j, hint := range run {
				tile.Hint, tile.Nth = hint, tile.Nth+1
				tile.Step, tile.Technique = o.hintNumber(i+1, j+1, len(run)), o.technique(tile)
				part.Tiles = append(part.Tiles, tile)
				hasRuns, hasEnds = hasRuns || j > 0, hasEnds || tile.Diagram().Joined != nil
			}
		}
	}
	if hasEnds {
		note = append(note, "hints_note_ends")
	}
	if hasRuns {
		note = append(note, "hints_note_runs")
	}
	part.Text = o.paragraph(note...)
	hinted := o.hintedSteps()
	for _, t := range engine.Techniques() { // from the simplest
		for _, broken := range slices.Sorted(maps.Keys(hinted[t.Name])) {
			part.Text = append(part.Text, text.Block{Text: o.keyEntry(hinted[t.Name][broken])})
		}
	}
	return part
}

// hintNumber says which of its puzzle's hints a window starts, after the first, and its place in a run of several steps.
func (w Words) hintNumber(run, step, steps int) string {
	var parts []string
	if run > 1 && step == 1 {
		parts = append(parts, w.Get("hints_later", "number", run))
	}
	if steps > 1 {
		parts = append(parts, w.Get("hints_run_step", "step", step, "steps", steps))
	}
	return strings.Join(slice.NonEmpty(parts...), ",\u00a0")
}

// technique names a hint's step. On a tablet the head of the chapter is out of sight, so a page of a few windows gives the idea too.
func (o *Outline) technique(t Tile) string {
	const fewWindows = 4
	if o.Medium == Tablet && t.Of <= fewWindows {
		return text.Plain(o.keyEntry(t.Hint.Deduction))
	}
	return o.HintCaption(t.Hint.Deduction)
}

// The captions of a look-ahead that has no name of its own.
var breakCaptions = map[engine.Break]string{
	engine.StrandedLine:   "hints_breaks_line",
	engine.EarlyLoop:      "hints_breaks_loop",
	engine.WhiteDisobeyed: "hints_breaks_white",
	engine.BlackDisobeyed: "hints_breaks_black",
}

// breakOf returns how a plain look-ahead breaks a rule, and for any other step nothing.
func breakOf(step engine.Step) engine.Break {
	if step.Rule != teach.LookAhead || step.WhatIf == nil {
		return ""
	}
	return step.WhatIf.Break
}

// HintCaption names the technique of a hint's step.
func (w Words) HintCaption(step engine.Step) string {
	if key, ok := breakCaptions[breakOf(step)]; ok {
		return w.Get(key)
	}
	if _, closes := step.Closing(); closes {
		return w.Get("hints_one_path")
	}
	return w.title(step)
}

func (w Words) keyEntry(step engine.Step) []text.Span {
	return caption(w.Get("hints_key_lead", "title", w.HintCaption(step)), w.Typeset(step.Idea(w.Spec.Labels)))
}

// hintedSteps returns a step for each caption among a book's hints: by its technique, and then by [breakOf].
func (o *Outline) hintedSteps() map[string]map[engine.Break]engine.Step {
	steps := map[string]map[engine.Break]engine.Step{}
	for i := range o.book.Entries {
		for _, h := range slices.Concat(o.Spec.Hints.Quota().Runs(o.book.Entries[i].Hints)...) {
			if steps[h.Rule] == nil {
				steps[h.Rule] = map[engine.Break]engine.Step{}
			}
			steps[h.Rule][breakOf(h.Deduction)] = h.Deduction
		}
	}
	return steps
}
