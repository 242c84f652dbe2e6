package load

import (
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/internal/labels"
	"pearlbook/internal/diag"
	"pearlbook/internal/recipekey"
	"pearlbook/internal/spec"
	"pearlbook/internal/testkit/snapshot"
	"pearlbook/layouts"
)

func readManual(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile("../../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestManualNamesEveryKeyAndChoice(t *testing.T) {
	page := readManual(t, "spec.md")
	words := slices.Concat(boardStyles, targets, papers, sheets, duplexes, layouts.Presets())
	for _, key := range recipekey.All {
		if key.Name != "technique" { // pearlbook techniques lists them
			words = append(words, key.Choices...)
		}
	}
	for _, form := range forms {
		words = append(words, form.Keys...)
	}
	for _, word := range words {
		if !strings.Contains(page, "`"+word+"`") {
			t.Errorf("docs/spec.md does not mention %s", word)
		}
	}
}

func TestManualsSpecsLoad(t *testing.T) {
	wholeSpec := regexp.MustCompile("(?s)```yaml\n(title:.*?)```")
	for _, page := range []string{"spec.md", "labels.md", "first-book.md", "jobs.md"} {
		examples := wholeSpec.FindAllStringSubmatch(readManual(t, page), -1)
		if len(examples) == 0 {
			t.Errorf("docs/%s has no example", page)
		}
		for _, example := range examples {
			specFiles{"spec.yaml": example[1]}.load(t)
		}
	}
}

func TestManualListsEveryLabel(t *testing.T) {
	const tableRule, longest = "|---|---|---|\n", 60
	page, _, _ := strings.Cut(readManual(t, "labels.md"), tableRule)
	page += tableRule
	texts := labels.English(spec.Cells)
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		text := strings.Join(strings.Fields(strings.ReplaceAll(texts[key], "*", "")), " ")
		if rest := diag.From(text, longest); strings.Contains(rest, " ") {
			text = text[:len(text)-len(rest)+strings.Index(rest, " ")] + " …"
		}
		_, placeholders := labels.Placeholders(key)
		page += fmt.Sprintf("| `%s` | %s | %s |\n", key, strings.Join(placeholders, " "), text)
	}
	snapshot.Match(t, "../../../docs/labels.md", page)
}
