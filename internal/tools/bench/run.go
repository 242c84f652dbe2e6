//go:build linux

package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"pearlbook/book"
)

type bench struct {
	pearlbook, pearl, corpus string
	yardstick                float64 // in seconds
	missed                   int
}

// usage is what a whole process took.
type usage struct{ cpu, wall, megabytes float64 }

func (b *bench) run(program string, args ...string) usage {
	var messages strings.Builder
	command := exec.Command(program, args...)
	command.Stderr = &messages
	start := time.Now()
	if err := command.Run(); err != nil {
		log.Fatalf("%s: %v\n%s", command, err, &messages)
	}
	state := command.ProcessState
	return usage{
		cpu:       (state.UserTime() + state.SystemTime()).Seconds(),
		wall:      time.Since(start).Seconds(),
		megabytes: float64(state.SysUsage().(*syscall.Rusage).Maxrss) * 1024 / 1e6,
	}
}

// generate returns the CPU time of making so many different puzzles.
func (b *bench) generate(count int, difficulty string, flags ...string) float64 {
	args := []string{"generate", "--seed", "bench", "--format", "jsonl", "--count", strconv.Itoa(count), "--difficulty", difficulty}
	return b.run(b.pearlbook, append(args, flags...)...).cpu
}

// saved writes a spec into an empty folder, so that no lock spares it any work.
func saved(spec string) (folder, path string) {
	folder, err := os.MkdirTemp("", "pearlbook-bench")
	check(err)
	path = filepath.Join(folder, "book.yaml")
	check(os.WriteFile(path, []byte(spec), 0o600))
	return folder, path
}

func (b *bench) build(spec string, flags ...string) usage {
	folder, path := saved(spec)
	defer os.RemoveAll(folder)
	return b.run(b.pearlbook, append([]string{"build", path, "--out", folder}, flags...)...)
}

// makePuzzles returns the wall time of all that a build does before it sets pages.
func makePuzzles(text string, jobs int) float64 {
	folder, path := saved(text)
	defer os.RemoveAll(folder)
	spec, err := book.Load(path)
	check(err)
	start := time.Now()
	_, err = book.Build(context.Background(), spec, book.Options{Jobs: jobs})
	check(err)
	return time.Since(start).Seconds()
}

// report prints a row of a table, and marks it if its target is not met.
func (b *bench) report(met bool, format string, values ...any) {
	if fmt.Printf(format, values...); !met {
		fmt.Print(" MISSED")
		b.missed++
	}
	fmt.Println()
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
