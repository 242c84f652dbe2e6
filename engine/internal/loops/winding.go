package loops

import (
	"math/bits"
	"math/rand/v2"

	"pearlbook/engine/internal/grid"
)

// Style says what a winding loop should be like.
type Style struct {
	Weights
	Length   int           // the number of dots to aim for
	Heat     int           // in percent: hotter loops are more varied, and have fewer pearl sites
	Symmetry grid.Symmetry // under which its pearl sites should pair up, while its lines do not
	Pins     Pins          // nil if any pearl may lie anywhere
}

// A schedule cools from one temperature to another. At temperature T, a move that
// loses T points is taken half of the time.
type schedule struct{ sweeps, hot, cold int }

var (
	shaking   = schedule{12, 70, 10}
	reshaping = schedule{16, 40, 11} // a loop that was found by search

	// Pairs of sites hold a loop more firmly, so it takes more to move it. Those of two colours are also rare.
	schedules = [...]struct{ shaping, reworking schedule }{
		grid.Asymmetric: {schedule{11, 30, 11}, schedule{6, 26, 10}},
		grid.HalfTurn:   {schedule{14, 30, 11}, schedule{12, 35, 10}},
		grid.LeftRight:  {schedule{14, 30, 11}, schedule{12, 35, 10}},
		grid.ColourSwap: {schedule{24, 36, 12}, schedule{4, 64, 13}},
	}
)

// Winding returns a loop that starts as a Hamiltonian one and is reshaped square by square.
func Winding(size grid.Size, style Style, source *rand.PCG) *Shape {
	s := &Shape{size: size, source: source, style: &style}
	corner := source.Uint64()
	s.growTree(&everySquare, int(corner&1)*(size.Rows%2), int(corner>>1&1)*(size.Cols%2))
	return s.begin(schedules[style.Symmetry].shaping)
}

// WindingFrom returns a loop that starts as a given one, and goes on obeying the required
// pearls that this obeys. Annealing alone seldom reaches them all, since it cannot pull one
// part of the loop through another.
func WindingFrom(start grid.Loop, style Style, source *rand.PCG) *Shape {
	inside := false // as it is again after each row, which the loop crosses an even number of times
	enclosed := squaresAt(start.Size, func(dot int) bool {
		inside = inside != (start.Exits[dot]&grid.Down != 0)
		return inside
	})
	s := &Shape{size: start.Size, source: source, style: &style, inside: enclosed, length: len(start.Path())}
	return s.begin(reshaping)
}

// begin works out the image of a new shape, anneals the whole of it and returns it.
func (s *Shape) begin(plan schedule) *Shape {
	for row := range s.size.Rows - 1 {
		for todo := s.inside[row+margin] >> margin; todo != 0; todo &= todo - 1 {
			s.flipImage(row, bits.TrailingZeros64(todo))
		}
	}
	s.anneal(&everySquare, plan)
	return s
}

const evenColumns, oddColumns = 0x5555555555555555, 0xaaaaaaaaaaaaaaaa

// anneal flips squares of a patch at random, with a growing preference for a high score.
func (s *Shape) anneal(patch *squares, plan schedule) {
	for sweep := range plan.sweeps {
		temperature := (plan.hot + (plan.cold-plan.hot)*sweep/(plan.sweeps-1)) * s.style.Heat / 100
		for row := range s.size.Rows - 1 {
			if patch[row+margin] == 0 {
				continue
			}
			// Every other square, so that one flip leaves the next one's ring as it was.
			for _, parity := range [2]uint64{evenColumns, oddColumns} {
				todo := s.flippableIn(row) & (patch[row+margin] >> margin) & parity
				for ; todo != 0; todo &= todo - 1 {
					s.try(row, bits.TrailingZeros64(todo), temperature)
				}
			}
		}
	}
}

// flippableIn returns a bit for each column of a row whose square can be flipped.
func (s *Shape) flippableIn(row int) uint64 {
	rows := s.inside[row+margin-1:][:3]
	return flippable(rows[0], rows[1], rows[2]) >> margin & (1<<(s.size.Cols-1) - 1)
}

// try flips a flippable square if that gains points, or loses fewer than the noise allows.
func (s *Shape) try(row, col, temperature int) {
	s.moves++
	before := s.inside.viewAt(row, col)
	after := before ^ middle
	dots, pins := s.dotsInView(row, col), s.style.Pins.at(row*s.size.Cols+col)
	if pins.breaks(before) {
		return
	}
	scoreBefore, lengthBefore := s.style.score(before, dots, pins)
	scoreAfter, lengthAfter := s.style.score(after, dots, pins)
	growth := lengthAfter - lengthBefore
	gain := scoreAfter - scoreBefore + growth*s.pull(s.length+growth/2)
	if s.style.Symmetry != grid.Asymmetric {
		image := s.image.viewAt(row, col)
		gain += s.style.pairing(after, image, pins) - s.style.pairing(before, image, pins)
	}
	if gain+s.noise(temperature) >= 0 {
		s.inside.flip(row, col)
		s.flipImage(row, col)
		s.length += growth
	}
}

// pull returns the points for gaining a dot at some length.
func (s *Shape) pull(length int) int {
	return lengthPull * s.style.Heat * (s.style.Length - length) / (100 * s.size.Dots())
}

// noise returns about temperature * -log2(a uniform number), in integers so that all machines agree.
func (s *Shape) noise(temperature int) int {
	const fractionBits, eighth = 8, 32
	random := s.source.Uint64()
	whole, fraction := bits.LeadingZeros64(random), int(uint8(random))
	return temperature * (whole<<fractionBits + fraction - eighth) >> fractionBits
}

// dotsInView returns the dots of a square's view that are on the board.
func (s *Shape) dotsInView(row, col int) view {
	const firstColumn view = 0x0101010101010101
	top, end := max(margin-row, 0), min(s.size.Rows-row+margin, viewRow)
	across := view(uint8((uint64(1)<<s.size.Cols - 1) << margin >> col))
	down := firstColumn << (viewRow * top) & (view(1)<<(viewRow*end) - 1)
	return across * down // a copy of the row for each bit of the column
}

func (s *Shape) flipImage(row, col int) {
	if size := (grid.Size{Cols: s.size.Cols - 1, Rows: s.size.Rows - 1}); s.style.Symmetry != grid.Asymmetric {
		image := s.style.Symmetry.Image(size, row*size.Cols+col)
		s.image.flip(image/size.Cols, image%size.Cols)
	}
}
