package format

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"pearlbook/engine/internal/grid"
)

const (
	titleHint = `If it is a title, put "Title: " before it.`

	// maxHeadings keeps a grid in unknown symbols from passing for the next one's title.
	maxHeadings = 2

	// maxRemarks bounds the memory that a long run of comments takes.
	maxRemarks = 16
)

var (
	nameLabel = newPattern(`^"?(?:(?i:(title)|author)\s*:|by\s)\s*(.*)`)
	// In a sheet, the label and the size may be in one cell or in two.
	sizeLabel = newPattern(`^(?i)"?size(?:\s|")*[:,;\t](?:\s|[,;"])*([1-9]\d{0,8})(?:\s*[x×*]\s*(\d{1,9}))?(?:\s|[,;"])*$`)
	comment   = newPattern(`^(?://|#+)\p{Zs}`)
)

// preface is the text above a puzzle.
type preface struct {
	title, author string    // from labelled lines
	size          grid.Size // likewise, or zero
	sizeAt        int
	lastLabel     span
	remarks       []row // comments and rules
	headings      []row // the other lines, which only a typed grid or a sheet may have above it
}

// label takes in a line that gives the title, the author or the size, and reports whether it did.
func (p *preface) label(line span) bool {
	if sides := sizeLabel.find(line); sides != nil {
		p.size.Cols, _ = strconv.Atoi(sides[1].text)
		p.size.Rows, _ = strconv.Atoi(cmp.Or(sides[2], sides[1]).text)
		p.sizeAt, p.lastLabel = line.offset, line
		return true
	}
	match := nameLabel.find(line)
	if match == nil {
		return false
	}
	value := match[2].text
	if line.text[0] == '"' || strings.HasSuffix(value, ",,") || strings.HasSuffix(value, ";;") {
		value = strings.TrimFunc(value, isPadding) // it was a spreadsheet's cell
	}
	if strings.Contains(strings.TrimSuffix(line.text, match[2].text), "\u00a0") {
		value = strings.Join(strings.Fields(value), " ") // pasting made its no-break spaces, since one follows the label too
	}
	if match[1].text != "" {
		p.title = value
	} else {
		p.author = value
	}
	p.lastLabel = line
	return true
}

// add takes in any other line that is no part of a puzzle.
func (p *preface) add(line row) {
	if line.isRule() || comment.matches(line.span) {
		p.remarks = append(p.remarks[max(len(p.remarks)-maxRemarks, 0):], line)
		return
	}
	p.headings = append(p.headings, line)
	if len(p.headings) > maxHeadings {
		p.refuseHeadings()
	}
}

// heading returns the title that unlabelled lines give a grid: the first heading, or else the last Markdown one.
func (p *preface) heading() (title string) {
	if len(p.headings) > 0 {
		return p.headings[0].trim(isPadding).text
	}
	for _, line := range p.remarks {
		if line.text[0] == '#' && !line.isRule() {
			title = strings.TrimLeftFunc(line.trim(isPadding).text, func(r rune) bool { return r == '#' || isSpace(r) })
		}
	}
	return title
}

// checkSize refuses a board of another size than a Size line gave.
func (p *preface) checkSize(read grid.Size) {
	if p.size != (grid.Size{}) && p.size != read {
		refuse(p.sizeAt, fmt.Sprintf("the size is given as %s, but the board below is %s", p.size, read),
			fmt.Sprintf("Correct one of them. A size is columns x rows, from %d to %d a side.", grid.MinSide, grid.MaxSide))
	}
}

// checkEnd refuses text after the last puzzle. A label there shows that the labels stand
// below their puzzles, and so have each gone to the wrong one.
func (p *preface) checkEnd() {
	if p.lastLabel.text != "" {
		refuse(p.lastLabel.offset, p.lastLabel.quoted()+" has no puzzle below it", "Put each title, author and size above its puzzle.")
	}
	p.refuseHeadings()
}

// refuseHeadings is for when no grid follows. Any headings may then be a damaged puzzle.
func (p *preface) refuseHeadings() {
	if len(p.headings) == 0 {
		return
	}
	first := p.headings[0]
	differs := func(line row) bool {
		return line.fields != first.fields || line.fields == 1 && line.cells() != first.cells()
	}
	if len(p.headings) > maxHeadings && !slices.ContainsFunc(p.headings, differs) {
		refuseStrayRow(first) // lines of one width are a grid, in symbols that are not known
	}
	refuse(first.offset, first.quoted()+" is not a puzzle in any known format", knownFormats+" "+titleHint)
}

// refuseRows refuses any line that seems to be a row of the grid below.
func (p *preface) refuseRows(seemsRow func(row) bool) {
	for _, line := range slices.Concat(p.headings, p.remarks) {
		if seemsRow(line) {
			refuseStrayRow(line)
		}
	}
}

// refuseStrayRow refuses a line that seems to be a row, yet belongs to no grid.
func refuseStrayRow(line row) {
	if f := line.fault; f != nil {
		refuse(f.offset, f.message, f.hint+" "+titleHint)
	}
	refuse(line.offset, "this row stands alone, but a board has 2 rows or more",
		"Leave no blank line between the rows of a grid. "+titleHint)
}
