package spec

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"pearlbook/engine/diag"
	"pearlbook/layouts"
)

func wantFault(t *testing.T, files specFiles, want string) {
	t.Helper()
	if _, err := files.try(t); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%s\ngot %v, want %q", files["spec.yaml"], err, want)
	}
}

func warningsOf(t *testing.T, files specFiles) string {
	t.Helper()
	s, err := files.try(t)
	if err != nil {
		t.Fatal(err)
	}
	return diag.Problems(s.Warnings()).Error()
}

func TestAnEditionsOwnKeysReplaceTheBooks(t *testing.T) {
	s := specFiles{"a.md": "A", "b.md": "B", "spec.yaml": smallestSpec + `
isbn: 978-0-306-40615-7
hints: 3
omit: [title, Dividers]
front: a.md
back: [a.md, b.md]
editions:
  home:
  sample: {isbn: , hints: yes, omit: "contents, answers", front: [], back: b.md, puzzles: 1, pages: 24}`}.load(t)
	parts := func(s *Spec) []any {
		return []any{string(s.ISBN), s.Hints, s.Omit, len(s.Front), string(s.Back[0].Data)}
	}
	wantEqual(t, "home", parts(s.Resolve(s.Editions[0])),
		[]any{"978-0-306-40615-7", Hints(3), Omissions{Title: true, Dividers: true}, 1, "A"})
	sample := s.Editions[1]
	wantEqual(t, "sample", parts(s.Resolve(sample)), []any{"", UsualHints, Omissions{Contents: true, Answers: true}, 0, "B"})
	wantEqual(t, "its extent", []any{sample.Puzzles, sample.Pages, int(s.Hints)}, []any{Range{First: 1, Last: 1}, 24, 3})
}

func TestPrintersEditionsThatShareAnISBNGetAWarning(t *testing.T) {
	for editions, want := range map[string]int{
		"{kdp: , lulu: }":                          1,
		"{kdp: , lulu: {isbn: 0306406152}}":        1,
		"{kdp: , lulu: {isbn: 979-10-90636-07-1}}": 0,
		"{kdp: , screen: , web: }":                 0,
	} {
		warnings := warningsOf(t, specFiles{"spec.yaml": smallestSpec + "isbn: 978-0-306-40615-7\neditions: " + editions})
		wantEqual(t, editions, strings.Count(warnings, "share the ISBN"), want)
	}
}

func TestAMixTakesTurnsOverTheSectionsDefaults(t *testing.T) {
	section := specFiles{"spec.yaml": `
title: T
sections:
  - count: 365
    dates: 2027-01-04T23:00:00-05:00
    every: week
    order: rising
    difficulty: medium
    size: 7
    mix: [{difficulty: easy}, {size: 9}, {rows: 6}]`}.load(t).Sections[0]
	var turns []string
	for slot := range 4 {
		r := section.RecipeAt(slot)
		turns = append(turns, fmt.Sprint(r.Difficulty, " ", r.Size, " ", section.DateAt(slot).Format(time.DateOnly)))
	}
	wantEqual(t, "turns", turns, []string{"easy 7x7 2027-01-04", "medium 9x9 2027-01-11", "medium 7x6 2027-01-18", "easy 7x7 2027-01-25"})
	wantEqual(t, "rising, imported", []bool{section.Order == Rising, section.Imported()}, []bool{true, false})
}

func TestImportTakesLinksAndFilesInOrder(t *testing.T) {
	const link = "https://puzz.link/p?mashu/6/6/00ik00a00b00"
	s := specFiles{"guests.txt": guestPuzzles, "spec.yaml": "title: T\nsections:\n  - import: " + link + "\n  - import:\n    - guests.txt\n    - " + link}.load(t)
	imports := s.Sections[1].Imports
	wantEqual(t, "counts", []int{s.Sections[0].Count, s.Sections[1].Count}, []int{1, 3})
	wantEqual(t, "the link", []any{imports[2].Puzzle.Link(), filepath.Base(imports[2].Place.String())}, []any{link, "spec.yaml:6"})
}

