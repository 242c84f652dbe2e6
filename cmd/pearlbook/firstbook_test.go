package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pearlbook/golden/kit/need"
)

// firstBookStep is a block of YAML, or a command that ends by itself.
var firstBookStep = regexp.MustCompile("(?ms)^```yaml\n(.*?)^```|^    pearlbook ([^\n]*)$")

// followFirstBook takes the manual's first steps in an empty folder, and returns the folder.
func followFirstBook(t *testing.T) string {
	page, err := os.ReadFile(filepath.Join(need.Root(t), "docs", "first-book.md"))
	must(t, err)
	folder := t.TempDir()
	path := filepath.Join(folder, "almanac.yaml")
	for _, step := range append(firstBookStep.FindAllStringSubmatch(string(page), -1), []string{"", "", "build almanac.yaml"}) {
		switch yaml, line := step[1], step[2]; {
		case strings.HasPrefix(line, "serve"):
		case line != "":
			var args []string
			for _, word := range regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line, -1) {
				args = append(args, strings.Trim(word, `"`))
			}
			if said, err := program(t, folder, args...).CombinedOutput(); err != nil {
				t.Fatalf("%s: %v\n%s", line, err, said)
			}
		case strings.HasPrefix(yaml, "title:"):
			must(t, os.WriteFile(path, []byte(yaml), 0o666))
		default:
			must(t, os.WriteFile(path, []byte(filesIn(t, folder)["almanac.yaml"]+yaml), 0o666))
		}
	}
	return folder
}

func TestTwoReadersOfTheFirstStepsShareNoPuzzle(t *testing.T) {
	t.Parallel()
	var boards []string
	for range 2 {
		folder := followFirstBook(t)
		var r report
		must(t, json.Unmarshal(succeed(t, folder, "build", "almanac.yaml", "--frozen", "--json"), &r))
		if len(r.Puzzles) != 20 || r.Editions[0].File != "almanac-folded.pdf" {
			t.Errorf("the book has %d puzzles, in %+v", len(r.Puzzles), r.Editions[0].File)
		}
		for _, p := range r.Puzzles[12:] { // the small boards are few enough to meet by chance
			boards = append(boards, strings.Join(p.Grid, "/"))
		}
	}
	if slices.Sort(boards); len(slices.Compact(boards)) != 16 {
		t.Error("the two books have a puzzle in common")
	}
}
