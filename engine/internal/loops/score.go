package loops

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
