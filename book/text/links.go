package text

import (
	"bytes"
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	input "github.com/yuin/goldmark/text"

	"pearlbook/engine/slice"
)

// SpellOutLinks adds its address after each link whose words do not show it, as paper needs.
func SpellOutLinks(spans []Span) (spelt []Span) {
	for _, run := range slice.Runs(spans, func(a, b Span) bool { return a.Link == b.Link }) {
		spelt = append(spelt, run...)
		if link := run[0].Link; link != "" && link[0] != '#' && !showsAddress(Plain(run), link) {
			spelt = append(spelt, Span{Text: " ("}, Span{Text: PrintedAddress(link), Link: link, Verbatim: true}, Span{Text: ")"})
		}
	}
	return spelt
}

var mailOrPhone = regexp.MustCompile(`(?i)^(?:mailto|tel):([^?]*)`)

// PrintedAddress returns an address as a reader would type it.
func PrintedAddress(address string) string {
	if found := mailOrPhone.FindStringSubmatch(address); found != nil {
		return found[1]
	}
	return address
}

var addressTrimmings = regexp.MustCompile(`^(?:https?://)?(?:www\.)?|/$`)

func showsAddress(words, address string) bool {
	address = addressTrimmings.ReplaceAllString(strings.ToLower(PrintedAddress(address)), "")
	readable, _ := url.PathUnescape(address)
	words = strings.ToLower(words)
	return strings.Contains(words, address) || strings.Contains(words, cmp.Or(readable, address))
}

var (
	wholeAddress = regexp.MustCompile(`^(?i:(?:https?|ftp)://|mailto:|tel:)\S`)
	mailAddress  = regexp.MustCompile(`^[^\s/:]+@[\w.-]+$`)
	siteAddress  = regexp.MustCompile(`^(?i:www\.|(?:[\w-]+\.)+(?:com|org|net|edu|gov|info|[a-ln-z][a-z]|m[a-ce-z])(?:/|$))`) // and not other.md
)

// addressOf returns the whole address of a link's destination, or "" if it leads only to a heading or a file of the author's.
func addressOf(destination string) string {
	switch {
	case wholeAddress.MatchString(destination):
		return destination
	case mailAddress.MatchString(destination):
		return "mailto:" + destination
	case siteAddress.MatchString(destination):
		return "https://" + destination
	}
	return ""
}

// headingOf returns the name in a destination such as #more, or else "".
func headingOf(destination string) string {
	name, isHeading := strings.CutPrefix(destination, "#")
	if !isHeading {
		return ""
	}
	readable, _ := url.PathUnescape(name)
	return cmp.Or(readable, name)
}

const addressRest = `\w(?:[\w\p{Latin}.~:/?#@!$&'()+,;=-]|%[[:xdigit:]]|\\[_~#&!=+.()-])*`

// bareAddresses also keeps an underscore in an address from starting emphasis.
var bareAddresses = extension.NewLinkifyParser(
	extension.WithLinkifyURLRegexp(regexp.MustCompile(`^(?:https?|ftp)://`+addressRest)),
	extension.WithLinkifyWWWRegexp(regexp.MustCompile(`^www\.`+addressRest)),
	extension.WithLinkifyEmailRegexp(regexp.MustCompile(`^\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+`)))

var (
	wikiLink   = regexp.MustCompile(`^(!?)\[\[([^\[\]|]+?)(?:\\?\|([^\[\]]*))?\]\]`)
	spacedLink = regexp.MustCompile(`^(!?)\[([^\[\]]*)\]\(([^\s"<>()\[\]]+(?: |\([\w ]*\))(?:[^"<>()\[\]]|\([\w ]*\))*\.[a-zA-Z]{2,4})(?: +"([^"]*)")?\)`)
	linkedPart = regexp.MustCompile(`#\^.*|^#`)
)

// embedded is the class of a picture in double brackets.
const embedded = "embedded"

// looseLink reads Obsidian's links and pictures in double brackets, and those to a file with spaces in its name.
func (c cursor) looseLink() ast.Node {
	link := ast.NewLink()
	found, isWiki := c.take(wikiLink), true
	if found == nil {
		found, isWiki = c.take(spacedLink), false
	}
	var words []byte
	switch {
	case found == nil || isWiki && c.in.Peek() == '(': // which is a link whose text is in brackets
		return nil
	case !isWiki:
		words, link.Destination, link.Title = found[2], found[3], found[4]
	case len(found[1]) > 0:
		words = found[3]
		link.Destination, _, _ = bytes.Cut(bytes.TrimSpace(found[2]), []byte("#"))
	case len(found[3]) > 0:
		words = found[3]
	default:
		words = bytes.ReplaceAll(linkedPart.ReplaceAll(found[2], nil), []byte("#"), []byte(" > "))
	}
	link.AppendChild(link, ast.NewString([]byte(c.literal(c.start, words))))
	if len(found[1]) > 0 {
		image := ast.NewImage(link)
		if isWiki {
			image.SetAttributeString("class", embedded)
		}
		return image
	}
	return link
}

// definitionFinder leaves a line such as "[Editor]: anonymous" as text, since that is no address.
type definitionFinder struct{}

var labelledWords = regexp.MustCompile(`^\s*\[[^\]]*\]:[ \t]*[^\s./:#<@]+[.!]?(?:\s|$)`)

func (definitionFinder) Transform(node *ast.Paragraph, in input.Reader, context parser.Context) {
	if first := node.Lines().At(0); !labelledWords.Match(first.Value(in.Source())) {
		parser.LinkReferenceParagraphTransformer.Transform(node, in, context)
	}
}
