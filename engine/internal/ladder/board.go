package ladder

import "pearlbook/engine/internal/grid"

// A dot is a place on the board: row*stride + column, both counted from 1. Arrays that
// span the type's whole range need no bounds checks, and only the rows in use are touched.
type dot uint16

const (
	// stride is over twice the widest board, so that the difference of two dots tells
	// their distance, and is 16 modulo 256, so that a dot's low byte tiles the board.
	stride  = 272
	allDots = 1 << 16
	nowhere = dot(0)
	// noMate is added to a dot to get an entry of board.mates that means nothing.
	noMate = dot(1 << 15)
)

var strides = [4]dot{up: allDots - stride, right: 1, down: stride, left: allDots - 1}

func dotAt(row, col int) dot  { return dot((row+1)*stride + col + 1) }
func (d dot) row() int        { return int(d/stride) - 1 }
func (d dot) col() int        { return int(d%stride) - 1 }
func (d dot) next(s side) dot { return d + strides[s&3] }

// An edge leaves a dot on one side.
type edge struct {
	from dot
	side side
}

func (e edge) to() dot { return e.from.next(e.side) }

func (e edge) reversed() edge     { return edge{e.to(), e.side.opposite()} }
func (e edge) touches(d dot) bool { return e.from == d || e.to() == d }

// beyond returns the edge that carries straight on from this one.
func (e edge) beyond() edge { return edge{e.to(), e.side} }

// forward names the edge from its upper or left end.
func (e edge) forward() edge {
	if e.side == up || e.side == left {
		return e.reversed()
	}
	return e
}

// between returns the edge from one dot to another, if they are neighbours.
func between(a, b dot) (edge, bool) {
	switch b - a {
	case 1:
		return edge{a, right}, true
	case stride:
		return edge{a, down}, true
	case allDots - 1:
		return edge{a, left}, true
	case allDots - stride:
		return edge{a, up}, true
	}
	return edge{}, false
}

// An event flips bits in two cells. The trail of events is the list of cells still to
// examine, the way back from an assumption, and the record of why each thing is so.
type event struct {
	a, b         dot
	endA, endB   dot // for a line, the far ends of the two paths that it joined
	flipA, flipB cell
	cause        cause
}

func (e *event) isLine() bool { return e.flipA&lineBits != 0 }
func (e *event) isEdge() bool { return e.flipA&edgeBits != 0 }
func (e *event) edge() edge   { return edge{e.a, firstSide(e.flipA.lines() | e.flipA.crosses())} }

// A cause is the dot whose verdict led to an event, with the key that it had then.
type cause uint32

const (
	assumed cause = iota
	byLoopRule
)

func causeAt(at dot, c cell) cause { return cause(at)<<16 | cause(c&keyBits) }
func (c cause) by() dot            { return dot(c >> 16) }
func (c cause) key() cell          { return cell(c) & keyBits }

// A mark is a moment that the board can go back to.
type mark struct {
	events  int32 // the length of the trail
	pieces  int32 // paths, and pearls on no path, that the loop has yet to join
	closing edge  // joins the ends of a path that left nothing out when they met
	closed  bool
}

// A board is a puzzle in the course of being solved.
type board struct {
	mark
	size     grid.Size
	trail    []event
	examined int32 // events whose cells have been examined
	cause    cause // of the events now being made
	loopRule bool
	window   *window
	origin   dot // of the window
	brokenAt dot // after settle fails: the dot with no shape left, or nowhere for a short loop

	work int // events undone and dots loaded, which is a measure of time that is the same on any machine

	holding bool               // whether the rules only cross, and leave their lines in held
	held    []heldLine         // in the order first asked for
	heldAt  [allDots][2]uint16 // by dot and axis, where in held a line is, if it is there at all

	cells [allDots]cell
	mates [allDots]dot // for a path's end, its other end; for a dot with no line, itself
}

