package spec

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pearlbook/book/source"
	"pearlbook/engine/diag"
)

// aliasBomb has nine anchors, each of nine aliases of the one before, set in a pattern.
func aliasBomb(pattern string) string {
	text := smallestSpec + "x-0: &a0 {size: 8}\n"
	for i := 1; i <= 9; i++ {
		text += fmt.Sprintf("x-%d: &a%d "+pattern+"\n", i, i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	return text
}

// hugePNG returns a small file whose header claims 60,000 pixels a side.
func hugePNG(t *testing.T) string {
	const chunkStart, sizeStart, chunkEnd = 12, 16, 29
	file := []byte(tinyPNG(t))
	binary.BigEndian.PutUint64(file[sizeStart:], 60000<<32|60000)
	binary.BigEndian.PutUint32(file[chunkEnd:], crc32.ChecksumIEEE(file[chunkStart:chunkEnd]))
	return string(file)
}

// detectsRaces reports whether this is go test -race, under which pools drop memory on purpose.
func detectsRaces() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

func TestExcessIsRefusedInLittleMemory(t *testing.T) {
	const mostAllocated = 64 * source.Megabyte
	for name, c := range map[string]struct{ s, want string }{
		"large spec":         {smallestSpec + strings.Repeat("#", source.Megabyte), "the limit for a spec is 1 MB"},
		"alias bomb":         {aliasBomb("[%s]"), "the limit of 4 MB"},
		"merge bomb":         {aliasBomb("{<<: [%s]}"), "the limit of 4 MB"},
		"text bomb":          {"x-a: &a " + strings.Repeat("a", 100_000) + "\nseries: [" + strings.Repeat("*a,", 1000) + "]", "the limit of 4 MB"},
		"merge cycle":        {"title: T\nsections: [&a {<<: *a}]", "inside its own anchor"},
		"deep brackets":      {"title: " + strings.Repeat("[", 900_000), "nested more than"},
		"deep lists":         {strings.Repeat("- ", 5000) + "a", "nested more than"},
		"many sections":      {"title: T\nsections: [" + strings.Repeat("{},", maxPuzzles+1) + "]", "the limit is 20000"},
		"many mistakes":      {"title: T\nsections: [" + strings.Repeat("{a: b},", 5000) + "]", "more to mend"},
		"many syntax errors": {strings.Repeat("a: b: c\n", 5000), "needs quotes"},
		"many puzzles":       {"title: T\nsections: [{difficulty: easy, count: 20001}]", "past the limit of 20000"},
		"large board":        {"title: T\nsections: [{difficulty: easy, count: 1, size: 999999999}]", "from 5 to 40"},
		"late error":         {"title: T\nsections:\n" + strings.Repeat("- {difficulty: easy, count: 1, title: “a”}\n", 200) + "hints: maybe", "maybe"},
		"long import":        {"title: T\nsections: [{import: many.txt}]", "more than 20000 puzzles"},
		"wide aliases":       {"title: T\nsections: [&a {a: b}," + strings.Repeat("*a,", 5000) + "] #" + strings.Repeat("c", 500_000), "unknown key"},
		"huge image":         {smallestSpec + "editions: {kdp: {cover: {image: huge.png}}}", "60000 by 60000 pixels"},
	} {
		files := specFiles{"spec.yaml": c.s, "huge.png": hugePNG(t)}
		if strings.Contains(c.s, "many.txt") {
			files["many.txt"] = strings.Repeat("w.\n.b\n\n", 500_000)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := files.try(t)
		runtime.ReadMemStats(&after)
		if err == nil || !strings.Contains(err.Error(), c.want) || len(err.Error()) > 100_000 {
			t.Errorf("%s: got %.500v, want a short report with %q", name, err, c.want)
		}
		if allocated := after.TotalAlloc - before.TotalAlloc; allocated > mostAllocated && !detectsRaces() {
			t.Errorf("%s: allocated %d MB", name, allocated/source.Megabyte)
		}
	}
}

func TestHugeAndEndlessFilesAreNotRead(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge")
	if err := errors.Join(os.WriteFile(huge, nil, 0o666), os.Truncate(huge, 65*source.Megabyte)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{huge: "is too large", os.DevNull: "is not an ordinary file", t.TempDir(): "is a folder"} {
		if _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s as the spec: got %v, want %q", path, err, want)
		}
		for _, keys := range []string{
			"intro: '%s'", "layout: '%s'", "labels: '%s'", "fonts: {bold: '%s'}",
			"sections: [{import: '%s'}]", "editions: {kdp: {cover: {image: '%s'}}}",
		} {
			if _, err := (specFiles{"spec.yaml": fmt.Sprintf(keys, path)}).try(t); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf(keys+": got %v, want %q", path, err, want)
			}
		}
	}
}

// FuzzSpec checks that any bytes give a usable spec, or problems with a true place and a remedy.
func FuzzSpec(f *testing.F) {
	archive, err := txtar.ParseFile(mistakesFile)
	if err != nil {
		f.Fatal(err)
	}
	for _, file := range archive.Files {
		if strings.HasSuffix(file.Name, ".yaml") {
			f.Add(file.Data)
		}
	}
	f.Add(Starter("starter"))
	f.Add([]byte(translatedSpec))
	f.Add([]byte(smallestSpec + "design: {colors: {ink: navy}, text: {body: {size: 1em}}, divider: {slots: ['{title}', {space: 2em}]}}"))
	f.Add([]byte(cleanSpec))
	path := filepath.Join(f.TempDir(), "spec.yaml")
	f.Fuzz(func(t *testing.T, data []byte) {
		s, err := Parse(path, data)
		problems, isProblems := errors.AsType[diag.Problems](err)
		switch {
		case err == nil:
			checkUsable(t, s)
			problems = s.Warnings()
		case !isProblems || len(problems) == 0:
			t.Fatalf("got the error %#v", err)
		}
		for _, p := range problems {
			if p.Message == "" || p.Hint == "" || p.Place.Column > len(data)+1 || strings.ContainsAny(p.Error(), "\x00\x1b") {
				t.Errorf("a poor report: %#v", p)
			}
		}
	})
}

func checkUsable(t *testing.T, s *Spec) {
	if s.Title == "" || len(s.Sections) == 0 || len(s.Editions) == 0 {
		t.Errorf("an incomplete spec: %+v", s)
	}
	for _, section := range s.Sections {
		recipe := section.RecipeAt(0)
		if complete, _ := recipe.Complete(); section.Count < 1 || !section.Imported() && (complete != recipe || complete.Size.Cols == 0) {
			t.Errorf("an incomplete section: %+v", section)
		}
	}
	for _, edition := range s.Editions {
		if edition.Target == "" || edition.Layout.Width <= 0 || strings.ContainsAny(edition.Name, `/\:`) {
			t.Errorf("an unusable edition: %+v", edition)
		}
	}
}
