package yamldoc

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pearlbook/book/internal/source"
	"pearlbook/book/internal/suggest"
)

var (
	// lineParts splits off what leads to a value: the indent, a list's dash, a key.
	lineParts     = regexp.MustCompile(`^(\s*(?:-\s+)*)([\pL\pN_.<-]+(?: \w+)?\s*:\s+)?(.*?)\s*$`)
	tightColon    = regexp.MustCompile(`^\s*(?:-\s+)?[A-Za-z_-]{2,}(:)[^\s/]`)
	tightDash     = regexp.MustCompile(`^\s*(-|[–—•] ?)[A-Za-z_]+:`)
	falseColon    = regexp.MustCompile(`^\s*(?:-\s+)?[A-Za-z_-]+(\s*[=;：]\s*)[^:]*$`)
	noColon       = regexp.MustCompile(`^\s*(?:-\s+)?[a-z_-]{2,}( +|$)[^:\s]*\s*$`)
	unclosedQuote = regexp.MustCompile(`^\s*(?:-\s+)?[\w-]+:\s+(?:"[^"]*|'[^']*)$`)
	bareColour    = regexp.MustCompile(`:\s+(#[0-9A-Fa-f]{3,6})\b`)
	bareGlob      = regexp.MustCompile(`[\[,]\s*(\*[^\s,\]]*[./*][^\s,\]]*)`)
	alias         = regexp.MustCompile(`[:\[,-]\s*(\*[\w-]+)\s*(?:$|[,}\]#])`)
	anchor        = regexp.MustCompile(`&([\w-]+)`)
	lineComment   = regexp.MustCompile(`\s+# .*$`)
)

// slipsOf returns the guesses for a line that does not parse, the likeliest first.
func slipsOf(line string, above []string) []slip {
	if indent := line[:indentOf(line)]; strings.Contains(indent, "\t") {
		return tabSlips(line, above)
	}
	return slices.Concat(spacingSlips(line), flowSlips(line), aliasSlips(line, above), valueSlips(line),
		indentSlips(line, above), colonSlips(line))
}

// replacing returns the slip, if any, of writing a pattern's first group in place of mend's result.
func replacing(line string, pattern *regexp.Regexp, mend func(string) string, message, hint string) []slip {
	at := pattern.FindStringSubmatchIndex(line)
	if at == nil {
		return nil
	}
	start, end := at[2], at[3]
	return []slip{{start, end, message, hint, line[:start] + mend(line[start:end]) + line[end:]}}
}

func with(text string) func(string) string { return func(string) string { return text } }

func spacingSlips(line string) []slip {
	return slices.Concat(
		replacing(line, tightColon, with(": "), "a space is missing after the colon", "Write key: value, with a space."),
		replacing(line, tightDash, with("- "), "an item of a list needs a plain dash and then a space", "Write - key: value"),
		replacing(line, falseColon, with(": "), "the key needs a plain colon after it", "Write key: value"),
	)
}

func colonSlips(line string) []slip {
	slips := replacing(line, noColon, with(": "), "a colon is missing after the key", "Write key: value")
	if indent := indentOf(line); !strings.Contains(line, ":") {
		slips = append(slips, slip{indent, len(line), "this line has no key",
			"Write key: value. If the line goes on from the one above, indent it further. If it is a note, start it with #.", line[:indent]})
	}
	return slips
}

// flowSlips are those inside [brackets] and {braces}.
func flowSlips(line string) []slip {
	if !strings.ContainsAny(line, "[{") {
		return nil
	}
	globs := replacing(line, bareGlob, singleQuoted, "a pattern that starts with * needs quotes", `Write it as in "*.lock".`)
	for i := range globs {
		globs[i].mended = bareGlob.ReplaceAllStringFunc(line, func(item string) string {
			return item[:1] + singleQuoted(strings.TrimSpace(item[1:]))
		})
	}
	return append(globs, replacing(line, bareColour, singleQuoted, "# starts a comment, so a colour needs quotes", `Write it as in "#1f3a5f".`)...)
}

func aliasSlips(line string, above []string) []slip {
	match := alias.FindStringSubmatch(line)
	if match == nil {
		return nil
	}
	var anchors []string
	for _, found := range anchor.FindAllStringSubmatch(strings.Join(above, "\n"), -1) {
		anchors = append(anchors, "*"+found[1])
	}
	meant := suggest.Nearest(match[1], anchors)
	return replacing(line, alias, with(cmp.Or(meant, "~")), "no anchor above matches the alias "+source.Quote(match[1]),
		suggest.DidYouMean(meant)+"An alias *name repeats what &name marks earlier. If this is text, put it in quotes.")
}

