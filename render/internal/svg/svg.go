// Package svg translates page items into SVG.
package svg

import (
	"bytes"
	"fmt"
	"html"
	"strings"

	"pearlbook/render/internal/page"
)

// Options say how a drawing is presented.
type Options struct {
	Title string // what a screen reader says
	// Inline leaves out the size in points and the white ground, for use inside a web page.
	Inline bool
	// Paint returns the CSS for a colour, such as a variable that follows dark mode. Nil means #rrggbb.
	Paint func(page.Color) string
}

// Write returns an svg element that shows the items within a rectangle.
// Text is drawn as outlines, which need no font, and labelled with its words. Images are left out.
func Write(items []page.Item, view page.Rect, o Options) []byte {
	w := writer{paint: o.Paint}
	w.WriteString(`<svg xmlns="http://www.w3.org/2000/svg" role="img"`)
	width, height := page.Number(view.Width()), page.Number(view.Height())
	fmt.Fprintf(&w, ` viewBox="%s %s %s %s"`, page.Number(view.Left), page.Number(view.Top), width, height)
	if !o.Inline {
		fmt.Fprintf(&w, ` width="%spt" height="%spt"`, width, height)
		items = append([]page.Item{page.Rectangle(view, page.White, page.Stroke{})}, items...)
	}
	w.WriteString(">\n")
	if o.Title != "" {
		fmt.Fprintf(&w, "<title>%s</title>\n", escape(o.Title))
	}
	w.items(items)
	w.WriteString("</svg>\n")
	return w.Bytes()
}

type writer struct {
	bytes.Buffer
	paint func(page.Color) string
}

// escape also drops the characters that XML forbids outright.
func escape(text string) string {
	return html.EscapeString(strings.Map(func(r rune) rune {
		if r < ' ' || r == 0xfffe || r == 0xffff {
			return ' '
		}
		return r
	}, text))
}

func (w *writer) items(items []page.Item) {
	for _, item := range items {
		switch item := item.(type) {
		case page.Path:
			w.path(item)
		case page.Circles:
			w.circles(item)
		case page.Grid:
			w.path(item.Path())
		case page.Dots:
			w.circles(item.Circles())
		case page.Modules:
			w.path(item.Path())
		case page.Text:
			w.outline(fmt.Sprintf(`aria-label="%s" %s`, escape(item.Text), w.style(item.Fill(), page.Stroke{})), item.Trace)
		case page.Group:
			fmt.Fprintf(w, "<g transform=\"translate(%s) rotate(%d)\">\n", item.At, 90*item.Quarters)
			w.items(item.Items)
			w.WriteString("</g>\n")
		}
	}
}

func (w *writer) color(c page.Color) string {
	switch {
	case c.Space == page.NoColor:
		return "none"
	case w.paint != nil:
		return escape(w.paint(c))
	}
	rgb := c.RGB()
	return fmt.Sprintf("#%02x%02x%02x", rgb.R, rgb.G, rgb.B)
}

func (w *writer) style(fill page.Color, stroke page.Stroke) string {
	style := fmt.Sprintf(`fill="%s"`, w.color(fill))
	if !stroke.Visible() {
		return style
	}
	style += fmt.Sprintf(` stroke="%s" stroke-width="%s"`, w.color(stroke.Color), page.Number(stroke.Width))
	if stroke.Round {
		style += ` stroke-linecap="round" stroke-linejoin="round"`
	}
	if stroke.Dash > 0 {
		style += fmt.Sprintf(` stroke-dasharray="%s"`, page.Number(stroke.Dash))
	}
	return style
}

func (w *writer) path(p page.Path) { w.outline(w.style(p.Fill, p.Stroke), p.Trace) }

func (w *writer) outline(attributes string, trace func(func(page.Verb, ...page.Point))) {
	fmt.Fprintf(w, `<path %s d="`, attributes)
	trace(func(verb page.Verb, points ...page.Point) {
		w.WriteByte([...]byte{page.MoveTo: 'M', page.LineTo: 'L', page.CurveTo: 'C', page.Close: 'Z'}[verb])
		for i, at := range points {
			if i > 0 {
				w.WriteByte(' ')
			}
			w.WriteString(at.String())
		}
	})
	w.WriteString("\"/>\n")
}

func (w *writer) circles(c page.Circles) {
	fmt.Fprintf(w, "<g %s>", w.style(c.Fill, c.Stroke))
	for _, at := range c.Centers {
		fmt.Fprintf(w, `<circle cx="%s" cy="%s" r="%s"/>`, page.Number(at.X), page.Number(at.Y), page.Number(c.Radius))
	}
	w.WriteString("</g>\n")
}
