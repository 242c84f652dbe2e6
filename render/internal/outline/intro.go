package outline

import (
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/slice"
	"pearlbook/engine/teach"
	"pearlbook/layouts"
)

// intro returns the text before a book's puzzles, which may be none. It starts with the chapter's title, a heading of level 1.
func (o *Outline) intro() []text.Block {
	title := []text.Block{{Kind: text.Heading, Level: 1, Text: []text.Span{{Text: o.Get("introduction")}}}}
	switch {
	case !o.Spec.Intro.BuiltIn:
		blocks := o.read(o.Spec.Page(o.Spec.Intro.Markdown))
		if len(blocks) == 0 || blocks[0].Kind == text.Heading && blocks[0].Level == 1 {
			return blocks
		}
		return append(title, blocks...)
	case o.isShort():
		return slices.Concat(title,
			o.topic("intro_short_what_heading", o.text("intro_short_what")),
			o.topic("intro_short_rules_heading", o.rules()),
			o.topic("intro_short_start_heading", append(o.text("intro_short_start"), o.marks()...)),
			o.topic("intro_short_help_heading", o.help()))
	}
	return slices.Concat(title,
		o.topic("intro_what_heading", o.text("intro_what")),
		o.topic("intro_rules_heading", o.rules()),
		o.topic("intro_example_heading", o.example(teach.Example())),
		o.lessons(),
		o.topic("intro_levels_heading", o.levels()),
		o.topic("intro_help_heading", o.help()),
		o.topic("intro_history_heading", o.text("intro_history")))
}

func (w Words) isShort() bool { return w.Spec.Design.Intro == "short" }

// ownKey returns the key of a label that each of the two intros words in its own way.
func (o *Outline) ownKey(key string) string {
	if o.isShort() {
		return strings.Replace(key, "intro_", "intro_short_", 1)
	}
	return key
}

// topic returns blocks under a heading, unless there are none.
func (o *Outline) topic(key string, blocks []text.Block) []text.Block {
	if heading := o.Get(key); heading != "" && len(blocks) > 0 {
		return slices.Insert(blocks, 0, text.Block{Kind: text.Heading, Level: 2, Text: []text.Span{{Text: heading}}})
	}
	return blocks
}

// text returns a label that is written in Markdown.
func (o *Outline) text(key string, pairs ...any) []text.Block {
	return o.read(o.Spec.Markdown("labels."+key, o.fill(key, pairs...), false))
}

// paragraph runs the texts of several labels together.
func (o *Outline) paragraph(keys ...string) []text.Block {
	var spans []text.Span
	for _, key := range keys {
		for _, block := range o.text(key) {
			if block.Kind != text.Paragraph {
				block.Text = []text.Span{{Text: o.Get(key)}}
			}
			spans = append(append(spans, text.Span{Text: " "}), block.Text...)
		}
	}
	if spans == nil {
		return nil
	}
	return []text.Block{{Text: spans[1:]}}
}

func (o *Outline) rules() []text.Block {
	var blocks []text.Block
	for _, rule := range rules {
		figures := rule.figures(o.Words)
		figures.Keep = rule == whiteRule // so that it is seen together with the black one
		blocks = append(append(blocks, kept(o.text(o.ownKey(rule.label)))...), figures)
	}
	return blocks
}

// kept ties each of some blocks to the one after it, and returns them.
func kept(blocks []text.Block) []text.Block {
	for i := range blocks {
		blocks[i].Keep = true
	}
	return blocks
}

// marks explains the marks of difficulty, if captions have them.
func (o *Outline) marks() []text.Block {
	d := o.Spec.Design
	isShown := slices.ContainsFunc(slices.Concat(d.Caption.Lines, d.Caption.Under), func(l layouts.Line) bool { return slices.Contains(l.Fields(), "marks") })
	switch {
	case !isShown && o.Medium != Web:
		return nil
	case d.Marks == "pearls":
		return o.text("intro_levels")
	case d.Marks == "stars" && o.isShort():
		return o.text("intro_short_levels")
	}
	return o.text("intro_levels_" + d.Marks)
}

// levels describes each rating that the book holds, with its sizes.
func (o *Outline) levels() []text.Block {
	var byDensity []string
	blocks := kept(o.marks())
	for _, d := range engine.Difficulties() {
		if entries := rated(o.book, engine.Deduction, d); entries != nil {
			blocks = append(blocks, o.text("intro_"+string(d), "difficulty", text.Escape(o.Difficulty(d)), "sizes", o.sizes(entries))...)
		}
		if rated(o.book, engine.Density, d) != nil {
			byDensity = append(byDensity, o.Difficulty(d))
		}
	}
	if byDensity == nil {
		return blocks
	}
	names, sizes := o.Typeset(o.list(slice.NonEmpty(byDensity...))), o.sizes(rated(o.book, engine.Density, engine.Difficulties()...))
	return append(blocks, o.text("intro_density", "difficulty", text.Escape(names), "sizes", sizes)...)
}

func (o *Outline) help() []text.Block {
	if o.Medium == Web {
		return o.paragraph("web_help_hint")
	}
	var keys []string
	if o.Spec.Hints != 0 {
		keys = append(keys, o.ownKey("intro_help_hints"))
	}
	if !o.Spec.Omit.Answers {
		keys = append(keys, o.ownKey("intro_help_answers"))
	}
	if slices.ContainsFunc(o.book.Entries, func(e book.Entry) bool { return o.Address(&e) != "" }) {
		keys = append(keys, o.ownKey("intro_help_play"))
	}
	return o.paragraph(keys...)
}
