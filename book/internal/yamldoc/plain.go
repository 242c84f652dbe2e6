package yamldoc

import (
	"regexp"
	"strings"

	"pearlbook/book/internal/source"
)

// lostComment matches a comment that reads like more text: "#3", "# 3" or "#tag". A remark
// that is meant as a comment has a space and a word after its #, or stands well apart.
var lostComment = regexp.MustCompile(`^(?:\s+#\d|\s#\s\d|\s?\s#[^\s#])`)

// checkPlainText warns of what YAML does silently to text without quotes.
func (v Value) checkPlainText(text string) {
	left := " is only " + source.Quote(text)
	if text == "" {
		left = " is empty"
	}
	if place, lost := v.lostText(); lost != "" {
		v.doc.warn(place, "# starts a comment, so "+v.name+left,
			"If the rest belongs to it, use quotes"+example(bestQuoted(lost)))
	}
	if v.node.Anchor != "" && !v.doc.aliased[v.node] {
		v.Warn("& starts an anchor, so "+v.name+left,
			"If that word belongs to it, put the whole text in quotes.")
	}
	if letters := []rune(text); len(letters) > 1 && isCurlyQuote(letters[0]) && isCurlyQuote(letters[len(letters)-1]) {
		v.Warn("curly quotes do not count as quotes, so they are part of "+v.name,
			"If they are to be printed, put straight quotes around them. If not, remove them.")
	}
}

// lostText finds a comment that seems to be part of a plain value. It returns the comment's
// place and the whole of what was typed, or "".
func (v Value) lostText() (source.Place, string) {
	const farthestColumn = 1000 // beyond it, no person typed the line
	if v.node.Style != 0 || v.node.Column > farthestColumn {
		return source.Place{}, ""
	}
	rest, unmatched := v.doc.rest(v.node), v.node.Value
	if v.node.Anchor != "" {
		rest = strings.TrimLeft(strings.TrimPrefix(rest, "&"+v.node.Anchor), " ")
	}
	// The value may be folded from several lines: follow it to its last.
	line := v.node.Line
	for ; !strings.HasPrefix(rest, unmatched); line++ {
		after, found := strings.CutPrefix(unmatched, strings.TrimSpace(rest))
		if !found || line >= len(v.doc.lines) {
			return source.Place{}, ""
		}
		unmatched, rest = strings.TrimSpace(after), strings.TrimLeft(v.doc.lines[line], " \t")
	}
	comment := rest[len(unmatched):]
	if !lostComment.MatchString(comment) {
		return source.Place{}, ""
	}
	gap := strings.IndexByte(comment, '#')
	lost := lineComment.ReplaceAllString(comment[gap:], "") // a true comment may follow
	start := len(v.doc.lines[line-1]) - len(comment) + gap
	return v.doc.span(line, start, start+len(lost)), strings.TrimSpace(v.node.Value + comment[:gap] + lost)
}
