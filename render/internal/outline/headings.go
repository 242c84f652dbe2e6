package outline

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"pearlbook/book/text"
)

// HeadingAnchor returns the anchor of the heading that has a Target.
func HeadingAnchor(target int) string { return fmt.Sprint("heading-", target) }

// linkHeadings leads each span that names a heading to the one in its own part, or else to the first in the book.
func (o *Outline) linkHeadings() {
	anchors := sync.OnceValue(o.anchorHeadings) // only a book with such a span needs them
	for i, part := range o.Parts {
		for _, block := range text.All(part.Text) {
			for j, span := range block.Text {
				if span.Heading == "" {
					continue
				}
				for _, named := range slices.Concat(anchors()[i:i+1], anchors()) {
					block.Text[j].Link = cmp.Or(block.Text[j].Link, named["#"+span.Heading], named[slug(span.Heading)])
				}
			}
		}
	}
}

// anchorHeadings gives the chapters' headings their targets. It returns each part's links, by "#" and a heading's
// id, and by its slug. As on GitHub, the second heading called More is "more-1".
func (o *Outline) anchorHeadings() (all []map[string]string) {
	target := 0
	for _, part := range o.Parts {
		links, seen := map[string]string{}, map[string]int{}
		all = append(all, links)
		if !part.IsChapter() {
			continue
		}
		add := func(id, words, anchor string) {
			name := slug(words)
			if seen[name]++; seen[name] > 1 {
				name = fmt.Sprint(name, "-", seen[name]-1)
			}
			links["#"+id], links[name] = "#"+anchor, "#"+anchor
		}
		if !part.TitleInText {
			add(part.titleID, part.Title, part.Anchor)
		}
		for i, block := range part.Text {
			if block.Kind == text.Heading {
				target++
				part.Text[i].Target = target
				add(block.ID, text.Plain(block.Text), HeadingAnchor(target))
			}
		}
	}
	return all
}

var notInSlug = regexp.MustCompile(`[^\pL\pN\pZ-]`)

// slug returns the words of a heading or a link in lower case, without punctuation, and joined by single hyphens.
func slug(words string) string {
	words = notInSlug.ReplaceAllString(strings.ToLower(words), "")
	return strings.Join(strings.Fields(strings.ReplaceAll(words, "-", " ")), "-")
}
