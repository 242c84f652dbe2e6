package spec

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/book/text"
	"pearlbook/engine/diag"
)

const maxImages = 200 // in all of a spec's Markdown

// readMarkdown returns a value's text or, if that is only the name of a file, the file's.
func (l *loader) readMarkdown(v yamldoc.Value) string { return l.readText(v, false) }

// readNotice is like readMarkdown for a text that keeps its line ends.
func (l *loader) readNotice(v yamldoc.Value) string { return l.readText(v, true) }

func (l *loader) readText(v yamldoc.Value, keepLines bool) string {
	key := textKey{v.Path, v.Text(), keepLines}
	if !namesTextFile(v, key.markdown) {
		l.parse(key, key.markdown, v.Folder(), func(int) diag.Place { return v.Place() })
		return key.markdown
	}
	file := l.readMarkdownFile(v, textFile)
	key.markdown = strings.TrimSpace(string(file.Data))
	l.parse(key, string(file.Data), filepath.Dir(file.Path), placesIn(file))
	return key.markdown
}

func (l *loader) readPage(v yamldoc.Value) Attachment {
	file := l.readMarkdownFile(v, markdownFile)
	markdown := string(file.Data)
	l.parse(textKey{owner: file.Path, markdown: markdown}, markdown, filepath.Dir(file.Path), placesIn(file))
	return file
}

func (l *loader) readMarkdownFile(v yamldoc.Value, kind source.Kind) Attachment {
	file := l.readFile(v, kind)
	if file.Path != "" && len(bytes.TrimSpace(file.Data)) == 0 {
		v.Fail("this file is empty", "Write the text in it, or take its name out of the spec.")
	}
	return file
}

func (l *loader) readIntro(v yamldoc.Value) Intro {
	const hint = "Write almanac for the built-in text, none, or the name of a Markdown file."
	if wanted, isBool := v.AsBool(); isBool || v.IsNone() {
		return Intro{BuiltIn: wanted}
	}
	word := v.Word(hint)
	if strings.EqualFold(word, "almanac") {
		return Intro{BuiltIn: true}
	}
	if !l.namesFile(v, word, "intro", []string{"almanac", "none"}, "a Markdown file") {
		return Intro{}
	}
	return Intro{Markdown: l.readPage(v)}
}

// parse reads a Markdown text, with the pictures that it names from a folder, and keeps its blocks in the spec.
func (l *loader) parse(key textKey, markdown, folder string, place func(line int) diag.Place) {
	origin := l.spec.origin
	if _, known := origin.texts[key]; known {
		return
	}
	picture := func(named Attachment, anywhere bool) (file Attachment, fault *diag.Problem) {
		if l.pictures++; l.pictures > maxImages {
			return file, &diag.Problem{Message: fmt.Sprintf("this is past the limit of %d pictures in a book", maxImages), Hint: "Leave some out."}
		}
		if named.Data != nil {
			return named, l.count(named.Data, imageFile)
		}
		file, fault = l.attachImage(folder, named.Path, anywhere)
		origin.images[imageKey{key.owner, named.Path}] = file
		return file, fault
	}
	blocks, err := text.Read(text.Source{Markdown: markdown, KeepLines: key.keepLines, Place: place, Picture: picture})
	if problems, failed := errors.AsType[diag.Problems](err); failed {
		l.reader.Add(problems[0])
	}
	origin.texts[key] = blocks
}

// attachImage reads a picture that a Markdown text names.
func (l *loader) attachImage(folder, name string, anywhere bool) (Attachment, *diag.Problem) {
	if name == "" || strings.Contains(name, "://") {
		return Attachment{}, &diag.Problem{Message: "a picture must be a file, and this is " + diag.Quote(name),
			Hint: "Save it beside the text as a JPEG or PNG, and name it as in ![The author](author.jpg)"}
	}
	if unescaped, err := url.PathUnescape(name); err == nil && !anywhere { // editors write %20 for a space
		name = unescaped
	}
	name = strings.ReplaceAll(name, `\`, "/")
	if anywhere && !exists(filepath.Join(folder, name)) {
		found := findInVault(cmp.Or(vaultOf(folder), filepath.Dir(l.spec.Path)), name)
		if len(found) > 1 {
			return Attachment{}, &diag.Problem{Message: "this picture may be " + found[0] + " or " + found[1], Hint: "Write its folder before its name."}
		}
		if len(found) == 1 {
			folder, name = filepath.Split(found[0])
		}
	}
	return l.attach(l.resolve(folder, name), imageFile)
}

// vaultOf returns the folder of the Obsidian vault that a folder lies in, or "".
func vaultOf(folder string) string {
	const deepest = 8
	for range deepest {
		if exists(filepath.Join(folder, ".obsidian")) {
			return folder
		}
		folder = filepath.Join(folder, "..")
	}
	return ""
}

// findInVault returns the files below a folder whose paths end with a name. It looks at no hidden folder, and at so many entries.
func findInVault(vault, name string) (found []string) {
	left := 50_000
	_ = fs.WalkDir(os.DirFS(vault), ".", func(path string, entry fs.DirEntry, err error) error {
		switch left--; {
		case left < 0:
			return fs.SkipAll
		case err != nil || entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case strings.HasSuffix("/"+norm.NFC.String(path), "/"+name):
			found = append(found, filepath.Join(vault, path))
		}
		return nil
	})
	return found
}
