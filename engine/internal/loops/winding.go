package loops

import (
	"math/bits"
	"math/rand/v2"

	"pearlbook/engine/internal/grid"
)

// Style says what a winding loop should be like.
type Style struct {
	Length   int           // the number of dots to aim for
	Heat     int           // in percent: hotter loops are more varied, and have fewer pearl sites
	Symmetry grid.Symmetry // under which its pearl sites should pair up, while its lines do not
}

// A schedule cools from one temperature to another. At temperature T, a move that
// loses T points is taken half of the time.
type schedule struct{ sweeps, hot, cold int }

var (
	shaping   = schedule{14, 30, 11}
	shaking   = schedule{12, 70, 10}
	reworking = schedule{6, 26, 10}
	// Pairs of sites hold a loop more firmly, so it takes more to move it.
	reworkingPairs = schedule{12, 35, 10}
)

// Winding returns a loop that starts as a Hamiltonian one and is reshaped square by square.
func Winding(size grid.Size, style Style, source *rand.PCG) *Shape {
	s := &Shape{size: size, source: source, style: &style}
	corner := source.Uint64()
	s.growTree(everySquare(), int(corner&1)*(size.Rows%2), int(corner>>1&1)*(size.Cols%2))
	if style.Symmetry != grid.Asymmetric {
		for row := range size.Rows - 1 {
			for col := range size.Cols - 1 {
				if s.inside.has(row, col) {
					s.flipImage(row, col)
				}
			}
		}
	}
	s.anneal(everySquare(), shaping)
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
	before := s.inside.viewAt(row, col)
	after := before ^ middle
	dots := s.dotsInView(row, col)
	scoreBefore, lengthBefore := score(before, dots)
	scoreAfter, lengthAfter := score(after, dots)
	growth := lengthAfter - lengthBefore
	gain := scoreAfter - scoreBefore + growth*s.pull(s.length+growth/2)
	symmetric := s.style.Symmetry != grid.Asymmetric
	if symmetric {
		image := s.image.viewAt(row, col)
		gain += pairing(after, image) - pairing(before, image)
	}
	if gain+s.noise(temperature) < 0 {
		return
	}
	s.inside.flip(row, col)
	s.length += growth
	if symmetric {
		s.flipImage(row, col)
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
	s.image.flip(s.style.Symmetry.Image(grid.Size{Cols: s.size.Cols - 1, Rows: s.size.Rows - 1}, row, col))
}

// What makes a loop good, in points. The weights bring the shares of turns, hairpins and
// black pearls to those of hand-made puzzles. Higher ones would make the loops all alike.
const (
	whiteSite = 10
	blackSite = 18
	bareBlock = -10 // 2x2 dots that the loop leaves out
	combTooth = -3  // the fourth of four lines side by side

	pairedSite = 70  // a site whose image is a site too
	pairedLine = -20 // a line whose image is a line too, and so gives it away
	loneDot    = -15 // a dot on the loop whose image is not, and so can hold no pearl

	// lengthPull is the points for a dot gained, if the loop were a whole board too short.
	// It grows with the heat, so that the length holds.
	lengthPull = 300
)

// score returns the points and the loop's length within a view, given its dots that are on the board.
// Both are wrong at the view's rim, but in a way that flipping the middle square cannot change.
func score(v, dots view) (points, length int) {
	right, down := v.lines()
	white, black := sites(right, down)
	onLoop := visited(right, down)
	bare := dots &^ onLoop
	bare &= bare >> 1
	bare &= bare >> viewRow
	teeth := (down & (down >> 1) & (down << 1) & (down << 2)).count() +
		(right & (right >> viewRow) & (right << viewRow) & (right << (2 * viewRow))).count()
	return whiteSite*white.count() + blackSite*black.count() + bareBlock*bare.count() + combTooth*teeth, onLoop.count()
}

// pairing returns the points that a view earns by how it matches its image.
func pairing(v, image view) int {
	right, down := v.lines()
	imageRight, imageDown := image.lines()
	white, black := sites(right, down)
	imageWhite, imageBlack := sites(imageRight, imageDown)
	return pairedSite*((white|black)&(imageWhite|imageBlack)).count() +
		loneDot*(visited(right, down)^visited(imageRight, imageDown)).count() +
		pairedLine*((right&imageRight).count()+(down&imageDown).count())
}
