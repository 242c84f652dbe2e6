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
	"pearlbook/engine"
)

//go:embed labels/*.yaml
var labelFiles embed.FS

// builtInLabels holds the English of every label. A key NAME@STYLE is NAME's text in that board style.
var builtInLabels = sync.OnceValue(func() map[string]string {
	labels := engine.Wording()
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
			labels[key] = strings.TrimSpace(text)
		}
	}
	return labels
}

// readLabels returns every label, with the user's own, given in place or in a file, over the built-in ones.
func (l *loader) readLabels(v yamldoc.Value, style BoardStyle) map[string]string {
	labels := defaultLabels(style)
	if !v.Empty() && !v.IsMapping() {
		v = l.readYAML(v, labelsFile)
	}
	keys := slices.Sorted(maps.Keys(labels))
	fields := v.Fields(yamldoc.Form{Name: "labels", Keys: keys, Summary: "To see every label with its key, run: pearlbook labels"})
	for _, key := range keys {
		if field := fields[key]; field.Given() {
			labels[key] = readLabel(field)
		}
	}
	return labels
}

var (
	placeholder = regexp.MustCompile(`\{[^{}]*\}`)
	// Any of the engine's sentences may name the pearls, and a translation may spell them out instead.
	pearlPlaceholders = []string{"{black}", "{white}"}
)

// placeholdersOf returns the placeholders that bring a label its values, and all that it may hold.
func placeholdersOf(key string) (values, all []string) {
	values = placeholder.FindAllString(builtInLabels()[key]+builtInLabels()[key+"@"+string(Dots)], -1)
	slices.Sort(values)
	values = slices.Compact(values)
	if _, isEngines := engine.Wording()[key]; !isEngines || slices.Contains(pearlPlaceholders, "{"+key+"}") {
		return values, values
	}
	values = slices.DeleteFunc(values, func(name string) bool { return slices.Contains(pearlPlaceholders, name) })
	return values, slices.Concat(values, pearlPlaceholders)
}

func readLabel(v yamldoc.Value) string {
	if v.Empty() {
		v.Word(`Write the text, or "" to print nothing.`) // which reports it
		return ""
	}
	text := v.Text()
	values, known := placeholdersOf(v.Name())
	hint := "This label has no placeholders. Remove the braces."
	if len(known) > 0 {
		hint = "This label can hold " + suggest.List(known) + "."
	}
	used := placeholder.FindAllString(text, -1)
	if i := slices.IndexFunc(used, func(name string) bool { return !slices.Contains(known, name) }); i >= 0 {
		v.Fail("unknown placeholder "+source.Quote(used[i]), suggest.DidYouMean(suggest.Nearest(used[i], known))+hint)
	} else if strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
		v.Fail("a brace in this label has no partner", hint)
	} else if text != "" && len(values) > 0 && len(used) == 0 {
		v.Warn("this label leaves out "+suggest.List(values), "Put each where its value should be printed.")
	}
	return text
}
