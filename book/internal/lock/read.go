package lock

import (
	"crypto/sha256"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"pearlbook/engine"
	"pearlbook/internal/diag"
	"pearlbook/internal/recipekey"
)

// RestoreHint is the remedy for a lock that has come to harm.
const RestoreHint = "Restore it from version control or a backup. Deleting it would give the book new puzzles."

// Read parses a lock's text. Each puzzle's Source.Line is its line there.
// Answers are checked against their boards, but not proved to be the only ones.
func Read(text string) (Lock, *diag.Problem) {
	lines := significantLines(text)
	if err := checkFrame(lines); err != nil {
		return Lock{}, err
	}
	r := reader{lines: lines[1:]}
	lock := r.lock()
	if r.err != nil {
		return Lock{}, r.err
	}
	return lock, checkSum(lines)
}

func fault(line int, message, hint string) *diag.Problem {
	return &diag.Problem{Place: diag.Place{Line: line}, Message: message, Hint: hint}
}

type line struct {
	number int
	text   string
}

// significantLines leaves out what editors and checkouts change: space around a line,
// blank lines and comments.
func significantLines(text string) []line {
	var lines []line
	number := 0
	for raw := range strings.Lines(text) {
		number++
		if trimmed := strings.TrimSpace(raw); trimmed != "" && trimmed[0] != '#' {
			lines = append(lines, line{number, trimmed})
		}
	}
	return lines
}

func (l line) keyword() string {
	word, _, _ := strings.Cut(l.text, " ")
	return word
}

func (l line) isConflictMark() bool {
	return slices.ContainsFunc([]string{"<<<<<<<", "|||||||", "=======", ">>>>>>>"},
		func(mark string) bool { return strings.HasPrefix(l.text, mark) })
}

func (l line) isEnd() bool { return l.keyword() == endWord }

// scan reads the line into the pointers, and reports whether they spell all of it again.
func (l line) scan(format string, pointers ...any) bool {
	if _, err := fmt.Sscanf(l.text, format, pointers...); err != nil {
		return false
	}
	values := make([]any, len(pointers))
	for i, pointer := range pointers {
		values[i] = reflect.ValueOf(pointer).Elem().Interface()
	}
	return fmt.Sprintf(format, values...) == l.text
}

// checkFrame looks for the troubles of a whole file, which explain more than any one line's.
func checkFrame(lines []line) *diag.Problem {
	if len(lines) == 0 {
		return fault(0, "the lock is empty", RestoreHint)
	}
	if i := slices.IndexFunc(lines, line.isConflictMark); i >= 0 {
		return fault(lines[i].number, "the lock holds merge-conflict marks",
			`Take one side's lock whole, as with "git checkout --ours" or "--theirs", and build again.`)
	}
	first, last, found := lines[0], lines[len(lines)-1], 0
	_, err := fmt.Sscanf(first.text, versionLine, &found)
	switch {
	case err == nil && found > version:
		return fault(first.number, fmt.Sprintf("the lock is from a newer pearlbook: its format is version %d, and this release reads up to %d", found, version),
			"Install a newer pearlbook.")
	case found != version && !strings.HasPrefix(versionLine, first.text):
		return fault(first.number, "this is not a pearlbook lock, or its first line is damaged", RestoreHint)
	case !slices.ContainsFunc(lines, line.isEnd), last.isEnd() && len(last.text) < len(fmt.Sprintf(endLine, [sha256.Size]byte{})):
		return fault(last.number, "the lock is cut short", RestoreHint)
	}
	return nil
}

func checkSum(lines []line) *diag.Problem {
	sum, end := sha256.New(), lines[len(lines)-1]
	for _, l := range lines[:len(lines)-1] {
		addLine(sum, l.text)
	}
	if end.text != fmt.Sprintf(endLine, sum.Sum(nil)) {
		return fault(end.number, "the lock is damaged or was edited: its checksum does not match", RestoreHint)
	}
	return nil
}

// reader parses lines among which is an end line. It keeps its first error, and never goes past the end.
type reader struct {
	lines   []line
	puzzles int
	err     *diag.Problem
}

