package grid

// Symmetry is a way to lay a board onto itself.
type Symmetry uint8

// The symmetries.
const (
	Asymmetric Symmetry = iota // each place is its own image
	HalfTurn
	LeftRight
)

// Image returns where a place on a board of some size lands.
func (s Symmetry) Image(size Size, row, col int) (int, int) {
	switch s {
	case HalfTurn:
		return size.Rows - 1 - row, size.Cols - 1 - col
	case LeftRight:
		return row, size.Cols - 1 - col
	}
	return row, col
}

// Exits returns what a dot's exits become at its image.
func (s Symmetry) Exits(e Exits) Exits {
	switch s {
	case HalfTurn:
		return e.Opposite()
	case LeftRight:
		return e&(Up|Down) | (e & (Left | Right)).Opposite()
	}
	return e
}
