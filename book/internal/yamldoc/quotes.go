package yamldoc

import "strings"

func isCurlyQuote(r rune) bool { return strings.ContainsRune("“”„‘’‚", r) }

func singleQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

func quoteHint(text string) string { return "Put it in quotes" + quotedExample(text) }

// quotedExample ends a sentence with a text in the quotes that suit it, if it is short enough to show.
func quotedExample(text string) string {
	const longest = 80
	switch {
	case len(text) > longest || strings.Contains(text, "\n"):
		return "."
	case strings.ContainsAny(text, `"\`):
		return ": " + singleQuoted(text)
	}
	return `: "` + text + `"`
}
