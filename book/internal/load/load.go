// Package load reads a spec, and every file that it names, into the model of package spec.
package load

import (
	"cmp"
	"path/filepath"
	"strings"

	"pearlbook/book/internal/labels"
	"pearlbook/book/internal/yamldoc"
	"pearlbook/internal/diag"
	"pearlbook/internal/source"
	"pearlbook/internal/spec"
)

var (
	specForm = yamldoc.Form{
		Name: "a spec",
		Keys: []string{
			"title", "subtitle", "author", "copyright", "isbn", "language", "date", "seed", "layout", "board",
			"intro", "hints", "fonts", "labels", "series", "play_url", "sections", "answers", "editions",
		},
		Hints: hintsFor(
			misplaced{sectionKeys, "It belongs in a section. Indent it under one, in line with that section's other keys."},
			misplaced{editionKeys, "It belongs in an edition. Indent it under editions and an edition's name."},
		),
	}
	answersForm = yamldoc.Form{Name: "answers", Keys: []string{"per_page"}}
	fontsForm   = yamldoc.Form{Name: "fonts", Keys: []string{"regular", "bold", "italic", "bold_italic", "heading"}}

	boardStyles = []string{string(spec.Cells), string(spec.Dots)}

	// outputKinds are the files that lie beside a spec under its name, and get typed in its place.
	outputKinds = map[string]string{".lock": "a book's lock", ".pdf": "a PDF"}
)

// misplaced is a hint for some keys, when they stand where they do not belong.
type misplaced struct {
	keys []string
	hint string
}

func hintsFor(groups ...misplaced) map[string]string {
	hints := map[string]string{}
	for _, group := range groups {
		for _, key := range group.keys {
			hints[key] = group.hint
		}
	}
	return hints
}

// File reads a spec from a file. Its error is [diag.Problems], with all of the spec's mistakes.
func File(path string) (*spec.Spec, error) {
	if kind, isOutput := outputKinds[strings.ToLower(filepath.Ext(path))]; isOutput {
		return nil, diag.Problems{{Place: diag.Place{File: path}, Message: "this is " + kind + ", not a spec",
			Hint: "Name the YAML file that describes the book, such as " + strings.TrimSuffix(path, filepath.Ext(path)) + ".yaml"}}
	}
	data, fault := specFile.Read(path)
	if fault != nil {
		return nil, diag.Problems{*fault}
	}
	return Parse(path, data)
}

// Parse reads a spec as if the file at path held data.
func Parse(path string, data []byte) (*spec.Spec, error) {
	text, fault := source.Decode(path, data)
	if fault = cmp.Or(specFile.Check(path, int64(len(data))), fault); fault != nil {
		return nil, diag.Problems{*fault}
	}
	l := newLoader(path)
	if root := l.reader.Parse(path, text, ""); root.Given() {
		l.readSpec(root)
	}
	if l.reader.Failed() {
		return nil, l.reader.Faults()
	}
	origin := spec.OriginOf(l.spec)
	origin.Place, origin.Warnings = l.reader.Place, l.reader.Faults()
	return l.spec, nil
}

// Defaults returns a spec that has every default, and no title or sections.
func Defaults() *spec.Spec {
	return &spec.Spec{
		Language: "en",
		Date:     fixedDate,
		Board:    spec.Cells,
		Intro:    spec.Intro{BuiltIn: true},
		Labels:   labels.Defaults(spec.Cells),
		Editions: []spec.Edition{homeEdition(chosenLayout{})},
	}
}

// loader fills in a spec. Its methods record mistakes and carry on, with any value.
type loader struct {
	spec         *spec.Spec
	reader       yamldoc.Reader
	path, folder string
	files        map[fileKey]spec.Attachment // so that a file is read once, however often it is named
	imports      map[string][]spec.Import
	layouts      map[string]chosenLayout
}

func newLoader(path string) *loader {
	s := Defaults()
	spec.OriginOf(s).Path = path
	return &loader{
		spec: s, path: path, folder: filepath.Dir(path),
		files: map[fileKey]spec.Attachment{}, imports: map[string][]spec.Import{}, layouts: map[string]chosenLayout{},
	}
}

