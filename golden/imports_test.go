package golden

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pearlbook/golden/kit/need"
)

const module = "pearlbook/"

// mayImport lists what each folder may use of the module, besides itself and engine/diag.
// The longest folder that holds a file decides. Data moves one way.
var mayImport = map[string][]string{
	"cmd":                     {"book", "render", "engine", "layouts"},
	"render":                  {"book", "engine", "layouts", "fonts"},
	"render/internal/face":    {"fonts"},
	"render/internal/frame":   {"render/internal/face"},
	"render/internal/typeset": {"render/internal/face", "render/internal/frame"},
	"book/text":               {"engine", "layouts"},
	"book":                    {"engine", "layouts"},
	"engine":                  {},
	"layouts":                 {},
	"fonts":                   {},
	"golden":                  {},
	"golden/kit":              {"book", "engine", "layouts"},
}

func within(name, folder string) bool { return name == folder || strings.HasPrefix(name, folder+"/") }

// partOf returns the row of mayImport that governs a file, or "".
func partOf(name string) (part string) {
	for folder := range mayImport {
		if within(name, folder) && len(folder) > len(part) {
			part = folder
		}
	}
	return part
}

// source is a Go file of the product, tests apart.
type source struct {
	name    string // from the module's root
	syntax  *ast.File
	imports []string
}

func (s source) in(folder string) bool { return strings.HasPrefix(s.name, folder+"/") }

func sources(t *testing.T) []source {
	t.Helper()
	root := os.DirFS(need.Root(t))
	var all []source
	err := fs.WalkDir(root, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		text, err := fs.ReadFile(root, name)
		if err != nil {
			return err
		}
		s := source{name: name}
		if s.syntax, err = parser.ParseFile(token.NewFileSet(), name, text, parser.SkipObjectResolution); err != nil {
			return err
		}
		for _, spec := range s.syntax.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			s.imports = append(s.imports, imported)
		}
		all = append(all, s)
		return nil
	})
	if err != nil || len(all) == 0 {
		t.Fatalf("%d files were read: %v", len(all), err)
	}
	return all
}

func firstElement(name string) string {
	first, _, _ := strings.Cut(name, "/")
	return first
}

func TestImportsRunOneWay(t *testing.T) {
	for _, s := range sources(t) {
		part := partOf(s.name)
		allowed, known := mayImport[part]
		if !known {
			t.Errorf("%s is in no known part of the module", s.name)
		}
		allowed = append([]string{part, "engine/diag"}, allowed...)
		for _, imported := range s.imports {
			local, isLocal := strings.CutPrefix(imported, module)
			if isLocal && !slices.ContainsFunc(allowed, func(folder string) bool { return within(local, folder) }) {
				t.Errorf("%s imports %s, but %s may use only %v", s.name, imported, part, allowed)
			}
			if strings.Contains(imported, "/fpdf") && !s.in("render/internal/pdf") {
				t.Errorf("%s imports fpdf, which only render/internal/pdf may", s.name)
			}
		}
	}
}

func TestTheEngineIsAPureFunctionOfItsArguments(t *testing.T) {
	outsideWorld := []string{"os", "os/exec", "os/signal", "io/fs", "io/ioutil", "path/filepath", "syscall", "net", "net/http", "log", "time", "crypto/rand", "math/rand"}
	for _, s := range sources(t) {
		if !s.in("engine") {
			continue
		}
		for _, imported := range s.imports {
			if isThirdParty := strings.Contains(firstElement(imported), "."); isThirdParty && !s.in("engine/diag") || slices.Contains(outsideWorld, imported) {
				t.Errorf("%s imports %s", s.name, imported)
			}
		}
		for node := range ast.Preorder(s.syntax) {
			if startsGoroutine(node) {
				t.Errorf("%s starts a goroutine", s.name)
			}
		}
	}
}

// startsGoroutine recognises a go statement, and the calls of sync and context that hide one.
func startsGoroutine(node ast.Node) bool {
	if call, isSelector := node.(*ast.SelectorExpr); isSelector {
		return slices.Contains([]string{"Go", "AfterFunc"}, call.Sel.Name)
	}
	_, isGo := node.(*ast.GoStmt)
	return isGo
}

// The counter proves the ladder's puzzles unique, which is worth nothing if both can have the same fault.
func TestTheCounterSharesOnlyTheGridWithTheLadder(t *testing.T) {
	const grid = module + "engine/internal/grid"
	files := sources(t)
	for _, folder := range []string{"engine/internal/counter", "engine/internal/ladder", "engine/internal/grid"} {
		own := slices.DeleteFunc(slices.Clone(files), func(s source) bool { return !s.in(folder) })
		if len(own) == 0 {
			t.Errorf("%s has no code", folder)
		}
		for _, s := range own {
			for _, imported := range s.imports {
				if strings.HasPrefix(imported, module) && imported != grid {
					t.Errorf("%s imports %s", s.name, imported)
				}
			}
		}
	}
}
