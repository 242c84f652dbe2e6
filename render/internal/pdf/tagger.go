package pdf

import (
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"pearlbook/render/internal/frame"
)

// artifact owns the stretches of a drawing that a screen reader skips.
var artifact = new(element)

// textEnd is where the text of a paragraph, a heading or a cell has got to.
type textEnd struct {
	page  *page
	at    frame.Point // on its baseline
	final rune        // 0 if there is no text yet
}

// scope says how the items of a frame are tagged.
type scope struct {
	parent     *element // nil if they are not
	isArtifact bool
	inFigure   bool // all the items belong to the parent, whatever their own roles are
}

// enter returns the scope within a frame, and gives its link, if it has one, an element.
func (p *painter) enter(f *frame.Frame, s scope, l *link) scope {
	if s.parent == nil {
		return s
	}
	isFigure := f.Role == frame.Figure && strings.TrimSpace(f.Alt) != ""
	switch {
	case f.Role == frame.NoRole || s.isArtifact || s.inFigure || isFigure:
	case f.Role == frame.Artifact || f.Role == frame.RunningHead || f.Role == frame.Figure: // with nothing to say, a figure is an ornament
		s.isArtifact = true
	default:
		s.parent = p.elementOf(f, s.parent)
	}
	if l != nil { // even in a running head, since a link must be reachable
		block := s.parent.forText()
		l.element = block.linkTo(*f.Link, p.page)
		l.element.addContent(kid{page: p.page, link: l.object})
		if s.isArtifact && block != s.parent {
			block.isAside = true
		}
		s.parent, s.isArtifact = l.element, false
	}
	if isFigure && !s.isArtifact && !s.inFigure {
		s.parent, s.inFigure = p.elementOf(f, s.parent), true
	}
	return s
}

// owner returns what a drawing in the scope belongs to, which is nil if it is not tagged.
func (s scope) owner() *element {
	if s.parent == nil || s.inFigure && !s.isArtifact {
		return s.parent
	}
	return artifact
}

// begin ends the open stretch of the drawing, unless it has the same owner, and begins one for an owner that is not nil.
func (p *painter) begin(owner *element) {
	if owner == p.owner {
		return
	}
	if p.owner != nil {
		p.word("EMC")
	}
	p.owner = owner
	switch owner {
	case nil:
	case artifact:
		p.word("/Artifact BMC")
	default:
		stretch := len(p.page.owners)
		p.page.owners = append(p.page.owners, owner)
		owner.addContent(kid{page: p.page, stretch: stretch})
		p.word("/" + owner.tag + " <</MCID " + strconv.Itoa(stretch) + ">> BDC")
	}
}

// separate paints a space before a text that follows another of its paragraph on a new
// line or after a gap. Without one, a screen reader would run the two words together.
func (p *painter) separate(text frame.Text, owner *element) {
	const leastGap = 0.15 // ems
	block := owner
	for block.tag == "Link" {
		block = block.parent
	}
	before, start := block.end, p.place.Point(text.At)
	final, _ := utf8.DecodeLastRuneInString(text.Text)
	block.end = textEnd{p.page, p.place.Point(text.At.Add(text.Width(), 0)), final}
	needsSpace := start.X-before.at.X > leastGap*text.Size
	if before.page != p.page || math.Abs(start.Y-before.at.Y) > text.Size/2 { // on a new line
		needsSpace = !runsOn(before.final)
	}
	if before.final == 0 || before.final == ' ' || !needsSpace {
		return
	}
	if _, lacksSpace := text.Face.Missing(" "); !lacksSpace {
		text.Text, text.Tracking = " ", 0
		text.At.X -= text.Width()
		p.text(text, owner)
	}
}

// runsOn reports whether a line that ends with a character leads into the next without a space.
func runsOn(r rune) bool {
	const kanaAndMarks, fullWidthForms = 0x30, 0xff // the high bytes of their blocks
	return unicode.In(r, unicode.Hyphen, unicode.Han) || r>>8 == kanaAndMarks || r>>8 == fullWidthForms
}
