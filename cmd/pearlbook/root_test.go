package main

import (
	"os"
	"strings"
	"testing"
)

func TestEveryCommandHasExamplesAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	must(t, err)
	for _, cmd := range newRootCommand().Commands() {
		if !strings.Contains(cmd.Example, "pearlbook "+cmd.Name()) {
			t.Errorf("%s has no example", cmd.Name())
		}
		if !strings.Contains(string(manual), "`"+cmd.Use+"`") {
			t.Errorf("docs/commands.md lacks `%s`", cmd.Use)
		}
	}
}
