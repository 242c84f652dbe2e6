package typeset

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	"pearlbook/golden/kit/need"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

var (
	faces = face.Named("gentium", "lato")
	body  = bodyOf(faces)
)

// read returns the text of boxes, with a bar between one and the next.
func read(boxes ...frame.Frame) string {
	lines := make([]string, len(boxes))
	for i, b := range boxes {
		for _, item := range frame.Flatten(b.Items) {
			if text, ok := item.(frame.Text); ok {
				lines[i] += text.Text
			}
		}
	}
	return strings.Join(lines, "|")
}

func TestWhereLinesBreak(t *testing.T) {
	for name, c := range map[string]struct{ text, widest, want string }{
		"nothing":                   {"", "a", ""},
		"blanks are one space":      {"  a \t b  ", "a b c", "a b"},
		"an even edge":              {"nnnn nn nn nnnnnn", "nnnn nn", "nnnn|nn nn|nnnnnn"},
		"no lone last word":         {"one loop and no more", "one loop and no m", "one loop and|no more"},
		"a forced break":            {"a\nb c", "a b c d", "a|b c"},
		"a number keeps its noun":   {"look at row 14 of it", "row 14 of it", "look at|row 14 of it"},
		"a letter keeps its word":   {"the line at A is one", "the line at", "the line|at A is one"},
		"a space that cannot break": {"an 8\u00a0×\u00a08", "an 8 × ", "an|8 × 8"},
		"unless the line is short":  {"a stranded\u00a0line", "a stranded", "a stranded|line"},
		"a soft hyphen, used":       {"Perlen\u00adkette", "Perlen-k", "Perlen-|kette"},
		"a soft hyphen, unused":     {"Perlen\u00adkette", "Perlenkette", "Perlenkette"},
		"a word longer than a line": {"nnnnnnnn", "nnnn-", "nnnn-|nnnn"},
		"a number longer than one":  {"00000000", "0000", "0000|0000"},
	} {
		if got := read(body.Text(c.text, body.Width(c.widest))...); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestACentredTitleBreaksAfterAPhrase(t *testing.T) {
	got := read(body.Aligned(Center).Text("120 Masyu puzzles, from a first loop to the last knot", 170)...)
	if want := "120 Masyu puzzles,|from a first loop to the last knot"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestClampEndsWithAnEllipsis(t *testing.T) {
	width := body.Width("one loop…")
	for text, want := range map[string]string{"one loop": "one loop", "one loop, closed": "one loop…", strings.Repeat("one loop ", 1e4): "one loop…"} {
		if got := read(body.Line(text, width)); got != want {
			t.Errorf("%.20q: got %q, want %q", text, got, want)
		}
	}
}

func TestShrunkKeepsAWordWhole(t *testing.T) {
	const word = "Perlenkettenrätsel"
	display := Style{Face: faces.Heading, Size: 40, Leading: 1.2}
	if got := read(display.Shrunk(word, 200, 3, 10).Text(word, 200)...); got != word {
		t.Errorf("got %q", got)
	}
	if got := display.Shrunk(word, 20, 3, 10).Size; got != 10 {
		t.Errorf("shrank to %v, want the least size, 10", got)
	}
}

func TestLinesKeepAllTheirTextWithinTheirWidth(t *testing.T) {
	pieces := []string{"f", "jiffy ", "Ǻ", " ", " ", "well-", "жемчуг", "\n", "12", ", ", strings.Repeat("m", 40)}
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		spans, typed := make([]Span, random.IntN(40)), ""
		for i := range spans {
			spans[i] = Span{pieces[random.IntN(len(pieces))], Emphasis{Bold: random.IntN(4) == 0, Italic: random.IntN(2) == 0}}
			typed += spans[i].Text
		}
		width := 30 + 300*random.Float64()
		lines := body.Aligned(Align(random.IntN(3))/2).Paragraph(spans, width)
		letters := strings.NewReplacer(" ", "", "\n", "", "|", "", "-", "").Replace
		if got, want := letters(read(lines...)), letters(typed); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
		for _, line := range lines {
			if room := frame.Box(0, 0, width, line.Height).Inset(-1e-6); room.Union(frame.Bounds(line.Items)) != room {
				t.Fatalf("%q has ink in %v, beyond %v", read(line), frame.Bounds(line.Items), room)
			}
		}
	}
}

func TestADividedWordAllowsForLettersThatAreKernedApart(t *testing.T) {
	style := bodyOf(face.Named("atkinson", "atkinson"))
	if style.Face.Width("xx", 1) <= 2*style.Face.Width("x", 1) {
		t.Fatal("the font no longer kerns these letters apart")
	}
	const width = 300
	for _, line := range style.Text(strings.Repeat("x", 200), width) {
		if right := frame.Bounds(line.Items).Right; right > width {
			t.Errorf("%q reaches to %.1f", read(line), right)
		}
	}
}

func TestJapaneseIsJustifiedAndNoLineStartsWithAClosingMark(t *testing.T) {
	data, err := os.ReadFile(need.File(t, "/usr/share/fonts/opentype/noto/NotoSerifCJK-Regular.ttc"))
	if err != nil {
		t.Fatal(err)
	}
	family, err := face.Named("gentium", "lato").With(face.Files{Regular: face.File{Data: data}}, "ja")
	if err != nil {
		t.Fatal(err)
	}
	style, text := bodyOf(family), strings.Repeat("線は「まっすぐ」進み、コーナーで曲がります。 ちょっと休みましょう。", 4)
	for width := 205.0; width < 330; width += 9 {
		lines := style.Text(text, width)
		if got := strings.ReplaceAll(read(lines...), "|", ""); got != strings.ReplaceAll(text, " ", "") {
			t.Fatalf("got %q", got)
		}
		if bad := regexp.MustCompile(`\|[、。」ーっょ]|「\|`).FindString(read(lines...)); bad != "" {
			t.Errorf("at %v pt a line breaks at %q", width, bad)
		}
		for _, line := range lines[:len(lines)-2] {
			if length := line.Items[0].(frame.Text).Width(); length > width || length < width-3 || line.Height < 16 {
				t.Errorf("at %v pt, %q is %.1f long and %.1f high", width, read(line), length, line.Height)
			}
		}
	}
	if got, want := read(style.Aligned(Right).Text("2027年2月25日（木）", style.Width("2027年2月25"))...), "2027年2月|25日（木）"; got != want {
		t.Errorf("got the date %q, want %q", got, want)
	}
	if got, want := read(style.Aligned(Center).Text("冬の夜長に解く真珠のパズル", 90)...), "冬の夜長に解く|真珠のパズル"; got != want {
		t.Errorf("got the title %q, want %q", got, want)
	}
}

func bodyOf(f face.Family) Style {
	return Style{Face: f.Regular, Bold: f.Bold, Italic: f.Italic, BoldItalic: f.BoldItalic, Size: 10, Leading: 1.38}
}
