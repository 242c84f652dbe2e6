package yamldoc

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"pearlbook/book/source"
	"pearlbook/engine/diag"
)

const sample = `# A note
title: Winter
copyright: |
  It says: "all rights
  reserved"
blurb: "Two lines
  of text"

sections:
  - title: One   # a remark
    count: 1
    size: 8
  # another note
  - title: Two
    count: 2
flow: {
  a: 1,
  b: [2, 3]
  }
editions:
  paperback:
    target: kdp
    cover:
      color: navy
      spine: 1in
    paper: cream
last: word`

// readAll reads a value in every way that its shape allows.
func readAll(v Value) {
	switch {
	case !v.Given():
	case v.IsMapping():
		for _, entry := range v.Entries(math.MaxInt, "A hint.") {
			entry.Place()
			readAll(entry)
		}
	case v.IsList():
		for _, item := range v.Items(math.MaxInt, "", "") {
			readAll(item)
		}
	default:
		v.Text()
	}
}

func faultsOf(text string) []diag.Problem {
	r := NewReader()
	readAll(r.Parse("file", text, ""))
	return r.Faults()
}

func TestAMistakeIsFoundOnItsOwnLineWhereverItIs(t *testing.T) {
	if faults := faultsOf(sample); len(faults) > 0 {
		t.Fatalf("the sample has faults: %+v", faults)
	}
	value := func(text string) func(string) string {
		return func(line string) string { return strings.Split(line, ":")[0] + ": " + text }
	}
	for _, c := range []struct {
		mistype func(line string) string
		want    string
	}{
		{func(line string) string { return "\t" + strings.TrimLeft(line, " ") }, "tab"},
		{func(line string) string { return strings.Replace(line, ": ", ":", 1) }, "space after"},
		{func(line string) string { return strings.Replace(line, ": ", ":\u00A0", 1) }, "non-breaking"},
		{value("Masyu: Winter"), "colon"},
		{value("“Masyu: Winter”"), "straight ones"},
		{value("Volume #3"), "comment"},
		{value("#1f3a5f"), "comment"},
		{value("*.lock"), "needs quotes"},
		{value("*nowhere"), "unknown anchor"},
		{value(`"C:\Users\me"`), "needs /"},
		{value(`"open`), "never closed"},
	} {
		for _, number := range []int{2, 10, 11, 12, 14, 15, 22, 24, 25, 26, 27} {
			lines := strings.Split(sample, "\n")
			lines[number-1] = c.mistype(lines[number-1])
			faults := faultsOf(strings.Join(lines, "\n"))
			if len(faults) != 1 || faults[0].Place.Line != number || !strings.Contains(faults[0].Message+faults[0].Hint, c.want) {
				t.Errorf("line %d as %q: got %+v, want one fault there about %q", number, lines[number-1], faults, c.want)
			}
		}
	}
}

// FuzzParse checks that every fault lies in the text, and that what is not YAML never passes in silence.
func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("a: &x {b: [*x, 'c]\n\t- <<: *y\n? \u00A0d #1\n---\n“e”: \"\\q")
	f.Fuzz(func(t *testing.T, typed string) {
		text, fault := source.Decode("file", []byte(typed))
		if fault != nil {
			return
		}
		faults, lines := faultsOf(text), strings.Split(text, "\n")
		for _, fault := range faults {
			at := fault.Place
			_ = fault.Error()
			if at.Line > len(lines) || at.Line > 0 && at.Column > utf8.RuneCountInString(lines[at.Line-1])+1 {
				t.Errorf("a fault outside the text: %+v", fault)
			}
		}
		if len(faults) == 0 && !strings.ContainsAny(text, "\t\u2028\u2029") {
			if err := yaml.Unmarshal([]byte(text), new(yaml.Node)); err != nil {
				t.Errorf("no fault for %v", err)
			}
		}
	})
}
