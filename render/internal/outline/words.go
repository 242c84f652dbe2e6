package outline

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"pearlbook/book"
	"pearlbook/book/text"
	"pearlbook/book/text/labels"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

// Words gives the texts of a spec as they are to be printed.
type Words struct{ Spec *book.Spec }

// Typeset returns plain text, such as a title, with the punctuation of the book's language.
func (w Words) Typeset(plain string) string { return text.Punctuate(plain, w.Spec.Language) }

// Get returns a label with its placeholders filled from pairs of a name and a value.
func (w Words) Get(key string, pairs ...any) string { return w.Typeset(w.fill(key, pairs...)) }

func (w Words) fill(key string, pairs ...any) string { return text.Fill(w.Spec.Labels[key], pairs...) }

// Difficulty returns a difficulty's name.
func (w Words) Difficulty(d engine.Difficulty) string { return w.Get(string(d)) }

// Size returns a board's size, such as "12 × 8", with spaces that no line breaks at.
func (w Words) Size(s engine.Size) string {
	return strings.ReplaceAll(w.Get("size", "cols", s.Cols, "rows", s.Rows), " ", "\u00a0")
}

// sizes names the sizes of some puzzles: each of a few, or the range of many.
func (w Words) sizes(entries []book.Entry) string {
	const few = 3
	sizes := slice.Map(entries, func(e book.Entry) engine.Size { return e.Puzzle.Size() })
	slices.SortFunc(sizes, func(a, b engine.Size) int { return cmp.Or(a.Cols*a.Rows-b.Cols*b.Rows, a.Cols-b.Cols) })
	names := slice.Map(slices.Compact(sizes), w.Size)
	if len(names) > few {
		return w.Get("size_range", "smallest", names[0], "largest", names[len(names)-1])
	}
	return w.Typeset(w.list(names))
}

// Numbers names a run of puzzles, such as "Puzzles 1–24".
func (w Words) Numbers(first, last int) string {
	if first == last {
		return w.Get("puzzle_single", "number", first)
	}
	return w.Get("puzzle_range", "first", first, "last", last)
}

// title names the technique of a step.
func (w Words) title(step engine.Step) string { return w.Typeset(step.Title(w.Spec.Labels)) }

// list joins names as in "a, b and c".
func (w Words) list(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	items := names[0]
	for _, name := range names[1:last] {
		items = w.fill("list_more", "items", items, "next", name)
	}
	return w.fill("list_end", "items", items, "last", names[last])
}

// Date names a day, such as "Monday 4 January 2027".
func (w Words) Date(t time.Time) string {
	weekday := w.fill(labels.WeekdayKey(t.Weekday()))
	day := strconv.Itoa(t.Day())
	if t.Day() == 1 {
		day = w.fill("day_first")
	}
	return capitalised(w.Get("date", "weekday", weekday, "day", day, "month", w.fill(labels.MonthKey(t.Month())), "year", t.Year()))
}

// Month names a month with its year, such as "January 2027".
func (w Words) Month(t time.Time) string {
	name := labels.MonthAlone(w.Spec.Language, t.Month(), w.fill(labels.MonthKey(t.Month())))
	return capitalised(w.Get("month", "month", name, "year", t.Year()))
}

// capitalised starts a caption or heading with a capital, in any language.
func capitalised(words string) string {
	_, size := utf8.DecodeRuneInString(words)
	return strings.ToTitle(words[:size]) + words[size:]
}
