package format

import (
	"cmp"
	"encoding/csv"
	"slices"
	"strings"
)

// A table is a sheet with a puzzle's link in each row, and perhaps a header:
//
//	Title,Author,URL
//	Thin ice,A. Setter,https://puzz.link/p?mashu/5/5/0j0300020

const (
	tableSeparators = "\t;,|"
	maxRowRunOn     = 8 << 10 // the bytes that a row may run past its first line, within quotes
)

// The words of a header, in the languages that books can be in.
var (
	titleWords  = newPattern(`(?i)\b(title|titel|titre|t[ií]tulo|puzzle name)s?\b|タイトル|題名`)
	authorWords = newPattern(`(?i)\b(author|setter|creator|constructor|autor(in|a|e|en)?|auteur|(your|full) name)s?\b|作者`) //nolint:misspell // German and Spanish
	linkWords   = newPattern(`(?i)^(\pL+ )?(url|link|lien|enlace|game id|リンク)s?$`)

	// These are less sure, and stand for a column only where no word above does.
	byWord      = newPattern(`(?i)\bby\b`)
	puzzleWords = newPattern(`(?i)^(puzzle|rätsel|grille|パズル)$`)
	nameWords   = newPattern(`(?i)^(name|nom|nombre|名前)$`)

	// notAName is a number, a date or a grade, which a row with no header may hold in place of a title or an author.
	notAName = newPattern(`(?i)^((\s|[\d\n#./x:-])+|easy|medium|hard|expert)$`)
)

// A csvRow is a row's cells, trimmed.
type csvRow struct {
	span
	separator rune
	cells     []span
}

// splitRow reads the first row of some CSV. A line that is too long for one has no cells.
func splitRow(text span, separator rune) csvRow {
	line, rest, _ := strings.Cut(text.text, "\n")
	if len(line) > maxRowLine {
		return csvRow{}
	}
	texts, end := strings.Split(line, string(separator)), len(text.text)-len(rest)
	if strings.Contains(line, `"`) { // only quotes need a reader of CSV, which is slow to set up
		fields := csv.NewReader(strings.NewReader(text.text))
		fields.Comma, fields.LazyQuotes, fields.TrimLeadingSpace = separator, true, separator != '\t'
		texts, _ = fields.Read() // lazy quotes leave nothing to refuse
		end = int(fields.InputOffset())
	}
	row := csvRow{text.slice(0, end), separator, make([]span, 0, len(texts))}
	for cell := range row.locate(slices.Values(texts)) {
		row.cells = append(row.cells, cell.trim(isSpace))
	}
	return row
}

// splitLine splits a line at the separator that gives it most cells.
func splitLine(line span, separators string) csvRow {
	best := csvRow{line, '\t', []span{line.trim(isSpace)}}
	for _, separator := range only(separators, line.text) {
		if row := splitRow(line, separator); len(row.cells) > len(best.cells) {
			best = row
		}
	}
	return best
}

// peekRow returns the next row, whose cells may hold line breaks.
func (c *cursor) peekRow(separator rune) csvRow {
	return splitRow(span{c.input[c.offset:min(c.peek().end()+maxRowRunOn, len(c.input))], c.offset}, separator)
}

func hasLink(cell span) bool { return linksIn(cell, false) != nil }

// columns are the places of a table's titles and authors, each -1 if it has none.
type columns struct{ title, author int }

// header reports whether the row names columns, and which. A bare "Name" is whichever of the two is missing.
func (t csvRow) header() (columns, bool) {
	find := func(words pattern) int {
		return slices.IndexFunc(t.cells, func(cell span) bool { return words().MatchString(strings.ReplaceAll(cell.text, "_", " ")) })
	}
	c, name, hasLinks := columns{find(titleWords), find(authorWords)}, find(nameWords), find(linkWords) >= 0
	if c.author < 0 {
		c.author = find(byWord)
	}
	switch {
	case c.title < 0 && name >= 0:
		c.title = name
	case c.title < 0 && hasLinks:
		c.title = find(puzzleWords)
	case c.author < 0:
		c.author = name
	}
	named := hasLinks || len(t.cells) > 1 && max(c.title, c.author) >= 0
	return c, named && !slices.ContainsFunc(t.cells, hasLink)
}

