package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/text/labels"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

// labelsForm has a key for each label.
var labelsForm = sync.OnceValue(func() yamldoc.Form {
	keys := slice.Map(slices.Sorted(maps.Keys(labels.English(string(Cells)))), func(name string) yamldoc.Key { return yamldoc.Key{Name: name} })
	return yamldoc.Form{Name: "labels", Keys: keys, Summary: "To see every label with its key, run: pearlbook labels"}
})

// readLabels returns the user's own labels, given in place or in a file.
func (l *loader) readLabels(v yamldoc.Value) map[string]string {
	if !v.Empty() && !v.IsMapping() {
		v = l.readYAML(v, labelsFile, v.Path)
	}
	fields, own := v.Fields(labelsForm()), map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		own[key] = readLabel(fields[key])
	}
	return own
}

// redrawn are the labels that say how to read the pictures, whose marks were different in the first release.
var redrawn = []string{"hints_note", "intro_example", "intro_help_hints", "intro_lessons_trail"}

// checkLabels warns of labels that are not in a spec's language, or that are out of date. The fields are those of the book or the edition.
func checkLabels(fields yamldoc.Fields, s *Spec) {
	isOwn := func(key string) bool { return s.valueAt("labels." + key).Given() }
	_, isBuiltIn := labels.In(s.Language, string(s.Board))
	english := labels.English(string(s.Board))
	left := slices.DeleteFunc(slices.Sorted(maps.Keys(english)), func(key string) bool {
		return isBuiltIn || s.Labels[key] != english[key] || !isEnglish(english[key], isOwn(key))
	})
	var dated string
	lacks := func(key string) bool { return !isOwn(key) || s.Labels[key] == "" }
	if !slices.ContainsFunc(redrawn, lacks) && !lacks("step_fork") && lacks("title_fork") { // the first release had no titles of techniques
		dated = ` Reword ` + diag.List(redrawn) + ` from what "pearlbook labels" prints now.`
	}
	switch {
	case len(left) > 0:
		fields["language"].Warn(fmt.Sprintf("%s left in English, such as %s", diag.Count(len(left), "label"), left[0]),
			"The built-in languages are "+diag.List(labels.Languages())+`. For another, translate what "pearlbook labels" prints, and name that file under a spec's labels.`+dated)
	case dated != "":
		fields["labels"].Warn("these labels are from an earlier release, and describe pictures that have changed",
			"The labels that they lack come from language."+dated)
	}
}

// isEnglish reports whether a built-in text needs translating. If the user has written it out,
// only a sentence does: a word such as Expert or ISBN may be the same in their language.
func isEnglish(text string, writtenOut bool) bool {
	const sentence = 4
	words := len(strings.FieldsFunc(labels.Placeholder.ReplaceAllString(text, " "), func(r rune) bool { return !unicode.IsLetter(r) }))
	return words >= sentence || words > 0 && !writtenOut
}

// LabelsFile returns every label of a built-in language as YAML, for a translator to edit. Its error is [diag.Problems].
func LabelsFile(code string, style BoardStyle) ([]byte, error) {
	tag, _ := language.Raw.Parse(code) // one that cannot be read is no built-in language
	texts, isBuiltIn := labels.In(tag.String(), string(style))
	if !isBuiltIn {
		return nil, diag.Problems{{Message: "there are no built-in labels for the language " + diag.Quote(code),
			Hint: "The choices are " + diag.List(labels.Languages()) + ". For another, start from the English."}}
	}
	return labels.File(texts, string(style)), nil
}

func readLabel(v yamldoc.Value) string {
	if v.Empty() {
		return v.Word(`Write the text, or "" to print nothing.`) // which reports it
	}
	text := v.Text()
	values, known := labels.Placeholders(v.Name)
	hint := "This label has no placeholders. Remove the braces."
	if len(known) > 0 {
		hint = "This label can hold " + diag.List(known) + "."
	}
	used := labels.Placeholder.FindAllString(text, -1)
	if i := slices.IndexFunc(used, func(name string) bool { return !slices.Contains(known, name) }); i >= 0 {
		v.Fail("unknown placeholder "+diag.Quote(used[i]), diag.DidYouMean(diag.Nearest(used[i], known))+hint)
	} else if strings.ContainsAny(labels.Placeholder.ReplaceAllString(text, ""), "{}") {
		v.Fail("a brace in this label has no partner", hint)
	} else if text != "" && len(values) > 0 && len(used) == 0 {
		v.Warn("this label leaves out "+diag.List(values), "Put each where its value should be printed.")
	}
	return text
}
