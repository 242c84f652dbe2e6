package spec

import (
	"cmp"
	"maps"
	"path/filepath"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/recipekey"
	"pearlbook/book/source"
	"pearlbook/book/text"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// outputKinds are the files that lie beside a spec under its name, and get typed in its place.
var outputKinds = map[string]string{".lock": "a book's lock", ".pdf": "a PDF"}

// Load reads a spec and every file that it names. Its error is [diag.Problems], with all of the spec's mistakes.
func Load(path string) (*Spec, error) {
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

// Parse reads a spec from memory, as [Load] would from a file at path, which need not exist.
// The paths in the spec, and its lock, start from that file's folder.
func Parse(path string, data []byte) (*Spec, error) {
	text, fault := source.Decode(path, data)
	if fault = cmp.Or(specFile.Check(path, int64(len(data))), fault); fault != nil {
		return nil, diag.Problems{*fault}
	}
	return read(path, text).result()
}

// Files is [Spec.Files] for a spec that may have mistakes, and whose files need not exist.
func Files(path string) []string {
	data, _ := specFile.Read(path) // a spec that cannot be read names nothing
	text, _ := source.Decode(path, data)
	return read(path, text).spec.Files()
}

// Flag is a key of an edition that is given on the command line, as in
// Flag{Name: "--font", Key: "fonts.regular", Value: path}. One with no Value is passed over.
type Flag = yamldoc.Flag

// FromFlags returns a spec with no sections, resolved for its one edition, whose keys are some flags.
// Its error is [diag.Problems], each placed at its flag.
func FromFlags(title string, flags ...Flag) (*Spec, error) {
	l := newLoader("", *New(title))
	l.spec.Date = l.dateOfEnvironment()
	l.spec.Editions = []Edition{l.readEdition("", l.reader.Flags(flags))}
	s, err := l.result()
	if err != nil {
		return nil, err
	}
	return s.Resolve(s.Editions[0]), nil
}

// RecipeFromFlags reads a recipe whose keys are flags, and whose difficulty is usual unless they give or imply one.
// Its error is [diag.Problems], each placed at its flag, as the warnings are.
func RecipeFromFlags(usual engine.Difficulty, flags ...Flag) (recipe engine.Recipe, warnings diag.Problems, err error) {
	l := newLoader("", Spec{})
	v := l.reader.Flags(flags)
	recipe = recipekey.Read(l.walker, v, usual, v.Fields(mixForm))
	if l.reader.Failed() {
		return engine.Recipe{}, nil, l.reader.Faults()
	}
	return recipe, l.reader.Faults(), nil
}

// loader fills in a spec. Its methods record mistakes and carry on, with any value.
type loader struct {
	spec    Spec
	reader  *yamldoc.Reader
	walker  *yamldoc.Walker
	book    yamldoc.Layer[Edition] // the keys that the book gives to its editions
	isbns   map[string]Edition     // the printer's edition that has each ISBN
	files   map[fileKey]attached   // so that a file is read once, however often it is named
	imports map[string][]Import

	// The sums so far, each of which has a limit.
	puzzles, pictures, bytes int
	pixels                   int64
}

func newLoader(path string, defaults Spec) *loader {
	l := &loader{spec: defaults, reader: yamldoc.NewReader(), isbns: map[string]Edition{}, files: map[fileKey]attached{}, imports: map[string][]Import{}}
	l.spec.Path, l.walker = path, l.newWalker()
	l.spec.origin = origin{values: l.reader.Values, texts: map[textKey][]text.Block{}, images: map[imageKey]Attachment{}}
	return l
}

func read(path, text string) *loader {
	l := newLoader(path, *New(""))
	l.spec.origin.files = []string{path}
	root := l.reader.Parse(path, text, "")
	if fields := root.Fields(specForm); root.IsMapping() {
		l.readSpec(fields)
	}
	return l
}

func (l *loader) result() (*Spec, error) {
	if l.reader.Failed() {
		return nil, l.reader.Faults()
	}
	l.spec.origin.warnings = l.reader.Faults()
	return &l.spec, nil
}

func (l *loader) readSpec(fields yamldoc.Fields) {
	s := &l.spec
	maps.DeleteFunc(fields, onlyHoldsAnchor)
	for _, need := range []struct{ key, hint string }{{"title", titleHint}, {"sections", sectionsHint}} {
		if !fields[need.key].Given() {
			l.reader.Add(diag.Problem{Place: diag.Place{File: s.Path, Line: 1, Column: 1}, Message: "the spec has no " + need.key, Hint: need.hint})
		}
	}
	if !fields["date"].Given() {
		s.Date = l.dateOfEnvironment()
	}
	s.Labels = nil
	l.walker.Decode(fields, s)
	s.deriveLabels()
	checkLabels(fields, s)
	l.book = yamldoc.Read[Edition](l.walker, fields)
	s.Editions = l.readEditions(fields["editions"])
	if l.reader.Failed() { // missing volumes are listed with other mistakes; for a sound spec, a build reports them
		_, problems := s.Volumes()
		for _, problem := range problems {
			l.reader.Add(problem)
		}
	}
}

// readBorrowedLock returns "" for a path that cannot be read, and for the spec's own lock, which borrows nothing.
func (l *loader) readBorrowedLock(v yamldoc.Value) string {
	path := l.locate(v)
	if path == "" || path == l.spec.LockPath() {
		return ""
	}
	if ending := filepath.Ext(path); !strings.EqualFold(ending, ".lock") {
		v.Fail("lock must name another spec's lock", "Write its path, as in lock: ../en/winter.lock. To keep this book's own from changing, write frozen: yes")
	} else if !exists(path) {
		v.Fail("there is no lock at "+path, "Build that book first, or correct the path, which starts from the spec's folder.")
	}
	return path
}
