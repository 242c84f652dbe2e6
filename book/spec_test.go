package book_test

import (
	"os"
	"reflect"
	"regexp"
	"testing"

	"pearlbook/book"
)

// go doc does not follow an alias, so the comment has to name the fields.
func TestTheCommentOnSpecNamesEveryField(t *testing.T) {
	text, err := os.ReadFile("spec.go")
	if err != nil {
		t.Fatal(err)
	}
	for field := range reflect.TypeFor[book.Spec]().Fields() {
		if field.IsExported() && !regexp.MustCompile(`(?m)^//   - .* `+field.Name+`\b`).Match(text) {
			t.Errorf("the comment lacks %s", field.Name)
		}
	}
}