func (r *reader) at(keyword string) bool { return r.err == nil && r.lines[0].keyword() == keyword }

func (r *reader) next() line {
	l := r.lines[0]
	if len(r.lines) > 1 && !l.isEnd() {
		r.lines = r.lines[1:]
	}
	return l
}

func (r *reader) fail(l line, format string, args ...any) {
	if r.err == nil {
		r.err = fault(l.number, "the lock is damaged: "+fmt.Sprintf(format, args...), RestoreHint)
	}
}

func (r *reader) lock() Lock {
	lock := Lock{Seed: r.quoted(r.next(), seedWord)}
	for r.at(sectionWord) {
		lock.Sections = append(lock.Sections, r.section())
	}
	for r.at(rejectedWord) {
		lock.Rejected = append(lock.Rejected, r.picture(r.next()))
	}
	if !r.lines[0].isEnd() {
		r.fail(r.lines[0], "this line does not belong here")
	} else if len(r.lines) > 1 {
		r.fail(r.lines[1], "text follows its end")
	}
	return lock
}

func (r *reader) quoted(l line, keyword string) string {
	rest, ok := strings.CutPrefix(l.text, keyword+" ")
	text, err := strconv.Unquote(rest)
	if !ok || err != nil {
		r.fail(l, "expected %s and a text in quotes", keyword)
	}
	return text
}

func (r *reader) section() Section {
	var s Section
	if heading := r.next(); heading.text != sectionWord {
		s.ID = r.quoted(heading, sectionWord)
	}
	if l := r.next(); l.text != importedWord {
		var err error
		if s.Recipe, err = recipekey.Parse(strings.TrimPrefix(l.text, recipeWord)); err != nil || l.keyword() != recipeWord {
			r.fail(l, "expected the section's recipe")
		}
	}
	for r.at(puzzleWord) {
		s.Puzzles = append(s.Puzzles, r.puzzle(s))
	}
	return s
}

func (r *reader) puzzle(section Section) engine.Record {
	var number, nodes int
	var rating engine.Rating
	l := r.next()
	r.puzzles++
	switch {
	case !l.scan(puzzleLine, &number, &rating.Difficulty, &rating.Basis, &rating.Reach, &rating.Effort, &nodes), !plausible(rating):
		r.fail(l, "expected a puzzle's number and grade")
	case number != r.puzzles:
		r.fail(l, "puzzle %d stands where puzzle %d should", number, r.puzzles)
	}
	p := r.picture(l)
	p.Rating, p.SearchNodes = rating, nodes
	if !section.Imported() && (p.Puzzle.Size() != section.Recipe.Size || rating.Difficulty != section.Recipe.Difficulty) {
		r.fail(l, "puzzle %d does not fit its section's recipe", number)
	}
	return p
}

func plausible(r engine.Rating) bool {
	return slices.Contains(engine.Difficulties(), r.Difficulty) &&
		(r.Basis == engine.Deduction || r.Basis == engine.Density) && r.Reach >= 0 && r.Effort >= 0 && r.Effort < math.Inf(1)
}

// picture reads the rows under a heading: a board, with its answer beside it.
func (r *reader) picture(heading line) engine.Record {
	var board, answer []string
	for r.err == nil && strings.ContainsRune(".wb", rune(r.lines[0].text[0])) {
		left, right, _ := strings.Cut(r.next().text, " ")
		board, answer = append(board, left), append(answer, strings.TrimSpace(right))
	}
	puzzle, err := engine.NewPuzzle(board...)
	if err != nil {
		r.fail(heading, "in this board, %v", err)
		return engine.Record{}
	}
	loop, err := engine.NewLoop(answer...)
	if err == nil {
		err = puzzle.Check(loop)
	}
	if err != nil {
		r.fail(heading, "in this board's answer, %v", err)
	}
	return engine.Record{Puzzle: puzzle, Loops: []engine.Loop{loop}, Source: engine.Source{Line: heading.number}}
}
