package text

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"

	"pearlbook/engine/diag"
	"pearlbook/layouts"
)

var (
	sizedDescription = regexp.MustCompile(`(?:^|\|) *(\d{1,4})(?:x\d+)? *$`) // Obsidian's ![words|200](file)
	styledWidth      = regexp.MustCompile(`(?:^|[; ])width: *([^;]*)`)
	pictureKeys      = []string{"width", "height", "alt", "fig-alt", "src", "title", "style", "id", "class", "align", "fig-align", "data-align", "border", "loading"}
)

// picture adds a picture of Markdown or of HTML.
func (b *builder) picture(node ast.Node, name, title string) {
	b.pictures++
	b.limit(b.offset, b.pictures, maxPictures, "a text", "pictures")
	place := b.Place(b.lineAt(b.offset))
	words, isEmbedded := b.spans(node), attributeOf(node, "class") == embedded
	image := &Image{File: b.pictureFile(name, place, isEmbedded), Alt: Plain(words)}
	block := Block{Kind: Picture, Image: image, Place: place}
	if alt := cmp.Or(attributeOf(node, "alt"), attributeOf(node, "fig-alt")); alt != "" {
		image.Alt, block.Text = alt, words // Pandoc then has the caption in the brackets
	}
	if title != "" && block.Text == nil {
		block.Text = []Span{{Text: title}}
	}
	width := attributeOf(node, "width")
	if found := styledWidth.FindStringSubmatch(attributeOf(node, "style")); found != nil {
		width = found[1]
	}
	if found := sizedDescription.FindStringSubmatch(image.Alt); found != nil && (found[0][0] == '|' || isEmbedded) {
		image.Alt, width = strings.TrimSuffix(image.Alt, found[0]), cmp.Or(width, found[1])
	}
	for _, each := range node.Attributes() {
		if key := string(each.Name); !slices.Contains(pictureKeys, key) || key == "height" && width == "" {
			b.refuseWidth(fmt.Sprint(key, "=", each.Value))
		}
	}
	if width != "" && !image.setWidth(width) {
		b.refuseWidth("width=" + width)
	}
	b.add(block)
}

func (b *builder) refuseWidth(attribute string) {
	b.refuse(b.offset, fmt.Sprintf("{%.60s} is not a picture's width", attribute), "Write {width=40mm} or {width=50%}, from 1mm or 1% to 100%.")
}

// setWidth reads a length, a share in per cent or a number of pixels, and reports whether that is usable.
func (i *Image) setWidth(width string) bool {
	const narrowest, leastShare, widest = layouts.Millimetre, 0.01, 1000 * layouts.Inch
	percent, isShare := strings.CutSuffix(width, "%")
	number, err := strconv.ParseFloat(strings.TrimSpace(strings.TrimSuffix(percent, "px")), 64)
	switch {
	case isShare:
		i.Share = number / 100
	case err == nil:
		i.Width = layouts.Length(number) * Pixel
	default:
		_ = i.Width.UnmarshalText([]byte(width)) // it stays 0
	}
	return i.Width >= narrowest && i.Width <= widest || i.Share >= leastShare && i.Share <= 1
}

var dataAddress = regexp.MustCompile(`^data:(?i:image/(?:png|jpe?g));base64,`)

// pictureFile returns the file that a picture names, or the one that its data: address holds, as Google Docs writes.
func (b *builder) pictureFile(name string, place diag.Place, anywhere bool) File {
	named := File{Path: name}
	if strings.HasPrefix(name, "data:") {
		head := dataAddress.FindString(name)
		data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(name[len(head):], "="))
		if head == "" || err != nil || len(data) == 0 {
			b.refuse(b.offset, "this picture's data: address is cut short, or holds no JPEG or PNG", "Export the text again, or save the picture as a file and name that.")
		}
		named = File{Path: place.String(), Data: data}
	}
	file, fault := b.Picture(named, anywhere)
	if fault != nil {
		b.refuse(b.offset, fault.Message, fault.Hint)
	}
	return file
}

var scheme = regexp.MustCompile(`^(?i:https?://|mailto:)\S+$`)

func (b *builder) qrCode(address string, text []Span) {
	const longest = 500 // its code is then 37 mm wide
	switch {
	case !scheme.MatchString(address):
		b.refuse(b.offset, fmt.Sprintf("a QR code needs a whole address, and %.40q is none", address), "Start it with https://, and leave out any spaces.")
	case len(address) > longest:
		b.refuse(b.offset, fmt.Sprintf("this address has %d bytes, and a QR code may have %d", len(address), longest), "Give a shorter address.")
	}
	b.count(len(address))
	b.add(Block{Kind: Code, Address: address, Text: text})
}
