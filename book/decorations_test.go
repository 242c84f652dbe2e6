package book

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"pearlbook/book/internal/batch"
	"pearlbook/engine"
)

func TestACoverThatGetsNoPuzzleNamesItsEdition(t *testing.T) {
	s, err := Parse("book.yaml", []byte(`title: Test
sections: [{difficulty: easy, count: 1}]
editions: {kdp: {cover: {picture: heart}}, lulu: {cover: {picture: tree}}}`))
	if err != nil {
		t.Fatal(err)
	}
	noTrees := func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		if recipe.Picture == "tree" {
			return engine.Record{}, engine.ErrExhausted
		}
		return engine.Generate(ctx, recipe, seed)
	}
	err = (&Book{Spec: s}).addDecorations(t.Context(), "seed", batch.Generator{Used: holders{}.has, Generate: noTrees})
	if want := "edition lulu: found no new puzzle that draws the cover's picture"; !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
