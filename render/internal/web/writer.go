package web

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"strings"
	"sync"

	"pearlbook/book"
	"pearlbook/render/internal/prose"
)

// writer fills the templates for one book.
type writer struct {
	prose.Words
	book          *book.Book
	script, style string
	templates     *template.Template
	parts         sync.Map          // of template.HTML, by partKey
	pictures      map[string][]byte // the publisher's, by file name, as the front page names them
}

type partKey struct{ template, argument string }

func newWriter(b *book.Book) *writer {
	w := &writer{Words: prose.Words{Spec: b.Spec}, book: b, style: style(), pictures: map[string][]byte{}}
	w.script = script(w.scriptLabels())
	w.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"spec":      func() *book.Spec { return b.Spec },
		"label":     w.Get,
		"typeset":   w.Typeset,
		"part":      w.part,
		"figure":    w.figure,
		"picture":   w.picture,
		"kind":      func(b prose.Block) string { return kindNames[b.Kind] },
		"verdict":   func(f prose.Figure) string { return verdictIcons[f.Verdict] },
		"lines":     func(text string) []string { return strings.Split(text, "\n") },
		"scriptURL": func() string { return versioned(scriptFile, w.script) },
		"styleURL":  func() string { return versioned(styleFile, w.style) },
		"script":    func() template.JS { return template.JS(w.script) },
		"style":     func() template.CSS { return template.CSS(w.style) },
	}).Parse(join("templates/*.html")))
	return w
}

var (
	kindNames = map[prose.Kind]string{
		prose.Paragraph: "paragraph", prose.Heading: "heading", prose.List: "list", prose.Figures: "figures",
		prose.Divider: "divider", prose.Picture: "picture", prose.Code: "link",
	}
	verdictIcons = map[prose.Verdict]string{prose.Right: "tick", prose.Wrong: "cross"}
)

// scriptLabels returns the labels that the player's script says, as JSON.
func (w *writer) scriptLabels() []byte {
	labels := map[string]string{"place": w.Get("step_place")}
	for key := range w.Spec.Labels {
		if name, ok := strings.CutPrefix(key, "play_"); ok {
			labels[name] = w.Get(key)
		}
	}
	data, _ := json.Marshal(labels) // strings cannot fail
	return data
}

// part is like a template's own call of another, for what is the same on every page. It runs it only once.
func (w *writer) part(name string, argument ...string) (template.HTML, error) {
	key := partKey{name, strings.Join(argument, "")}
	if html, ok := w.parts.Load(key); ok {
		return html.(template.HTML), nil
	}
	text, err := w.execute(name, key.argument)
	if err == nil {
		w.parts.Store(key, template.HTML(text))
	}
	return template.HTML(text), err
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (w *writer) execute(name string, data any) ([]byte, error) {
	page := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(page)
	page.Reset()
	if err := w.templates.ExecuteTemplate(page, name, data); err != nil {
		return nil, fmt.Errorf("writing the web page: %w", err)
	}
	return bytes.Clone(page.Bytes()), nil
}
