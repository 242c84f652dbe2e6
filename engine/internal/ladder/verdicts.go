package ladder

import "pearlbook/engine/internal/grid"

// verdicts holds the easy rules, worked out for every key that a cell can have.
var verdicts [keyBits + 1]verdict

func init() {
	for key := range verdicts {
		if c := cell(key); c.lines()&c.crosses() == 0 {
			verdicts[key] = verdictFor(c)
		}
	}
}

// shapes lists the ways that the loop can pass a dot: not at all, straight, or turning.
var shapes = [...]grid.Exits{
	0,
	grid.Up | grid.Down, grid.Left | grid.Right,
	grid.Up | grid.Right, grid.Right | grid.Down, grid.Down | grid.Left, grid.Left | grid.Up,
}

func verdictFor(c cell) verdict {
	var (
		inSome, straights, turns grid.Exits
		inEvery                  = grid.Exits(0xf)
		remains                  bool
	)
	for _, shape := range shapes {
		if !c.fits(shape) {
			continue
		}
		if shape.Straight() {
			straights |= shape
		} else {
			turns |= shape
		}
		if c.neighboursAllow(shape) {
			inSome, inEvery, remains = inSome|shape, inEvery&shape, true
		}
	}
	if !remains {
		return broken
	}
	// A pearl behind a crossed edge has no use for a denial.
	linked := 0xf &^ c.crosses()
	return verdict(inEvery&c.open()) |
		verdict(c.open()&^inSome)<<crossShift |
		c.beyond()<<beyondShift |
		verdict(linked&^straights)<<watchShift |
		verdict(linked&^turns)<<(watchShift+whiteShift)
}

// fits reports whether a shape agrees with the dot's own edges and its own pearl.
func (c cell) fits(shape grid.Exits) bool {
	if c.lines()&^shape != 0 || c.crosses()&shape != 0 {
		return false
	}
	switch c.pearl() {
	case grid.White:
		return shape.Straight()
	case grid.Black:
		return shape.Turns()
	}
	return true
}

// neighboursAllow reports whether both arms of a black pearl can run straight on,
// and whether a white pearl can turn on at least one side.
func (c cell) neighboursAllow(shape grid.Exits) bool {
	switch c.pearl() {
	case grid.White:
		return shape&^c.denied() != 0
	case grid.Black:
		return shape&c.denied() == 0
	}
	return true
}

// beyond returns the edges on the far side of its neighbours that a pearl decides.
func (c cell) beyond() verdict {
	switch {
	case c.pearl() == grid.Black:
		return verdict(c.lines())
	case c.pearl() == grid.White && c.lines().Straight():
		return verdict((c.lines() & c.denied()).Opposite()) << crossShift
	}
	return 0
}
