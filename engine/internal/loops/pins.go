package loops

import "pearlbook/engine/internal/grid"

// Pins tells the annealer which pearls a theme or a picture allows, and which it requires.
// It holds a view of them for each square, under the number of the dot at its top left.
type Pins []pinView

type pinView struct{ white, black, required view }

var unpinned = pinView{white: ^view(0), black: ^view(0)}

// NewPins prepares a pin for each dot of a board.
func NewPins(size grid.Size, pins []grid.Pin) Pins {
	white := squaresAt(size, func(dot int) bool { return pins[dot].Allows(grid.White) })
	black := squaresAt(size, func(dot int) bool { return pins[dot].Allows(grid.Black) })
	required := squaresAt(size, func(dot int) bool { return pins[dot].Required() })
	views := make(Pins, len(pins))
	for dot := range views {
		row, col := dot/size.Cols, dot%size.Cols
		views[dot] = pinView{white.viewAt(row, col), black.viewAt(row, col), required.viewAt(row, col)}
	}
	return views
}

func (p Pins) at(dot int) *pinView {
	if p == nil {
		return &unpinned
	}
	return &p[dot]
}

// breaks reports whether flipping the middle square would disobey a required pearl.
func (p *pinView) breaks(v view) bool {
	if p.required == 0 {
		return false
	}
	white, black := sites(v.lines())
	whiteAfter, blackAfter := sites((v ^ middle).lines())
	return p.required&(white&p.white|black&p.black)&^(whiteAfter&p.white|blackAfter&p.black) != 0
}

// Repin replaces the pins that later reworking follows. They must require no new pearl.
func (s *Shape) Repin(pins Pins) { s.style.Pins = pins }
