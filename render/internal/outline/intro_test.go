package outline

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/golden/kit/fixture"
)

func introText(b *book.Book) ([]text.Block, error) {
	o := newOutline(b, Paper)
	blocks := o.intro()
	return blocks, o.err
}

func introOf(t *testing.T, b *book.Book) []text.Block {
	t.Helper()
	blocks, err := introText(b)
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
		{`labels: {easy: "*Splash*", hard: ""}`, engine.Deduction, "<b>*Splash*</b> (6|¶ (7 × 7)", "Easy|easy|Hard|**"},
		{`labels: {easy: "", hard: ""}`, engine.Density, "<b>by density</b>", "Easy|and ,"},
		{"design: {intro: short}\nhints: true", engine.Deduction, "Meet Masyu|Draw one loop|3 FIGURES|How to start|a hint for each", "Nikoli|first solve|Easy|scan"},
		{"design: {intro: short}\nboard: dots\nlanguage: de", engine.Deduction, "hohle Perle|Kannst du", "Feld|Sie "},
		{"omit: [answers]", engine.Deduction, "What it is", "answers|stuck"},
		{`labels: {intro_history: ""}`, engine.Deduction, "What it is", "history|Nikoli"},
	} {
		b := newBook(t, c.spec)
		add(t, b, engine.Easy, c.basis, 9, 6, 9)
		add(t, b, engine.Hard, c.basis, 7)
		said := strings.ReplaceAll(outline(introOf(t, b)), "\u00a0", " ")
		for words := range strings.SplitSeq(c.has+"|"+c.lacks, "|") {
			if want := slices.Contains(strings.Split(c.has, "|"), words); strings.Contains(said, words) != want {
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
	b.Intro.Markdown = spec.Attachment{Path: "intro.md", Data: []byte("Text\n\n![a](b.png)")}
	if _, err := introText(b); err == nil || !strings.HasPrefix(err.Error(), "intro.md:3") {
		t.Errorf("got %v, want a problem at intro.md:3", err)
	}
	if _, err := introText(newBook(t, `labels: {intro_what: "![a](b.png)"}`)); err == nil || !strings.Contains(err.Error(), "book.yaml:3:22") {
		t.Errorf("got %v, want a problem at book.yaml:3:22", err)
	}
}

// solves reports whether a diagram's lines are a solution of its puzzle.
func solves(d teach.Diagram) bool {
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
			if got := solves(f.Diagrams[0]); got != (f.Verdict == text.Right) {
				t.Errorf("%q: the engine says that it keeps the rules: %t", text.Plain(f.Caption), got)
			}
		}
	}
}

func TestEveryMarkOfTheWorkedExampleIsExplained(t *testing.T) {
	for _, r := range []engine.Record{teach.Example(), fixture.Explained(t, "..w... ...... .w.w.b ...... .b...b ......"), fixture.Explained(t, "b.. ... ..b")} {
		b := newBook(t, "")
		figures := newOutline(b, Paper).example(r)[1].Figures
		var shown []engine.Edge
		for _, f := range figures {
			d := f.Diagrams[0]
			for _, e := range slices.Concat(d.Known.Lines, d.Known.Crosses) {
				if !slices.Contains(shown, e) {
					t.Errorf("%q rests on %v, which no picture has found", text.Plain(f.Caption), e)
				}
			}
			shown = slices.Concat(shown, d.Found.Lines, d.Found.Crosses)
			wantLetters(t, f)
		}
		if n := len(figures); n > mostExampleRuns+2 || figures[n-1].Diagrams[0].Loop == nil {
			t.Errorf("%v: got %d pictures, want a few that end with the loop", r.Puzzle.Rows(), n)
		}
	}
}

// wantLetters checks that a caption cites no row, and that its letters are those of its pictures.
func wantLetters(t *testing.T, f text.Figure) {
	t.Helper()
	said, drawn := text.Plain(f.Caption), map[string]bool{}
	for _, d := range f.Diagrams {
		for _, l := range d.Letters {
			drawn[l.Name] = true
		}
	}
	cited := map[string]bool{}
	for _, match := range regexp.MustCompile(`[a-z] ([A-F])\b`).FindAllStringSubmatch(said, -1) {
		cited[match[1]] = true
	}
	if !maps.Equal(cited, drawn) || strings.Contains(said, "column") {
		t.Errorf("%q stands beside the letters %v", said, drawn)
	}
}

