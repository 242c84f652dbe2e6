//go:build linux

// Command bench times pearlbook beside Simon Tatham's Pearl, and prints the table of
// docs/performance.md. It exits 1 if a target is missed. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

var (
	pearlbook = flag.String("pearlbook", "./pearlbook", "the program to time")
	pearl     = flag.String("pearl", "/usr/games/sgt-pearl", "Pearl, from Debian's sgt-puzzles")
	corpus    = flag.String("corpus", filepath.Join("..", "shared", "corpus"), "a folder of published puzzles, as *.jsonl")

	yardstick float64 // in seconds
	scratch   string  // the folder of the book that is being timed
	missed    int
)

func main() {
	log.SetFlags(0)
	flag.Parse()
	if _, err := os.Stat(*pearl); err != nil {
		log.Fatalf("%v\nInstall Debian's sgt-puzzles, or give -pearl.", err)
	}
	scratch = must(os.MkdirTemp("", "pearlbook-bench"))
	yardstick = must(run(*pearl, "--generate", "50", "10x10dt#1")).cpu
	fmt.Printf("One yardstick is %.2f s of CPU time.\n\n", yardstick)
	generating()
	themes()
	fmt.Println("\n| Measure | Found | Target |\n|---|---|---|")
	for _, measure := range []func(){large, pictures, published, hopeless, jobs, rebuilds, editing, longBooks, photograph} {
		measure()
	}
	check(os.RemoveAll(scratch))
	if missed > 0 {
		log.Fatalf("%d targets were missed.", missed)
	}
}

// usage is what a whole process took.
type usage struct{ cpu, wall, megabytes float64 }

func run(program string, args ...string) (usage, error) {
	var messages strings.Builder
	command := exec.Command(program, args...)
	command.Stderr = &messages
	start := time.Now()
	check(command.Start())
	err := command.Wait()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", command, err, &messages)
	}
	state := command.ProcessState
	return usage{
		cpu:       (state.UserTime() + state.SystemTime()).Seconds(),
		wall:      time.Since(start).Seconds(),
		megabytes: float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6,
	}, err
}

// generate returns the CPU time, in yardsticks, of making so many different puzzles.
func generate(count int, difficulty string, flags ...string) float64 {
	args := []string{"generate", "--seed", "bench", "--format", "jsonl", "--count", fmt.Sprint(count), "--difficulty", difficulty}
	return must(run(*pearlbook, append(args, flags...)...)).cpu / yardstick
}

// newBook leaves a spec alone in the scratch folder, so that no lock spares it any work, and returns its path.
func newBook(spec string) string {
	path := filepath.Join(scratch, "book.yaml")
	check(os.RemoveAll(scratch))
	check(os.Mkdir(scratch, 0o700))
	check(os.WriteFile(path, []byte(spec), 0o600))
	return path
}

func build(path string, flags ...string) usage {
	return must(run(*pearlbook, append([]string{"build", path, "--out", scratch}, flags...)...))
}

// runs is how often short work is timed. The best counts, since anything else on the machine only slows it down.
const runs = 5

// bestWait returns the least wall time of some work, in yardsticks.
func bestWait(work func(run int)) float64 {
	best := math.Inf(1)
	for i := range runs {
		start := time.Now()
		work(i)
		best = min(best, time.Since(start).Seconds()/yardstick)
	}
	return best
}

// report prints a row of a table, and marks it if its target is not met.
func report(met bool, format string, values ...any) {
	if fmt.Printf(format, values...); !met {
		fmt.Print(" MISSED")
		missed++
	}
	fmt.Println()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}
