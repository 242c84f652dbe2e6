package book

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pearlbook/book/internal/batch"
	"pearlbook/book/internal/lock"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// release returns the options of a program whose generator is like no other release's.
func release(number int) Options {
	generate := func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		return engine.Generate(ctx, recipe, fmt.Sprint(seed, number))
	}
	return Options{Jobs: 1, generate: generate}
}

func write(path string, data []byte) {
	if data != nil {
		must(0, os.WriteFile(path, data, 0o666))
	}
}

func board(r engine.Record) string { return strings.Join(r.Puzzle.Rows(), "\n") }

// The choices are few, so that sections are often twins and edits often collide.
var (
	someSeeds   = []string{"", "", "seed: x", "seed: y"}
	someIDs     = []string{"", "", "", "frost", "Frost", "thaw"}
	someTitles  = []string{"", "Monday", "Tuesday", "Wednesday"}
	someOrders  = []string{"", "", "order: rising,", "order: shuffled,"}
	someRecipes = []string{"difficulty: easy, size: 7", "difficulty: easy, size: 7", "difficulty: easy, size: 7x8",
		"difficulty: easy, mix: [{size: 7}, {size: 8}]", "difficulty: easy, mix: [{size: 8}, {size: 7}, {size: 8}]"}
)

type sectionText struct {
	id, title, recipe, order string
	count                    int
}

// bookText is all that a user types: the spec and a file of guests' puzzles.
type bookText struct {
	title, seed string
	sections    []sectionText
	guests      []string
	guestsAt    int
}

func (b bookText) spec() string {
	var lines []string
	for _, s := range b.sections {
		line := fmt.Sprintf("  - {id: '%s', title: '%s', %s %s, count: %d}", s.id, s.title, s.order, s.recipe, s.count)
		lines = append(lines, strings.NewReplacer("id: '',", "", "title: '',", "").Replace(line))
	}
	if len(b.guests) > 0 {
		lines = slices.Insert(lines, b.guestsAt%(len(lines)+1), "  - {import: guests.txt}")
	}
	return fmt.Sprintf("title: %s\n%s\nsections:\n%s\n", b.title, b.seed, strings.Join(lines, "\n"))
}

func pick[T any](random *rand.Rand, choices []T) T { return choices[random.IntN(len(choices))] }

func (b bookText) edited(random *rand.Rand, guests []string) bookText {
	b.sections = slices.Clone(b.sections)
	i, j := random.IntN(len(b.sections)), random.IntN(len(b.sections))
	s := &b.sections[i]
	pick(random, []func(){
		func() { b.title += "s" },
		func() { b.seed = pick(random, someSeeds) },
		func() { s.count = 1 + random.IntN(6) },
		func() { s.count = 1 + random.IntN(6) },
		func() { s.recipe = pick(random, someRecipes) },
		func() { s.title = pick(random, someTitles) },
		func() { s.order = pick(random, someOrders) },
		func() {
			if id := pick(random, someIDs); id == "" || !slices.ContainsFunc(b.sections, func(s sectionText) bool { return s.id == id }) {
				s.id = id
			}
		},
		func() { b.sections[i], b.sections[j] = b.sections[j], b.sections[i] },
		func() {
			b.sections = slices.Insert(b.sections, i, sectionText{title: pick(random, someTitles), recipe: pick(random, someRecipes), count: 2})
		},
		func() { b.sections = slices.Delete(b.sections, i, i+min(1, len(b.sections)-1)) },
		func() { b.guests, b.guestsAt = guests[random.IntN(len(guests)):][1:], random.IntN(4) },
	})()
	return b
}

// A visit is a book that was built, with the puzzles that it must have whenever it is built again.
type visit struct {
	text   bookText
	boards []string
}

// edit is a change to the lock, with all that was known before it.
type edit struct {
	Change
	visits []visit
	names  map[string]string
}

// user edits, builds, changes the lock and undoes at random, each time with another release.
type user struct {
	*testing.T
	random *rand.Rand
	folder string
	visits []visit
	diary  string
	names  map[string]string // the titles that puzzles must have, by board
	edits  []edit            // those that can be undone
}

func (u *user) load(text bookText) *spec.Spec {
	u.diary += fmt.Sprintf("%s(%d guests)\n\n", text.spec(), len(text.guests))
	write(filepath.Join(u.folder, "guests.txt"), []byte(strings.Join(text.guests, "\n\n")))
	return must(spec.Parse(filepath.Join(u.folder, "book.yaml"), []byte(text.spec())))
}

