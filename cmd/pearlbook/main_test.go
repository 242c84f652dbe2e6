package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"pearlbook": main})
}

// TestScripts runs testdata/script/*.txtar. Besides testscript's own commands there are
// "exits CODE PROGRAM ARG...", which is exec with a check of the exit code,
// "puzzles FILE", which checks that the JSON just printed has the puzzles of the JSON in a file, and
// "holds FOLDER NAME...", which checks that a folder holds just these, in sorted order, and perhaps a record.
// $FONTS is the folder of the built-in fonts.
func TestScripts(t *testing.T) {
	fonts, err := filepath.Abs("../../fonts")
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE_GOLDEN") == "1",
		Cmds:                map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "holds": holds, "puzzles": samePuzzles},
		Setup: func(env *testscript.Env) error {
			env.Setenv("FONTS", fonts)
			return nil
		},
	})
}

func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits CODE PROGRAM ARG...")
	}
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func samePuzzles(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 1 {
		ts.Fatalf("usage: puzzles FILE")
	}
	got, _, _ := strings.Cut(ts.ReadFile("stdout"), `"editions"`)
	if want, _, _ := strings.Cut(ts.ReadFile(args[0]), `"editions"`); got != want {
		ts.Fatalf("the puzzles differ from those of %s", args[0])
	}
}

func holds(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 1 {
		ts.Fatalf("usage: holds FOLDER NAME...")
	}
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return strings.HasPrefix(entry.Name(), ".pearlbook-wrote-") })
	if !slices.EqualFunc(entries, args[1:], func(entry fs.DirEntry, name string) bool { return entry.Name() == name }) {
		ts.Fatalf("%s holds %v", args[0], entries)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// program prepares a run of the program, which TestMain has put on the PATH.
func program(t *testing.T, folder string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "pearlbook", args...)
	cmd.Dir = folder
	return cmd
}

// succeed runs the program, which must give no error or warning, and returns its output.
func succeed(t *testing.T, folder string, args ...string) []byte {
	t.Helper()
	var stderr strings.Builder
	cmd := program(t, folder, args...)
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil || stderr.Len() > 0 {
		t.Fatalf("%q: %v\n%s", args, err, &stderr)
	}
	return stdout
}

// filesIn returns the content of all that lies in a folder, by path. A folder's is empty.
func filesIn(t *testing.T, folder string) map[string]string {
	t.Helper()
	files := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(filepath.Join(folder, path)); path != "." {
			files[path] = string(data)
		}
		return err
	}))
	return files
}

func wantFiles(t *testing.T, folder string, want map[string]string) {
	t.Helper()
	if got := filesIn(t, folder); !maps.Equal(got, want) {
		t.Errorf("the files have changed, and are now %q", slices.Sorted(maps.Keys(got)))
	}
}
