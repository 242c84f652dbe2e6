package teach

import (
	"context"
	"maps"
	"slices"
	"sync"
	"testing"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
)

func TestTheExampleShowsAWallRuleOfEachColour(t *testing.T) {
	for _, seed := range []string{"a", "b", "c", "d", "e"} {
		example, err := Pick(t.Context(), batch.Generator{Used: batch.Loops{}, Generate: engine.Generate}, seed, engine.Easy)
		if err != nil {
			t.Fatal(err)
		}
		for _, rule := range []string{"white-on-wall", "black-by-wall"} {
			if !slices.ContainsFunc(example.Steps, func(s engine.Step) bool { return s.Rule == rule }) {
				t.Errorf("%v has no step %s", example.Puzzle.Rows(), rule)
			}
		}
	}
}

func TestALessonIsMostOftenAShortWhatIf(t *testing.T) {
	var trails []int
	for _, seed := range []string{"a", "b", "c", "d", "e"} {
		lesson, err := Pick(t.Context(), batch.Generator{Used: batch.Loops{}, Generate: engine.Generate}, seed, engine.Hard)
		if err != nil {
			t.Fatal(err)
		}
		w := lesson.Steps[lesson.KeyStep()].WhatIf
		if w == nil || !w.AsLine {
			t.Fatalf("the key step of %v supposes %+v", lesson.Puzzle.Rows(), w)
		}
		trails = append(trails, len(w.Lines))
	}
	if slices.Sort(trails); trails[len(trails)/2] > 4 {
		t.Errorf("the what-ifs draw %v lines", trails)
	}
}

func TestALargerBoardStandsInForASizeThatIsUsedUp(t *testing.T) {
	noSixes := func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		if recipe.Size.Cols == 6 {
			return engine.Record{}, engine.ErrExhausted
		}
		return engine.Generate(ctx, recipe, seed)
	}
	example, err := Pick(t.Context(), batch.Generator{Used: batch.Loops{}, Generate: noSixes}, "a", engine.Easy)
	if err != nil || example.Puzzle.Size().String() != "7x7" {
		t.Errorf("got a board of %s, and the error %v", example.Puzzle.Size(), err)
	}
}

func TestOnlyItsOwnLoopDisplacesTheExample(t *testing.T) {
	var mutex sync.Mutex
	candidates := batch.Loops{}
	noting := func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		r, err := engine.Generate(ctx, recipe, seed)
		if err == nil {
			mutex.Lock()
			defer mutex.Unlock()
			candidates[r.Loops[0].Fingerprint()] = true
		}
		return r, err
	}
	pick := func(used batch.Loops) engine.Fingerprint {
		example, err := Pick(t.Context(), batch.Generator{Used: used, Generate: noting}, "a", engine.Easy)
		if err != nil {
			t.Fatal(err)
		}
		return example.Loops[0].Fingerprint()
	}
	first := pick(batch.Loops{})
	rivals := maps.Clone(candidates)
	delete(rivals, first)
	if pick(rivals) != first || len(candidates) != len(rivals) {
		t.Error("the example, or its candidates, changed because other loops were used")
	}
	if pick(batch.Loops{first: true}) == first {
		t.Error("the example repeats a used loop")
	}
}
