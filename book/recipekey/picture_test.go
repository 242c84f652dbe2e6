package recipekey

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
)

func readPicture(items ...string) reading {
	return readFlags(nil, slice.Map(items, func(item string) yamldoc.Flag { return yamldoc.Flag{Key: "picture", Value: item, IsItem: true} }), nil)
}

// readPictureFile reads a picture from a file that holds a text.
func readPictureFile(name, text string) reading {
	open := func(yamldoc.Value, source.Kind) layouts.Attachment {
		return layouts.Attachment{Path: name, Data: []byte(text)}
	}
	return readFlags(open, []yamldoc.Flag{{Key: "picture", Value: name}}, nil)
}

func TestAPictureIsReadHoweverItIsTyped(t *testing.T) {
	const rows = "b.w/.../?xb"
	for _, c := range []struct {
		items []string
		want  string
	}{
		{[]string{rows}, rows},
		{[]string{"  B.W\n  …\n  ?XB\n"}, rows},
		{[]string{"● · ○\n· · ·\n? x ●"}, rows},
		{[]string{"b.w ... ?xb"}, rows},
		{[]string{"b.w", "...", "?xb"}, rows},
		{[]string{"Tree, star", rows}, "tree,star," + rows},
		{[]string{"b.b/", "b/"}, "b.b,b"},
		{[]string{"none"}, ""},
		{[]string{"Ice Cream"}, "ice-cream"},
	} {
		if got := readPicture(c.items...); got.Recipe.Picture != c.want || got.Faults != nil {
			t.Errorf("%q: got %q with faults %v, want %q", c.items, got.Recipe.Picture, got.Faults, c.want)
		}
	}
}

func TestAMistypedPictureIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"trea":            `did you mean "tree"?`,
		"box":             "unknown picture",
		"b.b/.o.":         `row 2, column 2 of the picture holds "o"`,
		"tree,b.b/..":     "in picture 2 of the list, row 2 of the picture has 2 cells, but row 1 has 3",
		"b b\nb b":        "no full stops",
		"###\n#.#":        `holds "#"`,
		"b.b\n\nb.b":      "blank line under row 1",
		"/":               "no pearl",
		"tree,,star":      "in picture 2 of the list",
		"...../..x../...": "row 3",
	} {
		if got := readPicture(text); len(got.Faults) != 1 || !strings.Contains(got.report.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, got.report, want)
		}
	}
}

func TestAFileIsToldFromANameAndFromRows(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"tree", "logo"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for item, want := range map[string]bool{
		"logo": true, "b.txt": true, "art/owl": true, `art\owl.pic`: true,
		"tree": false, "owl": false, "b.b": false, "b.b/.../b.bb": false, "b.b/.o./b.b": false, "..": false, "# my owl.txt\nb.b": false,
	} {
		if got := namesFile(item, folder); got != want {
			t.Errorf("%q: got %t, want %t", item, got, want)
		}
	}
}

func TestAFaultInAFileHasItsPlace(t *testing.T) {
	got := readPictureFile("owl.txt", "# An owl\n\n  b.b\n  .o.\n").report
	if len(got) != 1 || got[0].Place.String() != "owl.txt:4:4" {
		t.Errorf("got %v", got)
	}
}

func FuzzReadPictureFile(f *testing.F) {
	for _, text := range []string{"# An owl\nb.w\n...\n?xb\n", "● · ●", "bbb", "??\n??"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		rows, _ := readRows(strings.Split(text, "\n"))
		got := readPictureFile("owl.txt", text)
		if back, err := Parse(Format(got.Recipe)); got.Faults == nil && (back != got.Recipe || back.Picture != rows || err != nil) {
			t.Errorf("%q is read as %v, and from a lock as %v with error %v", rows, got.Recipe, back, err)
		}
	})
}