// build checks that the book repeats nothing, is what it was at every earlier visit, and is at rest.
func (u *user) build(text bookText) []Entry {
	s := u.load(text)
	d := must(fill(u.Context(), s, release(u.random.Int())))
	entries := slice.Map(d.items, item.entry)
	write(d.file.Path, d.file.Data)
	now, loops := visit{text: text}, map[engine.Fingerprint]bool{}
	for _, e := range entries {
		now.boards, loops[batch.LoopOf(e.Record)] = append(now.boards, board(e.Record)), true
		if want := u.names[board(e.Record)]; e.Source.Title != want {
			u.Fatalf("puzzle %d is called %q, and not %q, after\n%s", e.Number, e.Source.Title, want, u.diary)
		}
	}
	if file := d.file; len(loops) != len(now.boards) || file.Kept+file.Made+file.Imported+file.Restored != len(loops) {
		u.Fatalf("%d puzzles have %d loops, and the lock counts %+v, after\n%s", len(now.boards), len(loops), file, u.diary)
	}
	for _, before := range u.visits {
		if before.text.spec() == text.spec() && slices.Equal(before.text.guests, text.guests) && !slices.Equal(before.boards, now.boards) {
			u.Fatalf("the last book is not what it was before, after\n%s", u.diary)
		}
	}
	if d := must(newDraft(s, release(0))); d.changed {
		u.Fatalf("a second build would change the lock, after\n%s", u.diary)
	}
	u.visits = append(u.visits, now)
	return entries
}

// change makes one of the editor's changes to a puzzle.
func (u *user) change(text bookText, entries []Entry) {
	target, editor := pick(u.random, entries), Editor{u.load(text), release(u.random.Int())}
	done := edit{names: maps.Clone(u.names)}
	for _, v := range u.visits {
		done.visits = append(done.visits, visit{v.text, slices.Clone(v.boards)})
	}
	kind, first := u.random.IntN(6), 1+slices.IndexFunc(entries, func(e Entry) bool { return e.Section == target.Section })
	if editor.Spec.Sections[target.Section].Imported() {
		kind = 0
	}
	switch kind {
	case 0:
		u.names[board(target.Record)] = fmt.Sprint("Name ", len(u.diary))
		done.Change = must(editor.Title(target.Number, u.names[board(target.Record)]))
	case 1:
		done.Change = must(editor.Replace(u.Context(), target.Number))
	case 2:
		done.Change = must(editor.Pick(u.Context(), target.Number, 2))
	case 3:
		guest := must(engine.Generate(u.Context(), engine.Recipe{Difficulty: engine.Easy}, fmt.Sprint(u.random.Int())))
		done.Change = must(editor.Put(u.Context(), target.Number, engine.Record{Puzzle: guest.Puzzle}, diag.Place{}))
	case 4:
		to := first + u.random.IntN(editor.Spec.Sections[target.Section].Count)
		done.Change = must(editor.Move(target.Number, to))
		want := slices.Delete(slices.Clone(u.visits[len(u.visits)-1].boards), target.Number-1, target.Number)
		u.visits = []visit{{text, slices.Insert(want, to-1, board(target.Record))}}
	case 5:
		done.Change, u.visits = must(editor.Tidy()), nil
		if write(done.Lock.Path, done.Lock.Data); must(editor.Tidy()).Lock.Data != nil {
			u.Fatalf("a second tidy would change the lock, after\n%s", u.diary)
		}
		for _, forgotten := range done.Guests {
			delete(u.names, board(forgotten))
		}
	}
	// A new puzzle is expected wherever the old one stood, in every earlier book too.
	for _, before := range u.visits {
		if i := slices.Index(before.boards, board(target.Record)); i >= 0 && 1 <= kind && kind <= 3 {
			before.boards[i] = board(done.Entries[0].Record)
		}
	}
	if u.diary += done.What + "\n"; done.Lock.Data != nil {
		write(done.Lock.Path, done.Lock.Data)
		u.edits = append(u.edits, done)
	}
}

