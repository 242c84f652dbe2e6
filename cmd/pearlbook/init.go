package main

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pearlbook/book/spec"
	"pearlbook/cmd/pearlbook/internal/atomicfile"
)

var initCommand = command{
	use:   "init [FILE]",
	short: "Write a starter spec to edit",
	long: `Init writes a small spec with a comment on each setting, as almanac.yaml or as FILE.
A name with no ending gets .yaml. It never overwrites a file.

Each spec gets a seed of its own, so that no other book has its puzzles.`,
	example: `  pearlbook init && pearlbook build almanac.yaml
  pearlbook init winter/winter.yaml`,
	run: func(ctx context.Context, args []string) error {
		path := starterPath(strings.Join(args, ""))
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s exists already, and is left as it is; give another name, as in: pearlbook init another.yaml", path)
		}
		if err := atomicfile.Write(ctx, atomicfile.File{Path: path, Data: spec.Starter(newSeed())}); err != nil {
			return err
		}
		argument := path
		if strings.ContainsAny(path, " &'()") {
			argument = `"` + path + `"`
		}
		say("Wrote %s. Edit it, then make the book with:\n  pearlbook build %s", path, argument)
		return nil
	},
}

// newSeed returns a seed that no other book has.
func newSeed() string {
	letters := strings.ToLower(rand.Text())
	return letters[:4] + "-" + letters[4:8] + "-" + letters[8:12]
}

// starterPath returns the file that init's argument asks for, which may be a folder.
func starterPath(path string) string {
	if info, err := os.Stat(path); path == "" || err == nil && info.IsDir() || os.IsPathSeparator(path[len(path)-1]) {
		return filepath.Join(path, "almanac.yaml")
	}
	if filepath.Ext(path) == "" {
		return path + ".yaml"
	}
	return path
}
