package prose

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"weak"

	"github.com/yuin/goldmark/ast"

	"pearlbook/book"
	"pearlbook/layouts"
	"pearlbook/render/internal/bitmap"
)

// Image is a publisher's JPEG or PNG.
type Image struct {
	File   book.Attachment
	Bitmap bitmap.Bitmap
	Alt    string         // describes it to a reader who cannot see it
	Width  layouts.Length // 0 unless it was given as a length
	Share  float64        // of the column's width; 0 unless it was given in per cent
}

const maxPictures = 100

// attributes follow a picture in braces, as in Pandoc.
var attributes = regexp.MustCompile(`^ ?\{([^{}\n]{0,40}=[^{}\n]{0,40})\}`)

func (p *paragraph) picture(node *ast.Image) Block {
	destination := string(node.Destination)
	if p.pictures == nil {
		p.refuse(fmt.Sprintf("the picture %q cannot be printed here", destination), "Remove it. Pictures belong in the intro, a section's intro, and front and back.")
		return Block{}
	}
	if p.pictureCount++; p.pictureCount > maxPictures {
		p.refuse(fmt.Sprintf("a text has more than %d pictures", maxPictures), "Leave some out, or divide it into several files.")
	}
	if p.problems != nil { // only the first is reported, so decoding would be in vain
		return Block{}
	}
	file, found := p.pictures(destination)
	if !found || len(file.Data) == 0 {
		p.refuse(fmt.Sprintf("the picture %q was not found", destination), "Name a JPEG or PNG file, by its path from the folder of this one.")
		return Block{}
	}
	decoded, err := decodeOnce(file)
	if problems, failed := errors.AsType[book.Problems](err); failed {
		p.refuse(problems[0].Message, problems[0].Hint)
		return Block{}
	}
	image := &Image{File: file, Bitmap: decoded, Alt: Plain(p.reader.spans(node))}
	if next, isText := node.NextSibling().(*ast.Text); isText {
		if found := attributes.FindSubmatch(p.source[next.Segment.Start:]); found != nil {
			p.offset, p.skip = next.Segment.Start, len(found[0])
			p.readWidth(image, string(found[1]))
		}
	}
	block := Block{Kind: Picture, Image: image}
	if len(node.Title) > 0 {
		block.Text = []Span{{Text: p.newTypist().retype(unescape(node.Title))}}
	}
	return block
}

// decoders holds the result of decoding each picture for as long as its file's data is in use.
var decoders sync.Map

// decodeOnce serves every edition and pass, since a photograph takes longer to decode than a book takes to set.
func decodeOnce(file book.Attachment) (bitmap.Bitmap, error) {
	key := weak.Make(&file.Data[0])
	decode, known := decoders.LoadOrStore(key, sync.OnceValues(func() (bitmap.Bitmap, error) { return bitmap.Decode(file, book.Place{}) }))
	if !known {
		runtime.AddCleanup(&file.Data[0], decoders.Delete, any(key))
	}
	return decode.(func() (bitmap.Bitmap, error))()
}

func (p *paragraph) readWidth(image *Image, attribute string) {
	const narrowest, leastShare = layouts.Millimetre, 0.01
	key, value, _ := strings.Cut(attribute, "=")
	value = strings.Trim(value, ` "'`)
	if percent, isShare := strings.CutSuffix(value, "%"); isShare {
		number, _ := strconv.ParseFloat(strings.TrimSpace(percent), 64)
		image.Share = number / 100
	} else {
		_ = image.Width.UnmarshalText([]byte(value)) // it stays 0
	}
	if usable := image.Width >= narrowest || image.Share >= leastShare && image.Share <= 1; !usable || strings.TrimSpace(key) != "width" {
		p.refuse(fmt.Sprintf("{%s} is not a picture's width", attribute), "Write {width=40mm} or {width=50%}, from 1mm or 1% to 100%.")
	}
}

var scheme = regexp.MustCompile(`^(?i:https?://|mailto:)\S+$`)

func (p *paragraph) code(address string, text []Span) Block {
	const longest = 500 // its code is then 37 mm wide
	switch {
	case !scheme.MatchString(address):
		p.refuse(fmt.Sprintf("a QR code needs a whole address, and %.40q is none", address), "Start it with https://, and leave out any spaces.")
	case len(address) > longest:
		p.refuse(fmt.Sprintf("this address has %d bytes, and a QR code may have %d", len(address), longest), "Give a shorter address.")
	}
	return Block{Kind: Code, Address: address, Text: text}
}