// undo expects every puzzle but the edit's own to stay in the lock, and the book from before the edit to come back.
func (u *user) undo(text bookText) {
	if len(u.edits) == 0 {
		return
	}
	last := u.edits[len(u.edits)-1]
	u.diary += "undo " + last.What + "\n"
	now := must(os.ReadFile(last.Lock.Path))
	undone, err := Editor{u.load(text), release(0)}.Undo(last.What, last.Lock.Found, last.Lock.Data)
	if err != nil {
		if bytes.Equal(now, last.Lock.Data) || !strings.Contains(err.Error(), "has changed since") {
			u.Fatalf("%v, after\n%s", err, u.diary)
		}
		return
	}
	is, was, put := boardsIn(undone.Lock.Data), boardsIn(last.Lock.Found), boardsIn(last.Lock.Data)
	for b := range boardsIn(now) {
		if !is[b] && (was[b] || !put[b]) {
			u.Fatalf("a puzzle is lost after\n%s", u.diary)
		}
	}
	write(undone.Lock.Path, undone.Lock.Data)
	u.edits, u.visits, u.names = u.edits[:len(u.edits)-1], last.visits, last.names
	if !bytes.Equal(now, last.Lock.Data) { // builds since may have given earlier lists of sections other puzzles
		u.visits = u.visits[len(u.visits)-1:]
		if strings.Contains(last.What, "tidying") {
			u.visits = nil
		}
	}
}

func boardsIn(data []byte) map[string]bool {
	locked, problem := lock.Parse("", data)
	if problem != nil {
		panic(problem)
	}
	boards := map[string]bool{}
	for _, section := range locked.Sections {
		for _, p := range section.All() {
			boards[board(p.Record)] = true
		}
	}
	return boards
}

func TestAnyEditsCanBeUndone(t *testing.T) {
	users, steps := 25, 30
	if testing.Short() {
		users = 3
	}
	var guests []string
	for i := range 4 {
		guests = append(guests, board(must(engine.Generate(t.Context(), engine.Recipe{Difficulty: engine.Easy}, fmt.Sprint(i)))))
	}
	for seed := range uint64(users) {
		u := user{T: t, random: rand.New(rand.NewPCG(seed, 0)), folder: t.TempDir(), names: map[string]string{}}
		twin := func() sectionText {
			return sectionText{title: pick(u.random, someTitles), recipe: someRecipes[0], count: 3}
		}
		text := bookText{title: "Pearl", seed: pick(u.random, someSeeds), sections: []sectionText{twin(), twin()}}
		for range steps {
			entries := u.build(text)
			switch u.random.IntN(14) {
			case 0, 5, 6:
				u.change(text, entries)
			case 7, 8:
				u.undo(text)
			case 1, 2:
				text = pick(u.random, u.visits).text
			case 3, 4:
				text = text.edited(u.random, guests).edited(u.random, guests)
			default:
				text = text.edited(u.random, guests)
			}
		}
		for _, i := range u.random.Perm(len(u.visits))[:len(u.visits)/2] {
			u.build(u.visits[i].text)
		}
	}
}

func TestAnUndoAmongOtherEditsRestoresItsSection(t *testing.T) {
	u := user{T: t, random: rand.New(rand.NewPCG(0, 0)), folder: t.TempDir()}
	frost, other := sectionText{id: "frost", recipe: someRecipes[0], count: 3}, sectionText{recipe: someRecipes[2], count: 2}
	u.build(bookText{title: "A", sections: []sectionText{frost}})
	u.build(bookText{title: "A", sections: []sectionText{other}})
	u.build(bookText{title: "B", sections: []sectionText{frost, other}})
	if got, want := u.visits[2].boards, slices.Concat(u.visits[0].boards, u.visits[1].boards); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALateVolumeOfOneSeedCostsWhatTheFirstDid(t *testing.T) {
	folder, options := t.TempDir(), release(0)
	var attempts atomic.Int32
	options.generate = func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		attempts.Add(1)
		return engine.Generate(ctx, recipe, seed)
	}
	const volumes = 40
	loops := map[engine.Fingerprint]bool{}
	for volume := range volumes {
		text := "title: Monthly\nseed: monthly\nseries: ['*.lock']\nsections: [{difficulty: easy, size: 10, count: 1}]"
		d := must(fill(t.Context(), must(spec.Parse(filepath.Join(folder, fmt.Sprint(volume, ".yaml")), []byte(text))), options))
		write(d.file.Path, d.file.Data)
		loops[batch.LoopOf(d.items[0].locked.Record)] = true
	}
	if len(loops) != volumes || attempts.Load() != volumes {
		t.Errorf("%d volumes have %d loops, from %d attempts", volumes, len(loops), attempts.Load())
	}
}
