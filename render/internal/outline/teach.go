package outline

import (
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
)

// mostExampleRuns is how many pictures the worked example shows before its finished loop.
const mostExampleRuns = 8

// example follows a solve from the empty board and leaves no step out, so that every mark
// in a picture has its reason in that picture or an earlier one.
func (o *Outline) example(r engine.Record) []text.Block {
	row := text.Block{Kind: text.Figures}
	add := func(said string, diagrams ...teach.Diagram) {
		row.Figures = append(row.Figures, o.figure(caption(strconv.Itoa(len(row.Figures)+1)+".", said), diagrams...))
	}
	add(o.Get("intro_example_start"), teach.Diagram{Puzzle: r.Puzzle})
	runs, done := teach.Stretches(r.Steps), 0
	for _, run := range runs[:min(len(runs), mostExampleRuns)] {
		step := teach.Merge(run)
		said, lettered := step.SayLettered(o.Spec.Labels)
		if len(run) > 1 {
			said += " " + o.fill("intro_example_likewise")
		}
		add(o.Typeset(said), teach.Moment(r.Puzzle, r.Steps[:done], step, lettered)...)
		done += len(run)
	}
	add(o.Get("intro_example_end"), teach.Answer(r))
	return append(o.text("intro_example"), row)
}

// lessons teaches the general rule of each of the book's rungs, and each technique that its hints name. There is a topic each
// for the easy moves, for the ways of reasoning beyond them, and for the look-aheads that have names, which build on the plain one.
func (o *Outline) lessons() []text.Block {
	var moves, reasoning, patterns []text.Block
	hinted, top, opening := o.hintedSteps(), 0, []string{"intro_lessons"}
	for _, e := range o.book.Entries {
		if e.Rating.Basis == engine.Density {
			e.Rating.Difficulty = e.Hint.Rung
		}
		top = max(top, rung(e.Rating.Difficulty))
	}
	for _, t := range engine.Techniques() {
		if isNeeded := t.Defines && rung(t.Rung) <= top || hinted[t.Name] != nil; !isNeeded {
			continue
		}
		lesson, isPictured := teach.LessonOf(t.Name)
		if isPictured && lesson.Step().WhatIf != nil {
			opening = []string{"intro_lessons", "intro_lessons_trail"}
		}
		switch {
		case !isPictured:
			reasoning = append(reasoning, text.Block{Text: o.keyEntry(engine.Step{Rule: t.Name})})
		case t.Rung == engine.Easy:
			moves = append(moves, o.lesson(lesson, ""))
		case t.Defines, lesson.Step().WhatIf == nil:
			reasoning = append(reasoning, o.lesson(lesson, ""))
		default:
			patterns = append(patterns, o.lesson(lesson, ""))
		}
	}
	topic := func(heading string, lessons []text.Block, opening ...string) []text.Block {
		if lessons == nil {
			return nil
		}
		return o.topic(heading, append(o.paragraph(opening...), lessons...))
	}
	return slices.Concat(
		topic("intro_moves_heading", moves, "intro_moves"),
		topic("intro_lessons_heading", reasoning, opening...),
		topic("intro_patterns_heading", patterns, "intro_patterns"))
}

// rung returns a difficulty's place on the ladder, from 0.
func rung(d engine.Difficulty) int { return slices.Index(engine.Difficulties(), d) }

// lesson gives a technique's title, unless that is the heading above it, its idea, and an instance in words and pictures.
func (o *Outline) lesson(l teach.Lesson, heading string) text.Block {
	var spans []text.Span
	step := l.Step()
	if title := o.title(step); !strings.EqualFold(title, heading) {
		spans = []text.Span{{Text: title, Bold: true}, {Text: "\n"}}
	}
	name := strings.ReplaceAll(step.Rule, "-", "_")
	idea := "intro_lesson_" + name
	if step.Technique().Defines {
		idea = "intro_lesson_" + string(step.Rung)
	}
	for _, block := range o.paragraph(idea) {
		spans = slices.Concat(spans, block.Text, []text.Span{{Text: "\n"}})
	}
	said, lettered := step.SayLettered(o.Spec.Labels)
	if note := o.Spec.Labels["intro_note_"+name]; note != "" { // on what only this picture has
		said += " " + note
	}
	figure := o.figure(append(spans, text.Span{Text: o.Typeset(said)}), teach.Moment(l.Puzzle, l.Steps[:l.Index], step, lettered)...)
	return text.Block{Kind: text.Figures, Figures: []text.Figure{figure}}
}

// openingLesson returns the lesson that opens a section of one technique below its title, or nothing for a name that has none.
func (o *Outline) openingLesson(technique, title string) []text.Block {
	lesson, ok := teach.LessonOf(technique)
	if !ok {
		return nil
	}
	blocks := []text.Block{o.lesson(lesson, title)}
	if lesson.Step().WhatIf != nil && (!o.Spec.Intro.BuiltIn || o.isShort()) { // the full intro explains these marks
		blocks = append(blocks, o.paragraph("intro_lessons_trail")...)
	}
	return blocks
}
