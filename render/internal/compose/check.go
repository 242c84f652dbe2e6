package compose

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/layouts"
	"pearlbook/render/internal/page"
)

func millimetres(points float64) string {
	return strings.TrimSuffix(fmt.Sprintf("%.1f", points/float64(layouts.Millimetre)), ".0") + " mm"
}

// checkRoom refuses a layout whose pages are too small for its own type.
func (c *composer) checkRoom() error {
	const narrowest, lowest = 14, 18 // ems
	if c.width >= narrowest*c.em && c.height >= lowest*c.em {
		return nil
	}
	return book.Problems{{Place: c.book.Place("layout"),
		Message: fmt.Sprintf("the layout %s leaves %s by %s within its margins, too little for type of %s pt",
			c.Layout.Name, millimetres(max(c.width, 0)), millimetres(max(c.height, 0)), page.Number(c.em)),
		Hint: "Give it a larger page, narrower margins or a smaller text_size."}}
}

// check returns what keeps a shelf's boards off their pages, placed at one of two keys of the spec.
func (s *shelf) check(sizeKey, perPageKey string) book.Problems {
	limit := "min_cell"
	if s.use != page.Puzzle {
		limit = "min_answer_cell"
	}
	sizes := distinctSizes(s.entries)
	for _, e := range sizes {
		if size := e.Puzzle.Size(); !s.holds(size, size) {
			return book.Problems{{Place: s.book.Place(sizeKey),
				Message: fmt.Sprintf("%s %d is %s, too large for the %s layout at cells of %s", s.use, e.Number, size, s.Layout.Name, millimetres(s.least)),
				Hint:    s.largestSize(size) + fmt.Sprintf("Use a smaller board, a larger layout, or a layout file with a lower %s.", limit)}}
		}
	}
	fits := func(n int) bool {
		_, cell := s.gridFor(n, sizes)
		return cell > 0
	}
	if s.perPage == 0 || fits(s.perPage) {
		return nil
	}
	most := min(s.perPage, maxCols*maxRows)
	for most > 1 && !fits(most) {
		most--
	}
	largest := slices.MaxFunc(sizes, func(a, b book.Entry) int { return dots(a.Puzzle.Size()) - dots(b.Puzzle.Size()) })
	return book.Problems{{Place: s.book.Place(perPageKey),
		Message: fmt.Sprintf("%d %ss of %s on a page of the %s layout would have cells under %s",
			s.perPage, s.use, largest.Puzzle.Size(), s.Layout.Name, millimetres(s.least)),
		Hint: fmt.Sprintf("The most that fit is %d. Use per_page: %d, leave per_page out, or choose a larger layout.", most, most)}}
}

func dots(size engine.Size) int { return size.Cols * size.Rows }

// holds reports whether a page holds a board with the captions of one of the shelf's sizes.
func (s *shelf) holds(size, captions engine.Size) bool {
	return s.tiles.fit(size, captions, extent{s.width, s.height}, s.most).cell >= s.least
}

// largestSize names the largest boards that a page holds, in a sentence.
func (s *shelf) largestSize(captions engine.Size) string {
	square := engine.Size{Cols: 1, Rows: 1}
	for s.holds(engine.Size{Cols: square.Cols + 1, Rows: square.Rows + 1}, captions) {
		square = engine.Size{Cols: square.Cols + 1, Rows: square.Rows + 1}
	}
	oblong := square
	for s.holds(engine.Size{Cols: oblong.Cols, Rows: oblong.Rows + 1}, captions) {
		oblong.Rows++
	}
	for s.holds(engine.Size{Cols: oblong.Cols + 1, Rows: oblong.Rows}, captions) {
		oblong.Cols++
	}
	switch {
	case square.Cols == 1:
		return "No board fits with its captions. "
	case oblong == square:
		return fmt.Sprintf("The largest size that fits is %s. ", square)
	}
	return fmt.Sprintf("The largest size that fits is %s, or %s if square. ", oblong, square)
}

// checkCharacters returns a problem for each place in the spec with a character that its font lacks.
func (c *composer) checkCharacters(pages []page.Page) error {
	const mostProblems = 20
	var problems book.Problems
	seen := map[rune]bool{}
	for _, p := range pages {
		for _, item := range p.Items {
			text, isText := item.(page.Text)
			if !isText {
				continue
			}
			r, missing := text.Face.Missing(text.Text)
			if !missing || seen[r] || len(problems) == mostProblems {
				continue
			}
			seen[r] = true
			var found book.Problems
			errors.As(text.Face.Check(text.Text, c.locate(r, text)), &found)
			if len(found) > 0 && !slices.ContainsFunc(problems, func(p book.Problem) bool { return p.Place == found[0].Place }) {
				problems = append(problems, found[0])
			}
		}
	}
	if problems == nil {
		return nil
	}
	return problems
}

// locate finds where the user wrote a character of some printed text. One that only
// pearlbook wrote, such as a curly quote, is laid at the font's door.
func (c *composer) locate(r rune, printed page.Text) book.Place {
	sources := c.sources()
	for _, sought := range []string{printed.Text, string(r)} {
		for _, s := range sources {
			if strings.Contains(s.text, sought) {
				return c.book.Place(s.key)
			}
		}
		intro := string(c.book.Intro.Markdown.Data)
		if at := strings.Index(intro, sought); at >= 0 {
			before := intro[:at+strings.IndexRune(sought, r)]
			column := 1 + utf8.RuneCountInString(before[strings.LastIndex(before, "\n")+1:])
			return book.PlaceIn(c.book.Intro.Markdown.Path, intro, 1+strings.Count(before, "\n"), column)
		}
	}
	return cmp.Or(printed.Face.Place, c.book.Place(""))
}

type source struct{ key, text string }

// sources returns the spec's printed texts with their keys.
func (c *composer) sources() []source {
	b := c.book
	sources := []source{{"title", b.Title}, {"subtitle", b.Subtitle}, {"author", b.Author}, {"copyright", b.Copyright}}
	for i, s := range b.Sections {
		key := fmt.Sprintf("sections[%d].", i)
		sources = append(sources, source{key + "title", s.Title}, source{key + "intro", s.Intro})
		for _, e := range c.sections[i] {
			if e.Source.Author != "" {
				sources = append(sources, source{key + "import", e.Source.Author})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(b.Labels)) {
		if key := "labels." + name; b.Place(key) != b.Place("labels") { // not a built-in label
			sources = append(sources, source{key, b.Labels[name]})
		}
	}
	return sources
}
