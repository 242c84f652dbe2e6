package layouts

import (
	"math"
	"slices"
	"testing"
)

func TestLengthReadsEachUnit(t *testing.T) {
	for text, want := range map[string]Length{
		"10pt": 10, "0.5in": 36, ".5 IN": 36, "25.4mm": 72, " 2.54 cm ": 72, "0": 0,
	} {
		var got Length
		if err := got.UnmarshalText([]byte(text)); err != nil || math.Abs(float64(got-want)) > 1e-9 {
			t.Errorf("%q = %v, %v; want %v", text, got, err, want)
		}
	}
}

func TestLengthRefusesWhatIsNoLength(t *testing.T) {
	for _, text := range []string{"", "12", "mm", "-3mm", "1,5cm", "12px", "0px", "NaNpt", "1e9in", "9999999in", "1.2.3mm"} {
		var got Length
		if err := got.UnmarshalText([]byte(text)); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestPresetsAreComplete(t *testing.T) {
	want := []string{"5.5x8.5", "5x8", "6x9", "7x10", "8.5x11", "8x10", "a4", "a5", "large-print", "letter"}
	if got := Presets(); !slices.Equal(got, want) {
		t.Fatalf("Presets() = %v, want %v", got, want)
	}
	for _, name := range want {
		l, _ := Preset(name)
		m := l.Margins
		if min(l.Width, l.Height, m.Top, m.Bottom, m.Inside, m.Outside, l.MinTextSize, l.MinAnswerCell) <= 0 {
			t.Errorf("%s lacks a measure: %+v", name, l)
		}
		if l.Name != name || l.TextSize < l.MinTextSize || l.Cell < l.MinCell || l.MinCell < l.MinAnswerCell {
			t.Errorf("%s contradicts itself: %+v", name, l)
		}
	}
	if _, ok := Preset("a3"); ok {
		t.Error("there is a preset a3")
	}
}
