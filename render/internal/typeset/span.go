package typeset

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

// Span is text with one emphasis. A newline in it is a forced line break.
type Span struct {
	Text string
	Emphasis
}

// Emphasis is how a piece of text departs from its style.
type Emphasis struct {
	Bold, Italic, SmallCaps, Struck, Underlined, Superscript, Subscript bool

	Link string // an address on the web
}

func (s Style) faceOf(r Span) *face.Face {
	switch {
	case r.Bold && r.Italic:
		return cmp.Or(s.BoldItalic, s.Face)
	case r.Bold:
		return cmp.Or(s.Bold, s.Face)
	case r.Italic:
		return cmp.Or(s.Italic, s.Face)
	}
	return s.Face
}

func (s Style) hasSmallCaps(r Span) bool {
	const sample = "flit"
	return s.faceOf(r).With("smcp").Width(sample, 1) != s.faceOf(r).Width(sample, 1)
}

var sameCase = regexp.MustCompile(`[\p{Ll}\pM]+|[^\p{Ll}]+`)

// cased parts the small letters of a run from the rest, where reduced capitals must stand in for small capitals that the font lacks.
func (s Style) cased(r Span) (runs []Span) {
	if !r.SmallCaps || s.hasSmallCaps(r) {
		return []Span{r}
	}
	for _, part := range sameCase.FindAllString(r.Text, -1) {
		r.Text, r.SmallCaps = part, part != strings.ToUpper(part)
		runs = append(runs, r)
	}
	return runs
}

// set returns a run as it is printed, with its baseline measured from the line's.
func (s Style) set(r Span) frame.Text {
	const smallCapEms, scriptEms, riseEms, dropEms = 0.78, 0.68, 0.34, 0.14
	set := frame.Text{Text: s.shown(r.Text), Face: s.faceOf(r), Size: s.Size, Color: s.Color, Tracking: s.Tracking * s.Size}
	if r.SmallCaps && s.hasSmallCaps(r) {
		set.Face = set.Face.With("smcp")
	} else if r.SmallCaps {
		set.Text, set.Size = strings.ToUpper(set.Text), min(max(smallCapEms*s.Size, s.MinSize), s.Size)
	}
	if r.Superscript || r.Subscript {
		set.Size, set.At.Y = min(max(scriptEms*s.Size, s.MinSize), s.Size), dropEms*s.Size
	}
	if r.Superscript {
		set.At.Y = -riseEms * s.Size
	}
	return set
}

// advance returns how far the pen moves for some runs.
func (s Style) advance(runs ...Span) (width float64) {
	for _, r := range runs {
		set := s.set(r)
		width += set.Width() + set.Tracking
	}
	return width
}

// line sets runs side by side. A line whose ink would leave its frame is moved, and the frame grows for a tall accent.
func (s Style) line(runs []Span, width float64, justified bool) frame.Frame {
	var texts []frame.Text
	var emphases []Emphasis
	var ink []frame.Item
	x, spread := 0.0, 0.0
	if justified {
		spread = s.spread(runs, width-s.overhang())
	}
	for _, r := range runs {
		if set := s.set(r); set.Text != "" {
			set.At.X, set.Tracking = x, set.Tracking+spread
			texts, emphases, ink = append(texts, set), append(emphases, r.Emphasis), append(ink, set)
			x += set.Width() + set.Tracking
		}
	}
	x -= s.Tracking * s.Size // which follows no last letter
	bounds := frame.Bounds(ink)
	left := max(min((width-x)*float64(s.Align), width-bounds.Right), -bounds.Left)
	if s.Align == Left {
		left = max(left, 0)
	}
	line := frame.Frame{Width: width, Baseline: max(s.Baseline(), -bounds.Top)}
	line.Height = line.Baseline + max(s.LineHeight()-s.Baseline(), bounds.Bottom)
	for i, set := range texts {
		set.At = set.At.Add(left, line.Baseline)
		if emphases[i].Link == "" {
			line.Items = append(line.Items, s.ruled(set, emphases[i])...)
			continue
		}
		link := frame.Frame{At: frame.Point{X: set.At.X}, Width: set.Width(), Height: line.Height, Link: &frame.Link{URL: emphases[i].Link}}
		set.At.X = 0
		link.Items = s.ruled(set, emphases[i])
		line.Items = append(line.Items, link)
	}
	return line
}

// spread returns the space to add between characters for a line to fill a width, as Chinese
// and Japanese are set. It is none for a line that falls far short.
func (s Style) spread(runs []Span, width float64) float64 {
	const mostEms = 0.14
	gaps := -1
	for _, r := range runs {
		gaps += utf8.RuneCountInString(s.shown(r.Text))
	}
	if spread := frame.Rounded((width-s.advance(runs...))/float64(max(gaps, 1)), 2) - 0.01; spread > 0 && spread <= mostEms*s.Size { // rounded down
		return spread
	}
	return 0
}

// ruled returns text with any line through it or under it.
func (s Style) ruled(set frame.Text, e Emphasis) []frame.Item {
	const weightEms, throughEms, underEms = 0.05, -0.24, 0.13
	items := []frame.Item{set}
	rule := func(ems float64) {
		start := set.At.Add(0, ems*set.Size)
		items = append(items, frame.Line(frame.Stroke{Color: set.Fill(), Width: max(weightEms*set.Size, s.MinLine)}, start, start.Add(set.Width(), 0)))
	}
	if e.Struck {
		rule(throughEms)
	}
	if e.Underlined {
		rule(underEms)
	}
	return items
}
