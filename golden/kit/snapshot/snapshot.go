// Package snapshot compares a test's text with a golden file.
package snapshot

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pearlbook/golden/kit/need"
)

// Match fails the test at the first line where the text differs from the file.
// With UPDATE_GOLDEN=1 it rewrites the file instead.
func Match(t testing.TB, path, text string) {
	t.Helper()
	if os.Getenv("UPDATE_GOLDEN") == "1" {
		need.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		need.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		return
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; make golden writes it", err)
	}
	const end = "\n(the end)"
	want := strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n")+end, "\n")
	for i, line := range strings.Split(text+end, "\n") {
		if line != want[i] {
			t.Errorf("%s:%d:\n got: %s\nwant: %s\nIf the change is meant, run make golden.", path, i+1, line, want[i])
			return
		}
	}
}
