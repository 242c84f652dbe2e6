package picture

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

// Each file holds drawings with a blank line between them. A drawing's first line is its name.
var (
	//go:embed pictures.txt
	picturesFile string
	//go:embed letters.txt
	lettersFile string
)

// Named is a built-in drawing.
type Named struct {
	Name   string
	Season string // empty for a letter
	Rows   []string
}

// BuiltIn returns the built-in pictures, season by season.
func BuiltIn() []Named { return parseFile(picturesFile) }

var (
	pictures = sync.OnceValue(BuiltIn)
	letters  = sync.OnceValue(func() []Named { return parseFile(lettersFile) })
)

// Find returns the built-in picture of a name, or nil.
func Find(name string) Picture { return find(pictures(), name) }

func find(drawings []Named, name string) Picture {
	if i := slices.IndexFunc(drawings, func(d Named) bool { return d.Name == name }); i >= 0 {
		return drawings[i].Rows
	}
	return nil
}

func parseFile(text string) (drawings []Named) {
	for block := range strings.SplitSeq(strings.ReplaceAll(text, "\r", ""), "\n\n") {
		heading, rows, _ := strings.Cut(block, "\n")
		name, season, _ := strings.Cut(heading, ", ")
		drawings = append(drawings, Named{name, season, strings.Fields(rows)})
	}
	return drawings
}
