//go:build linux

package main

import (
	"bytes"
	_ "embed" // for the fixed book
	"fmt"
	"image"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"pearlbook/engine"
)

func generating() {
	pearls := map[string]float64{
		"easy 8x8":     100 * yardstick / must(run(*pearl, "--generate", "100", "8x8de#1")).cpu,
		"medium 10x10": 50,
	}
	fmt.Println("| Puzzles in one yardstick | pearlbook | Target | Pearl | Ratio |\n|---|---|---|---|---|")
	for _, recipe := range []struct {
		difficulty, size string
		target           int
	}{
		{"easy", "8x8", 20_000}, {"medium", "10x10", 20_000}, {"hard", "12x12", 1_500}, {"expert", "12x12", 200}, {"hard", "25x25", 80},
	} {
		name, beside := recipe.difficulty+" "+recipe.size, "|"
		made := float64(recipe.target) / generate(recipe.target, recipe.difficulty, "--size", recipe.size)
		if theirs, ok := pearls[name]; ok {
			beside = fmt.Sprintf("%.0f | %.0fx", theirs, made/theirs)
		}
		report(made >= float64(recipe.target), "| %s | %.0f | %d | %s |", name, made, recipe.target, beside)
	}
}

func large() {
	const count = 10
	each := generate(count, "hard", "--size", "40x40") / count
	report(each < 0.1, "| One hard 40x40, in yardsticks | %.3f | under 0.1 |", each)
}

func published() {
	files := must(filepath.Glob(filepath.Join(*corpus, "*.jsonl")))
	if len(files) == 0 {
		fmt.Printf("| There are no published puzzles in %s | | |\n", *corpus)
		return
	}
	measure := func(command string, target float64) {
		took := must(run(*pearlbook, append([]string{command, "--format", "jsonl"}, files...)...)).cpu / yardstick
		report(took < target, "| `%s` on the published puzzles, in yardsticks | %.3f | under %g |", command, took, target)
	}
	measure("solve", 0.05)
	measure("grade", 0.5)
}

// themes compares each symmetry and theme with the plain puzzle, at each difficulty's default size.
func themes() {
	const count, most = 100, 20
	difficulties := []string{"easy", "medium", "hard", "expert"}
	plain := map[string]float64{}
	for _, difficulty := range difficulties {
		plain[difficulty] = generate(10*count, difficulty) / 10
	}
	fmt.Printf("\n| Cost over a plain puzzle, at most %dx | %s |\n|---|---|---|---|---|\n", most, strings.Join(difficulties, " | "))
	for _, key := range []string{"symmetry", "theme"} {
		for _, choice := range engine.RecipeChoices(key)[1:] { // the first is none
			row, met := fmt.Sprintf("| `%s: %s` |", key, choice), true
			for _, difficulty := range difficulties {
				cost := generate(count, difficulty, "--"+key, choice) / plain[difficulty]
				row, met = row+fmt.Sprintf(" %.1fx |", cost), met && cost <= most
			}
			report(met, "%s", row)
		}
	}
}

func pictures() {
	const count = 4
	for _, difficulty := range []string{"medium", "hard"} {
		slowest, most := "", 0.0
		for _, picture := range engine.Pictures() {
			if took := generate(count, difficulty, "--picture", picture.Name) / count; took > most {
				slowest, most = picture.Name, took
			}
		}
		report(most <= 0.1, "| The slowest built-in picture at %s, in yardsticks | %.3f (`%s`) | at most 0.1 |", difficulty, most, slowest)
	}
}

// hopeless times the failure of recipes that give no puzzle, or far fewer than are asked for.
func hopeless() {
	for _, flags := range []string{
		"--difficulty expert --reach 1 --size 40",
		"--difficulty hard --size 40 --rating-basis density --circle-share 0.15",
		"--difficulty expert --size 6 --count 1000",
		"--difficulty hard --effort 60-",
	} {
		took, err := run(*pearlbook, strings.Fields("generate "+flags)...)
		report(err != nil && took.cpu <= yardstick, "| `generate %s` fails, in yardsticks | %.2f | at most 1 |", flags, took.cpu/yardstick)
	}
}

// fixedBook is the book on which whole builds are timed. It never changes.
//
//go:embed book.yaml
var fixedBook string

func jobs() {
	one, two := math.Inf(1), math.Inf(1)
	for range runs {
		one, two = min(one, build(newBook(fixedBook), "--jobs", "1").wall), min(two, build(newBook(fixedBook), "--jobs", "2").wall)
	}
	report(one/two >= 1.8, "| The fixed book from no lock, `--jobs 2` over `--jobs 1` | %.2fx (%.2f s, %.2f s) | at least 1.8x |", one/two, one, two)
}

func rebuilds() {
	path := newBook(fixedBook)
	build(path)
	all, kdp := math.Inf(1), math.Inf(1)
	for range runs {
		all, kdp = min(all, build(path).cpu/yardstick), min(kdp, build(path, "--edition", "kdp").cpu/yardstick)
	}
	report(all <= 0.12, "| Its three editions again from the lock, in yardsticks | %.3f | at most 0.12 |", all)
	report(kdp <= 0.05, "| The same with `--edition kdp` | %.3f | at most 0.05 |", kdp)
	const untagged = 980_620 // bytes, in the last release that had no tags
	screen := must(os.Stat(filepath.Join(scratch, "book-screen.pdf")))
	growth := float64(screen.Size()) / untagged
	report(growth <= 1.2, "| Its tagged screen PDF over the untagged one of 981 kB | %.2fx | at most 1.2x |", growth)
}

func longBooks() {
	const spec = "title: Long\nsections:\n  - {difficulty: medium, count: %d}\n"
	short, long := build(newBook(fmt.Sprintf(spec, 1_000))), build(newBook(fmt.Sprintf(spec, 10_000)))
	report(long.cpu <= 12*short.cpu, "| A book of 10,000 over one of 1,000 | %.1fx (%.1f s of CPU) | at most 12x |", long.cpu/short.cpu, long.cpu)
	report(long.megabytes < 500, "| Its peak memory | %.0f MB | under 500 MB |", long.megabytes)
	longest := build(newBook("title: Longest\nhints: yes\nplay_url: https://example.org/b/\nsections: [{difficulty: easy, count: 20000}]\n"))
	report(longest.megabytes <= 350, "| 20,000 easy puzzles with hints and QR codes, peak memory | %.0f MB | at most 350 MB |", longest.megabytes)
}

// photograph measures a cover whose front is a phone's picture of 50 megapixels.
func photograph() {
	const width, height = 6144, 8160
	path := newBook("title: Photograph\nsections: [{difficulty: easy, count: 60}]\neditions: {kdp: {cover: {background: photo.jpg}}}\n")
	// Each row is the one above it, moved by a pixel. That keeps this process small, whose memory counts towards its child's peak.
	photo := &image.RGBA{Pix: make([]byte, 4*(width+height)), Stride: 4, Rect: image.Rect(0, 0, width, height)}
	random := rand.New(rand.NewPCG(1, 2))
	for i := range photo.Pix {
		photo.Pix[i] = uint8(i/100*(i%4) + random.IntN(16))
	}
	var file bytes.Buffer
	check(jpeg.Encode(&file, photo, &jpeg.Options{Quality: 92}))
	check(os.WriteFile(filepath.Join(scratch, "photo.jpg"), file.Bytes(), 0o600))
	took := build(path)
	report(took.megabytes < 600, "| A cover with a photograph of 50 megapixels, peak memory | %.0f MB (%.1f s of CPU) | under 600 MB |", took.megabytes, took.cpu)
}
