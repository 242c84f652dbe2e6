package prose

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/internal/testkit/fixture"
	"pearlbook/render/internal/board"
)

func introOf(t *testing.T, b *book.Book) []Block {
	t.Helper()
	blocks, err := Intro(b)
	if err != nil {
		t.Fatal(err)
	}
	return blocks
}

func TestIntroDescribesOnlyThisBook(t *testing.T) {
	for _, c := range []struct {
		spec       string
		basis      engine.Basis
		has, lacks string
	}{
		{"", engine.Deduction, "<b>Easy</b> (6 × 6 and 9 × 9)|<b>Hard</b> (7 × 7)|white pearl|cells", "Medium|Expert|8 × 8|hollow|dot|hint|camera|density"},
		{"board: dots", engine.Deduction, "hollow pearl|solid pearl|dots", "cell|a white pearl|a black pearl"},
		{"hints: true\nplay_url: puzz.link", engine.Deduction, "has a hint|camera", "density"},
		{"", engine.Density, "<b>Easy and Hard, by density</b> (6 × 6, 7 × 7 and 9 × 9)|proxy", "<b>Easy</b>|Medium"},
		{`labels: {intro_history: ""}`, engine.Deduction, "What it is", "history|Nikoli"},
	} {
		b := newBook(t, c.spec)
		add(t, b, engine.Easy, c.basis, 9, 6, 9)
		add(t, b, engine.Hard, c.basis, 7)
		text := strings.ReplaceAll(outline(introOf(t, b)), "\u00a0", " ")
		for words := range strings.SplitSeq(c.has+"|"+c.lacks, "|") {
			if want := slices.Contains(strings.Split(c.has, "|"), words); strings.Contains(text, words) != want {
				t.Errorf("with %q by %s: has %q is %t, want %t", c.spec, c.basis, words, !want, want)
			}
		}
	}
}

func TestAnIntroOfOnesOwnHasATitle(t *testing.T) {
	for markdown, want := range map[string]string{
		"# Welcome\nText": "H1 Welcome ¶ Text", "## Rules": "H1 Introduction ¶ H2 Rules", "Text": "H1 Introduction ¶ Text", "\n": "",
	} {
		b := newBook(t, "intro: none")
		b.Intro.Markdown.Data = []byte(markdown)
		if got := outline(introOf(t, b)); got != want {
			t.Errorf("%q: got %q, want %q", markdown, got, want)
		}
	}
}

func TestAFaultInMarkdownIsPlacedInItsFile(t *testing.T) {
	b := newBook(t, "intro: none")
	b.Intro.Markdown = book.Attachment{Path: "intro.md", Data: []byte("Text\n\n![a](b.png)")}
	if _, err := Intro(b); err == nil || !strings.HasPrefix(err.Error(), "intro.md:3") {
		t.Errorf("got %v, want a problem at intro.md:3", err)
	}
	if _, err := Intro(newBook(t, `labels: {intro_what: "![a](b.png)"}`)); err == nil || !strings.Contains(err.Error(), "book.yaml:3:22") {
		t.Errorf("got %v, want a problem at book.yaml:3:22", err)
	}
}

// solves reports whether a diagram's lines are a solution of its puzzle.
func solves(d board.Diagram) bool {
	size := d.Puzzle.Size()
	exits := map[engine.Dot]int{}
	for _, e := range d.Found.Lines {
		out, in := 2, 8
		if e.To.Row > e.From.Row {
			out, in = 4, 1
		}
		exits[e.From] |= out
		exits[e.To] |= in
	}
	rows := make([]string, size.Rows)
	for i := range size.Rows * size.Cols {
		rows[i/size.Cols] += fmt.Sprintf("%x", exits[engine.Dot{Row: i / size.Cols, Col: i % size.Cols}])
	}
	loop, err := engine.NewLoop(rows...)
	return err == nil && d.Puzzle.Check(loop) == nil
}

func TestTheEngineAgreesWithEachRulePicture(t *testing.T) {
	w := Words{newBook(t, "").Spec}
	for _, r := range rules {
		for _, f := range r.figures(w).Figures {
			if got := solves(f.Diagram); got != (f.Verdict == Right) {
				t.Errorf("%q: the engine says that it keeps the rules: %t", Plain(f.Caption), got)
			}
		}
	}
}

func TestTheWorkedExampleGoesFromAnEmptyBoardToTheLoop(t *testing.T) {
	for _, rows := range []string{"..w... ...... .w.w.b ...... .b...b ......", "..bw.. ...... .....w ...w.w ...... ..bw..", "b.. ... ..b"} {
		b := newBook(t, "")
		b.Example = fixture.Explained(t, rows)
		figures := (&introWriter{Words: Words{b.Spec}, book: b}).example()[1].Figures
		if n := len(figures); n < 4 || n > 6 || figures[0].Diagram.Known.Lines != nil || figures[n-1].Diagram.Loop == nil {
			t.Errorf("%s: got %d pictures, want 4 to 6 from the start to the end: %+v", rows, n, figures)
		}
	}
}

func TestHighlightsAreSpreadOutAndShowNewRules(t *testing.T) {
	for rules, want := range map[string][]int{"aaaaaaaaaa": {0, 2, 4, 6, 8}, "aaabbcccde": {0, 3, 5, 8, 9}, "abc": {0, 1, 2}} {
		var steps []engine.Step
		for _, rule := range rules {
			steps = append(steps, engine.Step{Rule: string(rule)})
		}
		if got := highlights(steps, 5); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", rules, got, want)
		}
	}
}

func TestEachLessonShowsItsTechnique(t *testing.T) {
	b := newBook(t, "")
	b.Lessons = []engine.Record{fixture.Explained(t, "....w. ..w... .....w ...b.. .wb... ...w.."), fixture.Explained(t, "...... w..... b..ww. ...... ..w.w. b.....")}
	a := &introWriter{Words: Words{b.Spec}, book: b}
	blocks := a.lessons()
	medium, hard := blocks[1].Figures[0], blocks[2].Figures[0]
	if !strings.HasPrefix(Plain(medium.Caption), "Do not close too soon.") || medium.Diagram.Found.Crosses == nil {
		t.Errorf("the medium lesson is %+v", medium)
	}
	if !strings.HasPrefix(Plain(hard.Caption), "Ask what if.") || hard.Diagram.Suppose.Lines == nil || len(hard.Diagram.Boxed) != 1 {
		t.Errorf("the hard lesson is %+v", hard)
	}
	b.Lessons = b.Lessons[:1]
	if got := outline(a.lessons()); strings.Contains(got, "dashed") {
		t.Errorf("a book without what-ifs explains their marks: %s", got)
	}
}
