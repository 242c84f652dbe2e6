package frame

import (
	"strings"
	"testing"
	"unicode"
)

// framesOf makes a frame of height 1 for each letter. A capital is kept with the next frame, ^ starts a page, and _ is glue.
func framesOf(letters string) []Frame {
	var frames []Frame
	for _, r := range letters {
		f := Of(1, 1, Text{Text: string(r)})
		if f.Keep, f.Break = unicode.IsUpper(r), r == '^'; r == '_' {
			f = Glue(1, 0)
		}
		frames = append(frames, f)
	}
	return frames
}

func read(f Frame) (letters string) {
	for item := range Walk[Text](f.Items) {
		letters += item.Text
	}
	return letters
}

func TestPages(t *testing.T) {
	for _, c := range []struct {
		frames string
		first  float64
		want   string
	}{
		{"abcdef", 4, "abcd|ef"},
		{"abcDef", 4, "abc|Def"},
		{"aBCDef", 4, "a|BCDe|f"},
		{"ABCDEf", 4, "ABCD|Ef"},
		{"abcD", 4, "abcD"},
		{"aB^c^", 4, "aB|^c|^"},
		{"", 4, ""},
		{"abcdef", 2, "ab|cdef"},
		{"ABcd", 2, "|ABcd"},
		{"abcd_efgh_", 4, "abcd|efgh"},
		{"abC_d", 4, "ab|Cd"},
	} {
		var pages []string
		for _, frames := range Pages(framesOf(c.frames), c.first, 4) {
			pages = append(pages, read(Stack(frames...)))
		}
		if got := strings.Join(pages, "|"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.frames, got, c.want)
		}
	}
}
