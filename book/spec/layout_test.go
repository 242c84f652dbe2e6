package spec

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pearlbook/layouts"
)

func preset(name string) layouts.Layout { return presets.builtIn(name) }

func TestAnEditionsLayoutFallsBackOnTheSpecsAndThenTheTargets(t *testing.T) {
	for keys, want := range map[string]string{
		"editions: {a: }":                                    "a4",
		"editions: {screen: }":                               "a4",
		"editions: {kdp: }":                                  "6x9",
		"editions: {a: {target: lulu}}":                      "6x9",
		"editions: {a: {target: Ingram}}":                    "6x9",
		"layout: Large Print":                                "large-print",
		"layout: 8.5 × 11\neditions: {kdp: }":                "8.5x11",
		"layout: letter\neditions: {a: {layout: A5}}":        "a5",
		"editions: {a: {layout: {based_on: a5, sans: yes}}}": "custom",
	} {
		wantEqual(t, keys, loadSmallestWith(t, keys).Editions[0].Layout.Name, want)
	}
}

func TestABookletIsLaidOutAtHalfItsSheet(t *testing.T) {
	for keys, want := range map[string]string{
		"editions: {booklet: }":                                             "a4 148.5x210.0, measures of a5",
		"layout: a4\neditions: {booklet: {sheet: letter}}":                  "letter 139.7x215.9, measures of a5",
		"layout: letter\neditions: {booklet: }":                             "letter 139.7x215.9, measures of a5",
		"layout: large-print\neditions: {booklet: }":                        "a4 148.5x210.0, measures of large-print",
		"editions: {booklet: {layout: {based_on: 6x9}, sheet: A4}}":         "a4 148.5x210.0, measures of 6x9",
		"layout: large-print\neditions: {booklet: {layout: a5, sheet: a4}}": "a4 148.5x210.0, measures of a5",
	} {
		edition := loadSmallestWith(t, keys).Editions[0]
		got := fmt.Sprintf("%s %.1fx%.1f", strings.TrimPrefix(edition.Layout.Name, "half "), edition.Layout.Width/mm, edition.Layout.Height/mm)
		for _, name := range layouts.Presets() {
			measures := preset(name)
			if measures.Name, measures.Width, measures.Height = edition.Layout.Name, edition.Layout.Width, edition.Layout.Height; measures == edition.Layout {
				got += ", measures of " + name
			}
		}
		wantEqual(t, keys, got, want)
	}
}

func loadOwnLayout(t *testing.T, text string) layouts.Layout {
	t.Helper()
	return specFiles{"spec.yaml": smallestSpec + "layout: own.yaml", "own.yaml": text}.load(t).Editions[0].Layout
}

func TestEachPresetsFileIsALayoutFile(t *testing.T) {
	for _, name := range layouts.Presets() {
		text, err := os.ReadFile("../../layouts/presets/" + name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		want := preset(name)
		want.Name = "own.yaml"
		wantEqual(t, name, loadOwnLayout(t, string(text)), want)
	}
}

func TestALayoutFileChangesOnlyWhatItGives(t *testing.T) {
	for keys, change := range map[string]func(*layouts.Layout){
		"min_cell: 10pt":         func(l *layouts.Layout) { l.MinCell = 10 },
		"min_cell: 5pt":          func(l *layouts.Layout) { l.MinCell, l.MinAnswerCell = 5, 5 },
		"min_cell: 1in":          func(l *layouts.Layout) { l.MinCell, l.Cell = 72, 72 },
		"cell: 10pt":             func(l *layouts.Layout) { l.MinCell, l.Cell = 10, 10 },
		"min_text_size: 14pt":    func(l *layouts.Layout) { l.MinTextSize, l.TextSize = 14, 14 },
		"margins: {inside: 1in}": func(l *layouts.Layout) { l.Margins.Inside = 72 },
		"margins: 0.5 inches":    func(l *layouts.Layout) { l.Margins = layouts.Margins{Top: 36, Bottom: 36, Inside: 36, Outside: 36} },
	} {
		want := preset("a5")
		want.Name = "own.yaml"
		change(&want)
		wantEqual(t, keys, loadOwnLayout(t, "based_on: a5\n"+keys), want)
	}
}

func TestPresetsAreComplete(t *testing.T) {
	want := []string{"5.5x8.5", "5x8", "6x9", "7x10", "8.5x11", "8x10", "a4", "a5", "large-print", "letter", "pocket", "tablet"}
	if got := layouts.Presets(); !slices.Equal(got, want) {
		t.Fatalf("Presets() = %v, want %v", got, want)
	}
	for _, name := range want {
		l := preset(name)
		m := l.Margins
		if min(l.Width, l.Height, m.Top, m.Bottom, m.Inside, m.Outside, l.MinTextSize, l.MinAnswerCell) <= 0 {
			t.Errorf("%s lacks a measure: %+v", name, l)
		}
		if l.Name != name || l.TextSize < l.MinTextSize || l.Cell < l.MinCell || l.MinCell < l.MinAnswerCell {
			t.Errorf("%s contradicts itself: %+v", name, l)
		}
	}
	wantFault(t, specFiles{"spec.yaml": smallestSpec + "layout: a3"}, "unknown layout")
}
