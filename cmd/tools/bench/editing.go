//go:build linux

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"strings"

	"pearlbook/book"
)

// editing times what an editor waits for, on the fixed book. These are wall times, so that waits count.
func editing() {
	path, saves := newBook(fixedBook), 0
	build(path)
	afterSaving := func(wait func()) float64 {
		return bestWait(func(int) {
			saves++
			check(os.WriteFile(path, fmt.Appendf(nil, "%ssubtitle: Draft %d\n", fixedBook, saves), 0o600))
			wait()
		})
	}

	options := book.Options{Cache: new(book.Cache)}
	cached := afterSaving(func() { must(book.Build(context.Background(), must(book.Load(path)), options)) })
	report(cached <= 0.02, "| Its puzzles and hints after a change of wording, from the cache | %.4f | at most 0.02 |", cached)

	await, stop := start("build", path, "--out", scratch, "--watch", "--edition", "kdp")
	await("Watching")
	watched := afterSaving(func() { await("Watching") })
	stop()
	report(watched <= 0.05, "| From a save to new files, with `--watch --edition kdp` | %.3f | at most 0.05 |", watched)

	await, stop = start("serve", path)
	defer stop()
	d := desk{address: await("http"), Serial: -1}
	d.showNextBook()
	shown := afterSaving(d.showNextBook)
	report(shown <= 0.02, "| From a save to the open spread, at the desk | %.4f | at most 0.02 |", shown)

	six := bestWait(func(i int) {
		d.ask("POST", "candidates", fmt.Sprintf(`{"lock": %q, "number": %d, "count": 6}`, d.Book.Lock, 200+i), new(any))
	})
	report(six <= 0.02, "| Six hard 12x12 candidates at the desk, in yardsticks | %.4f | at most 0.02 |", six)
}

// start runs pearlbook until stop is called. Await returns the next line that it prints with a prefix.
func start(args ...string) (await func(prefix string) string, stop func()) {
	command := exec.Command(*pearlbook, args...)
	printed := bufio.NewReader(must(command.StdoutPipe()))
	command.Stderr = command.Stdout
	check(command.Start())
	await = func(prefix string) (line string) {
		for !strings.HasPrefix(line, prefix) {
			line = strings.TrimSpace(must(printed.ReadString('\n')))
		}
		return line
	}
	return await, func() {
		check(command.Process.Signal(os.Interrupt))
		_ = command.Wait() // it may say that it was interrupted
	}
}

// desk asks a running "pearlbook serve" what its page does, and holds the last status.
type desk struct {
	address string
	Serial  int
	Book    struct {
		Build int
		Lock  string
	}
}

// showNextBook waits for a build, and then fetches the plan of its pages and a spread of puzzles.
func (d *desk) showNextBook() {
	for last := d.Book.Build; d.Book.Build == last; {
		d.ask("GET", fmt.Sprint("status?after=", d.Serial), "", d)
	}
	for _, part := range []string{"", "/pages/60", "/pages/61"} {
		d.ask("GET", "editions/kdp/own"+part, "", new(any))
	}
}

func (d *desk) ask(method, path, body string, answer any) {
	request := must(http.NewRequest(method, d.address+path, strings.NewReader(body)))
	response := must(http.DefaultClient.Do(request))
	if response.StatusCode != http.StatusOK {
		log.Fatalf("%s: %s", path, response.Status)
	}
	check(json.NewDecoder(response.Body).Decode(answer))
	check(response.Body.Close())
}
