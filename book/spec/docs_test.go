package spec

import (
	"cmp"
	"encoding"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/recipekey"
	"pearlbook/engine"
	"pearlbook/golden/kit/snapshot"
	"pearlbook/layouts"
)

func readManual(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + page)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func TestManualNamesEveryKeyAndChoice(t *testing.T) {
	page := readManual(t, "spec.md") + readManual(t, "covers.md")
	words := slices.Concat(Targets(), layouts.Presets(), yamldoc.Names(recipekey.All))
	for _, key := range recipekey.All {
		if key.Name != "technique" { // pearlbook techniques lists them
			words = append(words, engine.RecipeChoices(key.Name)...)
		}
	}
	for _, key := range slices.Concat(bookKeys, sectionKeys, editionForm.Keys, layoutForm.Keys, yamldoc.KeysOf[Cover](), yamldoc.KeysOf[Fonts](), yamldoc.KeysOf[layouts.Margins]()) {
		words = slices.Concat(words, []string{key.Name}, strings.FieldsFunc(key.Tag.Get("choices"), func(r rune) bool { return r == ',' }))
	}
	for _, word := range words {
		if !strings.Contains(page, "`"+word+"`") {
			t.Errorf("neither docs/spec.md nor docs/covers.md mentions %s", word)
		}
	}
}

func TestManualsSpecsLoad(t *testing.T) {
	wholeSpec := regexp.MustCompile("(?s)```yaml\n(title:.*?)```")
	for _, page := range []string{"spec.md", "labels.md", "first-book.md", "jobs.md", "designs.md"} {
		examples := wholeSpec.FindAllStringSubmatch(readManual(t, page), -1)
		if len(examples) == 0 {
			t.Errorf("docs/%s has no example", page)
		}
		for _, example := range examples {
			specFiles{"spec.yaml": example[1]}.load(t)
		}
	}
}

// keyTables writes a table for each struct of a design, once, under the first key that has it.
type keyTables struct {
	text    strings.Builder
	titles  map[reflect.Type]string
	waiting []reflect.Type
}

// describe returns what a key, or an item of it, may hold.
func (k *keyTables) describe(t reflect.Type, key yamldoc.Key) string {
	span := strings.Replace(key.Tag.Get("range"), "..", " to ", 1)
	switch {
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return strings.TrimSuffix(strings.ToLower(t.Name())+", "+span, ", ")
	case key.Tagged("as") && t == reflect.TypeFor[Attachment]():
		return key.Tag.Get("as") + " file"
	case t.Kind() == reflect.Pointer:
		return k.describe(t.Elem(), key) + ", or `none`"
	case t.Kind() == reflect.Slice:
		return "list of " + k.describe(t.Elem(), key)
	case t.Kind() == reflect.Map:
		return "by name: " + k.describe(t.Elem(), key)
	case t.Kind() == reflect.Struct:
		if k.titles[t] == "" {
			k.titles[t] = strings.ToLower(regexp.MustCompile(`\B[A-Z]`).ReplaceAllString(cmp.Or(t.Name(), key.Name), " $0"))
			k.waiting = append(k.waiting, t)
		}
		return fmt.Sprintf("[%s](#%s)", k.titles[t], strings.ReplaceAll(k.titles[t], " ", "-"))
	case key.Tagged("choices"):
		return "`" + strings.ReplaceAll(key.Tag.Get("choices"), ",", "`, `") + "`"
	case t.Kind() == reflect.Bool:
		return "`yes`, `no`"
	case t.Kind() == reflect.String:
		return "text"
	}
	return cmp.Or(span, "number")
}

func (k *keyTables) write(keys []yamldoc.Key) {
	k.text.WriteString("| Key | Value | Meaning |\n|---|---|---|\n")
	for _, key := range keys {
		meaning := key.Tag.Get("doc")
		if key.Tagged("short") {
			meaning += " A bare value in place of the keys sets this one."
		}
		fmt.Fprintf(&k.text, "| `%s` | %s | %s |\n", key.Name, k.describe(key.Type, key), meaning)
	}
}

func TestManualListsTheKeysOfADesign(t *testing.T) {
	k := keyTables{titles: map[reflect.Type]string{}}
	k.text.WriteString("# The keys of a design\n\n<!-- make golden writes this page from the tags in package layouts. -->\n\n" +
		"These keys stand in a design file, or under `design` in [a spec](designs.md#your-own). `pearlbook designs almanac` prints the defaults.\n\n")
	k.write(designForm.Keys)
	for i := 0; i < len(k.waiting); i++ { // writing one table may add others
		title := k.titles[k.waiting[i]]
		fmt.Fprintf(&k.text, "\n## %s%s\n\n", strings.ToUpper(title[:1]), title[1:])
		k.write(yamldoc.Keys(k.waiting[i]))
	}
	snapshot.Match(t, "../../docs/design-keys.md", k.text.String())
}
