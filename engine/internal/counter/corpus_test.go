package counter

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"pearlbook/engine/internal/grid"
	"pearlbook/golden/need"
)

type published struct {
	ID, Difficulty string
	Grid, Solution []string
	puzzle         grid.Puzzle
}

func readCorpus(t testing.TB) []published {
	t.Helper()
	var corpus []published
	for _, name := range []string{"janko.jsonl", "puzzle-masyu.jsonl"} {
		data, err := os.ReadFile(filepath.Join(need.Corpus(t), name))
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var entry published
			if err := json.Unmarshal(line, &entry); err != nil {
				t.Fatal(err)
			}
			if entry.puzzle, err = grid.ParsePuzzle(entry.Grid); err != nil {
				t.Fatal(err)
			}
			corpus = append(corpus, entry)
		}
	}
	return corpus
}

func TestPublishedPuzzlesHaveOnlyTheirRecordedSolution(t *testing.T) {
	for _, entry := range readCorpus(t) {
		loops := count(t, entry.puzzle, Budget/10).Loops
		if len(loops) != 1 || entry.Solution != nil && !slices.Equal(loops[0].Text(), entry.Solution) {
			t.Errorf("%s: found %d solutions, want only the recorded one", entry.ID, len(loops))
		}
	}
}
