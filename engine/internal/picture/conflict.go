package picture

import (
	"context"
	"slices"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/slice"
)

// budget limits the counter's work on one question, in its steps. What that does not settle is taken to be possible.
const budget = 2_000_000

// Conflict names, by their places in it, pearls of the picture that no loop can obey together, when it is centred on
// a board that it fits. None of them can be spared. It returns nil if it finds no such pearls.
func (p Picture) Conflict(board grid.Size) []string {
	whole := pinned{board, p.Pins(board)}
	var pearls []int
	for dot, pin := range whole.pins {
		if pin.Required() {
			pearls = append(pearls, dot)
		}
	}
	if !whole.impossible(pearls) {
		return nil
	}
	return slice.Map(whole.needed(nil, pearls), func(dot int) string { return board.Place(dot - p.corner(board)) })
}

// pinned is a board with a pin for each dot.
type pinned struct {
	grid.Size
	pins []grid.Pin
}

// needed returns those of the doubtful pearls without which they and the kept ones could be obeyed.
// It halves the doubtful ones, so a conflict of a few pearls takes few questions in any picture.
func (p pinned) needed(kept, doubtful []int) []int {
	if len(kept) > 0 && p.impossible(kept) {
		return nil
	}
	if len(doubtful) == 1 {
		return doubtful
	}
	first, second := doubtful[:len(doubtful)/2], doubtful[len(doubtful)/2:]
	second = p.needed(slices.Concat(kept, first), second)
	return slices.Concat(p.needed(slices.Concat(kept, second), first), second)
}

// impossible reports whether it is certain that no loop obeys the pearls on some dots.
func (p pinned) impossible(dots []int) bool {
	pins := make([]grid.Pin, p.Dots())
	for _, dot := range dots {
		pins[dot] = p.pins[dot]
	}
	noLoop := func() bool {
		result, _ := counter.Near(context.Background(), pins, grid.NewLoop(p.Size), budget) // the budget keeps it short
		return len(result.Loops) == 0 && !result.Exhausted
	}
	if slices.Contains(pins, grid.PinBlack) || slices.Contains(pins, grid.PinWhite) {
		return noLoop()
	}
	// The counter starts from a pearl of a known colour.
	pins[dots[0]] = grid.PinWhite
	if !noLoop() {
		return false
	}
	pins[dots[0]] = grid.PinBlack
	return noLoop()
}
