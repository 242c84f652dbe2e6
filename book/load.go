package book

import (
	"cmp"
	"path/filepath"
	"strings"

	"pearlbook/book/internal/source"
	"pearlbook/book/internal/yamldoc"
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

	boardStyles = names(Cells, Dots)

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

// Load reads a spec and every file that it names. Its error is [Problems], with all
// of the spec's mistakes.
func Load(path string) (*Spec, error) {
	if kind, isOutput := outputKinds[strings.ToLower(filepath.Ext(path))]; isOutput {
		return nil, Problems{{Place: Place{File: path}, Message: "this is " + kind + ", not a spec",
			Hint: "Name the YAML file that describes the book, such as " + strings.TrimSuffix(path, filepath.Ext(path)) + ".yaml"}}
	}
	data, fault := specFile.Read(path)
	if fault != nil {
		return nil, problemsOf(*fault)
	}
	return parseSpec(path, data)
}

func parseSpec(path string, data []byte) (*Spec, error) {
	text, fault := source.Decode(path, data)
	if fault != nil {
		return nil, problemsOf(*fault)
	}
	l := newLoader(path)
	if root := l.spec.reader.Parse(path, text, ""); root.Given() {
		l.readSpec(root)
	}
	if l.spec.reader.Failed() {
		return nil, problemsOf(l.spec.reader.Faults()...)
	}
	return l.spec, nil
}

// newSpec returns a spec that has every default, and no title or sections.
func newSpec() *Spec {
	return &Spec{
		Language: "en",
		Date:     fixedDate,
		Board:    Cells,
		Intro:    Intro{BuiltIn: true},
		Labels:   defaultLabels(Cells),
		Editions: []Edition{homeEdition(chosenLayout{})},
	}
}

// loader fills in a spec. Its methods record mistakes and carry on, with any value.
type loader struct {
	spec    *Spec
	folder  string
	files   map[fileKey]Attachment // so that a file is read once, however often it is named
	imports map[string]importedFile
	layouts map[string]chosenLayout
}

func newLoader(path string) *loader {
	spec := newSpec()
	spec.path = path
	return &loader{
		spec: spec, folder: filepath.Dir(path),
		files: map[fileKey]Attachment{}, imports: map[string]importedFile{}, layouts: map[string]chosenLayout{},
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
	s.seed = fields["seed"].Text()
	s.Board = cmp.Or(BoardStyle(fields["board"].Choice(boardStyles...)), s.Board)
	s.Intro = l.readIntro(fields["intro"])
	s.Hints = fields["hints"].Bool()
	s.Fonts = l.readFonts(fields["fonts"])
	s.Labels = l.readLabels(fields["labels"], s.Board)
	s.series = readSeries(fields["series"])
	s.PlayURL = readPlayURL(fields["play_url"])
	s.Sections = l.readSections(fields["sections"])
	s.AnswersPerPage, _ = fields["answers"].Fields(answersForm)["per_page"].Int(1, maxPerPage)
	s.Editions = l.readEditions(fields["editions"], l.readLayout(fields["layout"]))
	if s.reader.Failed() {
		l.checkSeries(fields["series"])
	}
}

// failMissing reports that the spec lacks a key.
func (l *loader) failMissing(key, hint string) {
	l.spec.reader.Add(source.Fault{Place: source.Place{File: l.spec.path, Line: 1, Column: 1},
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

func (l *loader) readIntro(v yamldoc.Value) Intro {
	const hint = "Write almanac for the built-in text, none, or the name of a Markdown file."
	if wanted, ok := v.AsBool(); ok || !v.Given() {
		return Intro{BuiltIn: wanted || !v.Given()}
	}
	word, ok := v.Word(hint)
	switch strings.ToLower(word) {
	case "almanac":
		return Intro{BuiltIn: true}
	case "none":
		return Intro{}
	}
	if !ok || !l.namesFile(v, word, []string{"almanac", "none"}, "a Markdown file") {
		return Intro{}
	}
	markdown := l.readFile(v, markdownFile)
	if markdown.Path != "" && strings.TrimSpace(string(markdown.Data)) == "" {
		v.Fail("the intro's file is empty", "Write the introduction in it, or write intro: none")
	}
	return Intro{Markdown: markdown}
}

func (l *loader) readFonts(v yamldoc.Value) Fonts {
	fields := v.Fields(fontsForm)
	font := func(key string) Attachment { return l.readFile(fields[key], fontFile) }
	return Fonts{font("regular"), font("bold"), font("italic"), font("bold_italic"), font("heading")}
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
		if l.spec.series[i] == "" || l.spec.reader.Full() {
			continue
		}
		if _, problem := findVolumes(l.spec.series[i], l.folder, l.spec.lockPath()); problem != nil && !problem.Warning {
			item.Fail(problem.Message, problem.Hint)
		}
	}
}