func TestMarkdownsPicturesAreReadFromBesideIt(t *testing.T) {
	s := specFiles{
		"spec.yaml": smallestSpec + "back: words/about.md", "words/my photo.png": tinyPNG(t),
		"words/about.md": "<br>\n![Me](my%20photo.png)\n\n<!-- ![](old.png) -->\n\n`![](code.png)`",
	}.load(t)
	blocks, _ := s.Page(s.Back[0])
	wantEqual(t, "the picture", string(blocks[1].Image.File.Data), tinyPNG(t))
	for markdown, want := range map[string]string{
		"Text\n\nSee ![](gone.png)":      "about.md:3: there is no file",
		"![](https://example.org/a.png)": "must be a file",
		"![](about.md)":                  "not a JPEG or PNG",
	} {
		wantFault(t, specFiles{"spec.yaml": smallestSpec + "back: about.md", "about.md": markdown}, want)
	}
}

func TestATextFilesNameIsNeverPrinted(t *testing.T) {
	s := specFiles{"blurb.txt": "Words.\r\n", "for mum.txt": "For Mum", "spec.yaml": smallestSpec + `
dedication: for mum.txt
copyright: https://example.org/licence.txt
editions: {kdp: {cover: {blurb: blurb.txt}}}`}.load(t)
	wantEqual(t, "the texts", []string{s.Editions[0].Cover.Blurb, s.Dedication, s.Copyright}, []string{"Words.", "For Mum", "https://example.org/licence.txt"})
	wantFault(t, specFiles{"spec.yaml": smallestSpec + "copyright: notice.txt"}, "there is no file")
	wantFault(t, specFiles{"spec.yaml": smallestSpec + "copyright: notice.docx", "notice.docx": "PK\x03\x04"}, "not plain text")
	wantFault(t, specFiles{"spec.yaml": smallestSpec + "copyright: notice.txt", "notice.txt": "\n"}, "this file is empty")
	wantFault(t, specFiles{"spec.yaml": smallestSpec + "front: a.png", "a.png": tinyPNG(t)}, "a.png:1:1: this is a PNG image")
}

func TestAMissingFilesNameIsRefusedWhereverTextMayStand(t *testing.T) {
	for _, name := range []string{
		"my dedication.md", "thanks@home.md", "texts/dedication", `texts\dedication`, "../dedication", "dedication.mdd", "my dedication.mdd",
		"dedication.html", "DEDICATION.TXT", "dedication.wpd", "words/for my mother", "Widmung für Mama.docx",
	} {
		for _, keys := range []string{"dedication: %s", "copyright: %s", "editions:\n  kdp:\n    cover:\n      blurb: %s"} {
			wantFault(t, specFiles{"spec.yaml": smallestSpec + fmt.Sprintf(keys, name), "words/other.md": "A"}, "there is no file")
		}
	}
}

func TestAFileIsReadWhateverItsEnding(t *testing.T) {
	for _, name := range []string{"thanks@home.md", "texts/dedication", "for mum.mdown", "thanks.me"} {
		wantEqual(t, name, specFiles{"spec.yaml": smallestSpec + "dedication: " + name, name: "For Mum"}.load(t).Dedication, "For Mum")
	}
}

func TestAddressesAndSentencesAreText(t *testing.T) {
	for _, text := range []string{
		"See LICENSE.txt.", "www.example.org/licence.txt", "https://example.org/a.md", "example.org/winter", "example.co.uk", "pearl.studio", "me.github.io",
		"me@example.org", "Write to me@example.md", "mailto:me@example.md", "For Mum and/or Dad", "24/7", "N/A", "初級/中級", "J.R.Hartley", "Version 2.0",
	} {
		wantEqual(t, "the text", loadSmallestWith(t, "copyright: "+text).Copyright, text)
	}
}

