package picture

import (
	"slices"
	"strings"

	"pearlbook/engine/slice"
)

// Measures of text, in cells. The pearls of a stroke stand two cells apart, so a gap must be wider than that.
const (
	letterRows = 9
	letterGap  = 3
	wordGap    = 7
	lineGap    = 3
)

// CanSpell reports whether there is a letter for a character.
func CanSpell(character rune) bool { return find(letters(), string(character)) != nil }

// Spell sets text in centred lines of up to so many columns. The text holds characters that can be
// spelt, with a single space or line break between words. A letter is never cut, however narrow the line.
func Spell(text string, cols int) (p Picture) {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, wrap(paragraph, cols)...)
	}
	widest := slices.Max(slice.Map(lines, width))
	for _, line := range lines {
		for r := range letterRows {
			spare := widest - width(line)
			p = append(p, blanks(spare/2)+rowOf(line, r)+blanks(spare-spare/2))
		}
		p = append(p, slices.Repeat([]string{blanks(widest)}, lineGap)...)
	}
	return p[:len(p)-lineGap]
}

// rowOf returns one row of a line's letters.
func rowOf(line string, r int) string {
	return strings.Join(slice.Map(strings.Split(line, ""), func(character string) string {
		if letter := find(letters(), character); letter != nil {
			return letter[r]
		}
		return blanks(wordGap - 2*letterGap)
	}), blanks(letterGap))
}

func blanks(cells int) string { return strings.Repeat(".", cells) }

func width(line string) int { return len(rowOf(line, 0)) }

// wrap fills lines word by word. A word that is too long for a line gets several of its own.
func wrap(paragraph string, cols int) (lines []string) {
	open := false // whether the last line can take another word
	for word := range strings.FieldsSeq(paragraph) {
		if last := len(lines) - 1; open && width(lines[last]+" "+word) <= cols {
			lines[last] += " " + word
			continue
		}
		parts := split(word, cols)
		lines, open = append(lines, parts...), len(parts) == 1
	}
	return lines
}

// split cuts a word into the fewest parts that fit, as even as can be: 20 and 27, not 202 and 7.
func split(word string, cols int) []string {
	for count := 1; ; count++ {
		parts, rest := make([]string, count), word
		for i := range parts {
			left := count - i
			length := (len(rest) + left - 1) / left
			parts[i], rest = rest[:length], rest[length:]
		}
		if count == len(word) || !slices.ContainsFunc(parts, func(part string) bool { return width(part) > cols }) {
			return parts
		}
	}
}
