package project

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pearlbook/book"
	"pearlbook/book/spec"
)

const smallSpec = "title: T\nintro: none\nhints: yes\nsections: [{difficulty: easy, size: 7, count: 3}]\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func write(path, text string) {
	must(0, errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)))
}

func read(path string) string { return string(must(os.ReadFile(path))) }

// inFolder moves the test into a new folder that holds a spec, whose editions go to out.
func inFolder(t *testing.T, text string) *Project {
	t.Chdir(t.TempDir())
	write("book.yaml", text)
	return Open("book.yaml", "out")
}

func build(t *testing.T, p *Project) (*book.Book, Saved) {
	made := must(p.Make(t.Context(), must(p.Load()), func(int, int) {}))
	return made.Book, made.Saved
}

func editor(p *Project) book.Editor { return must(p.Editor(must(p.Load()), nil)) }

func TestAnEditionStaysInTheFolderThoughTheStemIsDots(t *testing.T) {
	for editions, want := range map[string]string{"": "...pdf", "editions: {home: {}}": "..-home.pdf"} {
		p := inFolder(t, "")
		p.Path = "...yaml"
		write(p.Path, smallSpec+editions)
		build(t, p)
		if _, err := os.Stat(filepath.Join("out", want)); err != nil {
			t.Error(err)
		}
	}
}

func TestARecordCanBeLostOrDamaged(t *testing.T) {
	p := inFolder(t, smallSpec)
	build(t, p)
	path := filepath.Join("out", p.folder().recordName)
	good := read(path)
	for _, text := range []string{"", "null", "[]", `{"files":null}`, `{"files":{"book.pdf":7}}`, good[:len(good)/2], "\xff\x00"} {
		if write(path, text); text == "" {
			must(0, os.Remove(path))
		}
		if _, saved := build(t, p); saved.Kept != nil || saved.Removed != nil || read(path) != good {
			t.Errorf("after the record %q, a build gives %+v", text, saved)
		}
	}
}

func TestAForgedRecordRemovesNothingElse(t *testing.T) {
	p := inFolder(t, smallSpec)
	victims := []string{"victim.txt", "beside/victim.txt", "out/thesis.txt"}
	for _, path := range victims {
		write(path, "mine")
	}
	write("out/book-web/1.html", "mine")
	_ = os.Symlink(filepath.Join("..", "beside"), filepath.Join("out", "book-link")) // Windows may have no links
	r := p.folder()
	for _, name := range []string{"../victim.txt", "book-web/../../victim.txt", must(filepath.Abs("victim.txt")),
		"book-link/victim.txt", "thesis.txt", "book-web/../thesis.txt", "book-web/1.html"} {
		r.Files[name] = written{Edition: "web", SHA256: checksum([]byte("mine"))}
	}
	path := filepath.Join("out", r.recordName)
	write(path, string(must(json.Marshal(r.record))))
	if _, saved := build(t, p); !reflect.DeepEqual(saved.Removed, []string{filepath.Join("out", "book-web", "1.html")}) {
		t.Errorf("it removed %q", saved.Removed)
	}
	must(0, os.Remove(path))
	_ = os.Symlink(filepath.Join("..", "victim.txt"), path)
	build(t, p)
	for _, path := range victims {
		if read(path) != "mine" {
			t.Errorf("%s has changed", path)
		}
	}
}

func TestAnEditOfALockThatHasChangedIsRefused(t *testing.T) {
	p := inFolder(t, smallSpec)
	b, _ := build(t, p)
	seen, late := b.Lock.Version(), must(editor(p).Move(1, 3))
	first := must(editor(p).Title(1, "First"))
	must(0, p.Apply(t.Context(), first, seen))
	_, errUndo := p.Undo(t.Context(), b.Spec, seen)
	for _, err := range []error{p.Apply(t.Context(), late, ""), p.Apply(t.Context(), must(editor(p).Move(1, 3)), seen), errUndo} {
		if !errors.Is(err, book.ErrLockChanged) {
			t.Errorf("got %v", err)
		}
	}
	if p.LastEdit() != "the title of puzzle 1" || read("book.lock") != string(first.Lock.Data) {
		t.Errorf("the last edit is %q", p.LastEdit())
	}
	must(p.Undo(t.Context(), b.Spec, first.Lock.Version()))
}

