// Package svg translates page items into SVG.
package svg

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"hash/fnv"
	"html"
	"image/png"
	"strconv"
	"strings"

	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

// Options say how a drawing is presented.
type Options struct {
	Title string // what a screen reader says
	// Inline leaves out the size in points and the white ground, for use inside a web page.
	Inline bool
	// Paint returns the CSS for a colour, such as a variable that follows dark mode. Nil means #rrggbb.
	Paint func(frame.Color) string
}

// Write returns an svg element that shows the items within a rectangle.
// Text is drawn as outlines, which need no font, and labelled with its words.
func Write(items []frame.Item, view frame.Rect, o Options) []byte {
	w := writer{Options: o, href: "href", defined: map[string]bool{}, glyphs: map[*face.Glyph]string{}}
	width, height, sheet := frame.Number(view.Width()), frame.Number(view.Height()), ""
	if !o.Inline {
		w.href = "xlink:href" // drawing programs know no other
		sheet = fmt.Sprintf(` xmlns:xlink="http://www.w3.org/1999/xlink" width="%spt" height="%spt"`, width, height)
		w.path(frame.Rectangle(view, frame.White, frame.Stroke{}))
	}
	w.items(items)
	file := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="%s %s %s %s"%s>`+"\n",
		frame.Number(view.Left), frame.Number(view.Top), width, height, sheet)
	if o.Title != "" {
		file = fmt.Appendf(file, "<title>%s</title>\n", escape(o.Title))
	}
	if w.definitions != nil {
		file = fmt.Appendf(file, "<defs>\n%s</defs>\n", w.definitions)
	}
	return fmt.Appendf(file, "%s</svg>\n", w.out)
}

type writer struct {
	Options
	href             string // the attribute that refers to something
	out, definitions []byte
	defined          map[string]bool        // by id
	glyphs           map[*face.Glyph]string // their ids
}

func (w *writer) printf(format string, values ...any) { w.out = fmt.Appendf(w.out, format, values...) }

// escape also drops the characters that XML forbids outright.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

func (w *writer) items(items []frame.Item) {
	for _, item := range frame.Flatten(items) {
		switch item := item.(type) {
		case frame.Path:
			w.path(item)
		case frame.Stamp:
			id := w.define(func() { w.items([]frame.Item{item.Item}) })
			for _, at := range item.At {
				w.use(id, at, 2)
			}
			w.printf("\n")
		case frame.Text:
			w.text(item)
		case frame.Image:
			w.image(item)
		case frame.Frame:
			w.printf("<g transform=\"translate(%s) rotate(%d)\">\n", item.At, 90*item.Quarters)
			w.items(item.Items)
			w.printf("</g>\n")
		}
	}
}

// define moves what draw writes to the definitions, and returns its id. That comes
// from its content, so that drawings in one web page never disagree about an id.
func (w *writer) define(draw func()) (id string) {
	const idBits = 40
	start, hash := len(w.out), fnv.New64a()
	draw()
	_, _ = hash.Write(w.out[start:]) // a hash never fails
	if id = "s" + strconv.FormatUint(hash.Sum64()%(1<<idBits), 36); !w.defined[id] {
		w.defined[id] = true
		w.definitions = fmt.Appendf(w.definitions, "<g id=\"%s\">%s</g>\n", id, bytes.TrimSpace(w.out[start:]))
	}
	w.out = w.out[:start]
	return id
}

func (w *writer) use(id string, at frame.Point, decimals int) {
	w.out = append(w.out, "<use "+w.href+`="#`+id...)
	if at.X != 0 {
		w.out = frame.AppendNumber(append(w.out, `" x="`...), at.X, decimals)
	}
	if at.Y != 0 {
		w.out = frame.AppendNumber(append(w.out, `" y="`...), at.Y, decimals)
	}
	w.out = append(w.out, `"/>`...)
}

func (w *writer) color(c frame.Color) string {
	switch {
	case c.Space == frame.NoColor:
		return "none"
	case w.Paint != nil:
		return escape(w.Paint(c))
	}
	rgb := c.RGB()
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}

func (w *writer) path(p frame.Path) {
	w.printf(`<path fill="%s"`, w.color(p.Fill))
	if stroke := p.Stroke; stroke.Visible() {
		w.printf(` stroke="%s" stroke-width="%s"`, w.color(stroke.Color), frame.Number(stroke.Width))
		if stroke.Round {
			w.printf(` stroke-linecap="round" stroke-linejoin="round"`)
		}
		if stroke.Dash > 0 {
			w.printf(` stroke-dasharray="%s"`, frame.Number(stroke.Dash))
		}
	}
	w.printf(` d="`)
	p.Trace(w.steps(2))
	w.printf("\"/>\n")
}

// steps returns what writes the steps of an outline as a path's data.
func (w *writer) steps(decimals int) func(frame.Verb, ...frame.Point) {
	return func(verb frame.Verb, points ...frame.Point) {
		w.out = append(w.out, "MLQCZ"[verb])
		for i, at := range points {
			if i > 0 {
				w.out = append(w.out, ' ')
			}
			w.out = append(frame.AppendNumber(w.out, at.X, decimals), ',')
			w.out = frame.AppendNumber(w.out, at.Y, decimals)
		}
	}
}

// text places glyphs that are defined once, in the font's units, for every size and colour.
func (w *writer) text(t frame.Text) {
	scale := t.Size / face.Em
	w.printf(`<g aria-label="%s" fill="%s" transform="translate(%s) scale(%s)">`, escape(t.Text), w.color(t.Fill()), t.At, frame.AppendNumber(nil, scale, 6))
	t.LayOut(func(_ *face.Word, g face.Shaped, at frame.Point) {
		if len(g.Outline) == 0 {
			return
		}
		if w.glyphs[g.Glyph] == "" {
			w.glyphs[g.Glyph] = w.define(func() {
				w.printf(`<path d="`)
				frame.TraceGlyph(g.Glyph, face.Em, frame.Point{}, w.steps(0))
				w.printf(`"/>`)
			})
		}
		w.use(w.glyphs[g.Glyph], frame.Point{X: at.X / scale, Y: at.Y / scale}, 0)
	})
	w.printf("</g>\n")
}

// image embeds a picture: as its own JPEG file if it has one, and else as a PNG.
func (w *writer) image(i frame.Image) {
	kind, file := "jpeg", i.JPEG
	if file == nil {
		var buffer bytes.Buffer
		_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&buffer, i.RGBA()) // a buffer never fails
		kind, file = "png", buffer.Bytes()
	}
	w.printf(`<image x="%s" y="%s" width="%s" height="%s" preserveAspectRatio="none" %s="data:image/%s;base64,`,
		frame.Number(i.Box.Left), frame.Number(i.Box.Top), frame.Number(i.Box.Width()), frame.Number(i.Box.Height()), w.href, kind)
	w.out = append(base64.StdEncoding.AppendEncode(w.out, file), "\"/>\n"...)
}
