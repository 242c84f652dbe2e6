package batch

import (
	"context"
	"crypto/sha256"
	"errors"
	"hash/crc32"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pearlbook/engine"
)

// rectangle returns a loop on a 12x12 board, in its top left corner.
func rectangle(cols, rows int) engine.Loop {
	row := func(left, middle, right string) string {
		return left + strings.Repeat(middle, cols-2) + right + strings.Repeat("0", 12-cols)
	}
	lines := slices.Concat([]string{row("6", "a", "c")}, slices.Repeat([]string{row("5", "0", "5")}, rows-2),
		[]string{row("3", "a", "9")}, slices.Repeat([]string{row("0", "0", "0")}, 12-rows))
	loop, err := engine.NewLoop(lines...)
	if err != nil {
		panic(err)
	}
	return loop
}

// distinctRectangles is how many loops scarce can give, not counting mirror images.
const distinctRectangles = 21

// scarce stands in for a generator whose size is nearly used up, and whose time varies.
func scarce(_ context.Context, _ engine.Recipe, seed string) (engine.Record, error) {
	n := int(crc32.ChecksumIEEE([]byte(seed)) >> 8)
	for range n % 5 {
		runtime.Gosched()
	}
	return engine.Record{Loops: []engine.Loop{rectangle(2+n%6, 2+n/6%6)}, Source: engine.Source{Title: seed}}, nil
}

func order(seed string, difficulty engine.Difficulty, side, count int) Order {
	recipe, err := engine.Recipe{Difficulty: difficulty, Size: engine.Size{Cols: side, Rows: side}}.Complete()
	if err != nil {
		panic(err)
	}
	return OrderOf(recipe, seed, count)
}

func generator(jobs int, generate func(context.Context, engine.Recipe, string) (engine.Record, error), used ...engine.Loop) Generator {
	return Generator{Jobs: jobs, Generate: generate, Used: func(loop engine.Fingerprint) bool {
		return slices.ContainsFunc(used, func(other engine.Loop) bool { return other.Fingerprint() == loop })
	}}
}

// winners returns the seeds that won their slots, having checked that no loop came twice.
func winners(t *testing.T, generator Generator, orders ...Order) (seeds []string, err error) {
	t.Helper()
	seen := map[engine.Fingerprint]bool{}
	err = generator.Fill(t.Context(), orders, func(_, _ int, r engine.Record) error {
		if seen[r.Loops[0].Fingerprint()] {
			t.Errorf("made twice: %v", r.Loops[0].Rows())
		}
		seen[r.Loops[0].Fingerprint()], seeds = true, append(seeds, r.Source.Title)
		return nil
	})
	return seeds, err
}

func TestAnyNumberOfJobsMakesTheSame(t *testing.T) {
	orders := []Order{order("a", engine.Easy, 12, 9), order("b", engine.Medium, 12, 9)}
	want, err := winners(t, generator(1, scarce), orders...)
	if err != nil || len(want) != 18 || !slices.ContainsFunc(want, func(seed string) bool { return !strings.HasSuffix(seed, "attempt 0") }) {
		t.Fatalf("want 18 puzzles, some after a repeat; got %q, %v", want, err)
	}
	for jobs := 2; jobs < 30; jobs++ {
		if got, err := winners(t, generator(jobs, scarce), orders...); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%d jobs made %q, %v; one job made %q", jobs, got, err, want)
		}
	}
}

func TestRunningOutSaysHowFarItGot(t *testing.T) {
	for _, jobs := range []int{1, 8} {
		_, err := winners(t, generator(jobs, scarce, rectangle(3, 2)), order("a", engine.Easy, 12, 5), order("b", engine.Easy, 12, 25))
		short, ok := errors.AsType[*ShortError](err)
		if !ok || short.Order != 1 || short.Got != distinctRectangles-1-5 || short.Wanted != 25 || !short.Repeats {
			t.Errorf("%d jobs: got %#v", jobs, err)
		}
	}
}

