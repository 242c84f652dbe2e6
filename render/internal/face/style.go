package face

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/go-text/typesetting/font"
	"golang.org/x/text/language"
)

// style is what a role, such as bold, asks of a collection or a variable font.
type style struct {
	weight font.Weight
	italic bool
}

var (
	regularStyle    = style{font.WeightNormal, false}
	boldStyle       = style{font.WeightBold, false}
	italicStyle     = style{font.WeightNormal, true}
	boldItalicStyle = style{font.WeightBold, true}
)

// variations returns the values that a style gives to a variable font's axes. Others keep their defaults.
func (m *member) variations(s style) []font.Variation {
	const normalWidth, italicSlant = 100, -12 // in percent, and in degrees anticlockwise
	wanted := map[string]float32{"wght": float32(s.weight), "wdth": normalWidth}
	if s.italic {
		wanted["ital"], wanted["slnt"] = 1, italicSlant
	}
	var variations []font.Variation
	for _, axis := range m.axes {
		if value, ok := wanted[axis.Tag.String()]; ok {
			variations = append(variations, font.Variation{Tag: axis.Tag, Value: min(max(value, axis.Minimum), axis.Maximum)})
			delete(wanted, axis.Tag.String())
		}
	}
	return variations
}

// choose returns the font of a collection that best suits a language, and then a style. Of equals it takes the first.
func (f *fontFile) choose(s style, tag string) *member {
	marks := regionMarks(tag)
	return slices.MinFunc(f.members, func(a, b *member) int {
		return slices.Compare(a.distance(s, marks), b.distance(s, marks))
	})
}

// distance lists how far a font is from what is wanted, the weightiest difference first.
func (m *member) distance(s style, marks []string) []float64 {
	words := strings.Fields(m.Family)
	region := slices.IndexFunc(marks, func(mark string) bool { return slices.Contains(words, mark) })
	if region < 0 {
		region = len(marks)
	}
	slant := 0.0
	if s.italic != (m.Aspect.Style == font.StyleItalic) {
		slant = 1
	}
	width := cmp.Or(m.Aspect.Stretch, font.StretchNormal) - font.StretchNormal
	return []float64{float64(region), math.Abs(float64(width)), slant, math.Abs(float64(m.Aspect.Weight - s.weight))}
}

// regionMarks returns the words by which a family's name says that its Han characters
// have the forms of a language, as in "Noto Sans CJK JP". The best comes first.
func regionMarks(tag string) []string {
	parsed := language.Make(tag)
	script, _ := parsed.Script()
	marks := map[string][]string{
		"Jpan": {"JP", "J"}, "Kore": {"KR", "K"}, "Hans": {"SC", "CN", "GB"}, "Hant": {"TC", "TW"},
	}[script.String()]
	if region, _ := parsed.Region(); script.String() == "Hant" && (region.String() == "HK" || region.String() == "MO") {
		return append([]string{"HK", "HC"}, marks...)
	}
	return marks
}

// hasBold reports whether the file holds a bold font or a variable one.
func (f *fontFile) hasBold() bool {
	return slices.ContainsFunc(f.members, func(m *member) bool {
		return m.Aspect.Weight >= font.WeightBold || len(m.variations(boldStyle)) > 0
	})
}
