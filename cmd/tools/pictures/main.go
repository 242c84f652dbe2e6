// Pictures draws the manual's pictures of pages, from real builds. Run it from the module's root,
// as make pictures does. Arguments name the only pictures to draw. It needs pdftoppm and ImageMagick.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"pearlbook/book"
	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/render"
)

// Each picture is made as PPM, in which several images can follow one another through a pipe.
var pictures = map[string]func() []byte{
	"pages.png": almanac, "first-book.png": firstBook, "cover.png": cover, "ladder.png": ladder, "themes.png": themes, "designs.png": designs,
}

func main() {
	for name, draw := range pictures {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], name) {
			pipe(draw(), "convert - -strip -depth 8 -quality 95 docs/pictures/%s", name)
		}
	}
}

// almanac shows boards with themes, a picture, lessons and hints.
func almanac() []byte {
	out := build(book.Load("configs/almanac.yaml"))
	return inGreys(onTable(pages(out.Interior, 480, 28, 48, 8, 72), 4))
}

func firstBook() []byte {
	out := build(book.Parse("book.yaml", spec.Starter("starter")))
	return inGreys(onTable(pages(out.Interior, 480, 1, 4, 11, out.Pages-1), 4))
}

func cover() []byte { return pages(build(book.Load("configs/paperback.yaml")).Cover, 1000, 1) }

// designs shows one book's cover, and below it a page of its puzzles, in each design.
func designs() []byte {
	var covers, puzzles []byte
	names := []string{"almanac", "classic", "modern", "junior", "clear"}
	for _, name := range names {
		out := build(book.Parse("book.yaml", fmt.Appendf(nil, `{title: A String of Pearls, subtitle: Masyu for the journey,
			author: Pearlbook Puzzles, seed: manual, layout: 6x9, intro: none, omit: [title, copyright, contents], design: %s,
			sections: [{title: Under way, difficulty: medium, size: 9, count: 8}], editions: {screen: {cover: yes}}}`, name)))
		covers, puzzles = append(covers, pages(out.Interior, 300, 1)...), append(puzzles, pages(out.Interior, 300, 3)...)
	}
	return onTable(append(covers, puzzles...), len(names))
}

func ladder() []byte {
	var boards []string
	for _, d := range []engine.Difficulty{engine.Easy, engine.Medium, engine.Hard, engine.Expert} {
		boards = append(boards, typed(engine.Recipe{Difficulty: d, Size: engine.Size{Cols: 8, Rows: 8}}))
	}
	return sheet(boards, "170mm")
}

func themes() []byte {
	var boards []string
	for _, name := range engine.RecipeChoices("symmetry")[1:] {
		boards = append(boards, "title: "+name+"\n"+typed(engine.Recipe{Difficulty: engine.Hard, Symmetry: engine.Symmetry(name)}))
	}
	for _, theme := range []engine.Theme{engine.WhiteTheme, engine.BlackTheme, engine.Rosette, engine.Motif, engine.Diagonals} {
		boards = append(boards, "title: "+string(theme)+"\n"+typed(engine.Recipe{Difficulty: engine.Hard, Theme: theme}))
	}
	return sheet(boards, "290mm")
}

// typed makes a puzzle, and returns its grid.
func typed(recipe engine.Recipe) string {
	return strings.Join(must(engine.Generate(context.Background(), recipe, "manual")).Puzzle.Rows(), "\n")
}

// sheet shows boards in rows of four, as a page of some height that holds nothing else.
func sheet(boards []string, height string) []byte {
	out := build(book.Parse("book.yaml", fmt.Appendf(nil, `{title: Sheet, intro: none, omit: [title, copyright, contents, answers],
		layout: {width: 330mm, height: %s, text_size: 18pt, min_cell: 4mm}, design: {head: {left: none, right: none}, heading: {slots: []}},
		sections: [{import: %q, per_page: %d}]}`, height, strings.Join(boards, "\n\n"), len(boards))))
	return inGreys(pipe(pages(out.Interior, 1300, 1), "convert - -trim -bordercolor white -border 20 ppm:-"))
}

// build renders the first edition of a spec that has been read.
func build(s *book.Spec, err error) render.Output {
	b := must(book.Build(context.Background(), must(s, err), book.Options{}))
	return must(render.Edition(context.Background(), b, s.Editions[0], book.Options{}))
}

// pages draws pages of a PDF at a width in pixels. It draws them larger first, since pdftoppm thickens thin lines.
func pages(pdf []byte, width int, numbers ...int) (images []byte) {
	for _, number := range numbers {
		large := pipe(pdf, "pdftoppm -f %d -l %d -scale-to-x %d -scale-to-y -1 -", number, number, 4*width)
		images = append(images, pipe(large, "convert - -filter Catrom -resize %d ppm:-", width)...)
	}
	return images
}

// onTable lays pages in rows on a grey table, each with a shadow.
func onTable(pages []byte, columns int) []byte {
	return pipe(pages, "montage - -tile %dx -geometry +12+12 -background #ddd -shadow -depth 8 ppm:-", columns)
}

// inGreys leaves an image sixteen greys, which keeps its file small.
func inGreys(image []byte) []byte { return pipe(image, "convert - -colorspace Gray -depth 4 pgm:-") }

// pipe passes some data through a command line.
func pipe(input []byte, format string, args ...any) []byte {
	words := strings.Fields(fmt.Sprintf(format, args...))
	cmd := exec.Command(words[0], words[1:]...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), os.Stderr
	return must(cmd.Output())
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
