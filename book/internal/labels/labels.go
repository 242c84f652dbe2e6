// Package labels holds the built-in text of every fixed word of a book.
package labels

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"pearlbook/engine"
	"pearlbook/internal/spec"
)

//go:embed en
var files embed.FS

// builtIn holds the English of every label. A key NAME@STYLE is NAME's text in that board style.
var builtIn = sync.OnceValue(func() map[string]string {
	labels := engine.Wording()
	entries, _ := files.ReadDir("en") // embedded, so it cannot fail
	for _, file := range entries {
		data, _ := files.ReadFile("en/" + file.Name())
		if err := yaml.Unmarshal(data, &labels); err != nil {
			panic(fmt.Sprintf("labels: the embedded labels in %s are damaged: %v", file.Name(), err))
		}
	}
	return labels
})

// Defaults returns the text of every label, by its key.
func Defaults(style spec.BoardStyle) map[string]string {
	labels := map[string]string{}
	for key, text := range builtIn() {
		if styled, ok := builtIn()[key+"@"+string(style)]; ok {
			text = styled
		}
		if !strings.Contains(key, "@") {
			labels[key] = strings.TrimSpace(text)
		}
	}
	return labels
}

var (
	// Placeholder matches a name in braces.
	Placeholder = regexp.MustCompile(`\{[^{}]*\}`)
	// Any of the engine's sentences may name the pearls, and a translation may spell them out instead.
	pearlPlaceholders = []string{"{black}", "{white}"}
)

// Placeholders returns the placeholders that bring a label its values, and all that it may hold.
func Placeholders(key string) (values, all []string) {
	values = Placeholder.FindAllString(builtIn()[key]+builtIn()[key+"@"+string(spec.Dots)], -1)
	slices.Sort(values)
	values = slices.Compact(values)
	if _, isEngines := engine.Wording()[key]; !isEngines || slices.Contains(pearlPlaceholders, "{"+key+"}") {
		return values, values
	}
	values = slices.DeleteFunc(values, func(name string) bool { return slices.Contains(pearlPlaceholders, name) })
	return values, slices.Concat(values, pearlPlaceholders)
}
