package yamldoc

import (
	"cmp"
	"math/bits"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

// A slip is a guess at what is wrong with a line, and at what was meant.
type slip struct {
	start, end    int // the bytes at fault
	message, hint string
	mended        string
}

// mend reports a syntax error, and whether its line could be put right. A guess is
// only believed, and told to the user, if the mended line gets the parser past the error.
func (d *document) mend(err error) bool {
	faulty := d.statedLine(err)
	if strings.Contains(err.Error(), "exceeded max depth") {
		d.failSyntax(faulty, err)
		return false
	}
	if searchWork := d.size * bits.Len(uint(len(d.lines))); d.work+searchWork < maxWork {
		faulty = d.faultyLine(err)
		faulty = cmp.Or(d.openQuote(faulty), faulty)
	}
	// The further a guess gets the parser, the better, but there may be other slips below.
	for _, reach := range []int{len(d.lines), min(faulty+1, len(d.lines)), faulty} {
		for _, line := range d.suspects(faulty) {
			if d.mendLine(line, reach) {
				return true
			}
		}
	}
	d.failSyntax(faulty, err)
	return false
}

// mendLine applies and reports the first guess at a line with which the text parses as far as another.
func (d *document) mendLine(line, reach int) bool {
	const mostMends = 4 // two guesses can undo each other for ever
	if d.mends[line] == mostMends {
		return false
	}
	typed := d.lines[line-1]
	for _, guess := range slipsOf(typed, d.lines[:line-1]) {
		if guess.mended == typed || d.work > maxWork {
			continue
		}
		place := d.span(line, guess.start, guess.end)
		d.lines[line-1] = guess.mended
		if _, err := d.parseLines(reach); err == nil {
			d.fail(place, guess.message, guess.hint)
			d.mends[line]++
			d.shifts[line] += indentOf(guess.mended) - indentOf(typed)
			return true
		}
		d.lines[line-1] = typed
	}
	return false
}

// openQuote returns a line above the faulty one whose quote is left open, or 0. The parser notices
// that only at the next quote. Text that is meant to run on would be indented on its next line.
func (d *document) openQuote(faulty int) int {
	for line := 1; line < faulty; line++ {
		if text, next := d.lines[line-1], d.lines[line]; unclosedQuote.MatchString(text) && indentOf(next) <= keyColumn(text) {
			if _, err := d.parseLines(line); err != nil {
				return line
			}
			return 0 // it is within a block of text
		}
	}
	return 0
}

// suspects returns the lines to try, since the parser may notice a slip only in the next line.
func (d *document) suspects(faulty int) []int {
	previous := faulty - 1
	for previous > 0 && isBlank(d.lines[previous-1]) {
		previous--
	}
	switch {
	case previous == 0:
		return []int{faulty}
	case len(spacingSlips(d.lines[previous-1])) > 0:
		return []int{previous, faulty}
	}
	return []int{faulty, previous}
}

// statedLine returns the line that the parser names, for when it is too costly to search.
func (d *document) statedLine(err error) int {
	line := 1
	if match := errorPrefix.FindStringSubmatch(err.Error()); match != nil && match[1] != "" {
		line, _ = strconv.Atoi(match[1]) // all digits
	}
	return min(line, len(d.lines))
}

func (d *document) failSyntax(line int, err error) {
	text := d.lines[line-1]
	place := d.span(line, indentOf(text), len(text))
	cause := errorPrefix.ReplaceAllString(err.Error(), "")
	if strings.HasPrefix(cause, "exceeded max depth") {
		d.fail(place, tooDeep, tooDeepHint)
		return
	}
	const longestCause = 100 // it may quote an anchor's name
	d.fail(place, "this cannot be read as YAML: "+cause[:min(len(cause), longestCause)],
		"Check the indentation, quotes and brackets here and in the lines above.")
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func isBlank(line string) bool {
	content := line[indentOf(line):]
	return content == "" || content[0] == '#'
}

// keyColumn returns where a line's content starts, after the dashes of lists.
func keyColumn(line string) int { return len(line) - len(strings.TrimLeft(line, " -")) }

var errorPrefix = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

// faultyLine returns the first line by whose end the parser has met an error. The line
// in the error's own text is often that of the enclosing block, or one short.
func (d *document) faultyLine(err error) int {
	return 1 + sort.Search(len(d.lines)-1, func(i int) bool {
		_, early := d.parseLines(i + 1)
		return early != nil && early.Error() == err.Error()
	})
}
