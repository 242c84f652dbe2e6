package spec

import (
	"maps"
	"reflect"
	"slices"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/recipekey"
	"pearlbook/engine"
	"pearlbook/layouts"
)

// newWalker returns a walker that knows each value of the tag "as", and the types that tags cannot describe.
func (l *loader) newWalker() *yamldoc.Walker {
	word, text := yamldoc.Types("string"), yamldoc.AnyText
	kinds := map[string]yamldoc.Kind{
		"title":         {Read: readTitle, Schema: text},
		"isbn":          {Read: readISBN, Schema: text},
		"language":      {Read: readLanguage, Schema: word},
		"play_url":      {Read: readPlayURL, Schema: word},
		"date":          {Read: l.readDate, Schema: word},
		"day":           {Read: readDay, Schema: word},
		"period":        {Read: readPeriod, Schema: schema{"enum": periods}},
		"path":          {Read: readPath, Schema: word},
		"lock":          {Read: l.readBorrowedLock, Schema: word},
		"image":         {Read: l.readImage, Schema: word},
		"font":          {Read: l.readFont, Schema: word},
		"page":          {Read: l.readPage, Schema: word},
		"markdown":      {Read: l.readMarkdown, Schema: text},
		"notice":        {Read: l.readNotice, Schema: text},
		"front_picture": {Read: l.readFrontPicture, Schema: yamldoc.Types("string", "array")},
		"labels":        {Read: l.readLabels, Schema: yamldoc.AnyOf(word, yamldoc.Reference("labels"))},
		"sections":      {Read: l.readSections},
		"imports":       {Read: l.readImports, Schema: yamldoc.ListOf(word, maxPuzzles)},

		"Design": designs.kind(l),
		"Layout": presets.kind(l),
		"Target": yamldoc.OneOf(Targets()),
		"Intro":  {Read: l.readIntro, Schema: yamldoc.Types("string", "boolean")},
		"Hints":  {Read: readHints, Schema: yamldoc.AnyOf(yamldoc.YesOrNo, schema{"type": "integer", "minimum": 0, "maximum": maxHints})},
		"Length": {Schema: yamldoc.AnyOf(schema{"type": "string", "pattern": "^[0-9]*[.,]?[0-9]+ *(mm|cm|in|pt)$"}, schema{"const": 0})},
	}
	maps.Copy(kinds, recipekey.Kinds(l.readFile))
	return &yamldoc.Walker{Kinds: kinds, Forms: forms}
}

// specKeys is the top of a spec's file. Its two keys of its own end up in [Spec.Editions].
// Layout is tagged as fixed, with no reason, only because [Edition] has that key already.
type specKeys struct {
	Spec
	Layout   layouts.Layout     `key:"layout" fixed:"" doc:"The page: a preset, a layout file, or a layout's keys."`
	Editions map[string]Edition `key:"editions" max:"50" fixed:"An edition has no editions." doc:"The files to make, by name. Without it: one PDF for a home printer."`
}

// editionKeys is an edition in a spec's file, besides the keys of the book.
type editionKeys struct {
	Edition
	Sections map[string]editionSection `key:"sections" max:"20000" doc:"This edition's own keys for a section, by the section's id."`
}

// editionSection is a section with only the keys that an edition may give.
type editionSection Section

