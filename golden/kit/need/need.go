// Package need finds what a test needs from outside the module. Where that is missing
// the test is skipped with a notice, so that Go alone can run the suite. When CI=true it
// fails instead, so that no check is lost unnoticed.
package need

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// NoError ends a test if a step that it depends on has failed.
func NoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Tool returns the path of a program on the PATH.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, name+" is not installed")
	}
	return path
}

// Corpus returns the folder of published puzzles, which lies outside the project
// because they are other people's work.
func Corpus(t testing.TB) string {
	t.Helper()
	return File(t, filepath.Join(Root(t), "..", "shared", "corpus"))
}

// NodeModule returns the path of a file or folder of an npm package that .ci/package.json
// lists, such as "pzpr". `npm install --prefix .ci` installs them.
func NodeModule(t testing.TB, name string) string {
	t.Helper()
	return File(t, filepath.Join(Root(t), ".ci", "node_modules", name))
}

// File returns the path of a file that a system package installs, such as a font.
func File(t testing.TB, path string) string {
	t.Helper()
	if _, err := os.Stat(path); err != nil {
		missing(t, path+" is missing")
	}
	return path
}

// Root returns the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	for dir := packageDir; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatalf("there is no go.mod above %q", packageDir)
	return ""
}

// packageDir is taken at the start, since a test may change folder later.
var packageDir, _ = os.Getwd()

func missing(t testing.TB, notice string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(notice + ", and CI runs every test")
	}
	t.Skip(notice)
}
