package spec

import (
	"strings"
	"testing"
)

func pictureSpec(picture string) specFiles {
	return specFiles{
		"spec.yaml":   "title: T\nsections:\n  - count: 1\n    picture: " + strings.ReplaceAll(picture, "\n", "\n      ") + "\n",
		"art/own.txt": "\uFEFF# Mine\r\nB . W\r\n. . .\r\n? x b\r\n\r\n",
		"slip.txt":    "b.b\nb.\n",
	}
}

func TestARecipeHoldsAPicturesRowsHoweverTheSpecGivesThem(t *testing.T) {
	const rows = "b.w/.../?xb"
	for picture, want := range map[string]string{
		"Tree":                           "tree",
		"art/own.txt":                    rows,
		`art\own.txt`:                    rows,
		"|\nb.w\n...\n?xb":               rows,
		"\nb.w\n...\n?xb":                rows,
		"\n- b.w\n- '...'\n- '?xb'":      rows,
		"[tree, art/own.txt, star]":      "tree," + rows + ",star",
		"\n- [b.w, ..., '?xb']\n- heart": rows + ",heart",
	} {
		if got := pictureSpec(picture).load(t).Sections[0].Recipe.Picture; got != want {
			t.Errorf("%q: got %q, want %q", picture, got, want)
		}
	}
}

func TestAMistakeInAPictureIsReportedOnceWithItsPlace(t *testing.T) {
	for picture, want := range map[string]string{
		"":                                     "spec.yaml:4:5: picture is empty",
		"[]":                                   "spec.yaml:4:14: picture is empty",
		"{rows: b.b}":                          "spec.yaml:4:14: an item of picture must be a single value",
		"[tree, none.txt]":                     "spec.yaml:4:21: there is no file",
		"slip.txt":                             "slip.txt:2: row 2 of the picture has 2 cells",
		"[" + strings.Repeat("b, ", 101) + "]": "the limit is 100",
		"bbb":                                  "spec.yaml:4:14: no loop can obey 3 pearls",
	} {
		if _, err := pictureSpec(picture).try(t); err == nil || !strings.Contains(err.Error(), want) || strings.Count(err.Error(), " | ") > 2 {
			t.Errorf("%q: got %v, want only %q", picture, err, want)
		}
	}
}
