package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"pearlbook/book/recipekey"
)

func TestEveryCommandHasExamplesAndIsInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	must(t, err)
	for _, cmd := range root.Commands() {
		if !strings.Contains(cmd.Example, "pearlbook "+cmd.Name()) {
			t.Errorf("%s has no example", cmd.Name())
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			isRecipeKey := slices.ContainsFunc(recipekey.All, func(key recipekey.Key) bool { return dashed(key.Name) == dashed(flag.Name) })
			if !isRecipeKey && !strings.Contains(string(manual), "`--"+flag.Name) {
				t.Errorf("docs/commands.md lacks --%s of %s", flag.Name, cmd.Name())
			}
		})
		if !strings.Contains(string(manual), "`"+cmd.Use+"`") {
			t.Errorf("docs/commands.md lacks `%s`", cmd.Use)
		}
	}
}