// findHeader returns the next row if it is a header, with a link in the row below it.
func (c cursor) findHeader() (csvRow, bool) {
	if line := c.peek(); comment.matches(line) || !strings.ContainsAny(line.text, tableSeparators) && !linkWords.matches(line) {
		return csvRow{}, false
	}
	head := c.peekRow(splitLine(c.peek(), tableSeparators).separator)
	if _, ok := head.header(); !ok {
		return head, false
	}
	c.offset = head.end()
	c.skip(isTableBlank)
	first := c.peekRow(head.separator)
	return head, slices.ContainsFunc(first.cells, hasLink) && (len(first.cells) > 1 || len(head.cells) == 1)
}

// isTableBlank is also true of the rule under a Markdown table's header.
func isTableBlank(line span) bool { return isBlank(line) || strings.Trim(line.text, "|:- ") == "" }

// readTable reads a header and the rows under it, up to a line that has neither cells nor a link.
func (r *reader) readTable(head csvRow) {
	r.preface = preface{} // any heading above is the whole table's
	var named columns
	for row := head; len(row.cells) > 1 || hasLink(row.span) || row.span == head.span; row = r.peekRow(head.separator) {
		if c, isHeader := row.header(); isHeader {
			named = c
		} else {
			r.addRow(row, named)
		}
		r.offset = row.end()
		r.skip(isTableBlank)
	}
}

// findBareRow returns the next row if it is that of a table with no header: it has a link in one cell, and other text in another.
// A link after a comma and a space ends a sentence, whose words are its title.
func (r *reader) findBareRow() (csvRow, bool) {
	isText := func(cell span) bool {
		return cell.text != "" && (!hasLink(cell) || strings.ContainsFunc(cell.text, isLinkGap))
	}
	for _, separator := range only(tableSeparators, r.peek().text) {
		row := r.peekRow(separator)
		i := slices.IndexFunc(row.cells, hasLink)
		if i >= 0 && slices.ContainsFunc(row.cells, isText) && !isText(row.cells[i]) && !strings.Contains(row.text, ", "+row.cells[i].text) {
			return row, true
		}
	}
	return csvRow{}, false
}

// unnamedColumns takes the cells besides the link for the title and then the author.
func (t csvRow) unnamedColumns() columns {
	var others []int
	for i, cell := range t.cells {
		if cell.text != "" && !hasLink(cell) {
			others = append(others, i)
		}
	}
	if len(others) > 2 || len(others) == 2 && slices.ContainsFunc(t.cells, notAName.matches) {
		refuse(t.offset, "it is not clear which cells of this row are its title and author",
			"Add a first row that names the columns, such as Title,Author,Link.")
	}
	if slices.Equal(others, []int{2}) && hasLink(t.cells[0]) && t.cells[1].text == "" {
		return columns{1, 2} // the title is left blank
	}
	others = append(others, -1, -1)
	return columns{others[0], others[1]}
}

// addRow keeps each puzzle of a row, but only once if several of its links lead to it.
func (r *reader) addRow(row csvRow, named columns) {
	label := func(column int) string {
		if column < 0 || column >= len(row.cells) || hasLink(row.cells[column]) {
			return ""
		}
		return strings.Join(strings.Fields(row.cells[column].text), " ")
	}
	first := len(r.entries)
	for _, cell := range row.cells {
		for _, link := range linksIn(cell, false) {
			if strings.Contains(cell.text, "\n") && strings.ContainsRune(cell.text, row.separator) {
				refuse(row.offset, "a quote in this row is not closed, so the row runs on into others", "Close the quote, or remove it.")
			}
			e := r.parseLink(link)
			e.Title, e.Author = cmp.Or(label(named.title), e.Title), cmp.Or(label(named.author), e.Author)
			if len(r.entries) == first || !slices.Equal(r.entries[first].Puzzle.Pearls, e.Puzzle.Pearls) {
				r.add(link.offset, e)
			}
		}
	}
	if len(r.entries) == first {
		refuse(row.offset, "this row of the table has no puzzle's link", "Give the puzzle's full link or game ID, or delete the row.")
	}
}
