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
	Picture
}

// BuiltIn returns the built-in pictures, season by season.
var BuiltIn = sync.OnceValue(func() []Named { return parseFile(picturesFile) })

var letters = sync.OnceValue(func() []Named { return parseFile(lettersFile) })

// Find returns the built-in picture of a name.
func Find(name string) (Picture, bool) { return find(BuiltIn(), name) }

func find(drawings []Named, name string) (Picture, bool) {
	i := slices.IndexFunc(drawings, func(d Named) bool { return d.Name == name })
	if i < 0 {
		return Picture{}, false
	}
	return drawings[i].Picture, true
}

func parseFile(text string) (drawings []Named) {
	for block := range strings.SplitSeq(strings.ReplaceAll(text, "\r", ""), "\n\n") {
		heading, rows, _ := strings.Cut(block, "\n")
		name, season, _ := strings.Cut(heading, ", ")
		p, err := Parse(strings.Fields(rows))
		if err != nil {
			panic(name + ": " + err.Error())
		}
		drawings = append(drawings, Named{name, season, p})
	}
	return drawings
}
