//go:build unix

package main

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestWatchBuildsAfterEverySave(t *testing.T) {
	t.Parallel()
	const spec = "title: T\nintro: none\nsections: [{difficulty: easy, count: 2}]\n"
	folder := specFolder(t, spec)
	cmd := program(t, folder, "build", "book.yaml", "--watch")
	pipe, err := cmd.StdoutPipe()
	must(t, err)
	cmd.Stderr = cmd.Stdout
	must(t, cmd.Start())
	defer time.AfterFunc(3*promptly, func() { _ = cmd.Process.Kill() }).Stop()
	output := bufio.NewReader(pipe)
	expect := func(texts ...string) {
		t.Helper()
		for said := ""; len(texts) > 0; {
			line, err := output.ReadString('\n')
			if said += line; err != nil {
				t.Fatalf("it never said %q, but:\n%s", texts[0], said)
			} else if strings.Contains(line, texts[0]) {
				texts = texts[1:]
			}
		}
	}
	saveByRenaming := func(name, text string) {
		path := filepath.Join(folder, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path+"~", []byte(text), 0o666))
		must(t, os.Rename(path+"~", path))
	}
	expect("2 made", "Watching")

	saveByRenaming("book.yaml", strings.Replace(spec, "none", "text/intro.md", 1))
	expect("there is no file", "Watching")
	saveByRenaming("text/intro.md", "Welcome.")
	expect("2 kept", "Watching")
	must(t, os.WriteFile(filepath.Join(folder, "text", "intro.md"), nil, 0o666))
	expect("is empty", "Watching")

	// The warning about the reach tells that the long build is under way.
	saveByRenaming("book.yaml", "title: Long\nsections: [{difficulty: easy, reach: 2, count: 1}, {difficulty: expert, size: 18, count: 19000}]")
	expect("warning")
	saveByRenaming("book.yaml", strings.Replace(spec, "2", "3", 1))
	expect("2 kept, 1 made", "Watching")
	succeed(t, folder, "replace", "book.yaml", "1")
	expect("3 kept", "Watching")

	// A fault that is mended in another volume of the series.
	lock, err := os.ReadFile(filepath.Join(folder, "book.lock"))
	must(t, err)
	saveByRenaming("copy/book.lock", string(lock))
	saveByRenaming("book.yaml", strings.Replace(spec, "2", "3", 1)+"series: ['*/*.lock']")
	expect("repeats puzzle", "Watching")
	must(t, os.Remove(filepath.Join(folder, "copy", "book.lock")))
	expect("matches no lock", "Watching")

	// A new volume that only a pattern matches.
	saveByRenaming("new/book.lock", string(lock))
	expect("repeats puzzle", "Watching")

	// A volume that is named before it is built.
	saveByRenaming("book.yaml", strings.Replace(spec, "2", "3", 1)+"series: [later/book.lock]")
	expect("there is no lock", "Watching")
	saveByRenaming("later/book.lock", string(lock))
	expect("repeats puzzle", "Watching")
	wantStopped(t, cmd, os.Interrupt, output)
}
