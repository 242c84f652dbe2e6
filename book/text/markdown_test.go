package text

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"pearlbook/engine/diag"
)

// outline writes blocks on one line, with tags for their styles.
func outline(blocks []Block) string {
	var parts []string
	for _, b := range blocks {
		var text strings.Builder
		text.WriteString(map[Kind]string{Heading: fmt.Sprint("H", b.Level, " "), Divider: "DIVIDER", PageBreak: "BREAK",
			Code: "QR " + b.Address + " ", Quotation: "QUOTE", Notes: "NOTES", Table: "TABLE "}[b.Kind])
		text.WriteString(map[Task]string{ToDo: "☐ ", Done: "☒ "}[b.Task])
		if i := b.Image; i != nil {
			fmt.Fprintf(&text, "PICTURE(%s|%s|%.4g) ", i.File.Path, i.Alt, float64(i.Width)+i.Share)
		}
		for _, span := range SpellOutLinks(b.Text) {
			text.WriteString(tagged(span))
		}
		for i, item := range b.Items {
			fmt.Fprintf(&text, "[%s %s]", b.Marker(i), outline(item))
		}
		for _, row := range append([][]Cell{b.Head}, b.Rows...) {
			for _, cell := range row {
				text.WriteString("|" + map[Align]string{AlignCenter: "^", AlignRight: ">"}[cell.Align] + outline(cell.Blocks))
			}
			if b.Kind == Table {
				text.WriteString("/")
			}
		}
		parts = append(parts, text.String())
	}
	return strings.Join(parts, " ¶ ")
}

func tagged(s Span) string {
	for i, on := range []bool{s.Italic, s.Bold, s.Struck, s.Underlined, s.SmallCaps, s.Superscript, s.Subscript} {
		if tag := strings.Fields("i b s u sc sup sub")[i]; on {
			s.Text = "<" + tag + ">" + s.Text + "</" + tag + ">"
		}
	}
	return s.Text
}

