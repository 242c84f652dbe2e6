package ladder_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
)

// neighbours returns the dots that a dot's undecided edges lead to.
func (b *plain) neighbours(dot int) (dots []int) {
	for _, direction := range each(b.undecided(dot)) {
		dots = append(dots, dot+b.Stride(direction))
	}
	return dots
}

func (b *plain) isEmpty(dot int) bool { return b.lines[dot] == 0 && b.Pearls[dot] == grid.None }

// areEnds reports whether two dots are the ends of one path that leaves something out.
func (b *plain) areEnds(one, other int) bool {
	end, leavesOut := b.follow(one)
	return b.isLooseEnd(one) && end == other && leavesOut
}

// drawn returns a copy of the board with a what-if's assumption and lines.
func (b *plain) drawn(w whatIf) *plain {
	after := b.with(b.fact(w.Edge, w.AsLine))
	for _, line := range w.Lines {
		after.decide(after.fact(line, true))
	}
	return after
}

// closesThrough reports whether a what-if ends in an early loop that passes a dot.
func (b *plain) closesThrough(dot int, w whatIf) bool {
	if w.Break != ladder.EarlyLoop {
		return false
	}
	ring := b.drawn(w).with(b.fact(w.Closing, true))
	end, leavesOut := ring.follow(dot)
	return ring.lines[dot] != 0 && end == dot && leavesOut
}

func joining(a, b int) edge { return edge{min(a, b), max(a, b)} }

func hasOnly(w whatIf, line edge) bool {
	return !slices.ContainsFunc(w.Lines, func(e edge) bool { return e != line })
}

// sentences says in code what the sentence of each named look-ahead says in words.
var sentences = map[string]func(b *plain, place, other int, w whatIf) bool{
	"pocket": func(b *plain, place, _ int, w whatIf) bool {
		ways := b.neighbours(place)
		return b.isEmpty(place) && len(ways) == 2 && b.areEnds(ways[0], ways[1]) && b.closesThrough(place, w)
	},
	"corridor": func(b *plain, place, other int, w whatIf) bool {
		last, at := place, other
		for b.isEmpty(at) && len(b.neighbours(at)) == 2 {
			last, at = at, b.neighbours(at)[0]+b.neighbours(at)[1]-last
		}
		return w.Edge == joining(place, other) && at != other && b.areEnds(place, at) && b.closesThrough(other, w)
	},
	"white-closes": func(b *plain, place, other int, w whatIf) bool {
		return b.Pearls[place] == grid.White && w.Edge == joining(place, other) && b.closesThrough(place, w)
	},
	"square-pocket": func(b *plain, place, other int, w whatIf) bool {
		corners := []int{place, place - place%b.Cols + other%b.Cols, other - other%b.Cols + place%b.Cols, other}
		leaves := func(dot int) bool { return !slices.Contains(corners, dot) }
		return slices.Contains(w.Edge[:], place) && len(b.neighbours(place)) == 2 &&
			!slices.ContainsFunc(corners[:3], func(dot int) bool { return !b.isEmpty(dot) || slices.ContainsFunc(b.neighbours(dot), leaves) })
	},
	"black-closes": func(b *plain, place, other int, w whatIf) bool {
		return b.Pearls[place] == grid.Black && w.Edge == joining(place, other) && b.closesThrough(place, w)
	},
	"gap-whites": func(b *plain, place, other int, w whatIf) bool {
		step := (other - place) / 2
		return b.Pearls[place] == grid.Black && b.Pearls[place+step] == grid.None && b.Pearls[other] == grid.White &&
			b.Pearls[other+step] == grid.White && w.Edge == joining(place, place+step) && w.End == other
	},
	"diagonal-whites": func(b *plain, place, other int, w whatIf) bool {
		between := w.Edge[0] + w.Edge[1] - place
		return b.Pearls[place] == grid.Black && b.Pearls[other] == grid.White && b.Pearls[2*between-other] == grid.White &&
			other/b.Cols != place/b.Cols && other%b.Cols != place%b.Cols && w.End == place
	},
	"black-fails": func(b *plain, place, other int, w whatIf) bool {
		return b.Pearls[place] == grid.Black && w.Edge == joining(place, other) && hasOnly(w, joining(other, 2*other-place))
	},
	"white-fails": func(b *plain, place, other int, w whatIf) bool {
		return b.Pearls[place] == grid.White && w.Edge == joining(place, other) && hasOnly(w, joining(place, 2*place-other))
	},
}

