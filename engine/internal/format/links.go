package format

import (
	"fmt"
	"net/url"
	"strings"
)

const cutOffHint = "It was probably broken across lines, as in an email. Copy it again, whole and on one line."

// spacedGameID is a game ID with a space after its colon. Three pearls tell it from a title.
var spacedGameID = newPattern(`^\d+x\d+:(\s+)[a-z]*(?:[WB][a-z]*){3,}$`)

// isLinkGap is true of what may stand around a link in prose, Markdown or a spreadsheet.
func isLinkGap(r rune) bool { return isPadding(r) || strings.ContainsRune("<>()[]'`", r) }

// holdsLink reports whether a line has a link or game ID, or is some other address.
func holdsLink(line span) bool {
	return strings.ContainsAny(line.text, "/:#?%=") && (linksIn(line, true) != nil || spacedGameID.matches(line))
}

// linksIn returns the words of a text that are a puzzle's link or game ID, whole or damaged. Alone on a line, any address counts.
func linksIn(text span, isLine bool) (links []span) {
	for word := range text.words(isLinkGap) {
		alone := isLine && word == text
		// Browsers and mail programs add %-escapes. The text only shrinks without them, so its offsets stay inside the word.
		if plain, err := url.PathUnescape(word.text); err == nil {
			word.text = plain
		}
		if puzzLinkName.matches(word) || isPenpaLink(word) || isGameID(word, alone) || alone && strings.Contains(word.text, "://") {
			links = append(links, word)
		}
	}
	return links
}

// parseLink reads one of the words that linksIn returns.
func (r *reader) parseLink(link span) (e Entry) {
	switch {
	case puzzLinkName.matches(link):
		e.Puzzle = parsePuzzLink(link)
	case isPenpaLink(link):
		readEncoded(link.offset, func() { e = parsePenpa(r.inflate(link)) })
	case isGameID(link, true):
		e.Puzzle = parseGameID(link)
	default:
		refuse(link.offset, fmt.Sprintf("the address %s does not hold a puzzle", link.quoted()),
			"Pages are never fetched, so open a shortened link and copy its full address. "+knownFormats)
	}
	return e
}

// readLinks reads a line of links and game IDs. Words before the first are its title,
// unless it holds one.
func (r *reader) readLinks() {
	if row, ok := r.findBareRow(); ok {
		r.addRow(row, row.unnamedColumns())
		r.offset = row.end()
		return
	}
	line := r.next()
	if gap := spacedGameID.find(line); gap != nil {
		refuse(gap[1].offset, "the game ID has a space in it", "Remove the space.")
	}
	for i, link := range linksIn(line, true) {
		e := r.parseLink(link)
		if i == 0 && e.Title == "" {
			e.Title = strings.TrimFunc(line.text[:link.offset-line.offset], func(r rune) bool {
				return isLinkGap(r) || strings.ContainsRune(":-*", r)
			})
		}
		r.add(link.offset, e)
	}
}
