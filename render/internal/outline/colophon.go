package outline

import (
	"slices"
	"strconv"
	"strings"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

// colophon says how a book's puzzles were proved and rated.
func colophon(b *book.Book) string {
	w := Words{b.Spec}
	sentences := []string{w.Get("colophon")}
	byDensity := slices.DeleteFunc(slices.Clone(b.Entries), func(e book.Entry) bool { return e.Rating.Basis != engine.Density })
	if len(byDensity) == 0 {
		sentences = append(sentences, w.Get("colophon_deduction"))
	} else {
		sentences = append(sentences,
			w.Get("colophon_density", "numbers", w.List(numberRuns(byDensity))),
			w.Get("colophon_nodes", "bands", w.List(w.nodeBands(byDensity))))
	}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

// nodeBands gives, for each difficulty of some puzzles, the range of the solution counter's work.
func (w Words) nodeBands(entries []book.Entry) []string {
	nodes := map[engine.Difficulty][]int{}
	for _, e := range entries {
		nodes[e.Rating.Difficulty] = append(nodes[e.Rating.Difficulty], e.SearchNodes)
	}
	var bands []string
	for _, d := range engine.Difficulties() {
		if counts := nodes[d]; counts != nil {
			band := span(slices.Min(counts), slices.Max(counts))
			if name := w.Difficulty(d); name != "" {
				band = w.Get("colophon_band", "difficulty", name, "nodes", band)
			}
			bands = append(bands, band)
		}
	}
	return bands
}

// span returns a range such as "1–12", or a single number if its ends are the same.
func span(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return strconv.Itoa(first) + "–" + strconv.Itoa(last)
}

// numberRuns returns the puzzles' numbers as runs, such as "1–12" and "20".
func numberRuns(entries []book.Entry) (spans []string) {
	for _, run := range slice.Runs(entries, func(a, b book.Entry) bool { return b.Number == a.Number+1 }) {
		spans = append(spans, span(run[0].Number, run[len(run)-1].Number))
	}
	return spans
}