func TestAnOrderThatIsFarTooLongStopsBeforeTheLastLoops(t *testing.T) {
	const loops = 66 // the rectangles with sides from 2 to 12
	calls := 0
	anyRectangle := func(_ context.Context, _ engine.Recipe, seed string) (engine.Record, error) {
		calls++
		sum := sha256.Sum256([]byte(seed))
		return engine.Record{Loops: []engine.Loop{rectangle(2+int(sum[0])%11, 2+int(sum[1])%11)}}, nil
	}
	_, err := winners(t, generator(1, anyRectangle), order("a", engine.Expert, 12, 1000))
	short, ok := errors.AsType[*ShortError](err)
	if !ok || !short.Repeats || calls > 3*loops {
		t.Fatalf("got %v after %d attempts", err, calls)
	}
	for _, count := range []int{short.Got, loops * 3 / 4} {
		if _, err := winners(t, generator(1, anyRectangle), order("a", engine.Expert, 12, count)); err != nil {
			t.Errorf("%d puzzles are there to be had, but: %v", count, err)
		}
	}
}

func TestAHopelessRecipeCostsThreeAttemptsWithAnyJobs(t *testing.T) {
	var calls atomic.Int32
	never := func(context.Context, engine.Recipe, string) (engine.Record, error) {
		calls.Add(1)
		runtime.Gosched()
		return engine.Record{}, engine.ErrExhausted
	}
	if _, err := winners(t, generator(16, never), order("a", engine.Hard, 12, 100)); !errors.As(err, new(*ShortError)) || calls.Load() != 3 {
		t.Errorf("got %v after %d attempts", err, calls.Load())
	}
}

func TestAHopelessOrderFailsBeforeTheLongWork(t *testing.T) {
	calls := map[engine.Difficulty]int{}
	noEasyOnes := func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		if calls[recipe.Difficulty]++; recipe.Difficulty == engine.Easy {
			return engine.Record{}, engine.ErrExhausted
		}
		return scarce(ctx, recipe, seed)
	}
	_, err := winners(t, generator(1, noEasyOnes), order("a", engine.Expert, 25, 1000), order("b", engine.Easy, 12, 500))
	if short, ok := errors.AsType[*ShortError](err); !ok || short.Order != 1 || short.Got != 0 || short.Repeats || calls[engine.Expert] != 1 || calls[engine.Easy] != 3 {
		t.Errorf("got %#v after the attempts %v", err, calls)
	}
}

func TestAProvenOrderOutlastsBadLuck(t *testing.T) {
	misses := 0
	unlucky := func(ctx context.Context, recipe engine.Recipe, seed string) (engine.Record, error) {
		if strings.Contains(seed, "slot 8 ") && misses < 6 {
			misses++
			return engine.Record{}, engine.ErrExhausted
		}
		return scarce(ctx, recipe, seed)
	}
	if seeds, err := winners(t, generator(1, unlucky), order("a", engine.Easy, 12, 10)); err != nil || len(seeds) != 10 || misses != 6 {
		t.Errorf("got %d puzzles and %v, after %d misses", len(seeds), err, misses)
	}
}

func TestScheduleTriesEachOrderAndEndsOnTheCheapest(t *testing.T) {
	raised := order("", engine.Hard, 12, 8)
	raised.Slots = raised.Slots[6:]
	var got [][2]int
	for _, task := range schedule(tasksOf(order("", engine.Easy, 8, 2), raised, order("", engine.Expert, 12, 1), order("", engine.Easy, 6, 2))) {
		got = append(got, [2]int{task.order, task.slot})
	}
	if want := [][2]int{{3, 0}, {2, 0}, {1, 6}, {0, 0}, {3, 1}, {1, 7}, {0, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestRepeatsOfOtherVolumesDoNotCutAnOrderShort(t *testing.T) {
	var fresh []engine.Loop
	for cols := 3; cols <= 12; cols++ {
		for rows := 3; rows <= cols; rows++ {
			fresh = append(fresh, rectangle(cols, rows))
		}
	}
	attempts, count := 0, len(fresh)
	mostlyUsed := func(context.Context, engine.Recipe, string) (engine.Record, error) {
		if attempts++; attempts%8 != 0 {
			return engine.Record{Loops: []engine.Loop{rectangle(2, 2)}}, nil
		}
		next := fresh[0]
		fresh = fresh[1:]
		return engine.Record{Loops: []engine.Loop{next}}, nil
	}
	if seeds, err := winners(t, generator(1, mostlyUsed, rectangle(2, 2)), order("a", engine.Expert, 12, count)); err != nil || len(seeds) != count {
		t.Errorf("got %d puzzles and %v", len(seeds), err)
	}
}