func TestEachNamedLookAheadIsWhatItsSentenceSays(t *testing.T) {
	t.Parallel()
	uses := map[ladder.Rule]int{}
	samples := append(unique(t, grid.Size{Cols: 10, Rows: 9}, 16), drawn(t, flankedBlack), drawn(t, facingPair))
	eachWhatIf(t, samples, func(s sample, board *plain, step numbered) {
		uses[step.Rule]++
		name, w := ladder.Techniques[step.Rule].Name, *step.WhatIf
		if step.Rule >= ladder.LookAhead {
			return
		}
		if !w.AsLine || !board.breaks(w) || !sentences[name](board, step.Focus[0], step.Focus[1], w) {
			t.Errorf("in %v, %+v at %v is no %s", s, w, step.Focus, name)
		}
	})
	for rule := ladder.ClosesEarly + 1; rule < ladder.LookAhead; rule++ {
		if uses[rule] == 0 {
			t.Errorf("no sample uses %s", ladder.Techniques[rule].Name)
		}
	}
}

// draw adds a what-if's lines to the board one by one, if each follows from those before it.
func (b *plain) draw(w whatIf) error {
	b.decide(b.fact(w.Edge, w.AsLine))
	for _, line := range w.Lines {
		next := b.showing(whatIf{Edge: line})
		holds := next.settle(ladder.Medium)
		// Once a rule has broken, the rules no longer say what follows.
		if holds && !next.knows(b.fact(line, true)) || !b.decide(b.fact(line, true)) {
			return fmt.Errorf("the line %v does not follow, or is not new", line)
		}
	}
	for _, cross := range w.Crosses {
		if !b.decide(b.fact(cross, false)) {
			return fmt.Errorf("the cross %v is not new", cross)
		}
	}
	b.crossSpareEdges()
	return nil
}

// showsBreak returns nil if a what-if that has been drawn breaks as it says, by what is on the board alone.
func (b *plain) showsBreak(w whatIf) error {
	if w.Break == ladder.EarlyLoop {
		if !slices.Contains(w.Closing[:], w.End) || !b.areEnds(w.Closing[0], w.Closing[1]) {
			return errors.New("the closing line makes no early loop")
		}
		if b.with(b.fact(w.Closing, false)).hasShapes() {
			return errors.New("the closing line is not forced")
		}
		return nil
	}
	pearls := [...]grid.Pearl{ladder.StrandedLine: grid.None, ladder.WhiteDisobeyed: grid.White, ladder.BlackDisobeyed: grid.Black}
	if _, hasShape := b.easyFacts(w.End); hasShape || w.Break == ladder.NoBreak || b.Pearls[w.End] != pearls[w.Break] {
		return errors.New("its end does not break that way")
	}
	return nil
}

func (b *plain) hasShapes() bool {
	for dot := range b.Dots() {
		if _, ok := b.easyFacts(dot); !ok {
			return false
		}
	}
	return true
}

// drawsUpToBreak returns nil if a what-if, or each branch of it, can be drawn in order up to a break that shows.
func (b *plain) drawsUpToBreak(w whatIf) error {
	after := b.clone()
	if err := after.draw(w); err != nil {
		return err
	}
	if len(w.Branches) == 0 {
		return after.showsBreak(w)
	}
	if !after.isLooseEnd(w.End) || len(after.neighbours(w.End)) != 2 {
		return errors.New("its end has not two ways on")
	}
	return errors.Join(after.drawsUpToBreak(w.Branches[0]), after.drawsUpToBreak(w.Branches[1]))
}

func TestEveryWhatIfCanBeDrawnUpToABreakThatShows(t *testing.T) {
	t.Parallel()
	breaks := map[ladder.Break]bool{}
	eachWhatIf(t, unique(t, grid.Size{Cols: 9, Rows: 8}, 16), func(s sample, board *plain, step numbered) {
		breaks[step.WhatIf.Break] = true
		if err := board.drawsUpToBreak(*step.WhatIf); err != nil {
			t.Errorf("in %v, %+v: %v", s, *step.WhatIf, err)
		}
	})
	if len(breaks) <= int(ladder.EarlyLoop) {
		t.Errorf("the samples cover only the breaks %v", breaks)
	}
}
