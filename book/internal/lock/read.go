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

// Kind has the limit on a lock, which leaves room for the largest book several times over.
var Kind = source.Kind{Name: "a lock", Megabytes: 512}

// Parse returns the lock, of any version so far, that the file at a path would be if it held data.
// Answers are checked against their boards, but not proved to be the only ones.
func Parse(path string, data []byte) (Lock, *diag.Problem) {
	text, problem := source.Decode(path, data)
	if problem != nil {
		return Lock{}, &diag.Problem{Place: problem.Place, Message: "the lock is damaged: " + problem.Message, Hint: RestoreHint}
	}
	r := reader{lines: significantLines(text)}
	lock := r.file()
	if r.err != nil {
		r.err.Place = diag.PlaceIn(path, text, r.err.Place.Line, 0)
	}
	return lock, r.err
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

// file looks first for the troubles of a whole file, which explain more than any one line's.
func (r *reader) file() (lock Lock) {
	lines := r.lines
	if len(lines) == 0 {
		r.refuse(line{}, "the lock is empty", RestoreHint)
		return lock
	}
	first, last, found := r.next(), lines[len(lines)-1], 0
	_, _ = fmt.Sscanf(first.text, versionLine, &found) // if it cannot be read, none is found
	switch conflict := slices.IndexFunc(lines, line.isConflictMark); {
	case conflict >= 0:
		r.refuse(lines[conflict], "the lock holds merge-conflict marks",
			`Take one side's lock whole, as with "git checkout --ours" or "--theirs", and build again.`)
	case found > version:
		r.refuse(first, fmt.Sprintf("the lock is from a newer pearlbook: its format is version %d, and this release reads up to %d", found, version),
			"Install a newer pearlbook.")
	case found < 1 && !strings.HasPrefix(versionLine, first.text):
		r.refuse(first, "this is not a pearlbook lock, or its first line is damaged", RestoreHint)
	case !slices.ContainsFunc(lines, line.isEnd), last.isEnd() && len(last.text) < len(endOf(nil)):
		r.refuse(last, "the lock is cut short", RestoreHint)
	default:
		lock = r.lock()
		lock.Untitled = found < 3
	}
	if last.text != endOf(lines[:len(lines)-1]) {
		r.refuse(last, "the lock is damaged or was edited: its checksum does not match", RestoreHint)
	}
	return lock
}
