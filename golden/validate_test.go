package golden

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"pearlbook/internal/testkit/need"
)

func TestPDFCPUValidatesEveryTargetStrictly(t *testing.T) {
	t.Parallel()
	pdfcpu, folder := need.Tool(t, "pdfcpu"), t.TempDir()
	_, files := renderAll(t, bookForEveryTarget(t))
	for name, pdf := range files {
		path := filepath.Join(folder, name+".pdf")
		if err := os.WriteFile(path, pdf, 0o600); err != nil {
			t.Fatal(err)
		}
		out, err := exec.CommandContext(t.Context(), pdfcpu, "validate", "--mode", "strict", "--offline", "--conf", "disable", path).CombinedOutput()
		if err != nil || !bytes.Contains(out, []byte("validation ok")) {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}
