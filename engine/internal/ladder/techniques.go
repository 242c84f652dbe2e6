package ladder

// A Technique is a kind of step, with all that the rest of the program needs to know of it.
type Technique struct {
	Name     string
	Title    string // for a caption
	Rung     Rung
	Defines  bool // whether it is the general rule of its rung, of which the others there are cases or short cuts
	Grounds  Grounds
	Sentence string // says why the step is sound; {place} and {other} are the first two dots of its focus
	Hint     string // gives the idea and no line; if empty, the way that the what-if breaks gives it
	Lesson   string // a small puzzle whose solve uses it, a row to a word, chosen for a short argument among few marks

	match pattern // for a look-ahead that has a name
}

// Grounds says which earlier crosses a technique can depend on.
type Grounds uint8

// The kinds of grounds.
const (
	NoCrosses       Grounds = iota // it follows from pearls and lines alone
	ClosedPath                     // likewise, from the path that the edge between its two dots would close
	OwnCrosses                     // those at its first dot
	ParallelCrosses                // those that its pearl's rule covers and that are parallel to its new line
	NearbyCrosses                  // those that the rule of any dot in its focus or its what-if covers
	WalkCrosses                    // those that its walk passes over
)

// Rule is an index into Techniques. A lower rule is a simpler one.
type Rule uint8

// Rung returns the rung that a rule belongs to.
func (r Rule) Rung() Rung { return Techniques[r].Rung }

// A RuleSet holds rules, one to a bit.
type RuleSet uint64

// Has reports whether a rule is in the set.
func (s RuleSet) Has(r Rule) bool { return s>>r&1 != 0 }

// Rules gives each rule by its name. It must not be changed.
var Rules = func() map[string]Rule {
	rules := map[string]Rule{}
	for i, t := range Techniques {
		rules[t.Name] = Rule(i)
	}
	return rules
}()

// The rules that have no pattern in their row, and so are chosen by other code.
var (
	WhiteOnWall    = Rules["white-on-wall"]
	BlackByWall    = Rules["black-by-wall"]
	WhiteThrough   = Rules["white-through"]
	BlackArm       = Rules["black-arm"]
	OnlyWay        = Rules["only-way"]
	DeadEnd        = Rules["dead-end"]
	AdjacentBlacks = Rules["adjacent-blacks"]
	ThreeWhites    = Rules["three-whites"]
	WhiteBlocked   = Rules["white-blocked"]
	BlackBlocked   = Rules["black-blocked"]
	WhiteTurn      = Rules["white-turn"]
	WhiteNoTurn    = Rules["white-no-turn"]
	ClosesEarly    = Rules["closes-early"]
	LookAhead      = Rules["look-ahead"]
	InOut          = Rules["in-out"]
	Fork           = Rules["fork"]
	Search         = Rules["search"]
)

