package yamldoc

import (
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"pearlbook/engine/diag"
)

var (
	// lostComment matches a comment that may be more text, since no space follows its #.
	lostComment = regexp.MustCompile(`^\s+#+[^\s#]`)
	// doubtfulComment is a comment, but one that reads like the end of "Volume # 3".
	doubtfulComment = regexp.MustCompile(`^\s#\s\d`)
	numberSign      = regexp.MustCompile(`^\s+#\d`)
	lineComment     = regexp.MustCompile(`\s+# .*$`)
	standardTag     = regexp.MustCompile(`^!!(?:str|int|float|bool|null|timestamp)(?:\s|$)`)
)

// farthestColumn bounds the search in a line: beyond it, no person typed the line.
const farthestColumn = 1000

// typed returns the rest of the value's line, without a comment.
func (v Value) typed() string {
	if v.node.Column > farthestColumn {
		return v.node.Tag + " " + v.node.Value
	}
	return strings.TrimSpace(lineComment.ReplaceAllString(v.doc.rest(v.node), ""))
}

// startsWithStrayTag reports whether YAML has taken the start of a text, such as "!" or "!!!", for a tag.
func (v Value) startsWithStrayTag() bool {
	if v.node.Style&yaml.TaggedStyle != 0 {
		return !standardTag.MatchString(v.node.Tag)
	}
	return v.node.Column <= farthestColumn && strings.HasPrefix(v.doc.rest(v.node), "!") // the parser keeps no trace of a lone !
}

// checkPlainText reports what YAML does silently to text without quotes.
func (v Value) checkPlainText(text string) {
	left := " is only " + diag.Quote(text)
	if text == "" {
		left = " is empty"
	}
	if lost := v.doc.lostFrom(v.node); lost.whole != "" {
		problem := diag.Problem{Place: lost.place, Message: "# starts a comment, so " + v.Name + left, Warning: lost.spaced,
			Hint: "If the rest belongs to it, use quotes" + quotedExample(v.Name, lost.whole)}
		if !lost.spaced {
			problem.Hint = "If it is a comment, put a space after the #. " + problem.Hint
		}
		v.doc.reader.Add(problem)
	}
	if v.node.Anchor != "" && v.doc.uses[v.node] == nil {
		v.Fail("& starts an anchor, so "+v.Name+left,
			"If it is an anchor, nothing uses it: remove it. If it is a word, use quotes"+quotedExample(v.Name, strings.TrimSpace("&"+v.node.Anchor+" "+text)))
	}
	if letters := []rune(text); len(letters) > 1 && isCurlyQuote(letters[0]) && isCurlyQuote(letters[len(letters)-1]) {
		v.Warn("curly quotes do not count as quotes, so they are part of "+v.Name,
			"If they are to be printed, put straight quotes around them. If not, remove them.")
	}
}

// lostText is a comment that seems to be part of a plain value. It is zero if there is none.
type lostText struct {
	place  diag.Place
	whole  string // the value as it was typed
	spaced bool   // whether a space follows the #, so that it stays a comment
}

func (d *document) lostFrom(node *yaml.Node) lostText {
	if node.Style != 0 || node.Column > farthestColumn {
		return lostText{}
	}
	rest, unmatched := d.rest(node), node.Value
	if node.Anchor != "" {
		rest = strings.TrimLeft(strings.TrimPrefix(rest, "&"+node.Anchor), " ")
	}
	// The value may be folded from several lines: follow it to its last.
	line := node.Line
	for ; !strings.HasPrefix(rest, unmatched); line++ {
		after, found := strings.CutPrefix(unmatched, strings.TrimSpace(rest))
		if !found || line >= len(d.lines) {
			return lostText{}
		}
		unmatched, rest = strings.TrimSpace(after), strings.TrimLeft(d.lines[line], " \t")
	}
	comment := rest[len(unmatched):]
	if comment == "" && line < len(d.lines) && indentOf(d.lines[line]) > indentOf(d.lines[node.Line-1]) && numberSign.MatchString(d.lines[line]) {
		line, comment = line+1, d.lines[line] // the text runs on, with a line such as "#1 in its class"
	}
	spaced := doubtfulComment.MatchString(comment)
	if !spaced && !lostComment.MatchString(comment) {
		return lostText{}
	}
	gap := strings.IndexByte(comment, '#')
	lost := lineComment.ReplaceAllString(comment[gap:], "") // a true comment may follow
	start := len(d.lines[line-1]) - len(comment) + gap
	return lostText{d.span(line, start, start+len(lost)), strings.TrimSpace(node.Value + " " + lost), spaced}
}

func isCurlyQuote(r rune) bool { return strings.ContainsRune("“”„‘’‚", r) }

// quotedExample ends a sentence with a key and its text in the quotes that suit it, if that is short enough to show.
func quotedExample(key, text string) string {
	const longest = 80
	lead := ", as in " + key + ": "
	if strings.Contains(key, " ") { // an item of a list has no key
		lead = ": "
	}
	switch {
	case len(text) > longest || strings.Contains(text, "\n"):
		return "."
	case strings.ContainsAny(text, `"\`):
		return lead + "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return lead + `"` + text + `"`
}
