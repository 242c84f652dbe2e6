package face

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Word is text without spaces as one font sets it, in units of [Em]. It is shared, and never changed.
type Word struct {
	Text   string
	Font   *Font
	Glyphs []Shaped
	Width  int
	Ink    fixed.Rectangle26_6 // empty for a space

	// Irregular is true if a program that extracts text could not tell it from the glyphs'
	// places: several make one letter or syllable, or a pair is kerned far together or apart.
	Irregular bool

	missing int // the offset in Text of the first character that the font cannot print, or -1
}

// IsWhole reports whether the font can print all of the word.
func (w *Word) IsWhole() bool { return w.missing < 0 }

// Shaped is a glyph of a word.
type Shaped struct {
	*Glyph
	X, Y   int    // from the start of the word's baseline, with Y negative above it
	Text   string // what it stands for; the texts of a word's glyphs add up to the word
	Joined bool   // no space may be added before it
}

// Past these limits, programs that extract text would split a word at a kerned pair.
const tightestKern, loosestKern = -190, 95

// shape sets a word in a font, one script at a time.
func (f *Face) shape(font *Font, text string) *Word {
	w := &Word{Text: text, Font: font, missing: strings.IndexFunc(text, isRefused)}
	font.mu.Lock()
	defer font.mu.Unlock()
	start, script := 0, language.Script(0)
	for at, r := range text {
		if own := language.LookupScript(r); own.Strong() && own != language.Unknown {
			if script != 0 && own != script {
				f.shapeRun(w, start, at, script)
				start = at
			}
			script = own
		}
	}
	f.shapeRun(w, start, len(text), cmp.Or(script, language.Latin))
	return w
}

// shapeRun adds the glyphs of the part of a word that lies between two offsets.
func (f *Face) shapeRun(w *Word, start, end int, script language.Script) {
	font, buffer := w.Font, w.Font.buffer
	buffer.Clear()
	buffer.Flags = harfbuzz.RemoveDefaultIgnorables
	buffer.Props = harfbuzz.SegmentProperties{Script: script, Direction: harfbuzz.LeftToRight, Language: language.NewLanguage(f.language)}
	var features []harfbuzz.Feature
	for _, name := range f.features {
		feature, _ := harfbuzz.ParseFeature(name) // one that cannot be read is in no font
		features = append(features, feature)
	}
	for at, r := range w.Text[start:end] {
		buffer.AddRune(font.orStandIn(r), start+at)
		if unicode.IsDigit(r) && slices.Contains(f.features, "lnum") { // a font's small capitals may come with figures of their own, in which 1 looks like I
			for _, tag := range []string{"smcp", "c2sc"} {
				features = append(features, harfbuzz.Feature{Tag: ot.MustNewTag(tag), Start: start + at, End: start + at + 1})
			}
		}
	}
	if guard(func() error { buffer.Shape(font.shaper, features); return nil }) != nil {
		w.lacks(start)
		return
	}
	for first, next := 0, 0; first < len(buffer.Info); first = next {
		for next < len(buffer.Info) && buffer.Info[next].Cluster == buffer.Info[first].Cluster {
			next++
		}
		from, to := buffer.Info[first].Cluster, end
		if next < len(buffer.Info) {
			to = buffer.Info[next].Cluster
		}
		w.addCluster(buffer.Info[first:next], buffer.Pos[first:next], from, to, slices.Contains(joinedScripts, script))
	}
}

// joinedScripts hang their letters from an unbroken line.
var joinedScripts = []language.Script{language.Devanagari, language.Bengali, language.Gurmukhi}

// addCluster adds the glyphs that together stand for the text between two offsets. Each
// takes one of its characters, if any is left, and the last takes the rest.
func (w *Word) addCluster(glyphs []harfbuzz.GlyphInfo, places []harfbuzz.GlyphPosition, from, to int, isJoined bool) {
	font, text := w.Font, w.Text[from:to]
	for i, info := range glyphs {
		g, at := font.glyph(info.Glyph), places[i]
		if !g.usable {
			w.lacks(from + max(strings.IndexFunc(w.Text[from:to], font.lacks), 0))
		}
		own := text
		if i < len(glyphs)-1 {
			_, size := utf8.DecodeRuneInString(text)
			own, text = text[:size], text[size:]
		}
		w.Glyphs = append(w.Glyphs, Shaped{g, w.Width + font.whole(at.XOffset), font.whole(-at.YOffset), own, i > 0 || isJoined && from > 0})
		kern := font.whole(at.XAdvance - g.ownAdvance)
		w.Irregular = w.Irregular || len(glyphs) > 1 || kern < tightestKern || kern > loosestKern
		w.Width += g.Advance + kern
	}
}

func isAccentAbove(r rune) bool {
	const above = 230 // Unicode's combining class
	return unicode.Is(unicode.Inherited, r) && norm.NFD.PropertiesString(string(r)).CCC() == above
}

// settle finds the word's ink. First it centres over its letter each accent that would run into it, as one does that the font has no anchor for.
func (w *Word) settle() {
	const gap = 40
	var letter fixed.Rectangle26_6
	for i := range w.Glyphs {
		g := &w.Glyphs[i]
		if !g.Joined {
			letter = fixed.Rectangle26_6{}
		}
		foot := g.Ink.Max.Y
		if g.Joined && g.Advance == 0 && g.Y == 0 && letter.Min.Y < foot && foot < 0 && strings.ContainsFunc(g.Text, isAccentAbove) {
			g.X, g.Y = (middle(letter.Min, letter.Max).X - middle(g.Ink.Min, g.Ink.Max).X).Round(), (letter.Min.Y-foot).Round()-gap
		}
		letter = letter.Union(g.Ink.Add(fixed.P(g.X, g.Y)))
		w.Ink = w.Ink.Union(letter)
	}
}

func (w *Word) lacks(offset int) {
	if w.missing < 0 || offset < w.missing {
		w.missing = offset
	}
}
