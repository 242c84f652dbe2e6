package ladder_test

import (
	"slices"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// plain is the ladder as docs/difficulty.md words it, with no thought for speed.
// It does not know the answer, and shares nothing with the fast ladder but the grid.
type plain struct {
	grid.Puzzle
	lines, crosses []grid.Exits
	may            func(fact) bool // what a what-if is allowed to decide
}

// A fact says that the edge leaving a dot in a direction is a line, or is crossed.
type fact struct {
	dot       int
	direction grid.Exits
	line      bool
}

func (f fact) opposite() fact { return fact{f.dot, f.direction, !f.line} }

func newPlain(p grid.Puzzle) *plain {
	b := &plain{p, make([]grid.Exits, p.Dots()), make([]grid.Exits, p.Dots()), func(fact) bool { return true }}
	for col := range p.Cols {
		b.crosses[col] |= grid.Up
		b.crosses[p.Dots()-1-col] |= grid.Down
	}
	for row := range p.Rows {
		b.crosses[row*p.Cols] |= grid.Left
		b.crosses[(row+1)*p.Cols-1] |= grid.Right
	}
	return b
}

func (b *plain) clone() *plain {
	return &plain{b.Puzzle, slices.Clone(b.lines), slices.Clone(b.crosses), b.may}
}

func (b *plain) undecided(dot int) grid.Exits { return 0xf &^ (b.lines[dot] | b.crosses[dot]) }

// decide records a fact about an undecided edge, if it may, and reports whether it did.
func (b *plain) decide(f fact) bool {
	if b.undecided(f.dot)&f.direction == 0 || !b.may(f) {
		return false
	}
	edges := b.crosses
	if f.line {
		edges = b.lines
	}
	edges[f.dot] |= f.direction
	edges[f.dot+b.Stride(f.direction)] |= f.direction.Opposite()
	return true
}

func each(exits grid.Exits) (directions []grid.Exits) {
	for ; exits != 0; exits &= exits - 1 {
		directions = append(directions, exits&-exits)
	}
	return directions
}

// fits reports whether a shape agrees with a dot's own edges and its own pearl.
func (b *plain) fits(dot int, shape grid.Exits) bool {
	allowed := [...]bool{
		grid.None:  shape == 0 || shape.Straight() || shape.Turns(),
		grid.White: shape.Straight(),
		grid.Black: shape.Turns(),
	}
	return allowed[b.Pearls[dot]] && b.lines[dot]&^shape == 0 && b.crosses[dot]&shape == 0
}

func (b *plain) nextRunsStraight(dot int, arm grid.Exits) bool {
	return b.fits(dot+b.Stride(arm), arm|arm.Opposite())
}

func (b *plain) nextTurns(dot int, arm grid.Exits) bool {
	next, back := dot+b.Stride(arm), arm.Opposite()
	across := each(0xf &^ (arm | back))
	return b.fits(next, back|across[0]) || b.fits(next, back|across[1])
}

func (b *plain) remains(dot int, shape grid.Exits) bool {
	if !b.fits(dot, shape) {
		return false
	}
	switch arms := each(shape); b.Pearls[dot] {
	case grid.Black:
		return b.nextRunsStraight(dot, arms[0]) && b.nextRunsStraight(dot, arms[1])
	case grid.White:
		return b.nextTurns(dot, arms[0]) || b.nextTurns(dot, arms[1])
	}
	return true
}

// easyFacts returns what the local rules say at a dot, or false if it has no shape left.
func (b *plain) easyFacts(dot int) (facts []fact, ok bool) {
	inSome, inEvery := grid.Exits(0), grid.Exits(0xf)
	for shape := range grid.Exits(16) {
		if b.remains(dot, shape) {
			inSome, inEvery, ok = inSome|shape, inEvery&shape, true
		}
	}
	if !ok {
		return nil, false
	}
	for _, direction := range each(b.undecided(dot) & (inEvery | ^inSome)) {
		facts = append(facts, fact{dot, direction, inEvery&direction != 0})
	}
	for _, arm := range each(b.lines[dot]) {
		switch pearl, next := b.Pearls[dot], dot+b.Stride(arm); {
		case pearl == grid.Black:
			facts = append(facts, fact{next, arm, true})
		case pearl == grid.White && b.lines[dot].Straight() && !b.nextTurns(dot, arm.Opposite()):
			facts = append(facts, fact{next, arm, false})
		}
	}
	return facts, true
}

// follow walks a path from a dot on it. It returns where it stops, which for a closed loop
// is the start, and whether any pearl or line lies elsewhere.
func (b *plain) follow(start int) (end int, leavesOut bool) {
	visited := make([]bool, b.Dots())
	end = start
	for ahead := b.lines[start] & -b.lines[start]; ahead != 0 && !visited[end]; {
		visited[end] = true
		end += b.Stride(ahead)
		ahead = b.lines[end] &^ ahead.Opposite()
		ahead &= -ahead
	}
	visited[end] = true
	for dot, seen := range visited {
		leavesOut = leavesOut || !seen && (b.lines[dot] != 0 || b.Pearls[dot] != grid.None)
	}
	return end, leavesOut
}

func (b *plain) isLooseEnd(dot int) bool { return len(each(b.lines[dot])) == 1 }

// loopFacts returns the crosses of the loop rule.
func (b *plain) loopFacts() (facts []fact) {
	for dot := range b.Dots() {
		if !b.isLooseEnd(dot) {
			continue
		}
		end, leavesOut := b.follow(dot)
		for _, direction := range each(b.undecided(dot)) {
			if leavesOut && dot+b.Stride(direction) == end {
				facts = append(facts, fact{dot, direction, false})
			}
		}
	}
	return facts
}

func (b *plain) closesEarly() bool {
	for dot, lines := range b.lines {
		// Every closed loop has such a corner.
		if lines == grid.Right|grid.Down {
			if end, leavesOut := b.follow(dot); end == dot && leavesOut {
				return true
			}
		}
	}
	return false
}

// settle applies the easy or the medium rules until nothing changes. It reports false if one breaks.
func (b *plain) settle(rung ladder.Rung) bool {
	for changed := true; changed; {
		changed = false
		for dot := range b.Dots() {
			facts, ok := b.easyFacts(dot)
			if !ok {
				return false
			}
			changed = b.decideAll(facts) || changed
		}
		if !changed && rung >= ladder.Medium {
			changed = b.decideAll(b.loopFacts())
		}
	}
	return !b.closesEarly()
}

func (b *plain) decideAll(facts []fact) (changed bool) {
	for _, f := range facts {
		changed = b.decide(f) || changed
	}
	return changed
}

func (b *plain) with(f fact) *plain {
	after := b.clone()
	after.decide(f)
	return after
}

// suppose returns a copy of the board with one more fact, and whether the medium rules then hold.
func (b *plain) suppose(f fact) (*plain, bool) {
	whatIf := b.with(f)
	return whatIf, whatIf.settle(ladder.Medium)
}

// within returns a copy of the board that decides only edges within reach of an assumed one.
func (b *plain) within(assumed fact, reach int) *plain {
	distance := func(a, c int) int {
		rows, cols := a/b.Cols-c/b.Cols, a%b.Cols-c%b.Cols
		return max(rows, -rows) + max(cols, -cols)
	}
	near := func(dot int) bool {
		return min(distance(dot, assumed.dot), distance(dot, assumed.dot+b.Stride(assumed.direction))) <= reach
	}
	limited := b.clone()
	limited.may = func(f fact) bool { return near(f.dot) && near(f.dot+b.Stride(f.direction)) }
	return limited
}

// refutes reports whether a look-ahead, or at Expert a fork, shows an assumption to be false.
func (b *plain) refutes(assumed fact, level ladder.Level) bool {
	whatIf, holds := b.within(assumed, level.Reach).suppose(assumed)
	for dot := 0; holds && level.Rung == ladder.Expert && dot < b.Dots(); dot++ {
		if ways := each(whatIf.undecided(dot)); whatIf.isLooseEnd(dot) && len(ways) == 2 {
			holds = whatIf.mayGo(fact{dot, ways[0], true}) || whatIf.mayGo(fact{dot, ways[1], true})
		}
	}
	return !holds
}

func (b *plain) mayGo(way fact) bool {
	_, holds := b.suppose(way)
	return holds
}

// assumptions returns both facts about each undecided edge.
func (b *plain) assumptions() (facts []fact) {
	for dot := range b.Dots() {
		for _, direction := range each(b.undecided(dot) & (grid.Right | grid.Down)) {
			facts = append(facts, fact{dot, direction, true}, fact{dot, direction, false})
		}
	}
	return facts
}

// climb applies a level's rules until nothing changes, and reports whether they drew a whole loop.
func (b *plain) climb(level ladder.Level) bool {
	b.settle(level.Rung)
	for changed := level.Rung >= ladder.Hard; changed; {
		changed = false
		for _, f := range b.assumptions() {
			if b.undecided(f.dot)&f.direction != 0 && b.refutes(f, level) {
				b.decide(f.opposite())
				b.settle(ladder.Medium)
				changed = true
			}
		}
	}
	return grid.Check(b.Puzzle, grid.Loop{Size: b.Size, Exits: b.lines}) == nil
}

// grade returns the lowest rung that solves a puzzle, and the least reach at which it does.
func grade(p grid.Puzzle) ladder.Level {
	for rung := ladder.Easy; rung < ladder.Beyond; rung++ {
		if !newPlain(p).climb(ladder.Level{Rung: rung, Reach: ladder.Unlimited}) {
			continue
		}
		level := ladder.Level{Rung: rung}
		if rung >= ladder.Hard {
			for level.Reach = 1; !newPlain(p).climb(level); {
				level.Reach++
			}
		}
		return level
	}
	return ladder.Level{Rung: ladder.Beyond}
}