// valueSlips are those that quotes around the whole value would put right.
func valueSlips(line string) []slip {
	parts := lineParts.FindStringSubmatchIndex(line)
	hasKey, inList := parts[4] >= 0, strings.Contains(line[:parts[3]], "-")
	start := parts[6]
	value := lineComment.ReplaceAllString(line[start:parts[7]], "")
	if value == "" || !hasKey && !inList {
		return nil
	}
	guess := func(mended, message, hint string) []slip {
		return []slip{{start, start + len(value), message, hint, line[:start] + mended}}
	}
	quoted, first := singleQuoted(value), []rune(value)[0]
	closer := map[rune]string{'[': "]", '{': "}", '"': `"`, '\'': "'"}[first]
	switch {
	case closer != "" && !strings.Contains(value[1:], closer):
		return guess(value+closer, fmt.Sprintf("the opening %c is never closed", first), "End the value with "+closer)
	case first == '"' && strings.Contains(value, `\`):
		meant := strings.Trim(value, `"`)
		return guess(singleQuoted(meant), `between double quotes, \ starts an escape code`,
			`In a path, write / for each \. Or use single quotes`+quotedExample(meant))
	case first == '"' || first == '\'':
		meant := value
		if inner, wrapped := strings.CutSuffix(value[1:], closer); wrapped {
			meant = inner
		}
		return guess(singleQuoted(meant), "a quote inside the text ends it early", "Put the other kind of quotes around it all"+quotedExample(meant))
	case strings.ContainsRune("*&!%@`|>[]{},?-", first):
		return guess(quoted, fmt.Sprintf("text that starts with %c needs quotes", first), quoteHint(value))
	case isCurlyQuote(first):
		bare := strings.TrimFunc(value, isCurlyQuote)
		return guess(singleQuoted(bare), "curly quotes do not count as quotes", "Type straight ones"+quotedExample(bare))
	case strings.Contains(value+" ", ": "):
		return guess(quoted, "text with a colon in it needs quotes", quoteHint(value))
	}
	return nil
}

func tabSlips(line string, above []string) []slip {
	indent := indentOf(line)
	tab := strings.IndexByte(line, '\t')
	var slips []slip
	add := func(spaces string) {
		slips = append(slips, slip{tab, indent, "this line is indented with a tab",
			"YAML allows only spaces there. Use two for each level.", spaces + line[indent:]})
	}
	// Under a line that is indented with spaces, a tab most likely lines up with its key.
	if columns := keyColumns(above); len(columns) > 0 && indent == 1 && !strings.HasPrefix(line, "\t-") && !opensBlock(above) {
		add(strings.Repeat(" ", columns[0]))
	}
	for _, width := range []int{2, 4, 6, 8, 0} {
		add(strings.ReplaceAll(line[:indent], "\t", strings.Repeat(" ", width)))
	}
	return slips
}

func indentSlips(line string, above []string) []slip {
	indent := indentOf(line)
	if !strings.Contains(line, ":") && !strings.HasPrefix(line[indent:], "- ") {
		return nil
	}
	columns := keyColumns(above)
	distance := func(column int) int { return max(column-indent, indent-column) }
	slices.SortStableFunc(columns, func(a, b int) int { return distance(a) - distance(b) })
	var slips []slip
	for _, column := range columns {
		hint := fmt.Sprintf("Start it with %d spaces, not %d.", column, indent)
		if column == 0 {
			hint = "Start it at the left edge, with no spaces."
		}
		slips = append(slips, slip{indent, len(line), "this line does not line up with those above it", hint,
			strings.Repeat(" ", column) + line[indent:]})
	}
	return slips
}

// keyColumns returns the indents at which a line could go on with an open block, the innermost first.
func keyColumns(above []string) []int {
	var columns []int
	for _, line := range slices.Backward(above) {
		if isBlank(line) {
			continue
		}
		for _, column := range []int{keyColumn(line), indentOf(line)} {
			if len(columns) == 0 || column < columns[len(columns)-1] {
				columns = append(columns, column)
			}
		}
	}
	return columns
}

// opensBlock reports whether the last of some lines is a key that waits for its value.
func opensBlock(lines []string) bool {
	for _, line := range slices.Backward(lines) {
		if !isBlank(line) {
			return strings.HasSuffix(strings.TrimSpace(lineComment.ReplaceAllString(line, "")), ":")
		}
	}
	return false
}
