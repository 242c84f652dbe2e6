package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestServePrintsItsAddressAndStopsAtCtrlC(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a test cannot send Ctrl-C there")
	}
	t.Parallel()
	folder := t.TempDir()
	if said, err := program(t, folder, "serve", "book.yaml").CombinedOutput(); err == nil || !strings.Contains(string(said), "book.yaml") {
		t.Errorf("with no spec, it gives %v: %s", err, said)
	}

	must(t, os.WriteFile(filepath.Join(folder, "book.yaml"), []byte("title: Tides\nsections: [{difficulty: easy, count: 2}]\n"), 0o666))
	serve := program(t, folder, "serve", "book.yaml", "--port", "0")
	printed, err := serve.StdoutPipe()
	must(t, err)
	must(t, serve.Start())
	var address string
	_, err = fmt.Fscan(printed, &address)
	must(t, err)
	response, err := http.Get(address)
	must(t, err)
	defer response.Body.Close()
	if page, _ := io.ReadAll(response.Body); !strings.HasPrefix(address, "http://127.0.0.1:") || !strings.Contains(string(page), "Write files") {
		t.Errorf("%s gives %.80s", address, page)
	}
	must(t, serve.Process.Signal(os.Interrupt))
	// A busy computer may take so long that the program gives up waiting for itself.
	if _ = serve.Wait(); serve.ProcessState.ExitCode() != exitDone && serve.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("it ends with %v", serve.ProcessState)
	}
}
