package look

import (
	"fmt"
	"strings"
	"testing"

	"pearlbook/book/spec"
	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/typeset"
)

func almanac(t *testing.T) *Look {
	t.Helper()
	layout := fixture.Layout(t, "6x9")
	l, err := New(spec.New("T"), layout, Press{})
	if err != nil {
		t.Fatal(err)
	}
	return &l
}

func TestAPressWithoutColourPrintsDarkColoursSolidAndLightOnesGrey(t *testing.T) {
	for name, want := range map[string]string{"navy": "black", "gold": "20.6%", "ivory": "20%", "white": "white", "#666666": "60%"} {
		var c layouts.Color
		if err := c.UnmarshalText([]byte(name)); err != nil || (Press{MinInk: 0.2}).ink(c).String() != want {
			t.Errorf("%s: got %v and %v, want %s", name, Press{MinInk: 0.2}.ink(c), err, want)
		}
	}
}

// rowsOf returns a line's words as they are set in a width, with a slash between baselines.
func rowsOf(t *testing.T, design string, width float64) string {
	t.Helper()
	var line layouts.Line
	if err := line.UnmarshalText([]byte(design)); err != nil {
		t.Fatal(err)
	}
	style := almanac(t).Style("caption")
	filled := Fill(line, style, style.Size, func(name string) Field { return Field{Text: strings.TrimPrefix(name, "none"), Style: style} })
	var words strings.Builder
	baseline := 0.0
	for i, item := range frame.Flatten(filled.Set(filled.Form(width), width, typeset.Left).Items) {
		text := item.(frame.Text)
		if text.Bounds().Left < 0 || text.Bounds().Right > width {
			t.Errorf("%q: %v leaves a width of %v", design, text, width)
		}
		fmt.Fprint(&words, map[bool]string{true: " ", false: " / "}[i == 0 || frame.Rounded(text.At.Y-baseline, 3) == 0], text.Text)
		baseline = text.At.Y
	}
	return strings.TrimSpace(words.String())
}

func TestALineLeavesOutEmptyFieldsAndGivesWayToItsWidth(t *testing.T) {
	for _, c := range []struct {
		design string
		width  float64
		want   string
	}{
		{"{one} · {none} · {two}", 200, "one · two"},
		{"{none} · {one}", 200, "one"},
		{"{none} ({one})", 200, "(one)"},
		{"No. {none}  always", 200, "always"},
		{"{number} | {hint}  {answer}", 200, "number hint answer"},
		{"{number} | {hint}  {answer}", 70, "number / hint / answer"},
		{"{number} | {hint}  {answer}", 52, "number / hint answer"},
		{"{a} | {b} | {c}", 200, "a b c"},
	} {
		if got := rowsOf(t, c.design, c.width); got != c.want {
			t.Errorf("%q in %v: got %q, want %q", c.design, c.width, got, c.want)
		}
	}
}
