package lock

import (
	"fmt"
	"slices"
	"strings"

	"pearlbook/book/source"
	"pearlbook/engine/diag"
)

// RestoreHint is the remedy for a lock that has come to harm.
const RestoreHint = "Restore it from version control or a backup. Deleting it would give the book new puzzles."

// ReadFile returns the lock at a path, with the file's bytes.
func ReadFile(path string) (Lock, []byte, *diag.Problem) {
	data, problem := Kind.Read(path)
	if problem != nil {
		return Lock{}, nil, problem
	}
	locked, problem := Parse(path, data)
	return locked, data, problem
}

// Parse returns the lock that the file at a path would be, if it held data.
func Parse(path string, data []byte) (Lock, *diag.Problem) {
	text, problem := source.Decode(path, data)
	if problem != nil {
		return Lock{}, &diag.Problem{Place: problem.Place, Message: "the lock is damaged: " + problem.Message, Hint: RestoreHint}
	}
	locked, problem := Read(text)
	if problem != nil {
		problem.Place = diag.PlaceIn(path, text, problem.Place.Line, 0)
	}
	return locked, problem
}

// Kind has the limit on a lock, which leaves room for the largest book several times over.
var Kind = source.Kind{Name: "a lock", Megabytes: 512}

// Read parses a lock's text, of any version so far.
// Answers are checked against their boards, but not proved to be the only ones.
func Read(text string) (Lock, *diag.Problem) {
	lines := significantLines(text)
	found, err := checkFrame(lines)
	if err != nil {
		return Lock{}, err
	}
	r := reader{lines: lines[1:]}
	lock := r.lock()
	if r.err != nil {
		return Lock{}, r.err
	}
	if end := lines[len(lines)-1]; end.text != endOf(lines[:len(lines)-1]) {
		return Lock{}, fault(end.number, "the lock is damaged or was edited: its checksum does not match", RestoreHint)
	}
	lock.Untitled = found < 3
	return lock, nil
}

func fault(line int, message, hint string) *diag.Problem {
	return &diag.Problem{Place: diag.Place{Line: line}, Message: message, Hint: hint}
}

type line struct {
	number        int
	text          string
	keyword, rest string // its first word, and what follows that
}

// significantLines leaves out what editors and checkouts change: space around a line,
// blank lines and comments.
func significantLines(text string) []line {
	var lines []line
	number := 0
	for raw := range strings.Lines(text) {
		number++
		if trimmed := strings.TrimSpace(raw); trimmed != "" && trimmed[0] != '#' {
			keyword, rest, _ := strings.Cut(trimmed, " ")
			lines = append(lines, line{number, trimmed, keyword, rest})
		}
	}
	return lines
}

func (l line) isConflictMark() bool {
	return slices.ContainsFunc([]string{"<<<<<<<", "|||||||", "=======", ">>>>>>>"},
		func(mark string) bool { return strings.HasPrefix(l.text, mark) })
}

func (l line) isEnd() bool { return l.keyword == "end" }

// checkFrame looks for the troubles of a whole file, which explain more than any one line's.
// It returns the format's version.
func checkFrame(lines []line) (int, *diag.Problem) {
	if len(lines) == 0 {
		return 0, fault(0, "the lock is empty", RestoreHint)
	}
	if i := slices.IndexFunc(lines, line.isConflictMark); i >= 0 {
		return 0, fault(lines[i].number, "the lock holds merge-conflict marks",
			`Take one side's lock whole, as with "git checkout --ours" or "--theirs", and build again.`)
	}
	first, last, found := lines[0], lines[len(lines)-1], 0
	_, err := fmt.Sscanf(first.text, versionLine, &found)
	switch {
	case err == nil && found > version:
		return 0, fault(first.number, fmt.Sprintf("the lock is from a newer pearlbook: its format is version %d, and this release reads up to %d", found, version),
			"Install a newer pearlbook.")
	case found < 1 && !strings.HasPrefix(versionLine, first.text):
		return 0, fault(first.number, "this is not a pearlbook lock, or its first line is damaged", RestoreHint)
	case !slices.ContainsFunc(lines, line.isEnd), last.isEnd() && len(last.text) < len(endOf(nil)):
		return 0, fault(last.number, "the lock is cut short", RestoreHint)
	}
	return found, nil
}
