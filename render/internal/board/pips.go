package board

import (
	"slices"

	"pearlbook/engine"
)

var ladder = engine.Difficulties()

// Pips shows a difficulty as a row of little pearls, of which one is filled (true) for each rung.
// The row ends at expert, unless the puzzle lies beyond that.
func Pips(d engine.Difficulty) []bool {
	rung := slices.Index(ladder, d)
	pips := make([]bool, max(rung, slices.Index(ladder, engine.Expert))+1)
	for i := range rung + 1 {
		pips[i] = true
	}
	return pips
}