// Techniques holds a row for each rule, from the simplest. It must not be changed.
// Those up to dead-end are the basics, which nearly every solve needs.
var Techniques = []Technique{
	{
		Name: "white-on-wall", Title: "White on the wall", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {white} pearl at {place} is on the wall, so the line runs along it.",
		Hint:     "There is only one way through a {white} pearl on the wall.",
		Lesson:   "..w... .b.... .w.... ......",
	},
	{
		Name: "black-by-wall", Title: "Black by the wall", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {black} pearl at {place} has no room for an arm towards the wall, so one arm points away from it.",
		Hint:     "A {black} pearl needs room for its arms, and the wall leaves none.",
		Lesson:   "...... ..b... ...ww. ......",
	},
	{
		Name: "white-through", Title: "White through", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The line reaches the {white} pearl at {place}, so it carries straight on.",
		Hint:     "A line that reaches a {white} pearl cannot stop or turn there.",
		Lesson:   "...... ...ww. ...... ...b..",
	},
	{
		Name: "black-arm", Title: "Black arm", Rung: Easy, Grounds: NoCrosses,
		Sentence: "An arm of the {black} pearl at {place} is drawn, so it runs straight for two steps, and no line leaves on the opposite side.",
		Hint:     "Each arm of a {black} pearl is at least two steps long.",
		Lesson:   "..b... w..... .wb... ......",
	},
	{
		Name: "only-way", Title: "Only way", Rung: Easy, Grounds: NearbyCrosses,
		Sentence: "The line at {place} has only one way on.",
		Hint:     "Count the ways on from an end of the line.",
		Lesson:   "...... ....b. .b.... ......",
	},
	{
		Name: "dead-end", Title: "Dead end", Rung: Easy, Grounds: NearbyCrosses,
		Sentence: "A line into {place} would have no way out, so the loop stays away.",
		Hint:     "A line could get in, but could it get out?",
		Lesson:   "..b... ...... .w..b. ......",
	},
	{
		Name: "adjacent-blacks", Title: "Adjacent blacks", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {black} pearls at {place} and {other} are side by side, so each sends an arm away from the other.",
		Hint:     "Two {black} pearls side by side cannot share an arm.",
		Lesson:   "b..... ...... ..bb.. ...... ....w.",
	},
	{
		Name: "three-whites", Title: "Three whites", Rung: Easy, Grounds: NoCrosses,
		Sentence: "The {white} pearl at {place} is the middle of three in a row. A line through all three could not turn beside it, so each is crossed the other way.",
		Hint:     "One straight line cannot serve three {white} pearls in a row.",
		Lesson:   "...... .www.. w...w. ......",
	},
	{
		Name: "white-blocked", Title: "White blocked", Rung: Easy, Grounds: OwnCrosses,
		Sentence: "The {white} pearl at {place} is blocked on one side, so the line goes through it the other way.",
		Hint:     "One side of a {white} pearl is shut, which leaves one way through.",
		Lesson:   "..w... .ww... ...... ......",
	},
	{
		Name: "black-blocked", Title: "Black blocked", Rung: Easy, Grounds: ParallelCrosses,
		Sentence: "The {black} pearl at {place} cannot run straight for two steps on one side, so that arm points the opposite way.",
		Hint:     "On one side, a {black} pearl has no room for a straight arm.",
		Lesson:   "...... ..w... ...b.. ...w..",
	},
	{
		Name: "white-turn", Title: "White turn", Rung: Easy, Grounds: NearbyCrosses,
		Sentence: "The line cannot turn on one side of the {white} pearl at {place}, so it must turn on the other, and may not run straight on there.",
		Hint:     "The line must turn next to a {white} pearl, and only one side can.",
		Lesson:   "...... ...... ..w.w. ..w.w.",
	},
	{
		Name: "white-no-turn", Title: "White, no turn", Rung: Easy, Grounds: ParallelCrosses,
		Sentence: "One way through the {white} pearl at {place}, the line could turn on neither side, so it goes the other way.",
		Hint:     "Try both ways through a {white} pearl. One has no room for a turn.",
		Lesson:   "...... ...w.. .ww.w. ....w.",
	},
	{
		Name: "closes-early", Title: "Closes early", Rung: Medium, Defines: true, Grounds: ClosedPath,
		Sentence: "Joining {place} to {other} would close the loop too early.",
		Hint:     "Two ends of one path come close. The loop may not close yet.",
		Lesson:   "...... ww.w.. ...... ...b..",
	},
	{
		Name: "pocket", Title: "Pocket", Rung: Hard, Grounds: NearbyCrosses, match: pocket,
		Sentence: "The cell at {place} is open only to the two ends of one path. A line through it would close the loop too early, so the loop stays out.",
		Hint:     "An empty cell is open only to the two ends of one path.",
		Lesson:   "....w. ....w. .b.... ......",
	},
	{
		Name: "corridor", Title: "Corridor", Rung: Hard, Grounds: NearbyCrosses, match: corridor,
		Sentence: "The corridor that starts at {other} leads from the end at {place} only to the other end of the same path. A line along it would close the loop too early, so the loop stays out.",
		Hint:     "A corridor with no side exits leads from a path to its other end.",
		Lesson:   "...... w...w. w.b... ......",
	},
	{
		Name: "white-closes", Title: "White closes", Rung: Hard, Grounds: NearbyCrosses, match: whiteCloses,
		Sentence: "A line from {other} through the {white} pearl at {place} would close the loop too early, so the line goes through it the other way.",
		Hint:     "One way through a {white} pearl closes the loop too early.",
		Lesson:   ".....b .w.w.. .w.w.. .....b",
	},
	{
		Name: "square-pocket", Title: "Square pocket", Rung: Hard, Grounds: NearbyCrosses, match: squarePocket,
		Sentence: "The square of four cells from {place} to {other} can be entered only at {other}. A line round it would have to come back to that cell, so the loop stays out of the other three.",
		Hint:     "A square of four cells has only one way in. Could a line get out again?",
		Lesson:   "...... ..w... ...b.. ...w..",
	},
	{
		Name: "black-closes", Title: "Black closes", Rung: Hard, Grounds: NearbyCrosses, match: blackCloses,
		Sentence: "An arm of the {black} pearl at {place} through {other} would close the loop too early, so that arm points the opposite way.",
		Hint:     "One arm of a {black} pearl would close the loop too early.",
		Lesson:   "..b... ....w. .....b ..b... ..w...",
	},
	{
		Name: "gap-whites", Title: "Gap and whites", Rung: Hard, Grounds: NoCrosses, match: gapWhites,
		Sentence: "The {black} pearl at {place} faces two {white} pearls across a gap. An arm that way would run straight through both, and could not turn beside the one at {other}, so it points the opposite way.",
		Hint:     "An arm of a {black} pearl would run into two {white} pearls in a row.",
		Lesson:   ".w.w... w...... .ww.b.. ....w..",
	},
	{
		Name: "diagonal-whites", Title: "Diagonal whites", Rung: Hard, Grounds: NoCrosses, match: diagonalWhites,
		Sentence: "The {black} pearl at {place} has two {white} pearls diagonally on one side. An arm between them would leave no room for its other arm, so it cannot go there.",
		Hint:     "An arm between two {white} pearls leaves a {black} one no room for its other arm.",
		Lesson:   ".ww... ....w. ...b.. ....w. b.....",
	},
	{
		Name: "black-fails", Title: "Black fails", Rung: Hard, Grounds: NearbyCrosses, match: blackFails,
		Sentence: "An arm of the {black} pearl at {place} through {other} fails at once: {outcome}. So that arm points the opposite way.",
		Hint:     "Try each arm of a {black} pearl. One fails as soon as it is drawn.",
		Lesson:   "..w... ..b... w...w. ......",
	},
	{
		Name: "white-fails", Title: "White fails", Rung: Hard, Grounds: NearbyCrosses, match: whiteFails,
		Sentence: "A line from {other} through the {white} pearl at {place} fails at once: {outcome}. So the line goes through it the other way.",
		Hint:     "Try both ways through a {white} pearl. One fails as soon as it is drawn.",
		Lesson:   ".ww... ....w. ..ww.. ....w.",
	},
	{
		Name: "look-ahead", Title: "Look-ahead", Rung: Hard, Defines: true, Grounds: NearbyCrosses,
		Sentence: "{suppose} Then {outcome}. {conclusion}",
		Lesson:   "..b... ...... ww..ww ...... ......",
	},
	{
		Name: "in-out", Title: "Inside and outside", Rung: Expert, Grounds: WalkCrosses,
		Sentence: "From square to square, the side changes across a line but not across a cross. The squares between {place} and {other} are on the same side, so no line parts them.",
		Hint:     "Inside and outside change places across a line, and stay across a cross. Compare the two squares beside the diamond.",
		Lesson:   ".w.w... ..w.... ....w.. ..w....",
	},
	{
		Name: "fork", Title: "Fork", Rung: Expert, Defines: true, Grounds: NearbyCrosses,
		Sentence: "{suppose} Then the line at {end} has two ways on. If it goes {way}, {outcome}. If it goes {other_way}, {other_outcome}. {conclusion}",
		Hint:     "One choice leads to the shaded end, where both ways on fail.",
		Lesson:   ".....w. ..w.... .w.b... .......",
	},
	{
		Name: "search", Title: "Search", Rung: Beyond, Grounds: NoCrosses,
		Sentence: "No look-ahead or fork helps here. The line from {place} to {other} was found by search.",
		Hint:     "No short argument settles it. Try it in pencil, and be ready to go back.",
	},
}
