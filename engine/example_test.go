package engine_test

import (
	"context"
	"fmt"
	"log"

	"pearlbook/engine"
)

func ExampleGenerate() {
	recipe := engine.Recipe{Difficulty: engine.Hard, Size: engine.Size{Cols: 10, Rows: 8}, Symmetry: engine.Rotate}
	record, err := engine.Generate(context.Background(), recipe, "any text")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.Puzzle.Size(), record.Rating.Difficulty, record.Verdict == engine.Unique)
	// Output: 10x8 hard true
}

func ExampleExplain() {
	puzzle, err := engine.NewPuzzle(
		".w.w..",
		"..w...",
		"......",
		"...b.b",
		"....w.",
		".b....",
	)
	if err != nil {
		log.Fatal(err)
	}
	record, err := engine.Explain(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(record.Rating.Difficulty)
	fmt.Println(record.Steps[0].Say(nil))
	fmt.Println(record.Steps[record.KeyStep()].Idea(nil))
	// Output:
	// medium
	// The white pearl at row 1, column 2 is on the wall, so the line runs along it.
	// Two ends of one path come close. The loop may not close yet.
}
