//go:build linux

package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
)

func (b *bench) generating() {
	pearl := map[string]float64{
		"easy 8x8":     100 * b.yardstick / b.run(b.pearl, "--generate", "100", "8x8de#1").cpu,
		"medium 10x10": 50,
	}
	fmt.Println("| Puzzles in one yardstick | pearlbook | Target | Pearl | Ratio |\n|---|---|---|---|---|")
	for _, recipe := range []struct {
		difficulty, size string
		target           int
	}{
		{"easy", "8x8", 10_000}, {"medium", "10x10", 20_000}, {"hard", "12x12", 3_000}, {"expert", "12x12", 300}, {"hard", "25x25", 100},
	} {
		name, beside := recipe.difficulty+" "+recipe.size, "|"
		made := float64(recipe.target) * b.yardstick / b.generate(recipe.target, recipe.difficulty, "--size", recipe.size)
		if theirs, ok := pearl[name]; ok {
			beside = fmt.Sprintf("%.0f | %.0fx", theirs, made/theirs)
		}
		b.report(made >= float64(recipe.target), "| %s | %.0f | %d | %s |", name, made, recipe.target, beside)
	}
}

func (b *bench) large() {
	const count = 10
	each := b.generate(count, "hard", "--size", "40x40") / count / b.yardstick
	b.report(each < 0.1, "| One hard 40x40, in yardsticks | %.3f | under 0.1 |", each)
}

func (b *bench) published() {
	files, err := filepath.Glob(filepath.Join(b.corpus, "*.jsonl"))
	if check(err); len(files) == 0 {
		fmt.Printf("| There are no published puzzles in %s | | |\n", b.corpus)
		return
	}
	for _, c := range []struct {
		command string
		target  float64
	}{{"solve", 0.8}, {"grade", 3}} {
		took := b.run(b.pearlbook, append([]string{c.command, "--format", "jsonl"}, files...)...).cpu / b.yardstick
		b.report(took <= c.target, "| `%s` on the published puzzles, in yardsticks | %.3f | at most %g |", c.command, took, c.target)
	}
}

func (b *bench) symmetry() {
	const count = 100
	for _, difficulty := range []string{"easy", "medium", "hard", "expert"} {
		plain := b.generate(10*count, difficulty) / 10
		rotate := b.generate(count, difficulty, "--symmetry", "rotate") / plain
		mirror := b.generate(count, difficulty, "--symmetry", "mirror") / plain
		b.report(max(rotate, mirror) <= 20, "| Cost of `rotate` and `mirror` at %s | %.1fx, %.1fx | at most 20x |", difficulty, rotate, mirror)
	}
}

func (b *bench) jobs() {
	text, err := os.ReadFile(filepath.Join("configs", "almanac.yaml"))
	check(err)
	whole := speedUp(func(jobs int) float64 { return b.build(string(text), "--jobs", strconv.Itoa(jobs)).wall })
	b.report(whole >= 1.8, "| `--jobs 2` over `--jobs 1`, on the whole build | %.2fx | at least 1.8x |", whole)
}

// speedUp compares the best of a few runs, since anything else on the machine only slows one down.
func speedUp(wallTime func(jobs int) float64) float64 {
	one, two := math.Inf(1), math.Inf(1)
	for range 5 {
		one, two = min(one, wallTime(1)), min(two, wallTime(2))
	}
	return one / two
}

func (b *bench) longBooks() {
	const spec = "title: Long\nsections:\n  - {difficulty: medium, count: %d}\n"
	short, long := b.build(fmt.Sprintf(spec, 1_000)), b.build(fmt.Sprintf(spec, 10_000))
	b.report(long.cpu <= 12*short.cpu, "| A book of 10,000 over one of 1,000 | %.1fx (%.1f s of CPU) | at most 12x |", long.cpu/short.cpu, long.cpu)
	b.report(long.megabytes < 500, "| Its peak memory | %.0f MB | under 500 MB |", long.megabytes)
}
