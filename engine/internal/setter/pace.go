package setter

import "pearlbook/engine/internal/ladder"

// dryWins is the most lines that a dry stall wins.
const dryWins = 2

// A pace is what the stalls of a good solve are like.
type pace struct {
	named, dry   band // of the stalls
	dotsPerStall int  // asks for enough stalls that a better solve is not just an easier one
	dryRun       int  // the most dry stalls in a row
}

// paces are near the medians of hand-made puzzles, and a little better.
var paces = map[ladder.Rung]pace{
	ladder.Hard:   {band{66, 100}, band{0, 25}, 36, 2},
	ladder.Expert: {band{40, 100}, band{0, 42}, 16, 5},
}

// hasStalls reports whether the recipe asks for a solve with what-ifs.
func (s *setter) hasStalls() bool { return s.Level.Rung >= ladder.Hard && !s.ByDensity }

// dullness measures how far the solve is from the pace of its rung, in hundredths of a stall.
func (s *setter) dullness() int {
	const perFault = 50 // for each stall too few, and each by which a dry run is too long
	want, stalls := paces[s.Level.Rung], len(s.rating.Stalls)
	faults := max(0, 2+s.Size.Dots()/want.dotsPerStall-stalls)
	named, dry, run := 0, 0, 0
	for _, stall := range s.rating.Stalls {
		if s.teaches(stall) {
			named++
		}
		if stall.Wins > dryWins {
			run = 0
		} else if dry, run = dry+1, run+1; run > want.dryRun {
			faults++
		}
	}
	return want.named.miss(named, stalls) + want.dry.miss(dry, stalls) + perFault*faults
}

// teaches reports whether a stall is a pattern that a reader can learn, or the technique that the recipe asks for.
func (s *setter) teaches(stall ladder.Stall) bool { return stall.Named() || s.Needs.Has(stall.Rule) }

// stallsEarly reports whether most of the loop is still to draw at the first stall.
func (s *setter) stallsEarly() bool {
	const leastLeft = 55 // percent
	left := 0
	for _, stall := range s.rating.Stalls {
		left += stall.Wins
	}
	return 100*left >= leastLeft*s.shape.Length()
}

// dullDot returns a dot among the stalls that are dry or have no name, likelier where they are
// thickest. If there are none, the solve lacks stalls, and any dot will do.
func (s *setter) dullDot() int {
	const samples, nearby = 3, 3
	var dull []int // a stall with both faults counts twice
	for _, stall := range s.rating.Stalls {
		if !s.teaches(stall) {
			dull = append(dull, stall.Dot)
		}
		if stall.Wins <= dryWins {
			dull = append(dull, stall.Dot)
		}
	}
	dullest, most := s.random.IntN(s.Size.Dots()), 0
	for range min(samples, len(dull)) {
		dot, around := dull[s.random.IntN(len(dull))], 0
		for _, other := range dull {
			if s.Size.Distance(dot, other) <= nearby {
				around++
			}
		}
		if around > most {
			dullest, most = dot, around
		}
	}
	return dullest
}
