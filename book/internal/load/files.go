package load

import (
	"fmt"
	"image"
	_ "image/jpeg" // for image.DecodeConfig
	_ "image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/internal/diag"
	"pearlbook/internal/english"
	"pearlbook/internal/source"
	"pearlbook/internal/spec"
)

var (
	specFile     = source.Kind{Name: "a spec", Megabytes: 1}
	layoutFile   = source.Kind{Name: "a layout", Megabytes: 1}
	labelsFile   = source.Kind{Name: "a file of labels", Megabytes: 1}
	markdownFile = source.Kind{Name: "a Markdown file", Megabytes: 1}
	importFile   = source.Kind{Name: "a file of puzzles", Megabytes: 16}
	fontFile     = source.Kind{Name: "a font", Megabytes: 32, Binary: true}
	imageFile    = source.Kind{Name: "an image", Megabytes: 64, Binary: true}
)

// maxMegapixels leaves room for an 8.5x11 cover with its bleed at 600 dpi.
const maxMegapixels = 40

type fileKey struct {
	path string
	kind source.Kind
}

// readPath returns a path with forward slashes, so that a spec typed on Windows works anywhere.
func readPath(v yamldoc.Value) (string, bool) {
	path, ok := v.Word("Write a file's name, or its path from the spec's folder.")
	if strings.ContainsAny(path, "\t\n\u2028\u2029") {
		v.Fail(`between double quotes, \ starts an escape code`, `In a path, write / for each \. Or use single quotes.`)
		return "", false
	}
	return strings.ReplaceAll(path, `\`, "/"), ok
}

// locate returns the path, from the working folder, of the file that a value names.
func (l *loader) locate(v yamldoc.Value) (string, bool) {
	path, ok := readPath(v)
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return path, ok
	}
	return filepath.Join(l.folder, path), ok
}

var fileLike = regexp.MustCompile(`[/\\]|\.[A-Za-z]\w*$`)

// namesFile reports whether a word that is none of the choices is meant as a file's name.
// If not, it is a mistake.
func (l *loader) namesFile(v yamldoc.Value, word string, choices []string, kind string) bool {
	path, ok := l.locate(v)
	if !ok {
		return false
	}
	if _, err := os.Stat(path); err == nil {
		return true
	}
	guess := english.Nearest(word, choices)
	if guess == "" && fileLike.MatchString(word) {
		return true
	}
	v.Fail(fmt.Sprintf("unknown %s %s", v.Name(), diag.Quote(word)),
		english.DidYouMean(guess)+"The choices are "+strings.Join(choices, ", ")+", or the name of "+kind+".")
	return false
}

// readFile returns the file that a value names, decoded if it is text, or else the zero Attachment.
func (l *loader) readFile(v yamldoc.Value, kind source.Kind) spec.Attachment {
	path, ok := l.locate(v)
	key := fileKey{path, kind}
	if file, known := l.files[key]; known || !ok || l.reader.Full() {
		return file
	}
	data, fault := kind.Read(path)
	if fault != nil {
		v.Fail(fault.Message, fault.Hint+" Paths start from the spec's folder.")
		return spec.Attachment{}
	}
	file := spec.Attachment{Path: path, Data: data}
	if !kind.Binary {
		text, fault := source.Decode(path, data)
		file.Data = []byte(text)
		if fault != nil {
			l.reader.Add(*fault)
			file = spec.Attachment{}
		}
	}
	l.files[key] = file
	return file
}

var markdownName = regexp.MustCompile(`^(?i)\S+\.(md|markdown)$`)

// readMarkdown returns a value's text or, if that is only the name of a Markdown file, the file's.
func (l *loader) readMarkdown(v yamldoc.Value) string {
	text := v.Text()
	if markdownName.MatchString(text) {
		return strings.TrimSpace(string(l.readFile(v, markdownFile).Data))
	}
	return text
}

// readYAML returns the top value of the YAML file that a value names.
func (l *loader) readYAML(v yamldoc.Value, kind source.Kind) yamldoc.Value {
	file := l.readFile(v, kind)
	if file.Path == "" {
		return yamldoc.Value{}
	}
	return l.reader.Parse(file.Path, string(file.Data), v.Path())
}

// readImage looks at an image's header first, so that a huge one is never loaded.
func (l *loader) readImage(v yamldoc.Value) spec.Attachment {
	path, ok := l.locate(v)
	if !ok {
		return spec.Attachment{}
	}
	file, fault := imageFile.Open(path)
	if fault != nil {
		return l.readFile(v, imageFile) // which reports it
	}
	defer file.Close()
	header, format, err := image.DecodeConfig(file)
	switch {
	case err != nil || format != "jpeg" && format != "png" || header.Width < 1 || header.Height < 1:
		v.Fail("the image is not a JPEG or PNG, or it is damaged", "Export it again as JPEG or PNG. Renaming a file does not convert it.")
	case int64(header.Width)*int64(header.Height) > maxMegapixels*1e6:
		v.Fail(fmt.Sprintf("the image is %d by %d pixels, and the limit is %d megapixels", header.Width, header.Height, maxMegapixels),
			"Scale it down. Print needs 300 pixels an inch, which is about 1900 by 2800 for a 6x9 book.")
	default:
		return l.readFile(v, imageFile)
	}
	return spec.Attachment{}
}
