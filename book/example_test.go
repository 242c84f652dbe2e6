package book_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"pearlbook/book"
	"pearlbook/engine"
)

// A frozen build takes every puzzle from the spec's lock, and proves it again.
func Example() {
	spec, err := book.Load("../configs/seasonal/winter/winter.yaml")
	if err != nil {
		log.Fatal(err)
	}
	winter, err := book.Build(context.Background(), spec, book.Options{Frozen: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s: %d puzzles kept, %d made\n", winter.Title, winter.Lock.Kept, winter.Lock.Made)
	last := winter.Entries[len(winter.Entries)-1]
	fmt.Printf("Puzzle %d, in %q, is a %s %s.\n", last.Number, winter.Sections[last.Section].Title, last.Rating.Difficulty, last.Puzzle.Size())
	// Output:
	// The Pearl Quarterly: 18 puzzles kept, 0 made
	// Puzzle 18, in "Snowflakes", is a hard 10x10.
}

func ExampleGenerate() {
	recipe := engine.Recipe{Difficulty: engine.Hard, Size: engine.Size{Cols: 10, Rows: 8}}
	err := book.Generate(context.Background(), recipe, 2, "any text", book.Options{}, func(i int, r engine.Record) error {
		fmt.Println(i, r.Rating.Difficulty, r.Puzzle.Size())
		return nil
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// 0 hard 10x8
	// 1 hard 10x8
}

func ExampleProblems() {
	_, err := book.ReadPuzzles("guests.txt", []byte("b..\n...\n.?b\n"))
	if problems, ok := errors.AsType[book.Problems](err); ok {
		fmt.Println(problems[0].Place.File, "is at fault in line", problems[0].Place.Line)
	}
	// Output:
	// guests.txt is at fault in line 3
}
