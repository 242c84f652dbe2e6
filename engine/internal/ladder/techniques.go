package ladder

// A Technique is a kind of step, with all that the rest of the program needs to know of it.
type Technique struct {
	Name     string
	Rung     Rung
	Grounds  Grounds
	Sentence string // says why the step is sound; {place} and {other} are the first two dots of its focus
	Hint     string // gives the idea and no line; if empty, the way that the what-if breaks gives it
}

// Grounds says which earlier crosses a technique can depend on.
type Grounds uint8

// The kinds of grounds.
const (
	NoCrosses       Grounds = iota // it follows from pearls and lines alone
	OwnCrosses                     // those at its first dot
	ParallelCrosses                // those that its pearl's rule covers and that are parallel to its new line
	NearbyCrosses                  // those that the rule of any dot in its focus or its what-if covers
)

// Rule is an index into Techniques. A lower rule is a simpler one.
type Rule uint8

// Techniques holds the row of each rule. It must not be changed.
var Techniques []Technique

func define(t Technique) Rule {
	Techniques = append(Techniques, t)
	return Rule(len(Techniques) - 1)
}

// Rung returns the rung that a rule belongs to.
func (r Rule) Rung() Rung { return Techniques[r].Rung }

// RuleNamed returns the rule that has a name, if there is one.
func RuleNamed(name string) (Rule, bool) {
	for i := range Techniques {
		if Techniques[i].Name == name {
			return Rule(i), true
		}
	}
	return 0, false
}

// The rules, from the simplest.
var (
	WhiteOnWall = define(Technique{
		Name: "white-on-wall", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {white} pearl at {place} is on the wall, so the line runs along it.",
		Hint:     "There is only one way through a {white} pearl on the wall.",
	})
	BlackByWall = define(Technique{
		Name: "black-by-wall", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {black} pearl at {place} has no room for an arm towards the wall, so one arm points away from it.",
		Hint:     "A {black} pearl needs room for its arms, and the wall is close.",
	})
	AdjacentBlacks = define(Technique{
		Name: "adjacent-blacks", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {black} pearls at {place} and {other} are side by side, so each sends an arm away from the other.",
		Hint:     "Two {black} pearls side by side cannot share an arm.",
	})
	ThreeWhites = define(Technique{
		Name: "three-whites", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {white} pearl at {place} is the middle of three in a row. A line through all three could not turn beside it, so each is crossed the other way.",
		Hint:     "One straight line cannot serve three {white} pearls in a row.",
	})
	WhiteThrough = define(Technique{
		Name: "white-through", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The line reaches the {white} pearl at {place}, so it carries straight on.",
		Hint:     "A line that reaches a {white} pearl cannot stop or turn there.",
	})
	BlackArm = define(Technique{
		Name: "black-arm", Rung: Easy, Grounds: NoCrosses,
		Sentence: "An arm of the {black} pearl at {place} is drawn, so it runs straight for two steps, and no line leaves on the opposite side.",
		Hint:     "Each arm of a {black} pearl is at least two steps long.",
	})
	OnlyWay = define(Technique{
		Name: "only-way", Rung: Easy, Grounds: NearbyCrosses,
		Sentence: "The line at {place} has only one way on.",
		Hint:     "Count the ways on from this end of the line.",
	})
	DeadEnd = define(Technique{
		Name: "dead-end", Rung: Easy, Grounds: NearbyCrosses,
		Sentence: "A line into {place} would have no way out, so the loop stays away.",
		Hint:     "A line could get in here, but could it get out?",
	})
	WhiteBlocked = define(Technique{
		Name: "white-blocked", Rung: Easy, Grounds: OwnCrosses,
		Sentence: "The {white} pearl at {place} is blocked on one side, so the line goes through it the other way.",
		Hint:     "One side of this {white} pearl gets blocked.",
	})
	BlackBlocked = define(Technique{
		Name: "black-blocked", Rung: Easy, Grounds: ParallelCrosses,
		Sentence: "The {black} pearl at {place} cannot run straight for two steps on one side, so that arm points the opposite way.",
		Hint:     "On one side, this {black} pearl runs out of room for an arm.",
	})
	WhiteTurn = define(Technique{
		Name: "white-turn", Rung: Easy, Grounds: NearbyCrosses,
		Sentence: "The line cannot turn on one side of the {white} pearl at {place}, so it must turn on the other.",
		Hint:     "The line must turn next to this {white} pearl, and only one side can.",
	})
	WhiteNoTurn = define(Technique{
		Name: "white-no-turn", Rung: Easy, Grounds: ParallelCrosses,
		Sentence: "One way through the {white} pearl at {place}, the line could turn on neither side, so it goes the other way.",
		Hint:     "Try both ways through this {white} pearl, and look for its turn.",
	})
	ClosesEarly = define(Technique{
		Name: "closes-early", Rung: Medium, Grounds: NoCrosses,
		Sentence: "Joining {place} to {other} would close the loop too early.",
		Hint:     "Two ends of one line come close here. Mind that the loop does not close too early.",
	})
	DiagonalWhites = define(Technique{
		Name: "diagonal-whites", Rung: Hard, Grounds: NoCrosses,
		Sentence: "The {black} pearl at {place} has two {white} pearls diagonally on one side. An arm between them would leave no room for its other arm, so it cannot go there.",
		Hint:     "See what two diagonal {white} pearls do to this {black} one.",
	})
	LookAhead = define(Technique{
		Name: "look-ahead", Rung: Hard, Grounds: NearbyCrosses,
		Sentence: "{suppose} Then {outcome}. {conclusion}",
	})
	Fork = define(Technique{
		Name: "fork", Rung: Expert, Grounds: NearbyCrosses,
		Sentence: "{suppose} Then the line at {end} has two ways on. One way, {outcome}; the other way, {other_outcome}. {conclusion}",
		Hint:     "Look ahead from here. One choice leads to a fork, where both ways on fail.",
	})
	Search = define(Technique{
		Name: "search", Rung: Beyond, Grounds: NoCrosses,
		Sentence: "No look-ahead or fork helps here. The line from {place} to {other} was found by search.",
		Hint:     "No short argument settles this spot. Try it in pencil, and be ready to go back.",
	})
)
