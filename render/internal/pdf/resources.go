package pdf

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"pearlbook/render/internal/frame"
)

// The name of a resource is one of these prefixes and the number of its object.
const fontPrefix, externalPrefix = "/F", "/X"

var namePattern = regexp.MustCompile(`/[FX]\d+`)

func (w *Writer) name(prefix string, object int) string {
	w.names = append(w.names, prefix+strconv.Itoa(object))
	return w.names[len(w.names)-1]
}

// resources returns the dictionary that leads from some names to their objects.
func resources(names []string) string {
	entries := map[string]string{}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(names))) {
		prefix, object := name[:len(fontPrefix)], name[len(fontPrefix):]
		entries[prefix] += name + " " + object + " 0 R "
	}
	return "<</Font <<" + entries[fontPrefix] + ">> /XObject <<" + entries[externalPrefix] + ">>>>"
}

// form returns the name of the form that draws an item. Items that differ by less than a PDF can show share one.
func (p *painter) form(item frame.Item) string {
	inner := painter{Writer: p.Writer, out: p.out[len(p.out):]} // in this stream's spare room
	inner.items([]frame.Item{item}, scope{})
	name, known := p.byContent[string(inner.out)]
	if !known {
		content, box := string(inner.out), item.Bounds().Inset(-1)
		keys := fmt.Sprintf("/Type /XObject /Subtype /Form /BBox %s /Resources %s",
			array(box.Left, -box.Bottom, box.Right, -box.Top), resources(namePattern.FindAllString(content, -1)))
		name = p.name(externalPrefix, p.add(deflated(keys, inner.out)))
		p.byContent[content] = name
	}
	return name
}

// image returns the name of a picture, which a file holds once.
func (w *Writer) image(i frame.Image) string {
	space := [...]string{frame.GreySpace: "Gray", frame.RGBSpace: "RGB", frame.CMYKSpace: "CMYK"}[i.Space]
	keys := fmt.Sprintf("/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /Device%s /BitsPerComponent 8", i.Width, i.Height, space)
	content := fmt.Sprint(keys, sha256.Sum256(i.Pixels))
	switch {
	case w.byContent[content] != "":
	case i.JPEG != nil:
		w.byContent[content] = w.name(externalPrefix, w.add(stream(keys+" /Filter /DCTDecode", i.JPEG)))
	default:
		w.byContent[content] = w.name(externalPrefix, w.add(deflatedRows(keys, i.Pixels, i.Space.Channels(), i.Width)))
	}
	return w.byContent[content]
}