func (l *loader) readSpec(root yamldoc.Value) {
	fields := root.Fields(specForm)
	if fields == nil {
		return
	}
	s := l.spec
	s.Title = l.readTitle(fields["title"])
	s.Subtitle = fields["subtitle"].Text()
	s.Author = fields["author"].Text()
	s.Copyright = fields["copyright"].Text()
	s.ISBN = readISBN(fields["isbn"])
	s.Language = cmp.Or(readLanguage(fields["language"]), s.Language)
	s.Date = l.readDate(fields["date"])
	s.Seed = fields["seed"].Text()
	s.Board = cmp.Or(spec.BoardStyle(fields["board"].Choice(boardStyles...)), s.Board)
	s.Intro = l.readIntro(fields["intro"])
	s.Hints = fields["hints"].Bool()
	s.Fonts = l.readFonts(fields["fonts"])
	s.Labels = l.readLabels(fields["labels"], s.Board)
	s.Series = readSeries(fields["series"])
	s.PlayURL = readPlayURL(fields["play_url"])
	s.Sections = l.readSections(fields["sections"])
	s.AnswersPerPage, _ = fields["answers"].Fields(answersForm)["per_page"].Int(1, maxPerPage)
	s.Editions = l.readEditions(fields["editions"], l.readLayout(fields["layout"]))
	if l.reader.Failed() {
		l.checkSeries(fields["series"])
	}
}

// failMissing reports that the spec lacks a key.
func (l *loader) failMissing(key, hint string) {
	l.reader.Add(diag.Problem{Place: diag.Place{File: l.path, Line: 1, Column: 1},
		Message: "the spec has no " + key, Hint: hint})
}

func (l *loader) readTitle(v yamldoc.Value) string {
	const hint = "Name the book, as in title: My Masyu Book"
	if !v.Given() {
		l.failMissing("title", hint)
	}
	if _, ok := v.Word(hint); !ok {
		return ""
	}
	return v.Text()
}

func (l *loader) readIntro(v yamldoc.Value) spec.Intro {
	const hint = "Write almanac for the built-in text, none, or the name of a Markdown file."
	if wanted, ok := v.AsBool(); ok || !v.Given() {
		return spec.Intro{BuiltIn: wanted || !v.Given()}
	}
	word, ok := v.Word(hint)
	switch strings.ToLower(word) {
	case "almanac":
		return spec.Intro{BuiltIn: true}
	case "none":
		return spec.Intro{}
	}
	if !ok || !l.namesFile(v, word, []string{"almanac", "none"}, "a Markdown file") {
		return spec.Intro{}
	}
	markdown := l.readFile(v, markdownFile)
	if markdown.Path != "" && strings.TrimSpace(string(markdown.Data)) == "" {
		v.Fail("the intro's file is empty", "Write the introduction in it, or write intro: none")
	}
	return spec.Intro{Markdown: markdown}
}

func (l *loader) readFonts(v yamldoc.Value) spec.Fonts {
	fields := v.Fields(fontsForm)
	font := func(key string) spec.Attachment { return l.readFile(fields[key], fontFile) }
	return spec.Fonts{Regular: font("regular"), Bold: font("bold"), Italic: font("italic"), BoldItalic: font("bold_italic"), Heading: font("heading")}
}

func readSeries(v yamldoc.Value) []string {
	var patterns []string
	for _, item := range v.List() {
		pattern, _ := readPath(item)
		patterns = append(patterns, pattern)
	}
	return patterns
}

// checkSeries reports missing volumes along with other mistakes. For a sound spec, Build does it.
func (l *loader) checkSeries(v yamldoc.Value) {
	for i, item := range v.List() {
		if l.spec.Series[i] == "" || l.reader.Full() {
			continue
		}
		if _, problem := source.FindVolumes(l.spec.Series[i], l.folder, spec.LockPath(l.spec)); problem != nil && !problem.Warning {
			item.Fail(problem.Message, problem.Hint)
		}
	}
}