func TestEachLessonHasItsTitleLettersAndAPictureForEachWay(t *testing.T) {
	for _, style := range []string{"", "board: dots"} {
		w := newOutline(newBook(t, style), Paper)
		for _, technique := range engine.Techniques() {
			blocks := w.openingLesson(technique.Name, "A section")
			if w.err != nil || (blocks == nil) != (technique.Name == "search") {
				t.Fatalf("%s: got %v and %v", technique.Name, blocks, w.err)
			}
			if blocks == nil {
				continue
			}
			f, pictures := blocks[0].Figures[0], map[bool]int{false: 1, true: 2}[technique.Name == "fork"]
			if title := (engine.Step{Rule: technique.Name}).Title(w.Spec.Labels); f.Caption[0].Text != title || len(f.Diagrams) != pictures {
				t.Errorf("%s: got %d pictures beside %q", technique.Name, len(f.Diagrams), text.Plain(f.Caption))
			}
			if said := text.Plain(f.Caption); style != "" && regexp.MustCompile(`(?i)white|black|cell`).MatchString(said) {
				t.Errorf("a book of dots says %q", said)
			}
			wantLetters(t, f)
		}
	}
}

func TestALessonExplainsItsMarksUnlessTheIntroDoes(t *testing.T) {
	for settings, want := range map[string]int{"": 1, "intro: none": 2} {
		o := newOutline(newBook(t, settings), Paper)
		if blocks := o.openingLesson("pocket", "A section"); o.err != nil || len(blocks) != want {
			t.Errorf("%q: got %d blocks and %v, want %d", settings, len(blocks), o.err, want)
		}
	}
}

// taught returns the titles of an intro's lessons.
func taught(blocks []text.Block) (titles []string) {
	for _, block := range blocks {
		if len(block.Figures) == 1 {
			titles = append(titles, block.Figures[0].Caption[0].Text)
		}
	}
	return titles
}

func TestTheIntroTeachesWhatTheHintsName(t *testing.T) {
	b := fixture.Book(t, "title: T\nhints: yes\nsections: [{difficulty: easy, count: 6}, {difficulty: hard, size: 8, count: 12}]")
	want := []string{"Closes early", "Look-ahead"}
	for _, e := range b.Entries {
		for _, h := range e.Hints {
			want = append(want, h.Deduction.Title(nil))
		}
	}
	slices.Sort(want)
	if got := slices.Sorted(slices.Values(taught(introOf(t, b)))); !slices.Equal(got, slices.Compact(want)) {
		t.Errorf("got the lessons %q, want %q", got, want)
	}
	b.Entries[0].Hints[0].Deduction.Rule, b.Entries[0].Hints[0].Rule = "search", "search"
	if got := outline(introOf(t, b)); !strings.Contains(got, "<b>Search.</b> No short argument") {
		t.Errorf("a hint names search, and the intro does not: %s", got)
	}
	b.Hints = 0
	if got := taught(introOf(t, b)); !slices.Equal(got, []string{"Closes early", "Look-ahead"}) {
		t.Errorf("without hints: got the lessons %q", got)
	}
	b.Entries = slices.DeleteFunc(b.Entries, func(e book.Entry) bool { return e.Rating.Difficulty == engine.Hard })
	if got := outline(introOf(t, b)); strings.Contains(got, "dashed") {
		t.Errorf("a book without what-ifs explains their marks: %s", got)
	}
}

func TestTheIntroTeachesTheRungsThatItsOwnPuzzlesNeed(t *testing.T) {
	b := fixture.Book(t, `{title: T, sections: [{difficulty: easy, size: 6, count: 2}, {difficulty: hard, size: 6, count: 1},
		{difficulty: expert, size: 7, count: 1}, {difficulty: expert, rating_basis: density, size: 6, count: 3}]}`)
	titles, entries := []string{"Closes early", "Look-ahead", "Fork"}, b.Entries
	for _, sample := range [][]book.Entry{entries[:2], entries[:3], entries[3:4], entries[4:]} {
		top := 0
		for _, e := range sample {
			top = max(top, slices.Index(engine.Difficulties(), fixture.Explained(t, strings.Join(e.Puzzle.Rows(), " ")).Rating.Difficulty))
		}
		b.Entries = sample
		if got, want := taught(introOf(t, b)), titles[:min(top, len(titles))]; !slices.Equal(got, want) {
			t.Errorf("from puzzle %d, the intro teaches %q, want %q", sample[0].Number, got, want)
		}
	}
}

func TestALessonExplainsEachCrossThatItSupposes(t *testing.T) {
	o := newOutline(newBook(t, ""), Paper)
	for _, technique := range engine.Techniques() {
		blocks := o.openingLesson(technique.Name, "A section")
		for _, figure := range append(blocks, text.Block{})[0].Figures {
			hasCross := slices.ContainsFunc(figure.Diagrams, func(d teach.Diagram) bool { return len(d.Suppose.Crosses) > 0 })
			if said := text.Plain(figure.Caption); hasCross && !strings.Contains(said, "he cross") {
				t.Errorf("%s shows a cross, and says %q", technique.Name, said)
			}
		}
	}
}
