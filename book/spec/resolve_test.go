package spec

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/recipekey"
	"pearlbook/engine/diag"
)

const translatedSpec = `title: Winter Pearls
author: A. Setter
isbn: 978-0-306-40615-7
logo: a.png
copyright: "![](a.png)"
fonts: {regular: r.ttf}
labels: {answers: Solutions}
sections:
  - {id: warm, title: Warming up, intro: Slowly., difficulty: easy, count: 1, per_page: 2}
  - {id: cold, title: Cold, difficulty: hard, count: 1}
editions:
  home:
  de:
    language: de
    title: Winterperlen
    board: dots
    logo: none
    copyright: "![](b.png)"
    fonts: {bold: b.ttf}
    intro: none
    answers: {per_page: 6}
    per_page: 4
    sections:
      warm: {title: Zum Aufwärmen, per_page: 1}
  uk:
    language: en-GB
    labels: {contents: Inside}
  web:
`

func loadTranslated(t *testing.T) *Spec {
	t.Helper()
	return specFiles{"spec.yaml": translatedSpec, "a.png": tinyPNG(t), "b.png": tinyPNG(t), "r.ttf": "R", "b.ttf": "B"}.load(t)
}

func TestATranslationIsOneMoreEdition(t *testing.T) {
	s := loadTranslated(t)
	de := s.Resolve(s.Editions[1])
	wantEqual(t, "its own keys", []any{de.Title, de.Language, de.Board, de.Intro, de.Answers.PerPage, de.Logo}, []any{"Winterperlen", "de", Dots, Intro{}, 6, Attachment{}})
	wantEqual(t, "the book's keys", de.Author, "A. Setter")
	wantEqual(t, "fonts, key by key", string(de.Fonts.Regular.Data)+string(de.Fonts.Bold.Data), "RB")
	warm, cold := de.Sections[0], de.Sections[1]
	wantEqual(t, "sections", []any{warm.Title, warm.Intro, warm.PerPage, cold.Title, cold.PerPage}, []any{"Zum Aufwärmen", "Slowly.", 1, "Cold", 4})
	wantEqual(t, "labels", de.Labels, loadSmallestWith(t, "language: de\nboard: dots").Labels)
	if blocks, err := de.Markdown("copyright", de.Copyright, true); err != nil || blocks[len(blocks)-1].Image == nil {
		t.Error("the edition's copyright has lost its picture")
	}
	wantEqual(t, "the book afterwards", []any{s.Title, s.Sections[0].Title, s.Sections[0].PerPage, s.Fonts.Bold}, []any{"Winter Pearls", "Warming up", 2, Attachment{}})
	wantEqual(t, "resolved twice", de.Resolve(s.Editions[1]).Labels, de.Labels)
}

func TestNoneTakesBackWhatTheBookGives(t *testing.T) {
	s, err := Parse("book.yaml", []byte(`title: T
subtitle: S
author: A
copyright: Mine
dedication: For Ann
isbn: 978-0-306-40615-7
play_url: puzz.link
omit: answers
sections: [{id: warm, intro: Slowly., difficulty: easy, count: 1}]
editions:
  home:
    {subtitle: none, author: None, publisher: "None", copyright: none, dedication: none, isbn: none, play_url: none, omit: none,
    front: none, fonts: none, design: {head: none}, cover: {blurb: false, badge: no}, sections: {warm: {intro: none}}}`))
	if err != nil {
		t.Fatal(err)
	}
	r, cover := s.Resolve(s.Editions[0]), s.Editions[0].Cover
	texts := []string{r.Subtitle, r.Author, r.Copyright, r.Dedication, string(r.ISBN), r.PlayURL, r.Sections[0].Intro, cover.Blurb, cover.Badge}
	wantEqual(t, "the texts", strings.Join(texts, ""), "")
	wantEqual(t, "omit", r.Omit, Omissions{})
	wantEqual(t, "the files and the head's fields", len(r.Front)+len(r.Design.Head.Left.Fields()), 0)
	wantEqual(t, "the word in quotes", r.Publisher, "None")
}

func TestAnEditionsCodesFollowTheSiteAtItsOwnAddress(t *testing.T) {
	s, err := Parse("book.yaml", []byte(`title: T
play_url: https://example.org/en/
sections: [{difficulty: easy, count: 3}]
editions:
  en:
  de: {play_url: "https://example.org/de/"}
  fr: {play_url: "https://example.org/fr/"}
  en-site: {target: web, puzzles: 1-2}
  de-site: {target: web, play_url: "https://example.org/de"}`))
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"true false", "true true", "true true"} {
		r := s.Resolve(s.Editions[i])
		wantEqual(t, s.Editions[i].Name, fmt.Sprint(r.SiteHolds(2), r.SiteHolds(3)), want)
	}
}

func TestAnEditionInTheBooksLanguageKeepsItsLabels(t *testing.T) {
	s := loadTranslated(t)
	uk := s.Resolve(s.Editions[2])
	wantEqual(t, "labels", []string{uk.Labels["answers"], uk.Labels["contents"], s.Labels["contents"]}, []string{"Solutions", "Inside", "Contents"})
	wantEqual(t, "their lines", []int{uk.Place("labels.answers").Line, uk.Place("labels.contents").Line}, []int{7, 27})
}

