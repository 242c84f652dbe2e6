package engine

// Record is a puzzle with all that is known of it. [Read] fills in the puzzle and its
// source, [Solve] the verdict and loops, [Grade] the rating, and [Explain] the steps.
type Record struct {
	Puzzle      Puzzle
	Source      Source
	Theme       string // the theme, symmetry or drawing that a generated board was set to, if any
	Verdict     Verdict
	Loops       []Loop // one if Unique, two if Ambiguous
	SearchNodes int    // the solution counter's work
	Rating      Rating
	Steps       []Step

	// Contradiction is where the Steps of a puzzle with no solution break a rule. It is zero if they run out first.
	Contradiction Contradiction
}

// Contradiction is a rule that cannot be kept, and where.
type Contradiction struct {
	Break Break `json:"break"`
	At    Dot   `json:"at"`
}

// Source is what an input said about a puzzle besides its board.
type Source struct {
	Line   int // where the puzzle starts, from 1
	Title  string
	Author string
	Caveat string // what to check, if the input leaves the board's size in doubt: see [Record.Warnings]

	extra string // the members of a JSON record that pass through
}

// Verdict is the solution counter's finding.
type Verdict uint8

// The counter stops at two solutions.
const (
	Uncounted   Verdict = iota // the counter has not run
	NoSolution                 // no loop obeys the pearls
	Unique                     // exactly one does
	Ambiguous                  // two or more do
	OutOfBudget                // the search gave up, which proves nothing
)

var verdictPhrases = [...]string{
	Uncounted:   "not solved yet",
	NoSolution:  "no solution",
	Unique:      "one solution",
	Ambiguous:   "two or more solutions",
	OutOfBudget: "undecided, as the search ran out of budget",
}

// Fault says what keeps a puzzle from being used, as in "has no solution". It is "" for [Unique].
func (v Verdict) Fault() string {
	switch v {
	case Unique:
		return ""
	case NoSolution, Ambiguous:
		return "has " + verdictPhrases[v]
	}
	return "is " + verdictPhrases[v]
}

// Rating says how hard a puzzle with one solution is. The zero Rating means ungraded.
type Rating struct {
	Difficulty Difficulty
	Basis      Basis
	Reach      int     // how far a look-ahead must see; 0 but for Hard and Expert by Deduction
	Effort     float64 // orders puzzles across sizes and within a difficulty; one decimal
}
