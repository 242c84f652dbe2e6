package batch

import (
	"cmp"
	"fmt"
	"slices"

	"pearlbook/book/recipekey"
	"pearlbook/engine"
)

// group is the slots of one order that have one recipe.
type group struct {
	Order
	order   int // its index
	recipe  engine.Recipe
	seed    string
	size    int
	proven  chan struct{} // closed when its first slot has a puzzle
	repeats int           // how many attempts of its settled slots gave the loop of another of them
}

// task is a slot of a group.
type task struct {
	*group
	slot  int
	index int // within the group
}

func tasksOf(orders ...Order) []task {
	var tasks []task
	for i, order := range orders {
		groups := map[engine.Recipe]*group{}
		for _, slot := range order.Slots {
			recipe := order.Recipe(slot)
			g := groups[recipe]
			if g == nil {
				seed := fmt.Sprintf("%q %s", order.Seed, recipekey.Seed(recipe))
				g = &group{Order: order, order: i, recipe: recipe, seed: seed, proven: make(chan struct{})}
				groups[recipe] = g
			}
			tasks = append(tasks, task{g, slot, g.size})
			g.size++
		}
	}
	return tasks
}

// scarceDots is the largest board whose puzzles a book can use up.
const scarceDots = 49

// relativeCost is the rough cost of a puzzle, for each of its dots.
var relativeCost = map[engine.Difficulty]int{engine.Easy: 1, engine.Medium: 1, engine.Hard: 4, engine.Expert: 32}

// schedule sorts the tasks. Each group's first slot leads, and then come the small boards, so
// that a recipe that is hopeless or runs out fails before the long work starts. Of the rest the
// costliest go first, so that the run ends on quick puzzles and no core waits for a slow one.
func schedule(tasks []task) []task {
	slices.SortStableFunc(tasks, func(a, b task) int {
		return cmp.Or(
			cmp.Compare(min(a.index, 1), min(b.index, 1)),
			cmp.Compare(min(dots(a.recipe), scarceDots+1), min(dots(b.recipe), scarceDots+1)),
			cmp.Compare(cost(b.recipe), cost(a.recipe)),
			cmp.Compare(a.seed, b.seed),
		)
	})
	return tasks
}

func dots(r engine.Recipe) int { return r.Size.Cols * r.Size.Rows }

func cost(r engine.Recipe) int { return dots(r) * relativeCost[r.Difficulty] }

// Affordable returns how many puzzles of a recipe can be tried in a few seconds.
func Affordable(r engine.Recipe) int {
	const budget, least, most = 200_000, 12, 1000
	return min(max(budget/cost(r), least), most)
}
