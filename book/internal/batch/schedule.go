package batch

import (
	"cmp"
	"slices"

	"pearlbook/engine"
)

// slot is a place for one puzzle.
type slot struct{ order, number int }

// scarceDots is the largest board whose puzzles a book can use up.
const scarceDots = 49

// relativeCost is the rough cost of a puzzle, for each of its dots.
var relativeCost = map[engine.Difficulty]int{engine.Easy: 1, engine.Medium: 1, engine.Hard: 4, engine.Expert: 32}

// schedule lines up every slot. Each order's first slot leads, and then come the small boards, so
// that an order that is hopeless or runs out fails before the long work starts. Of the rest the
// costliest go first, so that the run ends on quick puzzles and no core waits for a slow one.
func schedule(orders []Order) []slot {
	sequence := make([]int, len(orders))
	for i := range sequence {
		sequence[i] = i
	}
	slices.SortStableFunc(sequence, func(i, j int) int {
		a, b := orders[i], orders[j]
		return cmp.Or(
			cmp.Compare(min(a.dots(), scarceDots+1), min(b.dots(), scarceDots+1)),
			cmp.Compare(b.cost(), a.cost()),
			cmp.Compare(a.Seed, b.Seed),
		)
	})
	var firsts, rest []slot
	for _, i := range sequence {
		for number := orders[i].First; number < orders[i].End; number++ {
			if number == orders[i].First {
				firsts = append(firsts, slot{i, number})
			} else {
				rest = append(rest, slot{i, number})
			}
		}
	}
	return append(firsts, rest...)
}

func (o Order) dots() int { return o.Recipe.Size.Cols * o.Recipe.Size.Rows }

func (o Order) cost() int { return o.dots() * relativeCost[o.Recipe.Difficulty] }

// Affordable returns how many puzzles of the order's recipe can be tried in a few seconds.
func (o Order) Affordable() int {
	const budget, least, most = 200_000, 12, 1000
	return min(max(budget/o.cost(), least), most)
}
