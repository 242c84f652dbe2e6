package flow_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/golden/kit/fixture"
	"pearlbook/render/internal/flow"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

const pageHeight = 200

// newColumn returns a column of the default design, and the words of its book.
func newColumn(t *testing.T, size, width float64) (flow.Column, outline.Words) {
	t.Helper()
	s := fixture.Spec(t, "title: T\nsections: [{difficulty: easy, count: 1}]")
	l, err := look.New(s, s.Editions[0].Layout, look.Press{})
	if err != nil {
		t.Fatal(err)
	}
	l.Em, l.MinText, l.Height = size, 7, pageHeight
	return flow.New(&l, "body", width), outline.Words{Spec: s}
}

// pages sets Markdown and any more blocks, and checks that all ink is on the pages.
func pages(t *testing.T, width float64, markdown string, more ...text.Block) (set []frame.Frame, err error) {
	t.Helper()
	column, words := newColumn(t, 10, width)
	blocks, err := outline.Decodable(words.Spec.Page(text.File{Path: "a.md", Data: []byte(markdown)}))
	if err != nil {
		t.Fatal(err)
	}
	frames, err := column.Set(append(blocks, more...))
	room := frame.Box(0, 0, width, pageHeight).Inset(-1e-6)
	for _, each := range frame.Pages(frames, pageHeight, pageHeight) {
		page := frame.Stack(each...)
		if ink := frame.Bounds(page.Items); room.Union(ink) != room {
			t.Errorf("a page has ink in %v", ink)
		}
		set = append(set, page)
	}
	return set, err
}

// tagged returns a frame's text, with the role or link of each frame that has one before its brackets.
func tagged(f frame.Frame) (out string) {
	for _, item := range f.Items {
		switch item := item.(type) {
		case frame.Text:
			out += item.Text
		case frame.Frame:
			out += tagged(item)
		}
	}
	if f.Link != nil {
		out = f.Link.URL + "(" + out + ")"
	}
	if f.Role != frame.NoRole {
		out = string(f.Role) + "(" + f.Alt + out + ")"
	}
	return out
}

func TestFramesHaveTheirRolesAndLinks(t *testing.T) {
	for markdown, want := range map[string]string{
		"## A\n\n> b":         "heading 2(A)quote(paragraph(b))",
		"3. a\n- [x] b":       "list(item(label(3.)body(paragraph(a))))list(item(label(figure(☑))body(paragraph(b))))",
		"a^[b]":               "paragraph(a1)note(label(1.)paragraph(b))",
		"[a](mailto:b@c.org)": "paragraph(mailto:b@c.org(a) (mailto:b@c.org(b@c.org)))",
		"a|b\n-|-\nc|\n\n: T": "caption(T)table(row(header(paragraph(a))header(paragraph(b))))table(row(cell(paragraph(c))cell()))",
	} {
		if set, err := pages(t, 200, markdown); err != nil || tagged(set[0]) != want {
			t.Errorf("%q: got %s and error %v, want %s", markdown, tagged(set[0]), err, want)
		}
	}
}

func TestATableRepeatsItsHeadOnEachPage(t *testing.T) {
	markdown := "- Size | Notes\n  --:|-\n"
	for i := range 30 {
		markdown += fmt.Sprintf("  row%d; | %s\n", i, strings.Repeat("words ", i))
	}
	set, err := pages(t, 200, markdown)
	if err != nil || len(set) < 3 {
		t.Fatalf("%d pages, and the error %v", len(set), err)
	}
	all, lefts := "", []float64{}
	for i, page := range set {
		words := tagged(page)
		if all += words; strings.Count(words, "Size") != 1 || strings.HasPrefix(words, "artifact") != (i > 0) {
			t.Errorf("page %d starts %.80q", i, words)
		}
		for _, item := range frame.Flatten(page.Items) {
			if title, isText := item.(frame.Text); isText && title.Text == "Notes" {
				lefts = append(lefts, frame.Rounded(title.At.X, 3))
			}
		}
	}
	if strings.Count(all, ";") != 30 || len(slices.Compact(lefts)) != 1 {
		t.Errorf("%d rows are set, under heads at %v", strings.Count(all, ";"), lefts)
	}
}

func TestATableThatCannotFitIsAnErrorAtItsLine(t *testing.T) {
	for markdown, want := range map[string]string{
		"a\n\n" + strings.Repeat("|Difficulty", 8) + "\n" + strings.Repeat("|-", 8): "a.md:3: this table needs a width of",
		"a|b\n-|-\nc|d\ne|" + strings.Repeat("words ", 500):                         "a.md:1: row 2 of this table is taller than a page",
	} {
		if _, err := pages(t, 200, markdown); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestStruckTextHasALineThroughIt(t *testing.T) {
	set, _ := pages(t, 200, "a ~~gone~~ b")
	items := frame.Flatten(set[0].Items)
	word, line := frame.Bounds(items[1:2]), frame.Bounds(items[2:3])
	if line.Top < word.Top || line.Bottom > word.Bottom || line.Width() < 0.9*word.Width() || line.Width() > 1.2*word.Width() {
		t.Errorf("the word is in %v, and the line in %v", word, line)
	}
}

func TestDeepListsAndLongCaptionsStayInTheirColumn(t *testing.T) {
	puzzle, err := engine.NewPuzzle("b..", "...", "..b")
	if err != nil {
		t.Fatal(err)
	}
	figure := text.Figure{Diagrams: []teach.Diagram{{Puzzle: puzzle}}, Caption: []text.Span{{Text: strings.Repeat("a long caption ", 200)}}}
	set, err := pages(t, 140, "999998. a\n999999. - - - > - "+strings.Repeat("deep words ", 20), text.Block{Kind: text.Figures, Figures: []text.Figure{figure, figure}})
	if err != nil || len(set) < 2 {
		t.Errorf("%d pages, and the error %v", len(set), err)
	}
}

func TestTheRuleStripIsOneRowWhereThatFits(t *testing.T) {
	for _, c := range []struct {
		size, width float64
		rows        int
	}{{12.5, 510, 1}, {11, 338, 3}, {18, 518, 3}} {
		column, words := newColumn(t, c.size, c.width)
		figures := outline.RuleStrip(words)
		strip := column.Strip(figures)
		var tops []float64
		for _, b := range (frame.Page{Items: strip.Items}).Marks() {
			tops = append(tops, b.Box.Top)
		}
		if len(tops) != len(figures) || len(slices.Compact(tops)) != c.rows {
			t.Errorf("%v pt in %v: the pictures start at %v, want %d rows", c.size, c.width, tops, c.rows)
		}
		if ink, room := frame.Bounds(strip.Items), frame.Box(0, 0, c.width, strip.Height).Inset(-1e-6); room.Union(ink) != room {
			t.Errorf("%v pt in %v: the ink reaches %v", c.size, c.width, ink)
		}
	}
}
