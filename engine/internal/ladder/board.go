package ladder

import "pearlbook/engine/internal/grid"

// A Dot is a place on the board: row*stride + column, both counted from 1. Arrays that
// span the type's whole range need no bounds checks, and only the rows in use are touched.
type Dot uint16

const (
	// stride is over twice the widest board, so that the difference of two dots tells
	// their distance, and is 16 modulo 256, so that a dot's low byte tiles the board.
	stride    = 272
	allDots   = 1 << 16
	nowhere   = Dot(0)
	mostEdges = 2 * grid.MaxSide * grid.MaxSide
	// noMate is added to a dot to get an entry of board.mates that means nothing.
	noMate = Dot(1 << 15)
)

var strides = [4]Dot{up: allDots - stride, right: 1, down: stride, left: allDots - 1}

func dotAt(row, col int) Dot  { return Dot((row+1)*stride + col + 1) }
func (d Dot) next(s side) Dot { return d + strides[s&3] }

// Place returns the dot's row and column, counted from 0.
func (d Dot) Place() (row, col int) { return int(d/stride) - 1, int(d%stride) - 1 }

// An Edge leaves a dot on one side. Those of a [Step] run to the right or downwards.
type Edge struct {
	From Dot
	side side
}

// To returns the dot at which the edge arrives.
func (e Edge) To() Dot { return e.From.next(e.side) }

func (e Edge) reversed() Edge     { return Edge{e.To(), e.side.opposite()} }
func (e Edge) touches(d Dot) bool { return e.From == d || e.To() == d }

// middle is the same whichever way an edge runs, and differs for each edge.
func (e Edge) middle() Dot { return e.From + e.To() }

// beyond returns the edge that carries straight on from this one.
func (e Edge) beyond() Edge { return Edge{e.To(), e.side} }

// forward names the edge from its upper or left end.
func (e Edge) forward() Edge {
	if e.side == up || e.side == left {
		return e.reversed()
	}
	return e
}

// between returns the edge from one dot to another, if they are neighbours.
func between(a, b Dot) (Edge, bool) {
	switch b - a {
	case 1:
		return Edge{a, right}, true
	case stride:
		return Edge{a, down}, true
	case allDots - 1:
		return Edge{a, left}, true
	case allDots - stride:
		return Edge{a, up}, true
	}
	return Edge{}, false
}

// An event flips bits in two cells. The trail of events is the list of cells still to
// examine, the way back from an assumption, and the record of why each thing is so.
type event struct {
	a, b         Dot
	endA, endB   Dot // for a line, the far ends of the two paths that it joined
	flipA, flipB cell
	cause        cause
}

func (e *event) isLine() bool { return e.flipA&lineBits != 0 }
func (e *event) isEdge() bool { return e.flipA&edgeBits != 0 }
func (e *event) edge() Edge   { return Edge{e.a, firstSide(e.flipA.lines() | e.flipA.crosses())} }

// A cause is the dot whose verdict led to an event, with the key that it had then.
type cause uint32

const (
	assumed cause = iota
	byLoopRule
)

func causeAt(at Dot, c cell) cause { return cause(at)<<16 | cause(c&keyBits) }
func (c cause) by() Dot            { return Dot(c >> 16) }
func (c cause) key() cell          { return cell(c) & keyBits }

// A mark is a moment that the board can go back to.
type mark struct {
	events  int32 // the length of the trail
	pieces  int32 // paths, and pearls on no path, that the loop has yet to join
	closing Edge  // joins the ends of a path that left nothing out when they met
	closed  bool

	holding bool   // whether the rules only cross, and leave their lines in held
	asked   uint16 // how many lines they have left there

	origin Dot // of the window
	window *window
}

// A board is a puzzle in the course of being solved.
type board struct {
	mark
	size     grid.Size
	dots     []Dot // as package grid numbers them
	trail    []event
	listed   []candidate // the memory of the worklists
	examined int32       // events whose cells have been examined
	cause    cause       // of the events now being made
	loopRule bool
	brokenAt Dot // after settle fails: the dot with no shape left, or nowhere for a short loop

	work int // events undone and dots loaded, which is a measure of time that is the same on any machine

	windows [Unlimited][2]*window // by reach and axis, once they have been needed
	held    [mostEdges]heldLine   // in the order first asked for
	heldAt  [allDots]uint16       // by its middle, where in held a line is, if it is there at all

	cells [allDots]cell
	mates [allDots]Dot // for a path's end, its other end; for a dot with no line, itself
}

// load empties the board, and gives it a puzzle's pearls and its answer.
func (b *board) load(p grid.Puzzle, answer grid.Loop) {
	const eventsPerDot = 2 + 4 + 4 // its edges, its watchers and their denials
	b.mark, b.examined, b.loopRule = mark{window: everywhere}, 0, false
	b.size, b.dots, b.listed = p.Size, b.dots[:0], b.listed[:0]
	b.work += p.Dots()
	if most := eventsPerDot * p.Dots(); len(b.trail) < most {
		b.trail = make([]event, most)
	}
	for row := range p.Rows {
		for col, exits := range answer.Exits[row*p.Cols:][:p.Cols] {
			at := dotAt(row, col)
			b.cells[at], b.mates[at], b.dots = cell(exits)<<answerShift, at, append(b.dots, at)
		}
		b.cells[dotAt(row, 0)] |= cell(grid.Left) << crossShift
		b.cells[dotAt(row, p.Cols-1)] |= cell(grid.Right) << crossShift
	}
	for col := range p.Cols {
		b.cells[dotAt(0, col)] |= cell(grid.Up) << crossShift
		b.cells[dotAt(p.Rows-1, col)] |= cell(grid.Down) << crossShift
	}
	for number, pearl := range p.Pearls {
		if pearl != grid.None {
			b.place(b.dots[number], pearl)
		}
	}
}

func (b *board) isOpen(e Edge) bool { return b.cells[e.From].open()&e.side.exit() != 0 }

// inAnswer reports whether the edge is a line of the answer.
func (b *board) inAnswer(e Edge) bool { return b.cells[e.From].answer()&e.side.exit() != 0 }

// since returns the events that followed a mark.
func (b *board) since(m mark) []event { return b.trail[m.events:b.events] }

// record makes an event happen. It sets the fields one by one, since a struct
// literal is built on the stack and copied, which stalls the processor.
func (b *board) record(from, to, endA, endB Dot, flipA, flipB cell) {
	e := &b.trail[b.events]
	b.events++
	e.a, e.b, e.endA, e.endB, e.flipA, e.flipB, e.cause = from, to, endA, endB, flipA, flipB, b.cause
	b.cells[from] ^= flipA
	b.cells[to] ^= flipB
}

// flip makes a change that joins no paths.
func (b *board) flip(from, to Dot, flipA, flipB cell) {
	b.record(from, to, from+noMate, to+noMate, flipA, flipB)
}

// place puts a pearl on the board, and has it watch its neighbours.
func (b *board) place(at Dot, pearl grid.Pearl) {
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
func (b *board) cross(e Edge) {
	b.flip(e.From, e.To(), cell(e.side.exit())<<crossShift, cell(e.side.opposite().exit())<<crossShift)
}

// draw makes an open edge a line, unless that would branch. A dot with two lines is
// always about to cross its other edges, and that breaks whichever rule asked for a third.
func (b *board) draw(e Edge) {
	from, to := e.From, e.To()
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
func (b *board) decide(e Edge, line bool) {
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
