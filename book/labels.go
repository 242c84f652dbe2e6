package book

import (
	"embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"pearlbook/book/internal/source"
	"pearlbook/book/internal/suggest"
	"pearlbook/book/internal/yamldoc"
)

//go:embed labels/*.yaml
var labelFiles embed.FS

// builtInLabels holds the English of every label. A key NAME@STYLE is NAME's text in that board style.
var builtInLabels = sync.OnceValue(func() map[string]string {
	labels := map[string]string{}
	files, _ := labelFiles.ReadDir("labels") // embedded, so it cannot fail
	for _, file := range files {
		data, _ := labelFiles.ReadFile("labels/" + file.Name())
		if err := yaml.Unmarshal(data, &labels); err != nil {
			panic(fmt.Sprintf("book: the embedded labels in %s are damaged: %v", file.Name(), err))
		}
	}
	return labels
})

func defaultLabels(style BoardStyle) map[string]string {
	labels := map[string]string{}
	for key, text := range builtInLabels() {
		if styled, ok := builtInLabels()[key+"@"+string(style)]; ok {
			text = styled
		}
		if !strings.Contains(key, "@") {
			labels[key] = text
		}
	}
	return labels
}

// readLabels returns every label, with the user's own, given in place or in a file, over the built-in ones.
func (l *loader) readLabels(v yamldoc.Value, style BoardStyle) map[string]string {
	labels := defaultLabels(style)
	if !v.Empty() && !v.IsMapping() {
		v, _ = l.readYAML(v, labelsFile)
	}
	keys := slices.Sorted(maps.Keys(labels))
	fields := v.Fields(yamldoc.Form{Name: "labels", Keys: keys})
	for _, key := range keys {
		if field := fields[key]; field.Given() {
			labels[key] = readLabel(field, builtInLabels()[key]+builtInLabels()[key+"@"+string(Dots)])
		}
	}
	return labels
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

func placeholdersOf(text string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(text, -1))))
}

// readLabel returns a user's text, which may hold the placeholders that the English does.
func readLabel(v yamldoc.Value, english string) string {
	if v.Empty() {
		v.Word(`Write the text, or "" to print nothing.`) // which reports it
		return ""
	}
	text, known := v.Text(), placeholdersOf(english)
	hint := "This label has no placeholders. Remove the braces."
	if len(known) > 0 {
		hint = "This label can hold " + suggest.List(known) + "."
	}
	for _, name := range placeholder.FindAllString(text, -1) {
		if !slices.Contains(known, name) {
			v.Fail("unknown placeholder "+source.Quote(name), suggest.DidYouMean(suggest.Nearest(name, known))+hint)
		}
	}
	if strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
		v.Fail("a brace in this label has no partner", hint)
	}
	return text
}
