// Package layouts holds page presets and printers' figures as embedded data.
package layouts

import (
	"embed"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed presets/*.yaml printers/*.yaml
var files embed.FS

// Layout is a page's size and the measures of what is set on it.
type Layout struct {
	Name          string  `yaml:"-"`
	Width         Length  `yaml:"width"`
	Height        Length  `yaml:"height"`
	Margins       Margins `yaml:"margins"`
	TextSize      Length  `yaml:"text_size"`       // of running text; other sizes follow from it
	MinTextSize   Length  `yaml:"min_text_size"`   // no text is set smaller
	Sans          bool    `yaml:"sans"`            // set all text in sans serif, without italics
	Cell          Length  `yaml:"cell"`            // the comfortable cell that decides a default per_page
	MinCell       Length  `yaml:"min_cell"`        // the smallest cell to solve in
	MinAnswerCell Length  `yaml:"min_answer_cell"` // the smallest cell in answers and hints
}

// Margins are the bands at a page's edges that hold no ink, not even a page number.
type Margins struct {
	Top     Length `yaml:"top"`
	Bottom  Length `yaml:"bottom"`
	Inside  Length `yaml:"inside"`
	Outside Length `yaml:"outside"`
}

// Presets returns the names of the built-in layouts, in alphabetical order.
func Presets() []string {
	entries, _ := files.ReadDir("presets") // embedded, so it cannot fail
	names := make([]string, len(entries))
	for i, file := range entries {
		names[i] = strings.TrimSuffix(file.Name(), ".yaml")
	}
	return names
}

// Preset returns the built-in layout of a name, and whether there is one.
func Preset(name string) (Layout, bool) {
	data, err := files.ReadFile("presets/" + name + ".yaml")
	if err != nil {
		return Layout{}, false
	}
	layout := Layout{Name: name}
	if err := yaml.Unmarshal(data, &layout); err != nil {
		panic(fmt.Sprintf("layouts: the embedded preset %s is damaged: %v", name, err))
	}
	return layout, true
}

// PrinterFigures returns what a printer such as "kdp" requires, as YAML, and whether there is
// such a printer. Its keys may change between releases, as printers' rules do.
func PrinterFigures(target string) ([]byte, bool) {
	data, err := files.ReadFile("printers/" + target + ".yaml")
	return data, err == nil
}
