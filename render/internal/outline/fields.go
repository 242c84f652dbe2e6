package outline

import (
	"strings"

	"pearlbook/engine"
)

// gradeEfforts divides each difficulty into three grades. About a third of the generated puzzles of its usual size fall in each.
var gradeEfforts = map[engine.Difficulty][]float64{
	engine.Easy: {6.3, 7.2}, engine.Medium: {9, 10}, engine.Hard: {15, 20}, engine.Expert: {28, 39},
}

// grade returns a finer rating than the difficulty: from 1 for the lightest easy puzzles to 12
// for the heaviest expert ones, and 13 beyond them. It is the same in every book.
func grade(r engine.Rating) int {
	const gradesOfDifficulty = 3
	grade := 1 + gradesOfDifficulty*rung(r.Difficulty)
	for _, effort := range gradeEfforts[r.Difficulty] {
		if r.Effort >= effort {
			grade++
		}
	}
	return grade
}

// pictureName names the built-in picture that a puzzle's pearls draw, or returns "" for none.
// It goes by the pearls, since sorting or replacing may move a puzzle from its picture's turn.
func (w Words) pictureName(r engine.Record) string {
	if r.Theme != "picture" {
		return ""
	}
	for _, picture := range engine.Pictures() {
		if draws(r.Puzzle, picture.Rows) {
			return w.Get("picture_" + strings.ReplaceAll(picture.Name, "-", "_"))
		}
	}
	return ""
}

// draws reports whether the black pearls in the middle of a puzzle are those of a picture.
func draws(p engine.Puzzle, picture []string) bool {
	top, left := (p.Size().Rows-len(picture))/2, (p.Size().Cols-len(picture[0]))/2
	if p.Size().Rows < len(picture) || p.Size().Cols < len(picture[0]) {
		return false
	}
	for row, marks := range picture {
		for col, mark := range marks {
			if isBlack := p.At(engine.Dot{Row: top + row, Col: left + col}) == engine.Black; mark != '?' && isBlack != (mark == 'b') {
				return false
			}
		}
	}
	return true
}