// reset empties the board of pearls and lines, and notes the answer.
func (b *board) reset(answer grid.Loop) {
	const eventsPerDot = 2 + 4 + 4 // its edges, its watchers and their denials
	b.size, b.mark, b.examined = answer.Size, mark{}, 0
	b.window, b.loopRule = everywhere, false
	b.work += b.size.Dots()
	if most := eventsPerDot * b.size.Dots(); len(b.trail) < most {
		b.trail = make([]event, most)
	}
	for row := range b.size.Rows {
		first := dotAt(row, 0)
		var walls grid.Exits
		switch row {
		case 0:
			walls = grid.Up
		case b.size.Rows - 1:
			walls = grid.Down
		}
		for col, exits := range answer.Exits[row*b.size.Cols:][:b.size.Cols] {
			at := first + dot(col)
			b.cells[at], b.mates[at] = cell(exits)<<answerShift|cell(walls)<<crossShift, at
		}
		b.cells[first] |= cell(grid.Left) << crossShift
		b.cells[dotAt(row, b.size.Cols-1)] |= cell(grid.Right) << crossShift
	}
}

func (b *board) dot(number int) dot { return dotAt(number/b.size.Cols, number%b.size.Cols) }
func (b *board) number(d dot) int   { return d.row()*b.size.Cols + d.col() }
func (b *board) isOpen(e edge) bool { return b.cells[e.from].open()&e.side.exit() != 0 }

// inAnswer reports whether the edge is a line of the answer.
func (b *board) inAnswer(e edge) bool { return b.cells[e.from].answer()&e.side.exit() != 0 }

// since returns the events that followed a mark.
func (b *board) since(m mark) []event { return b.trail[m.events:b.events] }

// record makes an event happen. It sets the fields one by one, since a struct
// literal is built on the stack and copied, which stalls the processor.
func (b *board) record(from, to, endA, endB dot, flipA, flipB cell) {
	e := &b.trail[b.events]
	b.events++
	e.a, e.b, e.endA, e.endB, e.flipA, e.flipB, e.cause = from, to, endA, endB, flipA, flipB, b.cause
	b.cells[from] ^= flipA
	b.cells[to] ^= flipB
}

// flip makes a change that joins no paths.
func (b *board) flip(from, to dot, flipA, flipB cell) {
	b.record(from, to, from+noMate, to+noMate, flipA, flipB)
}

// place puts a pearl on the board, and has it watch its neighbours.
func (b *board) place(at dot, pearl grid.Pearl) {
	b.pieces += 1 - b.cells[at].pieces()
	b.cause = assumed
	own, watcher := cell(pearl)<<pearlShift, cell(1)<<watchShift
	if pearl == grid.White {
		watcher <<= whiteShift
	}
	for linked := 0xf &^ b.cells[at].crosses(); linked != 0; linked &= linked - 1 {
		s := firstSide(linked)
		b.flip(at, at.next(s), own, watcher<<s.opposite())
		own = 0
	}
}

// cross rules out an open edge.
func (b *board) cross(e edge) {
	b.flip(e.from, e.to(), cell(e.side.exit())<<crossShift, cell(e.side.opposite().exit())<<crossShift)
}

// draw makes an open edge a line, unless that would branch. A dot with two lines is
// always about to cross its other edges, and that breaks whichever rule asked for a third.
func (b *board) draw(e edge) {
	from, to := e.from, e.to()
	cellA, cellB := b.cells[from], b.cells[to]
	if cellA.full() || cellB.full() {
		return
	}
	endA, endB := b.mates[from], b.mates[to]
	b.record(from, to, endA, endB, cell(e.side.exit()), cell(e.side.opposite().exit()))
	if endA == to {
		b.closed = true
		return
	}
	b.pieces += 1 - cellA.pieces() - cellB.pieces()
	b.mates[endA], b.mates[endB] = endB, endA
	if gap, meet := between(endA, endB); meet && b.isOpen(gap) {
		b.applyLoopRule(gap)
	}
}

// decide draws or crosses an open edge as an assumption.
func (b *board) decide(e edge, line bool) {
	b.cause = assumed
	if line {
		b.draw(e)
	} else {
		b.cross(e)
	}
}

// revert takes back one event.
func (b *board) revert(e *event) {
	b.cells[e.a] ^= e.flipA
	b.cells[e.b] ^= e.flipB
	b.mates[e.endA], b.mates[e.endB] = e.a, e.b
}

// undo goes back to a mark that was taken when nothing was left to examine.
func (b *board) undo(m mark) {
	events := b.since(m)
	for i := len(events) - 1; i >= 0; i-- {
		b.revert(&events[i])
	}
	b.mark, b.examined = m, m.events
	b.work += len(events)
}
