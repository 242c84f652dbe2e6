//go:build unix

package main

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// promptly is far longer than stopping takes, and far shorter than the work that is stopped.
const promptly = 20 * time.Second

// wantStopped signals a running command, and checks how it ends.
func wantStopped(t *testing.T, cmd *exec.Cmd, signal os.Signal, stderr io.Reader) {
	t.Helper()
	must(t, cmd.Process.Signal(signal))
	defer time.AfterFunc(promptly, func() { _ = cmd.Process.Kill() }).Stop()
	said, _ := io.ReadAll(stderr)
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted || !bytes.HasSuffix(said, []byte("pearlbook: interrupted\n")) {
		t.Errorf("it ended with %v, saying %q", err, said)
	}
}

func TestASignalStopsABuildAndLeavesTheOldFiles(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		folder := specFolder(t, "title: Short\nsections: [{difficulty: easy, count: 1}]")
		succeed(t, folder, "build", "book.yaml")
		// The warning about the reach tells that the program is up and running.
		must(t, os.WriteFile(filepath.Join(folder, "book.yaml"), []byte("title: Long\nsections: [{difficulty: easy, reach: 2, count: 1}, {difficulty: expert, size: 18, count: 19000}]"), 0o666))
		before := filesIn(t, folder)

		cmd := program(t, folder, "build", "book.yaml")
		pipe, err := cmd.StderrPipe()
		must(t, err)
		must(t, cmd.Start())
		stderr := bufio.NewReader(pipe)
		_, err = stderr.ReadString('\n')
		must(t, err)
		wantStopped(t, cmd, signal, stderr)
		wantFiles(t, folder, before)
	}
}

func TestAHangUpIsIgnoredUnderNohup(t *testing.T) {
	cmd := exec.CommandContext(t.Context(), "sh", "-c", "trap '' HUP && exec pearlbook solve")
	stdin, err := cmd.StdinPipe()
	must(t, err)
	must(t, cmd.Start())
	overflow := strings.Repeat("\n", 1<<20) // more than a pipe holds, so it has been reading
	_, err = io.WriteString(stdin, overflow)
	must(t, errors.Join(err, cmd.Process.Signal(syscall.SIGHUP)))
	_, err = io.WriteString(stdin, overflow+"b..\n...\n..b\n")
	must(t, errors.Join(err, stdin.Close(), cmd.Wait()))
}

func TestCtrlCStopsACommandThatWaitsForInput(t *testing.T) {
	cmd := program(t, t.TempDir(), "solve")
	stdin, err := cmd.StdinPipe()
	must(t, err)
	stderr, err := cmd.StderrPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = stdin.Write(bytes.Repeat([]byte("\n"), 1<<20)) // more than a pipe holds, so it has been reading
	must(t, err)
	wantStopped(t, cmd, os.Interrupt, stderr)
}

func TestAClosedPipeEndsQuietly(t *testing.T) {
	for _, args := range [][]string{{"--help"}, {"pictures"}, {"generate", "--count", "20000"}, {"build", "book.yaml", "--dry-run", "--json"}} {
		reader, writer, err := os.Pipe()
		must(t, err)
		must(t, reader.Close())
		var stderr strings.Builder
		cmd := program(t, specFolder(t, "title: T\nsections: [{difficulty: easy, count: 1}]"), args...)
		cmd.Stdout, cmd.Stderr = writer, &stderr
		err = cmd.Run()
		must(t, writer.Close())
		if cmd.ProcessState.ExitCode() != exitFailed || stderr.Len() > 0 {
			t.Errorf("%v ended with %v, saying %q", args, err, &stderr)
		}
	}
}

func TestAFullDiskLosesNothing(t *testing.T) {
	folder := specFolder(t, "title: T\nsections: [{difficulty: easy, count: 1}]")
	succeed(t, folder, "build", "book.yaml")
	must(t, os.WriteFile(filepath.Join(folder, "book.yaml"), []byte("title: T\nsections: [{difficulty: easy, count: 2}]"), 0o666))
	before := filesIn(t, folder)

	cmd := exec.CommandContext(t.Context(), "sh", "-c", "ulimit -f 8 && exec pearlbook build book.yaml") // room for the lock, but not the PDF
	cmd.Dir = folder
	said, err := cmd.CombinedOutput()
	if want := "pearlbook: cannot write book.pdf: file too large; no file was changed\n"; cmd.ProcessState.ExitCode() != exitFailed || string(said) != want {
		t.Errorf("it ended with %v, saying %q", err, said)
	}
	wantFiles(t, folder, before)
}

func TestCommandsAtOnceLoseNoReplacement(t *testing.T) {
	folder := specFolder(t, "title: T\nintro: none\nsections: [{difficulty: medium, count: 6}]")
	atOnce := func(commands ...string) (succeeded []string) {
		var running []*exec.Cmd
		for _, line := range commands {
			cmd := program(t, folder, strings.Fields(line)...)
			cmd.Stderr = new(strings.Builder)
			must(t, cmd.Start())
			running = append(running, cmd)
		}
		for _, cmd := range running {
			if err := cmd.Wait(); err == nil {
				succeeded = append(succeeded, cmd.Args[1])
			} else if said := cmd.Stderr.(*strings.Builder).String(); !strings.Contains(said, "run the command again") {
				t.Errorf("%v ended with %v, saying %q", cmd.Args, err, said)
			}
		}
		return succeeded
	}
	if succeeded := atOnce("build book.yaml", "build book.yaml", "build book.yaml"); len(succeeded) != 3 {
		t.Errorf("%d of three like builds succeeded", len(succeeded))
	}
	succeeded := atOnce("replace book.yaml 1", "build book.yaml", "replace book.yaml 3", "replace book.yaml 5")
	replaced := len(slices.DeleteFunc(succeeded, func(name string) bool { return name != "replace" }))

	succeed(t, folder, "build", "book.yaml", "--frozen")
	files := filesIn(t, folder)
	if rejected := strings.Count(files["book.lock"], "\nrejected\n"); replaced == 0 || rejected != replaced || len(files) != 5 {
		t.Errorf("%d replacements succeeded, the lock has %d, and there are %d files", replaced, rejected, len(files))
	}
}

func specFolder(t *testing.T, spec string) string {
	t.Helper()
	folder := t.TempDir()
	must(t, os.WriteFile(filepath.Join(folder, "book.yaml"), []byte(spec), 0o666))
	return folder
}
