package face

import (
	"encoding/json"
	"errors"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-text/typesetting/font"

	"pearlbook/engine/diag"
	"pearlbook/fonts"
	"pearlbook/golden/kit/need"
)

// Fonts of Debian's packages fonts-lohit-deva and fonts-urw-base35.
const (
	lohit    = "/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf"
	palatino = "/usr/share/fonts/opentype/urw-base35/P052-Roman.otf"
)

// agreesWithHarfBuzz compares each word's glyphs and their places with those that the C library gives.
func agreesWithHarfBuzz(t *testing.T, f *Face, path, text string, features ...string) {
	t.Helper()
	f = f.With(features...)
	words := strings.Fields(text)
	cmd := exec.CommandContext(t.Context(), need.Tool(t, "hb-shape"), "--output-format=json", "--no-glyph-names", "--language=en",
		"--features="+strings.Join(features, ","), "--text-file=-", path)
	cmd.Stdin = strings.NewReader(strings.Join(words, "\n"))
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range strings.Fields(string(out)) {
		var want []struct {
			G          font.GID
			Dx, Dy, Ax int32
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		w, pen := f.shape(f.fonts[0](), words[i]), int32(0) // before any accent is lifted
		same := len(w.Glyphs) == len(want)
		for n := 0; same && n < len(want); n++ {
			g, off := w.Glyphs[n], w.Glyphs[n].X-w.Font.whole(pen+want[n].Dx)
			same = g.Glyph == w.Font.glyph(want[n].G) && g.Y == w.Font.whole(-want[n].Dy) && max(off, -off) <= n+1 // each advance is rounded
			pen += want[n].Ax
		}
		if !same {
			t.Errorf("%s %v sets %q otherwise than %s", f.Name, features, w.Text, line)
		}
	}
}

func TestShapingAgreesWithHarfBuzz(t *testing.T) {
	const text = "AVATAR To, Wolf’s office “Größe” fjord (j) Yes. Qu’il 12×8 1,170 Ọ̀RỌ̀ q̃ í̇ Tÿ ẢV"
	for name, family := range fonts.Families {
		for style := range family.Styles {
			f, path := builtIn(name, style), filepath.Join("../../../fonts", family.File(style)+".ttf")
			own := slices.DeleteFunc(strings.Fields(text+" ЗА́МОК Гу Λύσεις"), func(word string) bool { return f.word(word).Font != f.fonts[0]() })
			agreesWithHarfBuzz(t, f, path, strings.Join(own, " "))
			agreesWithHarfBuzz(t, f, path, strings.Join(own, " "), "smcp", "onum", "tnum", "-liga")
		}
	}
	agreesWithHarfBuzz(t, familyOf(t, installed(t, lohit), "en").Regular, lohit, "पहेलियाँ किताब क्षत्रिय मोती हिन्दी र्कि")
	bold := strings.Replace(garamond, "Regular", "Bold", 1) // it has spare classes of pairs
	agreesWithHarfBuzz(t, familyOf(t, installed(t, bold), "en").Regular, bold, "AVATAR To, Wolf. Yes")
}

// go-text v0.3.4 and v0.3.5 skip lookups in silence (its issue 278), and lose this kerning. The width is hb-shape's.
func TestTheLibrarysVersionAppliesEveryLookup(t *testing.T) {
	if got := Named("atkinson", "lato").Regular.Width("To,", Em); got != 1226 {
		t.Errorf("the word is %v wide", got)
	}
}

func TestFeaturesChooseGlyphs(t *testing.T) {
	f := Named("garamond", "garamond").Regular
	if lato := Named("lato", "lato").Regular; len(lato.word("fi").Glyphs) != 1 || len(lato.With("-liga").word("fi").Glyphs) != 2 {
		t.Error("fi does not follow the feature liga")
	}
	if small := -inUnits(f.With("smcp").word("h").Ink.Min.Y); small > 0.85*f.CapHeight(Em) {
		t.Errorf("a small capital is %v high", small)
	}
	if old, lining := f.With("onum"), f.With("lnum", "tnum"); inUnits(old.word("9").Ink.Max.Y) < 100 || inUnits(lining.word("9").Ink.Max.Y) > 50 || lining.Width("11", 10) != lining.Width("80", 10) {
		t.Errorf("the nines are %v and %v", old.word("9").Ink, lining.word("9").Ink)
	}
}

func TestALaterFeatureOverrulesAnEarlierOneAndALanguageChoosesItsForms(t *testing.T) {
	lato := Named("lato", "lato").Regular
	if got := len(lato.With("-liga", "liga").word("fi").Glyphs); got != 1 {
		t.Errorf("fi has %d glyphs", got)
	}
	small := Named("garamond", "lato").Regular.With("smcp")
	if english, turkish := small.in("en").word("i").Ink, small.in("tr").word("i").Ink; inUnits(turkish.Min.Y) > inUnits(english.Min.Y)-50 {
		t.Errorf("a small Turkish İ has no dot: %v against %v", turkish, english)
	}
}

func TestAnAccentStandsClearOfItsCapital(t *testing.T) {
	for _, f := range Named("gentium", "lato").all() {
		glyphs := f.word("А\u0301").Glyphs
		if letter, accent := glyphs[0], glyphs[len(glyphs)-1]; len(glyphs) > 1 && inUnits(accent.Ink.Max.Y)+float64(accent.Y) > inUnits(letter.Ink.Min.Y) {
			t.Errorf("%s: the accent %v, moved by %d, touches %v", f.Name, accent.Ink, accent.Y, letter.Ink)
		}
	}
}

func TestAWordInAScriptThatAFamilyLacksIsSetInItsStandIn(t *testing.T) {
	var got []string
	for w := range Named("atkinson", "atkinson").Bold.Words("No. Ответы") {
		got = append(got, w.Font.Name)
	}
	if want := []string{"AtkinsonHyperlegibleNext-Bold", "AtkinsonHyperlegibleNext-Bold", "Lato-Bold"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAFontsOwnHyphenAndSpaceStandInForThoseThatItLacks(t *testing.T) {
	f := familyOf(t, installed(t, palatino), "en").Regular
	if err := f.Check("e\u2011mail e\u2010mail 1\u2009000\u202f!\u2003", diag.Place{}); err != nil {
		t.Error(err)
	}
	if hyphen, thin := f.Width("\u2011", Em), f.Width("\u2009", Em); hyphen != f.Width("-", Em) || thin != Em/5 {
		t.Errorf("the hyphen is %v wide, and the thin space %v", hyphen, thin)
	}
}

func TestCheckNamesTheCharacter(t *testing.T) {
	for name := range fonts.Families {
		f := builtIn(name, fonts.Regular)
		if err := f.Check("Lösungen, Ответы, Λύσεις – “12 × 8”\u200f", diag.Place{}); err != nil {
			t.Error(err)
		}
		for text, want := range map[string]string{
			"a 真珠": "U+771F '真'", "Λύσεις★": "U+2605", "😀": "has no character U+1F600", "a\xffb": "U+FFFD", "a\tb": "U+0009", "a\u0951": "U+0951",
			"\u05d0": "the Hebrew character", "a\u0639": "the Arabic character", "\U0001e900": "the Adlam character",
		} {
			var problems diag.Problems
			if err := f.Check(text, diag.Place{}); !errors.As(err, &problems) || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, %q: %v; want %s", f.Name, text, err, want)
			}
		}
	}
}
