// Package snapshot compares a test's text with a golden file.
package snapshot

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"pearlbook/golden/kit/need"
)

// Match fails the test, and shows the first changes, if the text differs from the file.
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
	want := strings.ReplaceAll(string(data), "\r\n", "\n")
	if changes := diff.Diff(path, []byte(want), "now", []byte(text)); changes != nil {
		t.Errorf("%.2000s\nIf the change is meant, run make golden.", changes)
	}
}
