package picture

import (
	"slices"
	"strings"

	"pearlbook/engine/internal/grid"
)

// Measures of text, in cells. The pearls of a stroke stand two cells apart, so a gap must be wider than that.
const (
	letterRows = 9
	letterGap  = 3
	wordGap    = 7
	lineGap    = 3
)

// CanSpell reports whether there is a letter for a character.
func CanSpell(character rune) bool {
	_, ok := find(letters(), string(character))
	return ok
}

// Spell sets text in centred lines of up to so many columns. The text holds characters that can be
// spelt, with a single space or line break between words. A letter is never cut, however narrow the line.
func Spell(text string, cols int) Picture {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		lines = append(lines, wrap(paragraph, cols)...)
	}
	size := grid.Size{Rows: len(lines)*(letterRows+lineGap) - lineGap}
	for _, line := range lines {
		size.Cols = max(size.Cols, width(line))
	}
	whole := blank(size)
	for i, line := range lines {
		indent := (size.Cols - width(line)) / 2
		setLine(line, func(letter Picture, left int) { whole.paste(letter, i*(letterRows+lineGap), indent+left) })
	}
	return whole
}

// setLine passes each letter of a line to place, with its first column.
func setLine(line string, place func(letter Picture, left int)) {
	left := 0
	for _, character := range line {
		if letter, ok := find(letters(), string(character)); ok {
			place(letter, left)
			left += letter.Cols + letterGap
		} else {
			left += wordGap - letterGap
		}
	}
}

func width(line string) (cols int) {
	setLine(line, func(letter Picture, left int) { cols = left + letter.Cols })
	return cols
}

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
