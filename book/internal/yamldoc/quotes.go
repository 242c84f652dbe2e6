package yamldoc

import "strings"

func isCurlyQuote(r rune) bool { return strings.ContainsRune("“”„‘’‚", r) }

func singleQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// bestQuoted returns text in the quotes that are easiest to type around it.
func bestQuoted(text string) string {
	if strings.ContainsAny(text, `"\`) {
		return singleQuoted(text)
	}
	return `"` + text + `"`
}

func quoteHint(text string) string { return "Put it in quotes" + example(bestQuoted(text)) }

// example ends a sentence with what to type, if that is short enough to show.
func example(text string) string {
	const longest = 80
	if len(text) > longest {
		return "."
	}
	return ": " + text
}
