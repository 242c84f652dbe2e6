package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"strings"
	"sync"

	"pearlbook/book"
	"pearlbook/render/internal/prose"
)

//go:embed player/*.js style/*.css templates/*.html
var assets embed.FS

// script is the player's files as one classic script, since browsers refuse modules from a disk.
var script = sync.OnceValue(func() string { return "(() => {\n\"use strict\";\n\n" + join("player/*.js") + "})();\n" })

// style is the style sheets as one. Their names put base.css first, so that the others can refine it.
var style = sync.OnceValue(func() string { return join("style/*.css") })

func join(pattern string) string {
	var text strings.Builder
	names, _ := fs.Glob(assets, pattern) // embedded, so neither call can fail
	for _, name := range names {
		data, _ := assets.ReadFile(name)
		text.Write(data)
		text.WriteByte('\n')
	}
	return text.String()
}

// writer fills the templates for one book.
type writer struct {
	prose.Words
	book      *book.Book
	templates *template.Template
}

func newWriter(b *book.Book) *writer {
	w := &writer{Words: prose.Words{Spec: b.Spec}, book: b}
	labels, scriptURL, styleURL := w.scriptLabels(), versioned(scriptFile, script()), versioned(styleFile, style())
	w.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"spec":         func() *book.Spec { return b.Spec },
		"label":        w.Get,
		"typeset":      w.Typeset,
		"figure":       w.figure,
		"inc":          func(n int) int { return n + 1 },
		"kind":         kindName,
		"verdict":      verdictIcon,
		"lines":        func(text string) []string { return strings.Split(text, "\n") },
		"scriptLabels": func() map[string]string { return labels },
		"scriptURL":    func() string { return scriptURL },
		"styleURL":     func() string { return styleURL },
		"script":       func() template.JS { return template.JS(script()) },
		"style":        func() template.CSS { return template.CSS(style()) },
	}).ParseFS(assets, "templates/*.html"))
	return w
}

// versioned returns an address that changes with the file, so that no browser pairs
// a new page with the script that it cached for an old one.
func versioned(name, content string) string {
	return fmt.Sprintf("%s?v=%.4x", name, sha256.Sum256([]byte(content)))
}

// scriptLabels returns the labels that the player's script says.
func (w *writer) scriptLabels() map[string]string {
	labels := map[string]string{"place": w.Get("step_place")} // as the engine's sentences name a dot
	for key := range w.Spec.Labels {
		if name, ok := strings.CutPrefix(key, "play_"); ok {
			labels[name] = w.Get(key)
		}
	}
	return labels
}

func (w *writer) execute(name string, data any) ([]byte, error) {
	var page bytes.Buffer
	if err := w.templates.ExecuteTemplate(&page, name, data); err != nil {
		return nil, fmt.Errorf("writing the web page: %w", err)
	}
	return bytes.Clone(page.Bytes()), nil // without the buffer's spare room, which thousands of pages would keep
}

func kindName(b prose.Block) string {
	return map[prose.Kind]string{prose.Heading: "heading", prose.List: "list", prose.Figures: "figures", prose.Divider: "divider"}[b.Kind]
}

func verdictIcon(f prose.Figure) string {
	return map[prose.Verdict]string{prose.Right: "tick", prose.Wrong: "cross"}[f.Verdict]
}