var (
	bookKeys, sectionKeys = yamldoc.KeysOf[specKeys](), yamldoc.KeysOf[Section]()

	specForm = yamldoc.Form{Name: "a spec", Keys: bookKeys, Needs: [][]string{{"title", "sections"}},
		Recent: []string{"publisher", "logo", "dedication", "front", "back", "omit", "frozen", "lock", "design"},
		Misplaced: []yamldoc.Misplaced{
			{Keys: sectionForm.Keys, Hint: "It belongs in a section. Indent it under one, in line with that section's other keys."},
			{Keys: yamldoc.KeysOf[Edition](), Hint: "It belongs in an edition. Indent it under editions and an edition's name."},
		}}
	sectionForm = yamldoc.Form{Name: "a section", Keys: slices.Concat(sectionKeys, recipekey.All),
		Needs:     [][]string{{"count", "difficulty"}, {"count", "mix"}, {"count", "technique"}, {"picture"}, {"text"}, {"import"}},
		Misplaced: misplaced(bookKeys, "It is set for the whole book. Start its line at the left edge, with no spaces.")}
	mixForm = yamldoc.Form{Name: "a recipe of a mix", Keys: recipekey.All,
		Misplaced: misplaced(sectionKeys, "It belongs to the whole section. Put it in line with mix.")}
	editionForm = yamldoc.Form{Name: "an edition", Keys: slices.Concat(yamldoc.KeysOf[editionKeys](), unfixed(bookKeys)),
		Misplaced: append(misplaced(coverForm.Keys, "It belongs to the cover. Indent it under cover:"), fixedKeys()...)}
	editionSectionForm = yamldoc.Form{Name: "an edition's section", Keys: unfixed(sectionKeys), Misplaced: fixedKeys()}

	coverForm  = yamldoc.Form{Name: "a cover", Keys: yamldoc.KeysOf[Cover]()}
	designForm = basedForm[layouts.Design]("a design", "The built-in design or the file that gives every key left out. By default, almanac.")
	layoutForm = basedForm[layouts.Layout]("a layout", "The preset or the file that gives every key left out.", []string{"based_on"}, []string{"width", "height"})

	forms = map[reflect.Type]yamldoc.Form{
		reflect.TypeFor[Section]():        sectionForm,
		reflect.TypeFor[engine.Recipe]():  mixForm,
		reflect.TypeFor[Edition]():        editionForm,
		reflect.TypeFor[editionSection](): editionSectionForm,
		reflect.TypeFor[layouts.Design](): designForm,
		reflect.TypeFor[layouts.Layout](): layoutForm,
		reflect.TypeFor[layouts.Margins](): {Name: "margins", Keys: yamldoc.KeysOf[layouts.Margins](),
			Misplaced: misplaced([]yamldoc.Key{{Name: "left"}, {Name: "right"}}, "Facing pages mirror each other: use inside for the binding's side, and outside.")},
	}
)

func basedForm[T any](name, doc string, needs ...[]string) yamldoc.Form {
	basedOn := yamldoc.Key{Name: "based_on", Type: reflect.TypeFor[string](), Tag: reflect.StructTag(`doc:"` + doc + `"`)}
	return yamldoc.Form{Name: name, Keys: append([]yamldoc.Key{basedOn}, yamldoc.KeysOf[T]()...), Needs: needs}
}

func misplaced(keys []yamldoc.Key, hint string) []yamldoc.Misplaced {
	return []yamldoc.Misplaced{{Keys: keys, Hint: hint}}
}

// unfixed returns those of some keys that an edition may give.
func unfixed(keys []yamldoc.Key) []yamldoc.Key {
	return slices.DeleteFunc(slices.Clone(keys), func(k yamldoc.Key) bool { return k.Tagged("fixed") })
}

// fixedKeys gives the reason why an edition lacks each key that would change puzzles.
func fixedKeys() []yamldoc.Misplaced {
	const refusal, remedy = "cannot differ by edition, because all editions share the same puzzles", " Give it for the whole book, or make a second spec."
	fixed := []yamldoc.Misplaced{{Keys: recipekey.All, Refusal: refusal, Hint: "Another recipe gives other puzzles." + remedy}}
	for _, key := range slices.Concat(bookKeys, sectionKeys) {
		if reason := key.Tag.Get("fixed"); reason != "" {
			fixed = append(fixed, yamldoc.Misplaced{Keys: []yamldoc.Key{key}, Refusal: refusal, Hint: reason + remedy})
		}
	}
	return fixed
}

// refuseKeys drops some keys, and fails each that is written. One that a merge key brings in is only a default, and is passed over.
func refuseKeys(fields yamldoc.Fields, where, hint string, keys ...string) {
	for _, key := range keys {
		if v := fields.Take(key); !v.Inherited {
			v.Key().Fail(key+" has no meaning in "+where, hint)
		}
	}
}
