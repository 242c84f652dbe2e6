package load

import (
	"maps"
	"slices"
	"strings"

	"pearlbook/book/internal/labels"
	"pearlbook/book/internal/yamldoc"
	"pearlbook/internal/diag"
	"pearlbook/internal/english"
	"pearlbook/internal/spec"
)

// readLabels returns every label, with the user's own, given in place or in a file, over the built-in ones.
func (l *loader) readLabels(v yamldoc.Value, style spec.BoardStyle) map[string]string {
	texts := labels.Defaults(style)
	if !v.Empty() && !v.IsMapping() {
		v = l.readYAML(v, labelsFile)
	}
	keys := slices.Sorted(maps.Keys(texts))
	fields := v.Fields(yamldoc.Form{Name: "labels", Keys: keys, Summary: "To see every label with its key, run: pearlbook labels"})
	for _, key := range keys {
		if field := fields[key]; field.Given() {
			texts[key] = readLabel(field)
		}
	}
	return texts
}

func readLabel(v yamldoc.Value) string {
	if v.Empty() {
		v.Word(`Write the text, or "" to print nothing.`) // which reports it
		return ""
	}
	text := v.Text()
	values, known := labels.Placeholders(v.Name())
	hint := "This label has no placeholders. Remove the braces."
	if len(known) > 0 {
		hint = "This label can hold " + english.List(known) + "."
	}
	used := labels.Placeholder.FindAllString(text, -1)
	if i := slices.IndexFunc(used, func(name string) bool { return !slices.Contains(known, name) }); i >= 0 {
		v.Fail("unknown placeholder "+diag.Quote(used[i]), english.DidYouMean(english.Nearest(used[i], known))+hint)
	} else if strings.ContainsAny(labels.Placeholder.ReplaceAllString(text, ""), "{}") {
		v.Fail("a brace in this label has no partner", hint)
	} else if text != "" && len(values) > 0 && len(used) == 0 {
		v.Warn("this label leaves out "+english.List(values), "Put each where its value should be printed.")
	}
	return text
}
