package spec

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/engine/diag"
)

var (
	specFile     = source.Kind{Name: "a spec", Megabytes: 1}
	labelsFile   = source.Kind{Name: "a file of labels", Megabytes: 1}
	markdownFile = source.Kind{Name: "a Markdown file", Megabytes: 32} // with its data: pictures
	textFile     = source.Kind{Name: markdownFile.Name, Megabytes: markdownFile.Megabytes, Advice: " If these words are to be printed, end them with a full stop."}
	importFile   = source.Kind{Name: "a file of puzzles", Megabytes: 16}
	fontFile     = source.Kind{Name: "a font", Megabytes: 64, Binary: true}
	imageFile    = source.Kind{Name: "an image", Megabytes: 64, Binary: true}
)

const (
	maxMegapixelsInAll = 400 // since each stays decoded during a build
	maxAttachedMB      = 512 // of all the files that one spec names
)

type fileKey struct {
	path string
	kind source.Kind
}

// attached is a file that has been read, or the reason why it has not.
type attached struct {
	file  Attachment
	fault *diag.Problem
}

// readPath returns a path with forward slashes, so that a spec typed on Windows works anywhere.
func readPath(v yamldoc.Value) string {
	path := v.Word("Write a file's name, or its path from the spec's folder.")
	if strings.ContainsAny(path, "\t\n\u2028\u2029") {
		v.Fail(`between double quotes, \ starts an escape code`, `In a path, write / for each \. Or use single quotes.`)
		return ""
	}
	return strings.ReplaceAll(path, `\`, "/")
}

// locate returns the path, from the working folder, of the file that a value names, or "" after a fault.
func (l *loader) locate(v yamldoc.Value) string {
	if path := readPath(v); path != "" {
		return l.resolve(v.Folder(), path)
	}
	return ""
}

// resolve returns the path, from the working folder, of a file that is named from another folder.
func (l *loader) resolve(folder, path string) string {
	if path = filepath.FromSlash(path); !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	l.spec.origin.files = append(l.spec.origin.files, path)
	return path
}

var fileLike = regexp.MustCompile(`[/\\]|\.[A-Za-z]\w*$`)

// namesFile reports whether a word that is none of the choices is meant as the name of a kind of file.
// If not, it is a mistake.
func (l *loader) namesFile(v yamldoc.Value, word, what string, choices []string, kind string) bool {
	path, guess := l.locate(v), diag.Nearest(word, choices)
	if path == "" { // the value's fault has been reported
		return false
	}
	if exists(path) || guess == "" && fileLike.MatchString(word) {
		return true
	}
	v.Fail(fmt.Sprintf("unknown %s %s", what, diag.Quote(word)),
		diag.DidYouMean(guess)+"The choices are "+strings.Join(choices, ", ")+", or the name of "+kind+".")
	return false
}

// readFile returns the file that a value names, decoded if it is text, or else the zero Attachment.
func (l *loader) readFile(v yamldoc.Value, kind source.Kind) Attachment {
	file, fault := l.attach(l.locate(v), kind)
	v.Report(fault)
	return file
}

func (l *loader) readImage(v yamldoc.Value) Attachment { return l.readFile(v, imageFile) }
func (l *loader) readFont(v yamldoc.Value) Attachment  { return l.readFile(v, fontFile) }

// attach reads a file once, however often it is named, and no more files once a limit has been reported.
func (l *loader) attach(path string, kind source.Kind) (Attachment, *diag.Problem) {
	a, known := l.files[fileKey{path, kind}]
	if !known && path != "" && !l.reader.Full() && l.bytes <= maxAttachedMB*source.Megabyte {
		var data []byte
		if data, a.fault = l.readData(path, kind); a.fault == nil {
			a.file = Attachment{Path: path, Data: data}
		}
		l.files[fileKey{path, kind}] = a
	}
	return a.file, a.fault
}

func (l *loader) readData(path string, kind source.Kind) ([]byte, *diag.Problem) {
	data, fault := kind.Read(path)
	if fault != nil {
		if l.spec.Path != "" { // and not a flag
			fault.Hint += " Paths start from the folder of the file that names them."
		}
		fault.Hint += kind.Advice
		return nil, fault
	}
	if fault = l.count(data, kind); fault != nil || kind.Binary {
		return data, fault
	}
	text, fault := source.Decode(path, data)
	return []byte(text), fault
}

// count adds a file to those that have been read, and holds them to their limits. It checks an image's header.
func (l *loader) count(data []byte, kind source.Kind) *diag.Problem {
	if l.bytes += len(data); l.bytes > maxAttachedMB*source.Megabyte {
		return &diag.Problem{Message: fmt.Sprintf("the files that the spec names pass the limit of %d MB in all", maxAttachedMB), Hint: "Use fewer or smaller pictures."}
	}
	if kind != imageFile {
		return nil
	}
	pixels, fault := source.CheckImage(data)
	if fault != nil {
		return fault
	}
	if l.pixels += int64(pixels); l.pixels > maxMegapixelsInAll*1e6 {
		return &diag.Problem{Message: fmt.Sprintf("with this one, the book's images pass the limit of %d megapixels in all", maxMegapixelsInAll),
			Hint: "Scale them down. Print needs 300 pixels an inch."}
	}
	return nil
}

// readYAML returns the top value of the YAML file that a value names, and places it at path.
func (l *loader) readYAML(v yamldoc.Value, kind source.Kind, path string) yamldoc.Value {
	file := l.readFile(v, kind)
	if file.Path == "" {
		return yamldoc.Value{}
	}
	return l.reader.Parse(file.Path, string(file.Data), path)
}
