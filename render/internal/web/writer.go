package web

import (
	"bytes"
	"encoding/json"
	"html/template"
	"strings"
	"sync"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/book/text"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/look"
	"pearlbook/render/internal/outline"
)

// writer fills the templates for one book.
type writer struct {
	*outline.Outline
	pen       board.Pen
	templates *template.Template
	anchor    string   // of the chapter whose text is being written
	parts     sync.Map // of template.HTML, by a template's name and its argument
	pages     []*page
	files     map[string][]byte // those of the site so far, by name
}

func newWriter(o *outline.Outline) *writer {
	w := &writer{Outline: o, pen: look.Press{Color: true}.Pen(&o.Spec.Design, o.Spec.Board)}
	// The sheets are joined in the order of their names, so the others can refine base.css.
	script, style := playerScript(w.scriptLabels()), designStyle(&o.Spec.Design, w.pen.Inks)+join("style/*.css")
	w.files = map[string][]byte{scriptFile: []byte(script), styleFile: []byte(style)}
	w.templates = template.Must(template.New("").Funcs(template.FuncMap{
		"spec":      func() *book.Spec { return o.Spec },
		"label":     w.Get,
		"typeset":   w.Typeset,
		"date":      w.Date,
		"iso":       iso,
		"name":      w.name,
		"fields":    w.fields,
		"pips":      board.Pips,
		"game":      w.game,
		"part":      w.part,
		"figure":    w.figure,
		"ornament":  w.ornament,
		"bodyClass": func() string { return "style-" + string(o.Spec.Board) + " marks-" + o.Spec.Design.Marks },
		"facts":     func(facts []string) string { return strings.Join(facts, separator) },
		"picture":   w.picture,
		"done":      func(b text.Block) bool { return b.Task == text.Done },
		"note":      w.noteID,
		"noteAt":    func(index int) string { return w.noteID(index + 1) },
		"address":   address,
		"anchor":    outline.HeadingAnchor,
		"lines":     func(s string) []string { return strings.Split(s, "\n") },
		"scriptURL": func() string { return versioned(scriptFile, script) },
		"styleURL":  func() string { return versioned(styleFile, style) },
		"script":    func() template.JS { return template.JS(script) },
		"style":     func() template.CSS { return template.CSS(style) },
	}).Parse(join("templates/*.html")))
	return w
}

// address returns where a span's link leads. Every anchor is on the front page.
func address(link string) template.URL {
	if strings.HasPrefix(link, "#") {
		link = spec.SiteIndex + link
	}
	return template.URL(link) // package text lets only safe schemes through
}

// scriptLabels returns the labels that the player's script says, as JSON.
func (w *writer) scriptLabels() []byte {
	labels := map[string]string{}
	for key := range w.Spec.Labels {
		if name, ok := strings.CutPrefix(key, "play_"); ok {
			labels[name] = w.Get(key)
		} else if strings.HasPrefix(key, "step_") || strings.HasPrefix(key, "title_") {
			labels[key] = w.Get(key, "white", w.Get("white"), "black", w.Get("black"))
		}
	}
	data, _ := json.Marshal(labels) // strings cannot fail
	return data
}

// part is like a template's own call of another, for what is the same on every page. It runs it only once.
func (w *writer) part(name string, argument ...string) template.HTML {
	key := [2]string{name, strings.Join(argument, "")}
	html, known := w.parts.Load(key)
	if !known {
		html, _ = w.parts.LoadOrStore(key, template.HTML(w.execute(name, key[1])))
	}
	return html.(template.HTML)
}

func (w *writer) execute(name string, data any) []byte {
	var page bytes.Buffer
	if err := w.templates.ExecuteTemplate(&page, name, data); err != nil {
		panic(err) // the templates are built in, and no book can make one fail
	}
	return page.Bytes()
}
