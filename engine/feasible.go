package engine

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/engine/internal/setter"
)

// Feasible returns a [*diag.Problem] if a complete recipe with at most one picture is known to give no puzzle.
// [Recipe.Complete] accepts such a recipe, since a lock from another release may hold puzzles of it.
func (r Recipe) Feasible() error {
	if r.Difficulty == Expert && r.Reach == 1 {
		return refuse("reach", "no expert puzzle can be found with a reach of 1, which leaves a fork no room",
			"Remove reach, or allow 2 or more.")
	}
	if pinned, dots := r.drawing().Pearls(), r.Size.Cols*r.Size.Rows; r.CircleShare > 0 && float64(pinned-1) > r.CircleShare*float64(dots) {
		return refuse("circle_share",
			fmt.Sprintf("the %s alone has pearls on %d of %d cells, which is more than a circle share of %g", r.drawingKey(), pinned, dots, r.CircleShare),
			"Remove circle_share, or raise it.")
	}
	return nil
}

// Advice says what to change in a complete recipe that gives no puzzle. It tries each key by
// itself, and names the changes that give puzzles. That takes about as long as one failed [Generate].
func (r Recipe) Advice(ctx context.Context) string {
	r = r.Turn(0)
	if r.Effort != (EffortRange{}) {
		const sampleSize = 40
		r.Effort = EffortRange{Most: math.MaxFloat64} // unlike no range, this has a puzzle by density rated too
		if efforts := setter.Sample(ctx, r.params(), sampleSize); len(efforts) > 0 {
			return fmt.Sprintf("In a sample of %d, this recipe gave efforts from %.1f to %.1f. Let effort take in more of that range.",
				len(efforts), slices.Min(efforts), slices.Max(efforts))
		}
		r.Effort = EffortRange{} // another key is at fault
	}
	var all, helpful []string
	try := func(advice string, change func(*Recipe)) bool {
		changed := r
		change(&changed)
		changed, err := changed.Complete()
		helps := err == nil && changed.Feasible() == nil && len(setter.Sample(ctx, changed.params(), 1)) > 0
		if helps {
			helpful = append(helpful, advice)
		}
		return helps
	}
	r.eachRelaxation(func(applies bool, advice string, change func(*Recipe)) {
		if applies {
			all = append(all, advice)
			try(advice, change)
		}
	})
	for _, size := range r.otherSizes() {
		direction := "smaller"
		if size.Cols > r.Size.Cols || size.Rows > r.Size.Rows {
			direction = "larger"
		}
		if size != r.Size && try(fmt.Sprintf("choose a %s size, such as %s", direction, size), func(r *Recipe) { r.Size = size }) {
			break
		}
	}
	if helpful == nil && len(all) != 1 { // medium is the easiest to make, so go a rung nearer to it
		nearer := cmp.Or(map[Difficulty]Difficulty{Expert: Hard}[r.Difficulty], Medium)
		try("change the difficulty to "+string(nearer), func(r *Recipe) { r.Difficulty, r.Reach = nearer, 0 })
	}
	if r.Picture != "" {
		all = append(all, "redraw the picture with its pearls further apart, or with fewer cells of x")
	}
	advice := cmp.Or(strings.Join(helpful, ", or "), diag.List(all), "try another seed")
	return strings.ToUpper(advice[:1]) + advice[1:] + "."
}

// eachRelaxation visits the keys that can ask for more than their defaults do: whether each does, and how to undo that.
func (r Recipe) eachRelaxation(visit func(applies bool, advice string, undo func(*Recipe))) {
	usual := recipeDefaults[r.Difficulty]
	ownShare := r.CircleShare > 0 && (r.Basis == Deduction || r.CircleShare != usual.densityShare)
	visit(ownShare, "remove circle_share", func(r *Recipe) { r.CircleShare = 0 })
	visit(r.Reach > 0 && r.Reach < usual.reach, fmt.Sprintf("raise reach to %d", usual.reach), func(r *Recipe) { r.Reach = 0 })
	visit(r.Technique != "", "remove the technique", func(r *Recipe) { r.Technique = "" })
	visit(r.Theme != "" && r.Theme != Mixed, "remove the theme", func(r *Recipe) { r.Theme = "" })
	visit(r.Symmetry != NoSymmetry, "remove the symmetry", func(r *Recipe) { r.Symmetry = NoSymmetry })
	visit(r.Loop == Hamiltonian && r.Basis == Deduction, "use the winding loop", func(r *Recipe) { r.Loop = Winding })
	visit(r.Basis == Density && !ownShare, "remove rating_basis", func(r *Recipe) { r.Basis, r.Loop, r.CircleShare = "", "", 0 })
}

// otherSizes returns the larger sizes worth trying and then the smaller, each starting with the least change.
func (r Recipe) otherSizes() []Size {
	cols, rows := r.Size.Cols, r.Size.Rows
	if r.Turns() > 0 {
		return []Size{{cols + 2*leastMargin, rows + 2*leastMargin}}
	}
	atLeast := func(side int) Size { return Size{max(cols, side), max(rows, side)} }
	atMost := func(side int) Size { return Size{min(cols, side), min(rows, side)} }
	return []Size{atLeast(6), atLeast(8), atLeast(10), atLeast(12), atMost(20), atMost(12), atMost(8)}
}
