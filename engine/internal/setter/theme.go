package setter

import (
	"math"
	"slices"

	"pearlbook/engine/internal/counter"
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/loops"
)

// Theme is a pattern of pearls that the setter draws for itself.
type Theme uint8

// The themes.
const (
	NoTheme Theme = iota
	OnlyWhite
	OnlyBlack
	Rosette
	Motif
	Diagonals
	Mixed
)

var themes = [Mixed]struct {
	background grid.Pin
	draw       func(*setter) bool // pins the figures, and reports whether enough of them fit
	stands     func(*setter) bool // reports whether the figures stand out on the thinned board
}{
	OnlyWhite: {background: grid.PinNoBlack},
	OnlyBlack: {background: grid.PinNoWhite},
	Rosette:   {background: grid.PinNoBlack, draw: (*setter).drawRosette, stands: (*setter).rosetteStandsOut},
	Motif:     {background: grid.PinNoBlack, draw: (*setter).drawMotifs, stands: (*setter).motifsStandOut},
	Diagonals: {draw: (*setter).drawDiagonals, stands: (*setter).diagonalsStandOut},
}

// mixture is what Mixed draws from, in percent; the rest is plain. Setters give far
// more of their small boards a symmetry than of their large ones.
var mixture = []struct {
	symmetry     grid.Symmetry
	theme        Theme
	small, large int
	leastSide    int
}{
	{grid.HalfTurn, NoTheme, 16, 7, 6},
	{grid.LeftRight, NoTheme, 5, 3, 6},
	{grid.ColourSwap, NoTheme, 17, 3, 8},
	{grid.Asymmetric, Motif, 11, 11, 8},
	{grid.Asymmetric, Diagonals, 4, 4, 8},
	{grid.Asymmetric, Rosette, 4, 3, 7},
	{grid.Asymmetric, OnlyWhite, 2, 2, 5},
	{grid.Asymmetric, OnlyBlack, 1, 1, 8},
}

// drawMixed draws a symmetry or a theme from the mixture, or neither if it does not fit the board.
func (s *setter) drawMixed() (grid.Symmetry, Theme) {
	const smallDots = 12 * 12
	lot := s.random.IntN(100)
	for _, m := range mixture {
		share := m.large
		if s.Size.Dots() <= smallDots {
			share = m.small
		}
		if lot -= share; lot < 0 {
			if min(s.Size.Rows, s.Size.Cols) < m.leastSide {
				break
			}
			return m.symmetry, m.theme
		}
	}
	return grid.Asymmetric, NoTheme
}

// pinned reports whether a theme or a picture restricts the pearls.
func (s *setter) pinned() bool { return s.Theme != NoTheme || s.Picture != nil }

// plain reports whether the board has no theme, picture or symmetry.
func (s *setter) plain() bool { return !s.pinned() && s.Symmetry == grid.Asymmetric }

// showsPicture is true of a picture, but not of a half-made grid, whose free dots are set as on any board.
func (s *setter) showsPicture() bool {
	return s.Picture != nil && !slices.Contains(s.Picture, grid.Free)
}

// restricted reports whether the pins or the symmetry leave so few places for a pearl that the
// loop's length and the pearls at the walls must be taken as they come.
func (s *setter) restricted() bool { return s.pinned() || s.Symmetry == grid.ColourSwap }

// The counter's steps for each dot, in looking for a loop through pinned pearls.
// A figure that takes longer is left out, but a picture cannot be.
const stepsForFigure, stepsForPicture = 300, 6000

// drawPins chooses the pins of a new candidate, and bends the answer to obey them.
// It reports whether it could.
func (s *setter) drawPins() bool {
	theme := themes[s.Theme]
	if s.Picture != nil {
		return s.pin(s.picturePins(), stepsForPicture)
	}
	if theme.draw != nil && !theme.draw(s) {
		return false
	}
	for dot, pin := range s.pins {
		if !pin.Required() {
			s.pins[dot] |= theme.background
		}
	}
	return true
}

// picturePins returns the picture's pins. The search needs one pearl of a known colour to start from.
func (s *setter) picturePins() []grid.Pin {
	pins := slices.Clone(s.Picture)
	either := slices.Index(pins, grid.PinPearl)
	if either >= 0 && !slices.Contains(pins, grid.PinBlack) && !slices.Contains(pins, grid.PinWhite) {
		pins[either] = [2]grid.Pin{grid.PinWhite, grid.PinBlack}[s.random.IntN(2)]
	}
	return pins
}

// pin adopts pins, if the answer can be bent to obey them within so many steps for each dot.
func (s *setter) pin(pins []grid.Pin, steps int) bool {
	if slices.ContainsFunc(pins, grid.Pin.Required) {
		if s.Hamiltonian || !s.inBudget() {
			return false
		}
		result, _ := counter.Near(s.ctx, pins, s.answer, steps*s.Size.Dots()) // its error is the context's, which inBudget sees
		s.chargeSearch(result)
		if len(result.Loops) == 0 {
			return false
		}
		s.answer = result.Loops[0]
	}
	s.pins = pins
	return true
}

// addFigure pins a figure with its image, if they fit the board and agree with the
// figures so far, and if some loop obeys them all.
func (s *setter) addFigure(f figure) {
	s.spent += figureCost + s.Size.Dots()
	pins := slices.Clone(s.pins)
	for _, p := range f {
		if !s.Size.Holds(p.row, p.col) {
			if p.pin.Required() {
				return
			}
			continue
		}
		dot, image := s.dotOf(p), s.image(s.dotOf(p))
		pins[dot] |= p.pin
		pins[image] |= s.Symmetry.Pin(p.pin)
		if !pins[dot].Possible() || !pins[image].Possible() {
			return
		}
	}
	if slices.Equal(pins, s.pins) || s.pin(pins, stepsForFigure) {
		s.figures = append(s.figures, f)
	}
}

// loosenTheme frees the dots of a theme that keep the board from being solved: the rings
// wherever it is unsolved and, if drop is set, a whole figure there.
func (s *setter) loosenTheme(drop bool) {
	if themes[s.Theme].draw == nil {
		return
	}
	free := make([]bool, len(s.pins))
	for dot, pin := range s.pins {
		free[dot] = s.unsolvedLines[dot] != 0 && !pin.Required()
	}
	if drop {
		for _, p := range s.figureNearest(s.unsolvedDot()) {
			if p.pin.Required() {
				free[s.dotOf(p)] = true
			}
		}
	}
	for dot := range s.pins {
		if free[dot] || free[s.image(dot)] {
			s.pins[dot] = themes[s.Theme].background
		}
	}
	s.shape.Repin(loops.NewPins(s.Size, s.pins))
}

// figureNearest returns the figure that has the nearest pearl still pinned.
func (s *setter) figureNearest(dot int) (nearest figure) {
	least := math.MaxInt
	for _, f := range s.figures {
		for _, p := range f {
			if at := s.dotOf(p); p.pin.Required() && s.pins[at].Required() && s.Size.Distance(at, dot) < least {
				nearest, least = f, s.Size.Distance(at, dot)
			}
		}
	}
	return nearest
}

func (s *setter) requiredPearls() int {
	return s.countDots(func(dot int) bool { return s.pins[dot].Required() })
}
