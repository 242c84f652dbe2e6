//go:build linux

package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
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

// build builds a spec in an empty folder, so that no lock spares it any work.
func (b *bench) build(spec string, flags ...string) usage {
	folder, err := os.MkdirTemp("", "pearlbook-bench")
	check(err)
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "book.yaml")
	check(os.WriteFile(path, []byte(spec), 0o600))
	return b.run(b.pearlbook, append([]string{"build", path, "--out", folder}, flags...)...)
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
