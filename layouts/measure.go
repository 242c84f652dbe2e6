package layouts

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"pearlbook/engine/diag"
)

// Length is a distance on paper, in points.
type Length float64

// Units of length.
const (
	Point      Length = 1
	Inch       Length = 72
	Millimetre        = Inch / 25.4
)

// UnmarshalText reads a number and its unit, such as "12mm", "1.2cm", "0.5in" or "10pt". Only 0 needs no unit.
func (l *Length) UnmarshalText(text []byte) error {
	a, ok := parseAmount(string(text))
	if !ok || a.ems+a.share > 0 {
		return diag.Problem{Message: diag.Quote(string(text)) + " is not a length", Hint: "Write a number and its unit, as in 12mm, 1.2cm, 0.5in or 10pt."}
	}
	*l = Length(a.points)
	return nil
}

// Typical returns the length in points, for comparing it with a key's range.
func (l Length) Typical() float64 { return float64(l) }

// Measure is a distance that may follow the page: a [Length], ems of the running text, or per cent of
// the page within its margins. It may have limits, as in "8pt from 0.65em up to 0.72em".
type Measure struct{ usual, least, most amount }

// In returns the measure in points, for a size of running text and a width or height of the page.
func (m Measure) In(em, page float64) float64 {
	points := m.usual.in(em, page)
	if m.most != (amount{}) {
		points = min(points, m.most.in(em, page))
	}
	return max(points, m.least.in(em, page))
}

// Typical returns the measure in points on an ordinary page, for comparing it with a key's range.
func (m Measure) Typical() float64 { return m.In(10, 400) }

// Fixed returns the measure, and whether it is a plain length: the same on any page.
func (m Measure) Fixed() (Length, bool) {
	return Length(m.usual.points), m.usual.points > 0 && m.least == (amount{})
}

var measurePattern = regexp.MustCompile(`^(.*?)(?: from (.+?))?(?: up to (.+))?$`)

// UnmarshalText reads a measure such as "1.3em", "8%", "12pt" or "2.2em up to 7.5%".
func (m *Measure) UnmarshalText(text []byte) error {
	const mostEms, mostPoints = 50, 1000
	parts := measurePattern.FindStringSubmatch(strings.ToLower(strings.Join(strings.Fields(string(text)), " ")))
	var amounts [3]amount
	for i, part := range []string{parts[1], cmp.Or(parts[2], "0"), cmp.Or(parts[3], "0")} {
		a, ok := parseAmount(part)
		if !ok || a.ems > mostEms || a.share > 1 || a.points > mostPoints {
			return diag.Problem{Message: diag.Quote(string(text)) + " is not a measure",
				Hint: `Write a number and its unit, as in 1.3em, 8%, 12pt or "2em from 18pt up to 7%". The most is 50em, 100% or 1000pt.`}
		}
		amounts[i] = a
	}
	*m = Measure{amounts[0], amounts[1], amounts[2]}
	return nil
}

// amount is the sum of its parts, of which one at most is not zero.
type amount struct{ points, ems, share float64 }

func (a amount) in(em, page float64) float64 { return a.points + a.ems*em + a.share*page }

var (
	amountPattern = regexp.MustCompile(`^(\d{1,6}(?:\.\d+)?|\.\d+)\s*([a-z%]*)$`)
	units         = map[string]Length{"pt": Point, "in": Inch, "mm": Millimetre, "cm": 10 * Millimetre}
	// typedAmount turns a decimal comma, an inch mark or a unit in full into the plain spelling.
	typedAmount = strings.NewReplacer(",", ".", "\u00A0", " ", `"`, "in", "″", "in", "”", "in", "inches", "in", "inch", "in")
)

func parseAmount(text string) (amount, bool) {
	parts := amountPattern.FindStringSubmatch(strings.TrimSpace(typedAmount.Replace(strings.ToLower(text))))
	if parts == nil {
		return amount{}, false
	}
	number, _ := strconv.ParseFloat(parts[1], 64) // the pattern allows only numbers
	switch parts[2] {
	case "em":
		return amount{ems: number}, true
	case "%":
		return amount{share: number / 100}, true
	}
	unit, known := units[parts[2]]
	return amount{points: number * float64(unit)}, known || number == 0 && parts[2] == ""
}