func TestASiteAndATranslationGoWithoutTheBooksISBN(t *testing.T) {
	s := loadTranslated(t)
	for i, has := range []bool{true, false, true, false} {
		wantEqual(t, "the ISBN of "+s.Editions[i].Name, s.Resolve(s.Editions[i]).ISBN != "", has)
	}
}

func TestDifferentPrintedBooksCannotShareAnISBN(t *testing.T) {
	for _, keys := range []string{"layout: 5x8", "binding: coil", "language: de, isbn: 0306406152"} {
		wantFault(t, specFiles{"spec.yaml": smallestSpec + "isbn: 978-0-306-40615-7\neditions: {kdp: , lulu: {" + keys + "}}"}, "Each size, binding and language needs its own")
	}
}

func TestAKeysPlaceIsLookedForInTheEditionFirst(t *testing.T) {
	s := loadTranslated(t)
	de := s.Resolve(s.Editions[1])
	for key, line := range map[string]int{
		"title": 15, "author": 2, "fonts.regular": 6, "fonts.bold": 19, "answers.per_page": 21,
		"sections[0].title": 24, "sections[0].intro": 9, "sections[0].per_page": 24, "sections[1].per_page": 22,
	} {
		wantEqual(t, "the line of "+key, de.Place(key).Line, line)
	}
	wantEqual(t, "the line of the book's title", s.Resolve(s.Editions[0]).Place("title").Line, 1)
}

func TestResolveSeesChangesMadeInCode(t *testing.T) {
	s := New("T")
	s.Language, s.Labels["contents"] = "fr", "Dedans"
	r := s.Resolve(s.Editions[0])
	wantEqual(t, "labels", []string{r.Labels["contents"], r.Labels["answers"]}, []string{"Dedans", loadSmallestWith(t, "language: fr").Labels["answers"]})
}

func TestAKeyThatWouldChangePuzzlesIsRefusedInAnEdition(t *testing.T) {
	const book = "title: T\nsections: [{id: a, difficulty: easy, count: 1}]\neditions:\n  de: "
	for _, key := range append(yamldoc.Names(recipekey.All), "seed", "series", "frozen", "lock", "count", "mix", "order", "import", "dates") {
		want := "edition de: " + key + " cannot differ by edition"
		wantFault(t, specFiles{"spec.yaml": book + "{sections: {a: {" + key + ": 1}}}"}, want)
		if key != "picture" { // which is taken for the cover's
			wantFault(t, specFiles{"spec.yaml": book + "{" + key + ": 1}"}, want)
		}
	}
	wantFault(t, specFiles{"spec.yaml": book + "{seed: other}"}, "Another seed gives other puzzles.")
	wantFault(t, specFiles{"spec.yaml": book + "{sections: [{difficulty: hard, count: 1}]}"}, "cannot list sections")
	wantFault(t, specFiles{"spec.yaml": book + "{sections: {b: {title: B}}}"}, `no section has the id "b"`)
}

func TestBlameNamesTheEdition(t *testing.T) {
	de, plain := Edition{Name: "de"}, errors.New("it broke")
	problems := diag.Problems{{Message: "too small"}}
	wantEqual(t, "problems", de.Blame(problems).Error(), "edition de: too small")
	wantEqual(t, "problems twice", de.Blame(de.Blame(problems)).Error(), "edition de: too small")
	wantEqual(t, "the original", problems.Error(), "too small")
	wantEqual(t, "another error", []any{de.Blame(plain).Error(), errors.Is(de.Blame(plain), plain)}, []any{"edition de: it broke", true})
	wantEqual(t, "no name, or no error", []error{Edition{}.Blame(plain), de.Blame(nil)}, []error{plain, nil})
}

func TestFlagsAreReadAsAnEditionsKeys(t *testing.T) {
	s, err := FromFlags("T", Flag{Name: "--layout", Key: "layout", Value: "6 x 9"}, Flag{Name: "--language", Key: "language", Value: "de"}, Flag{Name: "--font", Key: "fonts.regular"})
	if err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "the spec", []string{s.Editions[0].Layout.Name, s.Labels["contents"], s.Place("language").String()}, []string{"6x9", "Inhalt", "--language"})

	_, err = FromFlags("T", Flag{Name: "--font", Key: "fonts.regular", Value: "a #1.ttf"}, Flag{Name: "--bold", Key: "fonts.bold", Value: "b.ttf"})
	for _, want := range []string{`--font: there is no file "a #1.ttf"`, `--bold: there is no file "b.ttf"`} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestFilesListsWhatEveryEditionReads(t *testing.T) {
	var names []string
	for _, path := range loadTranslated(t).Files() {
		names = append(names, filepath.Base(path))
	}
	wantEqual(t, "files", names, []string{"a.png", "b.png", "b.ttf", "r.ttf", "spec.yaml"})
}

func TestAnEditionsLabelsAreCheckedInItsLanguage(t *testing.T) {
	for keys, want := range map[string]string{
		"editions: {it: {language: it}}":                              "warning: edition it: ",
		"language: it\neditions: {a: {labels: {answers: Soluzioni}}}": "spec.yaml:3:11: warning: ",
	} {
		if got := warningsOf(t, specFiles{"spec.yaml": smallestSpec + keys}); !strings.Contains(got, want) || strings.Count(got, "left in English") != 1 {
			t.Errorf("%s gives %s", keys, got)
		}
	}
}