func TestParse(t *testing.T) {
	for _, c := range []struct{ text, want string }{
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
		{"> quoted\n> words\n\nplain", "QUOTE[• quoted words] ¶ plain"},
		{"`\"as--is\"` \"set--well\"", "\"as--is\" “set–well”"},
		{"```\n*one*\ntwo\n```", "*one*\ntwo"},
		{"[our site](https://example.org/a--b)", "our site (https://example.org/a--b)"},
		{"<https://example.org/a--b> https://example.org/a--b", "https://example.org/a--b https://example.org/a--b"},
		{`\<script>, 1 < 2, &lt;b>`, "<script>, 1 < 2, <b>"},
		{"---\ntitle: Welcome\ndraft: true\n---\n\n# Welcome", "H1 Welcome"},
		{"---\r\ntitle: a\r\n...\r\nb", "b"},
		{"+++\ntitle = 'a'\n+++\nb", "b"},
		{"---\nNo key here.\n\n---\nb", "DIVIDER ¶ No key here. ¶ DIVIDER ¶ b"},
		{"<!-- price -->\na <!-- b --> c <!-- d -->e<!-- f -->\ng", "a c e g"},
		{"a\n\n<!-- one\n\n# two -->\n\n# b <!-- c -->", "a ¶ H1 b"},
		{"`<!-- a -->`\n\n```\n<!-- b -->\n\\newpage\n```", "<!-- a --> ¶ <!-- b -->\n\\newpage"},
		{"a<br>b<BR/>c<br />\nd", "a\nb\nc\nd"},
		{"a\n\\newpage\nb\n\n<!-- Page break -->\n\nc\n\n<div style=\"page-break-after: always\"></div>", "a ¶ BREAK ¶ b ¶ BREAK ¶ c ¶ BREAK"},
		{"www.xn--bcher-kva.example, a--b@c.org, xn--a.de/b--c -- (d--e.com)", "www.xn--bcher-kva.example, a--b@c.org, xn--a.de/b--c – (d--e.com)"},
		{"https://a.org/_b_/it's and **www.a.org/b**.", "https://a.org/_b_/it's and <b>www.a.org/b</b>."},
		{"**輪を作ります。**隣の、は**「白」**です", "<b>輪を作ります。</b>隣の、は<b>「白」</b>です"},
		{"**(흰색)**을", "<b>(흰색)</b>을"},
		{"輪を\n**作り**\nます and\nmore", "輪を<b>作り</b>ます and more"},
		{"See: [*Review* it](https://a.org/r \"QR\") Thanks.", "See: ¶ QR https://a.org/r <i>Review</i> it ¶ Thanks."},
		{"[//]: # (a comment)\n\n[our site][1]\n\n[1]: https://a.org", "our site (https://a.org)"},
		{"this | that", "this | that"},
		{`"*Quoted*" words`, "“<i>Quoted</i>” words"},
		{"press <Enter>, <Small Press>, <your name>", "press <Enter>, <Small Press>, <your name>"},
		{"a <me@example.org>", "a me@example.org"},
		{"#\u00a0Welcome", "H1 Welcome"},
		{"3.\u00a0Mai", "3.\u00a0Mai"},
		{"~~~\n<!-- a -->\n~~~", "<!-- a -->"},
		{"bad \xff byte", "bad \ufffd byte"},
	} {
		blocks, err := parseIn(c.text, "en")
		if got := outline(blocks); err != nil || got != c.want {
			t.Errorf("%q: got %q and error %v, want %q", c.text, got, err, c.want)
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
	const megabyte = maxBytes - 100
	for name, c := range map[string]struct {
		text, want string
		line       int
	}{
		"a picture":                  {"text\n\n![a loop](gone.png)", "there is no gone.png", 3},
		"a block of HTML":            {"---\na: b\n---\n<!--\n-->\n\n<details>A block.</details>", `the HTML "<details>" cannot be printed`, 7},
		"a script":                   {"a\nb <script>alert(1)</script>", `the HTML "<script>"`, 2},
		"an open comment":            {"a\n\n<!-- b", "never ends", 3},
		"a code of no address":       {"[a](example.org 'qr')", "needs a whole address", 1},
		"a code of a long one":       {"[a](https://" + strings.Repeat("a", 500) + " 'qr')", "may have 500", 1},
		"a long address, used often": {"[a]: /" + strings.Repeat("b", 1e5) + "\n\n" + strings.Repeat("x [a]\n\n", 1e3), "longer than 1 MB", 23},
		"a staircase":                {staircase(maxDepth + 1), "nested more than 6 deep", 7},
		"a long staircase":           {staircase(900), "nested more than 6 deep", 7},
		"lists on a line":            {strings.Repeat("- ", megabyte/2) + "x", "nested more than 6 deep", 1},
		"quotations":                 {"\n" + strings.Repeat(">", megabyte), "nested more than 6 deep", 2},
		"empty quotations":           {">>>>>>>", "nested more than 6 deep", 1},
		"quoted lists":               {strings.Repeat("> 1. ", megabyte/5), "nested more than 6 deep", 1},
		"deep emphasis":              {strings.Repeat("*", 50) + "x" + strings.Repeat("*", 50), "emphasis is nested", 1},
		"unclosed brackets":          {strings.Repeat("[", megabyte), "more than 1000 marks", 1},
		"unclosed emphasis":          {strings.Repeat("*a _b\n", megabyte/6), "more than 1000 marks", 501},
		"unclosed code spans":        {strings.Repeat("` a ``", megabyte/6), "more than 1000 marks", 1},
	} {
		_, err := parseIn(c.text, "en")
		var problems diag.Problems
		if !errors.As(err, &problems) || !strings.Contains(problems[0].Message, c.want) || problems[0].Place.Line != c.line || problems[0].Hint == "" {
			t.Errorf("%s: got %#v, want %q at line %d, with a remedy", name, err, c.want, c.line)
		}
	}
	if _, err := parseIn(staircase(maxDepth), "en"); err != nil {
		t.Errorf("lists of the greatest depth are refused: %v", err)
	}
}

// BenchmarkParse reads a megabyte of each of the costliest texts that are within the limits.
func BenchmarkParse(b *testing.B) {
	for name, unit := range map[string]string{
		"words": "a few plain words\n", "brackets": strings.Repeat("[a](", 190) + "\n\n", "stars": strings.Repeat("*a ", 390) + "\n\n",
		"one run": "*", "lists": staircase(maxDepth), "quotations": "> > a\n>\n", "blank lines": "- a\n" + strings.Repeat("\n", 1<<19),
	} {
		text := "x" + strings.Repeat(unit, (maxBytes-1)/len(unit))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = parseIn(text, "en")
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
	for _, seed := range []string{"# H\n\n*a* **b** `c`", staircase(7), "> 1. [a](b \"c\") ![d](e)", "```\nx", "a\n- b   c\n  --- ---\n  d", "a[^1] ^[b] [c]{.d} ![[e|2]] %%f\n\ng%% <u>h</u>\n\n[^1]: i", "+--+--+\n| a| b|\n+==+==+", "  a   b\n  --- ---\n  c   d\n\n: e\n\n(a) f", "a|b\n-|-\n^abcd", "<table><caption>a</caption><tr><th>b</th></tr><tr><td><ol><li>c</li></ol></td></tr></table> ==d== 1%% **e\\**", "---\na: b\n---\n<!-- c -->\n\\newpage\n[d](https://e 'qr')<br>**真。**珠", "\"it's\" &#0; <a@b.c>\\\n"} {
		f.Add(seed, "fr")
	}
	f.Fuzz(func(t *testing.T, text, language string) {
		blocks, err := parseIn(text, language)
		var problems diag.Problems
		if errors.As(err, &problems) {
			if line := problems[0].Place.Line; line < 1 || line > 1+strings.Count(text, "\n") {
				t.Errorf("the problem is placed at line %d", line)
			}
		} else if err != nil || depthOf(blocks) > maxDepth || !utf8.ValidString(outline(blocks)) {
			t.Errorf("got %q and error %v", outline(blocks), err)
		}
	})
}

func parseIn(text, language string) ([]Block, error) {
	blocks, err := Read(sourceOf(text))
	return PunctuateBlocks(blocks, language), err
}

func sourceOf(text string) Source {
	return Source{Markdown: text, Place: func(line int) diag.Place { return diag.Place{Line: line} },
		Picture: func(named File, _ bool) (File, *diag.Problem) {
			if named.Path == "gone.png" {
				return File{}, &diag.Problem{Message: "there is no " + named.Path, Hint: "Add it."}
			}
			return named, nil
		}}
}

func TestANoticeKeepsItsBrackets(t *testing.T) {
	for _, notice := range []string{"© A. Setter <me@example.org>", "<https://example.org/a_b_>", "[ISBN]: pending", "#\u00a05", "1. Auflage\n2. Auflage"} {
		source := sourceOf(notice)
		source.KeepLines = true
		if blocks, err := Read(source); err != nil || outline(blocks) != notice {
			t.Errorf("%q became %q, with the error %v", notice, outline(blocks), err)
		}
	}
}
