package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/render/internal/board"
)

// Ladder lists the difficulties from the lowest.
var Ladder = []engine.Difficulty{engine.Easy, engine.Medium, engine.Hard, engine.Expert, engine.Beyond}

// Intro returns the text before a book's puzzles, which may be none. It starts with
// the chapter's title, a heading of level 1.
func Intro(b *book.Book) ([]Block, error) {
	w := Words{b.Spec}
	title := Block{Kind: Heading, Level: 1, Text: []Span{{Text: w.Get("introduction")}}}
	if b.Intro.BuiltIn {
		a := &almanac{Words: w, book: b, blocks: []Block{title}}
		a.write()
		return a.blocks, a.err
	}
	path, markdown := b.Intro.Markdown.Path, string(b.Intro.Markdown.Data)
	blocks, err := Parse(markdown, b.Language)
	if len(blocks) > 0 && (blocks[0].Kind != Heading || blocks[0].Level > 1 || len(blocks[0].Text) == 0) {
		blocks = slices.Insert(blocks, 0, title)
	}
	return blocks, relocate(err, func(p book.Place) book.Place { return book.PlaceIn(path, markdown, p.Line, 0) })
}

// almanac writes the built-in intro.
type almanac struct {
	Words
	book   *book.Book
	blocks []Block
	err    error // the first label that could not be read
}

func (a *almanac) write() {
	a.topic("intro_what_heading", a.text("intro_what"))
	a.topic("intro_rules_heading", a.rules())
	a.topic("intro_example_heading", a.example())
	a.topic("intro_lessons_heading", a.lessons())
	a.topic("intro_levels_heading", a.levels())
	a.topic("intro_help_heading", a.help())
	a.topic("intro_history_heading", a.text("intro_history"))
}

// topic adds blocks under a heading, unless there are none.
func (a *almanac) topic(key string, blocks []Block) {
	if heading := a.Get(key); heading != "" && len(blocks) > 0 {
		a.blocks = append(a.blocks, Block{Kind: Heading, Level: 2, Text: []Span{{Text: heading}}})
	}
	a.blocks = append(a.blocks, blocks...)
}

func (a *almanac) text(key string, pairs ...any) []Block {
	blocks, err := a.Markdown("labels."+key, a.fill(key, pairs...))
	a.err = cmp.Or(a.err, err)
	return blocks
}

// paragraph runs the texts of several labels together.
func (a *almanac) paragraph(keys ...string) []Block {
	var spans []Span
	for _, key := range keys {
		for _, block := range a.text(key) {
			if block.Kind != Paragraph {
				block.Text = []Span{{Text: a.Get(key)}}
			}
			spans = append(append(spans, Span{Text: " "}), block.Text...)
		}
	}
	if spans == nil {
		return nil
	}
	return []Block{{Text: spans[1:]}}
}

func (a *almanac) rules() []Block {
	var blocks []Block
	for _, rule := range rules {
		blocks = append(append(blocks, a.text(rule.label)...), rule.figures(a.Words))
	}
	return blocks
}

func caption(lead, text string) []Span {
	return []Span{{Text: lead, Bold: true}, {Text: text}}
}

// exampleSteps is how many steps the worked example shows before its finished loop.
const exampleSteps = 5

func (a *almanac) example() []Block {
	r := a.book.Example
	if len(r.Steps) == 0 {
		return nil
	}
	row := Block{Kind: Figures}
	add := func(d board.Diagram, text string) {
		row.Figures = append(row.Figures, Figure{Diagram: d, Caption: caption(strconv.Itoa(len(row.Figures)+1)+".", " "+text)})
	}
	if len(r.Steps) < exampleSteps {
		add(board.Diagram{Puzzle: r.Puzzle}, a.Get("intro_example_start"))
	}
	for _, index := range highlights(r.Steps, exampleSteps) {
		add(board.Moment(r, index), a.Typeset(r.Steps[index].Say(a.Spec.Labels)))
	}
	add(board.Answer(r), a.Get("intro_example_end"))
	return append(a.text("intro_example"), row)
}

// highlights picks up to n steps that tell the story of a solve: the first, and then
// from each stretch of the rest the one that teaches most. A rule not yet shown
// teaches more than a repeated one, and a step with many lines more than one with few.
func highlights(steps []engine.Step, n int) []int {
	picked, shown := []int{0}, map[string]bool{steps[0].Rule: true}
	worth := func(i int) int {
		if shown[steps[i].Rule] {
			return min(len(steps[i].Lines), 4)
		}
		return 5 + len(steps[i].Lines)
	}
	rest, stretches := len(steps)-1, min(n, len(steps))-1
	for s := range stretches {
		best := 1 + s*rest/stretches
		for i := best; i < 1+(s+1)*rest/stretches; i++ {
			if worth(i) > worth(best) {
				best = i
			}
		}
		picked, shown[steps[best].Rule] = append(picked, best), true
	}
	return picked
}

func (a *almanac) lessons() []Block {
	var blocks []Block
	opening := []string{"intro_lessons"}
	for _, r := range a.book.Lessons {
		key := r.KeyStep()
		step := r.Steps[key]
		if step.WhatIf != nil {
			opening = []string{"intro_lessons", "intro_lessons_trail"}
		}
		figure := Figure{Diagram: board.Moment(r, key)}
		for _, idea := range a.paragraph("intro_lesson_" + string(step.Rung)) {
			figure.Caption = slices.Concat(idea.Text, []Span{{Text: "\n"}})
		}
		figure.Caption = append(figure.Caption, Span{Text: a.Typeset(step.Say(a.Spec.Labels)), Italic: true})
		blocks = append(blocks, Block{Kind: Figures, Figures: []Figure{figure}})
	}
	if blocks == nil {
		return nil
	}
	return append(a.paragraph(opening...), blocks...)
}

// levels describes each rating that the book holds, with its sizes.
func (a *almanac) levels() []Block {
	rated := map[engine.Rating][]book.Entry{}
	for _, e := range a.book.Entries {
		rating := engine.Rating{Difficulty: e.Rating.Difficulty, Basis: e.Rating.Basis}
		rated[rating] = append(rated[rating], e)
	}
	blocks := a.text("intro_levels")
	for _, d := range Ladder {
		if entries := rated[engine.Rating{Difficulty: d, Basis: engine.Deduction}]; entries != nil {
			blocks = append(blocks, a.text("intro_"+string(d), "sizes", a.Sizes(entries))...)
		}
	}
	var names []string
	var entries []book.Entry
	for _, d := range Ladder {
		if band := rated[engine.Rating{Difficulty: d, Basis: engine.Density}]; band != nil {
			names, entries = append(names, a.Difficulty(d)), append(entries, band...)
		}
	}
	if names != nil {
		blocks = append(blocks, a.text("intro_density", "difficulty", strings.Join(names, ", "), "sizes", a.Sizes(entries))...)
	}
	return blocks
}

func (a *almanac) help() []Block {
	var keys []string
	if a.Spec.Hints {
		keys = append(keys, "intro_help_hints")
	}
	keys = append(keys, "intro_help_answers")
	if a.Spec.PlayURL != "" {
		keys = append(keys, "intro_help_play")
	}
	return a.paragraph(keys...)
}
