package prose

import (
	"cmp"
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
)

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
	return []Span{{Text: lead, Bold: true}, {Text: " " + text}}
}

// levels describes each rating that the book holds, with its sizes.
func (a *almanac) levels() []Block {
	rated := map[engine.Rating][]book.Entry{} // one of each size
	for _, e := range a.book.Entries {
		rating := engine.Rating{Difficulty: e.Rating.Difficulty, Basis: e.Rating.Basis}
		if !slices.ContainsFunc(rated[rating], func(seen book.Entry) bool { return seen.Puzzle.Size() == e.Puzzle.Size() }) {
			rated[rating] = append(rated[rating], e)
		}
	}
	blocks := a.text("intro_levels")
	for _, d := range engine.Difficulties() {
		if entries := rated[engine.Rating{Difficulty: d, Basis: engine.Deduction}]; entries != nil {
			blocks = append(blocks, a.text("intro_"+string(d), "sizes", a.Sizes(entries))...)
		}
	}
	var names []string
	var entries []book.Entry
	for _, d := range engine.Difficulties() {
		if band := rated[engine.Rating{Difficulty: d, Basis: engine.Density}]; band != nil {
			names, entries = append(names, a.Difficulty(d)), append(entries, band...)
		}
	}
	if names != nil {
		blocks = append(blocks, a.text("intro_density", "difficulty", a.List(names), "sizes", a.Sizes(entries))...)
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
