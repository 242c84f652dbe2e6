package ladder

import (
	"math/bits"

	"pearlbook/engine/internal/grid"
)

// A cell is all that is known at one dot. Each group of four bits is a grid.Exits.
//
//	 27..24   23..20    19..16   13..12  11..8    7..4     3..0
//	┌───────┬─────────┬─────────┬───────┬───────┬────────┬───────┐
//	│ answer│ whites  │ blacks  │ pearl │ denied│ crosses│ lines │
//	└───────┴─────────┴─────────┴───────┴───────┴────────┴───────┘
//	        └──── watchers ─────┘└───────────── key ─────────────┘
//
// A pearl's rule asks something of its neighbours. So that one table lookup can apply it,
// the pearl watches them, and a neighbour that can no longer meet the rule
// clears the watcher's bit and sets the pearl's denied bit for that side.
type cell uint32

const (
	crossShift  = 4
	deniedShift = 8
	pearlShift  = 12
	watchShift  = 16
	whiteShift  = 4 // from a black watcher's bit to a white one's
	answerShift = 24

	lineBits  cell = 0xf
	crossBits cell = 0xf << crossShift
	edgeBits       = lineBits | crossBits
	pearlBits cell = 3 << pearlShift
	keyBits   cell = 1<<14 - 1
	watchBits cell = 0xff << watchShift
)

func (c cell) lines() grid.Exits   { return grid.Exits(c & 0xf) }
func (c cell) crosses() grid.Exits { return grid.Exits(c >> crossShift & 0xf) }
func (c cell) open() grid.Exits    { return grid.Exits(^(c | c>>crossShift) & 0xf) }
func (c cell) denied() grid.Exits  { return grid.Exits(c >> deniedShift & 0xf) }
func (c cell) answer() grid.Exits  { return grid.Exits(c >> answerShift & 0xf) }
func (c cell) pearl() grid.Pearl   { return grid.Pearl(c >> pearlShift & 3) }
func (c cell) full() bool          { return c&(c&lineBits-1)&lineBits != 0 }
func (c cell) looseEnd() bool      { return c.lines() != 0 && !c.full() }

// pieces is 1 for a dot that the loop is known to visit, and otherwise 0. The sign bit tells, without a branch.
func (c cell) pieces() int32 { return int32(-(c & (lineBits | pearlBits)) >> 31) }

// A verdict is what the easy rules conclude from a cell's key. Its groups line up with
// a cell's, so that a bit to act on is the bit to set or clear.
//
//	   31      23..16      15..12         11..8       7..4    3..0
//	┌────────┬──────────┬──────────────┬─────────────┬───────┬──────┐
//	│ broken │ watchers │ cross the    │ draw the    │ cross │ draw │
//	│        │ to deny  │ edge beyond  │ edge beyond │       │      │
//	└────────┴──────────┴──────────────┴─────────────┴───────┴──────┘
type verdict = cell

const (
	beyondShift         = 8
	beyondBits  verdict = edgeBits << beyondShift
	broken      verdict = 1 << 31
	// everyGroup, times a grid.Exits, repeats those sides in each group that decides edges.
	everyGroup verdict = 0x1111
)

// due returns what the easy rules have yet to do at a cell.
func (c cell) due() verdict { return verdicts[c&keyBits] & (c | ^watchBits) }

// A side numbers a direction clockwise from up, as the bits of a grid.Exits do.
type side uint8

const (
	up side = iota
	right
	down
	left
)

func firstSide(e grid.Exits) side { return side(bits.TrailingZeros8(uint8(e))) & 3 }
func (s side) exit() grid.Exits   { return 1 << (s & 3) }
func (s side) opposite() side     { return s ^ 2 }
func (s side) across() side       { return s ^ 1 }
func (s side) axis() grid.Exits   { return s.exit() | s.opposite().exit() }
