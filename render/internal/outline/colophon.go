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
	w, byDensity := Words{b.Spec}, rated(b, engine.Density, engine.Difficulties()...)
	if byDensity == nil {
		return strings.TrimSpace(w.Get("colophon") + " " + w.Get("colophon_deduction"))
	}
	var numbers, bands []string
	for _, run := range slice.Runs(byDensity, func(a, b book.Entry) bool { return b.Number == a.Number+1 }) {
		numbers = append(numbers, span(run[0].Number, run[len(run)-1].Number))
	}
	for _, d := range engine.Difficulties() { // the range of the solution counter's work in each
		if nodes := slice.Map(rated(b, engine.Density, d), func(e book.Entry) int { return e.SearchNodes }); len(nodes) > 0 {
			band := span(slices.Min(nodes), slices.Max(nodes))
			if name := w.Difficulty(d); name != "" {
				band = w.Get("colophon_band", "difficulty", name, "nodes", band)
			}
			bands = append(bands, band)
		}
	}
	sentences := []string{w.Get("colophon"), w.Get("colophon_density", "numbers", w.list(numbers)), w.Get("colophon_nodes", "bands", w.list(bands))}
	return strings.TrimSpace(strings.Join(sentences, " "))
}

// rated returns the puzzles that are rated on a basis as any of some difficulties.
func rated(b *book.Book, basis engine.Basis, difficulties ...engine.Difficulty) (entries []book.Entry) {
	for i := range b.Entries {
		if r := b.Entries[i].Rating; r.Basis == basis && slices.Contains(difficulties, r.Difficulty) {
			entries = append(entries, b.Entries[i])
		}
	}
	return entries
}

// span returns a range such as "1–12", or a single number if its ends are the same.
func span(first, last int) string {
	if first == last {
		return strconv.Itoa(first)
	}
	return strconv.Itoa(first) + "–" + strconv.Itoa(last)
}