func TestTextThatYAMLWouldCutIsRefusedWithItsQuotes(t *testing.T) {
	for keys, want := range map[string]string{
		"subtitle: Volume #3":                           `subtitle: "Volume #3"`,
		"subtitle: Volume    #three # a comment":        `subtitle: "Volume #three"`,
		"subtitle: The\n  #1 book":                      `subtitle: "The #1 book"`,
		"subtitle: !!! Masyu":                           `subtitle: "!!! Masyu"`,
		"subtitle: ! Masyu":                             `subtitle: "! Masyu"`,
		"subtitle: !!Masyu too":                         `subtitle: "!!Masyu too"`,
		"author: &Co Puzzles":                           `author: "&Co Puzzles"`,
		"labels:\n  answers: Key #2":                    `answers: "Key #2"`,
		"editions:\n  de:\n    title: Band #3":          `title: "Band #3"`,
		"editions: {kdp: {cover: {badge: No #1 book}}}": "needs quotes",
	} {
		wantFault(t, specFiles{"spec.yaml": smallestSpec + keys}, want)
	}
	for _, keys := range []string{"subtitle: Volume # a comment", "subtitle: Volume  ## 3", "subtitle: !!str Volume", "subtitle: Volume\n#author: Me"} {
		wantEqual(t, keys, loadSmallestWith(t, keys).Subtitle, "Volume")
	}
}

func TestAnAnchorNeverHidesAFileOfPages(t *testing.T) {
	for _, name := range []string{"preface.mdown", "PREFACE", "my preface"} {
		s := specFiles{name: "A", "spec.yaml": smallestSpec + "front: &f " + name + "\neditions: {home: , a: {back: *f}}"}.load(t)
		wantEqual(t, name, []int{len(s.Front), len(s.Resolve(s.Editions[1]).Back)}, []int{1, 1})
	}
}

func TestAReleasedSpecsAnchorsAreNotTakenForNewKeys(t *testing.T) {
	s := specFiles{"a.png": tinyPNG(t), "spec.yaml": smallestSpec + `
front: &front {image: a.png}
back: &back Sixty loops.
black: &black "#000001"
design: &page {based_on: 5x8}
editions: {kdp: {layout: *page, cover: {<<: *front, blurb: *back, color: *black}}}`}.load(t)
	cover := s.Editions[0].Cover
	wantEqual(t, "the cover", []any{string(cover.Image.Data), cover.Blurb, *cover.Color, len(s.Front) + len(s.Back)}, []any{tinyPNG(t), "Sixty loops.", layouts.Color{0, 0, 1}, 0})

	s = specFiles{"a.md": "A", "spec.yaml": smallestSpec + "front: &a a.md\nback: *a"}.load(t)
	wantEqual(t, "pages with an anchor", []int{len(s.Front), len(s.Back)}, []int{1, 1})

	s = loadSmallestWith(t, "design: &d junior\neditions: {a: {design: *d}}\ndedication: Mum/Dad")
	wantEqual(t, "a design with an anchor, and words with a slash", []string{s.Design.Name, s.Dedication}, []string{"junior", "Mum/Dad"})
}

func TestACoversMergedKeysAreOnlyDefaults(t *testing.T) {
	s := loadSmallestWith(t, `x-cover: &cover {badge: New, blurb: Words., spine: 1in, picture: none}
editions: {ingram: {cover: *cover}, screen: {cover: {<<: *cover}}}`)
	wantEqual(t, "the covers", []Cover{*s.Editions[0].Cover, *s.Editions[1].Cover}, []Cover{{Badge: "New", Blurb: "Words.", Spine: layouts.Inch}, {Badge: "New"}})
}

func TestOnlyATargetKeyMakesWorksheetsOrArtwork(t *testing.T) {
	s, err := specFiles{"spec.yaml": smallestSpec + `editions:
  worksheets:
  artwork:
  front:
  art: {target: artwork, formats: [SVG, png], width: 46mm, dpi: 300, caption: yes, answer: previous}`}.try(t)
	if err != nil {
		t.Fatal(err)
	}
	e := s.Editions
	wantEqual(t, "targets", []Target{e[0].Target, e[1].Target, e[2].Target, e[3].Target}, []Target{Home, Home, Home, Artwork})
	wantEqual(t, "artwork", e[3].Artwork, ArtworkOptions{Formats: Formats{SVG: true, PNG: true}, Width: 46 * mm, DPI: 300, Caption: true, PreviousAnswer: true})
}

func TestKeysThatCannotBeMetAreRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"hints: 11":           "past the limit of 10",
		"frozen: perhaps":     "must be yes or no",
		"answers: per_page:9": "space after each colon",
		"? [a]\n: b":          "a key must be a plain word",
		"play_url: https://example.org/" + strings.Repeat("a", 200):                                                "limit of 200 characters",
		"editions: {kdp: {cover: {picture: [tree, star]}}}":                                                        "room for one picture",
		"copyright: &a '" + strings.Repeat("![](a.png)", 70) + "'\ndedication: *a\neditions: {a: {copyright: *a}}": "limit of 200 pictures",
		"hints: some":                                                 "yes, no or a number",
		"omit: [answerz]":                                             `did you mean "answers"`,
		"lock: yes":                                                   "frozen: yes",
		"lock: other.lock":                                            "there is no lock at",
		"editions: {a: {puzzles: 1-2}}":                               "there is no puzzle 2",
		"editions: {a: {puzzles: 2-1}}":                               "not a range",
		"editions: {web: {pages: 24}}":                                "pages has no meaning",
		"editions: {a: {dpi: 300}}":                                   "target: artwork",
		"editions: {kdp: {cover: {logo: front}}}":                     "no logo to place",
		"editions: {screen: {cover: {blurb: Buy it.}}}":               "only the front",
		"editions: {home: {cover: {spine: 1in}}}":                     "two plain pages",
		"editions: {lulu: {binding: coil, cover: {spine: 1in}}}":      "has no spine",
		"editions: {kdp: {binding: coil}}":                            "offers a coil",
		"editions: {kdp: {cover: {barcode: yes}}}":                    "needs an ISBN",
		"editions: {kdp: {cover: {image: a.png, background: a.png}}}": "background has no meaning",
		"editions: {a: {target: worksheets}, a-answers: }":            "same name",
		"editions: {a: {target: artwork, formats: []}}":               "formats is empty",
	} {
		wantFault(t, specFiles{"spec.yaml": smallestSpec + keys, "a.png": tinyPNG(t)}, want)
	}
	for section, want := range map[string]string{
		"{import: []}":                                           "import is empty",
		"{text: '', count: 1}":                                   "text has no value",
		"{picture: none, count: 1}":                              "has no difficulty",
		"{picture: none, difficulty: easy}":                      "has no count",
		"{count: 1, mix: []}":                                    "from 1 to 400 recipes",
		"{count: 1, mix: [{difficulty: easy, count: 2}]}":        "belongs to the whole section",
		"{count: 1, difficulty: easy, every: week}":              "without dates",
		"{count: 1, difficulty: easy, dates: 04/01/2027}":        "not a date",
		"{count: 400, difficulty: easy, dates: 9999-01-01}":      "past the year 9999",
		"{import: 'https://puzz.link/p?mashu/6/6/0!'}":           "spec.yaml:2:",
		"{import: [https://puzz.link/p?mashu/6/6/00ik00a00b00]}": "with a ? needs quotes",
	} {
		wantFault(t, specFiles{"spec.yaml": "title: T\nsections: [" + section + "]"}, want)
	}
}

func TestFilesListsWhatASpecNamesEvenIfMissing(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"spec.yaml": "title: T\nlogo: logo.png\nfront: a.md\nnonsense: 1", "a.md": "![](b.png)"} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	wantEqual(t, "the files", Files("spec.yaml"), []string{"a.md", "b.png", "logo.png", "spec.yaml"})
}

func TestAnEscapeCodeInAPathIsOneMistake(t *testing.T) {
	for _, key := range []string{"lock", "layout", "design", "intro", "logo"} {
		_, err := specFiles{"spec.yaml": smallestSpec + key + `: "old\two"`}.try(t)
		if problems, _ := errors.AsType[diag.Problems](err); len(problems) != 1 || !strings.Contains(problems[0].Message, "starts an escape code") {
			t.Errorf("%s: got %v", key, err)
		}
	}
}
