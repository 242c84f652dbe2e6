package setter

import (
	"pearlbook/engine/internal/grid"
	"pearlbook/engine/internal/ladder"
	"pearlbook/engine/internal/loops"
)

// drawStyle gives a candidate a character of its own, so that no two are alike.
// It draws each weight from a range whose middle gives the median hand-made loop.
func (s *setter) drawStyle() {
	s.style, s.priorities = loops.Style{Symmetry: s.Symmetry}, s.drawPriorities()
	s.style.Weights = loops.Weights{
		White:        s.between(11, 17),
		Black:        s.between(17, 31),
		WhitePair:    s.between(-6, 8),
		BlackPair:    s.between(0, 32),
		MixedPair:    s.between(-14, 10),
		Hairpin:      s.between(2, 18),
		Turn:         s.between(0, 4),
		LongStraight: s.between(0, 18),
		Border:       s.between(-13, 3),
		BareBlock:    -10,
		Comb:         -3,
	}
	s.addTraits(&s.style.Weights)
	s.drawLength()
	extra := s.extraForSites()
	s.style.White, s.style.Black = s.style.White+extra, s.style.Black+extra*3/2
	switch st := &s.style; s.Symmetry {
	case grid.HalfTurn, grid.LeftRight:
		st.PairedSite, st.PairedLine, st.LoneDot, st.Heat = 70, -20, -15, st.Heat+80
		st.White -= 6
	case grid.ColourSwap: // a black site opposite a white one is rare
		st.PairedSite, st.PairedLine, st.LoneDot, st.Heat = 170, 0, -10, st.Heat+90
		st.Black -= 6
	}
	if s.Size.Dots() <= smallBoard {
		s.style.Heat += s.random.IntN(600) // or all of its loops would be the same few
		if s.restricted() {
			s.style.Length = s.Size.Dots() * s.between(55, 95) / 100
		}
	}
}

// extraForSites returns more points for a site where the rules are weak, since
// those solve few loops but the ones that are rich in sites.
func (s *setter) extraForSites() int {
	switch {
	case s.limitsEasyRules():
		return 16
	case s.wantsEasy() && s.Symmetry == grid.ColourSwap:
		return 4
	case s.wantsEasy() && s.restricted():
		return 18
	case s.wantsEasy():
		return 10
	case s.Level.Rung == ladder.Medium && s.Symmetry == grid.Asymmetric:
		return 6
	}
	return 0
}

// addTraits exaggerates a weight or two, as a setter does who has an idea for a puzzle.
func (s *setter) addTraits(w *loops.Weights) {
	oneIn := 7
	if s.wantsEasy() {
		oneIn = 14 // the easy rules solve few such loops
	}
	for _, trait := range [...]struct {
		weight *int
		points int
	}{
		{&w.BlackPair, 30}, {&w.WhitePair, 14}, {&w.WhitePair, -7}, {&w.MixedPair, -30}, {&w.MixedPair, 14},
		{&w.Hairpin, 10}, {&w.LongStraight, 12}, {&w.Border, -12},
	} {
		if s.oneIn(oneIn) {
			*trait.weight += trait.points
		}
	}
}

// drawLength sets the loop's aim and heat. It comes out a few percent longer, since length brings pearl sites.
func (s *setter) drawLength() {
	const usualHeat, easyHeat = 100, 150
	symmetric := s.Symmetry != grid.Asymmetric
	percent, heat := 0, usualHeat
	switch {
	case s.wantsEasy() && s.Symmetry == grid.ColourSwap: // a short loop has too few such pairs
		percent = s.between(74, 89)
	case s.wantsEasy() && s.restricted():
		percent = s.between(66, 74)
	case s.wantsEasy() && symmetric:
		percent, heat = s.between(61, 64), easyHeat
	case s.wantsEasy():
		percent, heat = s.between(55, 62), easyHeat
	case symmetric:
		percent = s.between(78, 83)
	case s.bands.loop == usualBands.loop:
		percent = s.between(78, 88)
	default:
		percent = s.between(74, 96)
	}
	s.style.Length, s.style.Heat = s.Size.Dots()*percent/100, heat
}

// pinnedStyle returns the style for a pinned board. With fewer places for a pearl, each counts for more.
func (s *setter) pinnedStyle() loops.Style {
	st := s.style
	st.Pins = loops.NewPins(s.Size, s.pins)
	switch {
	case s.Theme == OnlyBlack:
		st.Black += 36
	case themes[s.Theme].background == grid.PinNoBlack || s.showsPicture():
		st.White += 12
	default:
		st.White, st.Black = st.White+3, st.Black+6
	}
	return st
}
