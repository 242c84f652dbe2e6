package ladder

import "pearlbook/engine/internal/grid"

// Break is the way in which a what-if breaks a rule.
type Break uint8

// The ways to break a rule. The trunk of a fork breaks none.
const (
	NoBreak Break = iota
	StrandedLine
	WhiteDisobeyed
	BlackDisobeyed
	EarlyLoop
)

// breakAt gives, by its pearl, the break of a dot that has no shape left.
var breakAt = [...]Break{grid.None: StrandedLine, grid.White: WhiteDisobeyed, grid.Black: BlackDisobeyed}

// A proof is the part of a what-if that its contradiction depends on.
// It lasts until reasons.forgetProofs.
type proof struct {
	lines   []edge // in the order drawn, an assumed one included
	crosses []edge // likewise, but for an assumed one and the spare edges of dots with two lines
	events  int32  // lines, crosses and denials
	end     dot    // where the rule breaks, or the loose end that forks
	breaks  Break

	closing     edge // the line that would close an early loop
	ringHasEdge bool // whether that loop runs along the assumed edge
}

// A whatIf is an assumed edge with its proof and, for a fork, its two ways on.
type whatIf struct {
	edge edge
	proof
	ways     [2]edge
	branches [2]proof
}

// A cost orders what-ifs: by their lines, then by all their events. It is never 0.
type cost int32

const (
	costPerLine cost = 1 << 12
	// mostForEvents keeps the events of a fork's three proofs from adding up to a line.
	mostForEvents = costPerLine / 4
)

func (c cost) lines() int { return int(c / costPerLine) }

func (p *proof) cost() cost {
	return cost(len(p.lines))*costPerLine + min(cost(p.events)+1, mostForEvents)
}

func (w *whatIf) cost() cost { return w.proof.cost() + w.branches[0].cost() + w.branches[1].cost() }
