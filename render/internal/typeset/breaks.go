package typeset

import (
	"math"
	"slices"
	"strings"
)

// maxCharacters keeps a line easy to read even if its letters are narrow, and bounds the work on words of no width.
const maxCharacters = 75

// breaks returns the index after each line's last word. Of all ways to break a paragraph
// it takes the one with the most even right edge: the least sum of squared gaps.
func breaks(words []word, room float64, balanced bool) []int {
	const loneWord = 0.1 // on a paragraph's last line
	cost, from := make([]float64, len(words)+1), make([]int, len(words)+1)
	for end := 1; end <= len(words); end++ {
		last := words[end-1]
		final := last.forced || end == len(words)
		cost[end] = math.Inf(1)
		penalty := last.penalty(final, balanced)
		length, characters := last.atEnd, last.characters
		for start := end - 1; start >= 0; start-- {
			if start < end-1 {
				length, characters = length+words[start].width, characters+words[start].characters
				if words[start].forced || length > room || characters > maxCharacters {
					break
				}
			}
			fault := penalty + badness(length/room, final && !balanced)
			if final && start == end-1 && start > 0 && !words[start-1].forced && !strings.Contains(last.text, noBreakSpace) {
				fault += loneWord
			}
			// Rounding keeps a processor's last bit from deciding a tie.
			if c := cost[start] + math.Round(1e6*fault); c < cost[end] {
				cost[end], from[end] = c, start
			}
		}
	}
	var ends []int
	for end := len(words); end > 0; end = from[end] {
		ends = append(ends, end)
	}
	slices.Reverse(ends)
	return ends
}

// badness judges a line by the share of its room that it fills. A paragraph's last
// line may be short, but should be more than a stub.
func badness(filled float64, last bool) float64 {
	const stub = 0.2
	gap := 1 - filled
	if last {
		gap = 2 * max(stub-filled, 0)
	}
	return gap * gap
}

// penalty is the cost of ending a line with a word, in the units of [badness].
func (w word) penalty(final, balanced bool) float64 {
	const anyLine, midPhrase, awkwardBreak = 0.02, 0.08, 0.25
	switch {
	case final:
		return anyLine
	case w.awkward:
		return anyLine + awkwardBreak
	case balanced && !w.pause:
		return anyLine + midPhrase
	}
	return anyLine
}