func TestUndoGoesBackToItsDepth(t *testing.T) {
	p := inFolder(t, smallSpec)
	b, _ := build(t, p)
	for i := range UndoDepth + 2 {
		must(0, p.Apply(t.Context(), must(editor(p).Title(1, fmt.Sprint("Name ", i))), ""))
	}
	for range UndoDepth {
		must(p.Undo(t.Context(), b.Spec, ""))
	}
	if _, err := p.Undo(t.Context(), b.Spec, ""); err == nil || !strings.Contains(read("book.lock"), `title="Name 1"`) {
		t.Errorf("got %v, and the lock\n%s", err, read("book.lock"))
	}
}

func TestTheCacheChangesNoResult(t *testing.T) {
	p := inFolder(t, smallSpec+"editions: {web: {}}")
	build(t, p)
	must(0, p.Apply(t.Context(), must(editor(p).Move(1, 3)), ""))
	write("book.yaml", strings.Replace(smallSpec, "hints: yes", "hints: 3", 1)+"editions: {web: {}}")
	warm, _ := build(t, p)
	cold, _ := build(t, &Project{Path: p.Path, Out: "cold"})
	if !reflect.DeepEqual(warm.Entries, cold.Entries) || !reflect.DeepEqual(warm.Ornaments, cold.Ornaments) {
		t.Error("the books differ")
	}
}

// The lock is one that the last release made, for twins called Monday and Tuesday. It holds no titles.
func TestTwinsOfAnOldLockFollowTheirTitles(t *testing.T) {
	old := read(filepath.Join("testdata", "twins-v2.lock"))
	week := func(days ...string) string {
		text := "title: Week\nintro: none\nsections:\n"
		for _, day := range days {
			text += "  - {title: " + day + ", difficulty: easy, size: 6, count: 1}\n"
		}
		return text
	}
	p := inFolder(t, week("Tuesday"))
	write("book.lock", old)
	try := func(s *spec.Spec) error {
		_, err := p.Build(t.Context(), s, nil)
		return err
	}
	if err := try(must(p.Load())); err == nil || !strings.Contains(err.Error(), "cannot tell which section") {
		t.Errorf("with nothing to go by, got %v", err)
	}
	write("book.yaml", week("Monday", "Tuesday"))
	both, _ := build(t, p)
	if read("book.lock") != old {
		t.Error("the lock was rewritten")
	}
	write("book.yaml", week("Tuesday", "Monday")+"frozen: yes")
	if err := try(must(p.Load())); err == nil || !strings.Contains(err.Error(), "puzzle 1 would become 2") {
		t.Errorf("a frozen swap gives %v", err)
	}
	write("book.yaml", week("Tuesday"))
	if b, _ := build(t, p); !reflect.DeepEqual(b.Entries[0].Puzzle, both.Entries[1].Puzzle) {
		t.Error("Tuesday has Monday's puzzle")
	}
}

func TestAFrozenBookSeesASwapOfTwinsThatWereRetitled(t *testing.T) {
	week := func(first, second string) string {
		return fmt.Sprintf("title: Week\nintro: none\nsections: [{title: %s, %s}, {title: %s, %[2]s}]\n", first, "difficulty: easy, count: 1", second)
	}
	p := inFolder(t, week("Monday", "Tuesday"))
	build(t, p)
	write("book.yaml", week("Mon", "Tue")+"frozen: yes")
	build(t, p)
	write("book.yaml", week("Tue", "Mon")+"frozen: yes")
	if _, err := p.Build(t.Context(), must(p.Load()), nil); err == nil || !strings.Contains(err.Error(), "puzzle 1 would become 2") {
		t.Errorf("got %v", err)
	}
}
