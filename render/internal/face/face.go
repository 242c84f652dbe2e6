// Package face reads fonts, shapes and measures text in them, and cuts out the subsets that a PDF embeds.
package face

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"golang.org/x/image/math/fixed"

	"pearlbook/engine/diag"
)

// Em is the number of units in a font's size. Measures are whole units, as the widths
// in a PDF are, so that a line is drawn exactly as long as it was measured.
const Em = 1000

// Scale returns the points to one step of the fixed-point numbers in an outline, at a size in points.
func Scale(size float64) float64 { return size / float64(fixed.I(Em)) }

// Face is one style of a font with the OpenType features that its text takes. It is safe for concurrent use.
type Face struct {
	Name  string     // such as "Lato-Bold"
	Place diag.Place // where its file is named; zero for a built-in font

	fonts    []func() *Font // its own, and then those that stand in for a word that it lacks
	language string
	features []string
	variants sync.Map // of faces that are made from this one, so that their words are shaped once

	mu    sync.RWMutex
	words map[string]*Word
}

// With returns the face with more OpenType features, such as "smcp", or without some, such as "-liga".
// A feature that the font lacks changes nothing.
func (f *Face) With(features ...string) *Face {
	if len(features) == 0 {
		return f
	}
	return f.variant(f.language, slices.Concat(f.features, features))
}

// in returns the face with the forms of letters that a language prefers.
func (f *Face) in(language string) *Face { return f.variant(language, f.features) }

func (f *Face) variant(language string, features []string) *Face {
	made := &Face{Name: f.Name, Place: f.Place, fonts: f.fonts, language: language, features: features}
	first, _ := f.variants.LoadOrStore(language+" "+strings.Join(features, " "), made)
	return first.(*Face)
}

// Words yields a line as shaped words, and each space between them as a word of its own.
func (f *Face) Words(text string) iter.Seq[*Word] {
	return func(yield func(*Word) bool) {
		for text != "" {
			end := strings.IndexByte(text, ' ')
			if end < 0 {
				end = len(text)
			}
			if end = max(end, 1); !yield(f.word(text[:end])) {
				return
			}
			text = text[end:]
		}
	}
}

// mostWords bounds the memory of a program that runs for long. A book seldom has so many.
const mostWords = 50_000

func (f *Face) word(text string) *Word {
	f.mu.RLock()
	w := f.words[text]
	f.mu.RUnlock()
	if w != nil {
		return w
	}
	text = strings.Clone(text) // or the cache would keep a whole file alive
	w = f.shape(f.fonts[0](), text)
	for _, standIn := range f.fonts[1:] {
		if w.IsWhole() {
			break
		}
		if other := f.shape(standIn(), text); other.IsWhole() || other.missing > w.missing {
			w = other
		}
	}
	w.settle()
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.words == nil || len(f.words) == mostWords {
		f.words = map[string]*Word{}
	}
	f.words[text] = w
	return w
}

// Width returns how far text moves the pen, at a size in points.
func (f *Face) Width(text string, size float64) float64 {
	units := 0
	for w := range f.Words(text) {
		units += w.Width
	}
	return float64(units) * size / Em
}

// CapHeight returns the height of a capital letter, at a size in points.
func (f *Face) CapHeight(size float64) float64 {
	const usual = 0.7
	if w := f.word("H"); w.IsWhole() {
		return float64(-w.Ink.Min.Y) * Scale(size)
	}
	return usual * size
}
