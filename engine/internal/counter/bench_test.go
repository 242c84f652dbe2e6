package counter

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
)

// BenchmarkPublished proves one published puzzle an operation, except for "all".
func BenchmarkPublished(b *testing.B) {
	corpus := readCorpus(b)
	b.Run("all", func(b *testing.B) {
		for b.Loop() {
			for _, entry := range corpus {
				_, _ = Count(b.Context(), entry.puzzle, Budget)
			}
		}
	})
	for _, kind := range []struct {
		name, difficulty string
		side             int
	}{
		{"medium10x10", "medium", 10}, {"hard10x10", "hard", 10}, {"expert15x15", "expert", 15}, {"hard25x25", "hard", 25},
	} {
		sample := slices.DeleteFunc(slices.Clone(corpus), func(entry published) bool {
			return entry.Difficulty != kind.difficulty || entry.puzzle.Size != square(kind.side)
		})
		b.Run(kind.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				_, _ = Count(b.Context(), sample[i%len(sample)].puzzle, Budget)
			}
		})
	}
}

func BenchmarkSparse100x100(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 1))
	p := somePearls(randomLoop(square(100), random), 0.2, random)
	for b.Loop() {
		_, _ = Count(b.Context(), p, Budget)
	}
}

// BenchmarkThin starts from all the pearls of a published answer, and keeps those that it needs.
func BenchmarkThin(b *testing.B) {
	corpus := readCorpus(b)
	for name, side := range map[string]int{"15x15": 15, "40x40": 40} {
		first := slices.IndexFunc(corpus, func(e published) bool { return e.puzzle.Size == square(side) && e.Solution != nil })
		known, err := grid.ParseLoop(corpus[first].Solution)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 1))
			for b.Loop() {
				thin(b, somePearls(known, 1, random), known, 1, random, func(grid.Puzzle, []grid.Loop) {})
			}
		})
	}
}
