//go:build linux

// Command bench times pearlbook beside Simon Tatham's Pearl, and prints the table of
// docs/performance.md. It exits 1 if a target is missed. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	var b bench
	flag.StringVar(&b.pearlbook, "pearlbook", "./pearlbook", "the program to time")
	flag.StringVar(&b.pearl, "pearl", "/usr/games/sgt-pearl", "Pearl, from Debian's sgt-puzzles")
	flag.StringVar(&b.corpus, "corpus", filepath.Join("..", "shared", "corpus"), "a folder of published puzzles, as *.jsonl")
	flag.Parse()
	if _, err := os.Stat(b.pearl); err != nil {
		log.Fatalf("%v\nInstall Debian's sgt-puzzles, or give -pearl.", err)
	}

	b.yardstick = b.run(b.pearl, "--generate", "50", "10x10dt#1").cpu
	fmt.Printf("One yardstick is %.2f s of CPU time.\n\n", b.yardstick)
	b.generating()
	fmt.Println("\n| Measure | Found | Target |\n|---|---|---|")
	b.large()
	b.published()
	b.symmetry()
	b.jobs()
	b.longBooks()
	if b.missed > 0 {
		log.Fatalf("%d targets were missed.", b.missed)
	}
}
