package project

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pearlbook/golden/kit/need"
)

// fixedBook builds the book that "make bench" times, and returns it with its text.
func fixedBook(b *testing.B) (*Project, string) {
	text := string(must(os.ReadFile(filepath.Join(need.Root(b), "cmd", "tools", "bench", "book.yaml"))))
	b.Chdir(b.TempDir())
	write("book.yaml", text)
	p := Open("book.yaml", "")
	must(0, p.SaveLock(b.Context(), must(p.Build(b.Context(), must(p.Load()), nil))))
	return p, text
}

func BenchmarkRebuild(b *testing.B) {
	p, _ := fixedBook(b)
	p.Options.Cache = nil
	for b.Loop() {
		must(p.render(b.Context(), must(p.Build(b.Context(), must(p.Load()), nil))))
	}
}

func BenchmarkBuildAfterAChangeOfWording(b *testing.B) {
	p, text := fixedBook(b)
	for i := 0; b.Loop(); i++ {
		write("book.yaml", strings.Replace(text, "title: Fixed", fmt.Sprint("title: Fixed ", i), 1))
		must(p.Build(b.Context(), must(p.Load()), nil))
	}
}

func BenchmarkSixHardCandidates(b *testing.B) {
	p, _ := fixedBook(b)
	p.Options.Cache = nil
	for i := 0; b.Loop(); i++ {
		must(editor(p).Candidates(b.Context(), 176+i%100, 6))
	}
}
