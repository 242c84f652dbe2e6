// Package layouts holds page presets and printers' figures as embedded data.
package layouts

// Length is a distance on paper, in points.
type Length float64

// Units of length.
const (
	Point      Length = 1
	Inch       Length = 72
	Millimetre        = Inch / 25.4
)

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
