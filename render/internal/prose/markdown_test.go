package prose

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pearlbook/book"
)

// outline writes blocks on one line, with <b> and <i> for their styles.
func outline(blocks []Block) string {
	var parts []string
	for _, b := range blocks {
		var text strings.Builder
		for _, span := range b.Text {
			if span.Italic {
				span.Text = "<i>" + span.Text + "</i>"
			}
			if span.Bold {
				span.Text = "<b>" + span.Text + "</b>"
			}
			text.WriteString(span.Text)
		}
		for i, item := range b.Items {
			marker := "•"
			if b.Ordered {
				marker = fmt.Sprint(b.Start+i, ".")
			}
			fmt.Fprintf(&text, "[%s %s]", marker, outline(item))
		}
		lead := map[Kind]string{Heading: fmt.Sprint("H", b.Level, " "), Divider: "DIVIDER", Figures: fmt.Sprint(len(b.Figures), " FIGURES")}
		parts = append(parts, lead[b.Kind]+text.String())
	}
	return strings.Join(parts, " ¶ ")
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ markdown, want string }{
		{"", ""},
		{"one\nline\n\ntwo", "one line ¶ two"},
		{"one\r\nline\r\n\r\ntwo\r\n", "one line ¶ two"},
		{"hard  \nbreak\\\nagain", "hard\nbreak\nagain"},
		{"# One\n### Three ###\nTwo\n---\ntext", "H1 One ¶ H3 Three ¶ H2 Two ¶ text"},
		{"#hashtag", "#hashtag"},
		{"*a* _b_ **c** ***d***", "<i>a</i> <i>b</i> <b>c</b> <b><i>d</i></b>"},
		{"**bold *both* bold**", "<b>bold </b><b><i>both</i></b><b> bold</b>"},
		{"2 * 3 * 4, snake_case_name, *open", "2 * 3 * 4, snake_case_name, *open"},
		{`\*not\* &amp; &copy; &#65; &nosuch;`, "*not* & © A &nosuch;"},
		{"- a\n- b\n  - c\n\n  d", "[• a][• b ¶ [• c] ¶ d]"},
		{"3. a\n4. b", "[3. a][4. b]"},
		{"-\n- b", "[• ][• b]"},
		{"a\n\n* * * * * * * *\n\nb", "a ¶ DIVIDER ¶ b"},
		{"> quoted\n> words\n\nplain", "<i>quoted words</i> ¶ plain"},
		{"`\"as--is\"` \"set--well\"", "\"as--is\" “set–well”"},
		{"```\n*one*\ntwo\n```", "*one*\ntwo"},
		{"[our site](https://example.org/a--b)", "our site (https://example.org/a--b)"},
		{"<https://example.org/a--b> https://example.org/a--b", "https://example.org/a--b https://example.org/a--b"},
		{"<script>alert(1)</script>", "<script>alert(1)</script>"},
		{"this | that", "this | that"},
		{`"*Quoted*" words`, "“<i>Quoted</i>” words"},
		{"bad \xff byte", "bad \ufffd byte"},
	} {
		blocks, err := Parse(c.markdown, "en")
		if got := outline(blocks); err != nil || got != c.want {
			t.Errorf("%q: got %q and error %v, want %q", c.markdown, got, err, c.want)
		}
	}
}

func staircase(steps int) string {
	var lines strings.Builder
	for i := range steps {
		lines.WriteString(strings.Repeat("  ", i) + "- item\n")
	}
	return lines.String()
}

func TestParseRefuses(t *testing.T) {
	const megabyte = 1 << 20
	for name, c := range map[string]struct {
		markdown, want string
		line           int
	}{
		"a picture":           {"text\n\n![a loop](loop.png)", `the picture "loop.png" cannot be printed`, 3},
		"a table":             {"text\n\n| a | b |\n|---|:-:|\n| 1 | 2 |", "a table cannot be printed", 3},
		"a bare table":        {"a | b\n--- | ---", "a table cannot be printed", 1},
		"a staircase":         {staircase(maxDepth + 1), "nested more than 6 deep", 6},
		"a long staircase":    {staircase(1000), "nested more than 6 deep", 102},
		"lists on a line":     {strings.Repeat("- ", megabyte/2) + "x", "nested more than 6 deep", 1},
		"quotations":          {"\n" + strings.Repeat(">", megabyte), "nested more than 6 deep", 2},
		"quoted lists":        {strings.Repeat("> 1. ", megabyte/5), "nested more than 6 deep", 1},
		"deep emphasis":       {strings.Repeat("*", 50) + "x" + strings.Repeat("*", 50), "emphasis is nested", 1},
		"unclosed brackets":   {strings.Repeat("[", megabyte), "more than 400 marks", 1},
		"unclosed emphasis":   {strings.Repeat("*a _b\n", megabyte/6), "more than 400 marks", 201},
		"unclosed code spans": {strings.Repeat("` a ``", megabyte/6), "more than 400 marks", 1},
	} {
		_, err := Parse(c.markdown, "en")
		var problems book.Problems
		if !errors.As(err, &problems) || !strings.Contains(problems[0].Message, c.want) || problems[0].Place.Line != c.line || problems[0].Hint == "" {
			t.Errorf("%s: got %#v, want %q at line %d, with a remedy", name, err, c.want, c.line)
		}
	}
	if _, err := Parse(staircase(maxDepth), "en"); err != nil {
		t.Errorf("lists of the greatest depth are refused: %v", err)
	}
}

// BenchmarkParse reads a megabyte of each of the costliest texts that are within the limits.
func BenchmarkParse(b *testing.B) {
	for name, unit := range map[string]string{
		"words": "a few plain words\n", "brackets": strings.Repeat("[a](", 190) + "\n\n", "stars": strings.Repeat("*a ", 390) + "\n\n",
		"one run": "*", "lists": staircase(maxDepth), "quotations": "> > a\n>\n", "blank lines": "- a\n" + strings.Repeat("\n", 1<<19),
	} {
		markdown := "x" + strings.Repeat(unit, 1<<20/len(unit))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Parse(markdown, "en")
			}
		})
	}
}

func depthOf(blocks []Block) (depth int) {
	for _, b := range blocks {
		for _, item := range b.Items {
			depth = max(depth, 1+depthOf(item))
		}
	}
	return depth
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"# H\n\n*a* **b** `c`", staircase(7), "> 1. [a](b \"c\") ![d](e)", "```\nx", "a|b\n-|-", "\"it's\" &#0; <a@b.c>\\\n"} {
		f.Add(seed, "fr")
	}
	f.Fuzz(func(t *testing.T, markdown, language string) {
		blocks, err := Parse(markdown, language)
		var problems book.Problems
		if errors.As(err, &problems) {
			if line := problems[0].Place.Line; line < 1 || line > 1+strings.Count(markdown, "\n") {
				t.Errorf("the problem is placed at line %d", line)
			}
		} else if err != nil || depthOf(blocks) > maxDepth || !utf8.ValidString(outline(blocks)) {
			t.Errorf("got %q and error %v", outline(blocks), err)
		}
	})
}
