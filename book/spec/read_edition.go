package spec

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

const maxEditions = 50

var editionName = regexp.MustCompile(`^[\pL\pN](?:[\pL\pM\pN_.-]{0,38}[\pL\pM\pN])?$`)

func (l *loader) readEditions(v yamldoc.Value) (editions []Edition) {
	owners := map[string]string{}
	for _, entry := range v.Entries(maxEditions, "Give each edition a name and its keys, as in paperback: {target: kdp}") {
		if yamldoc.Has(editionForm.Keys, entry.Name) && !entry.IsMapping() && !entry.Empty() {
			entry.Key().Fail(entry.Name+" belongs in an edition", "Put the edition's name on a line above, such as paperback:, and indent this under it.")
			continue
		}
		edition := l.readEdition(entry.Name, entry)
		checkFileNames(entry.Key(), edition, owners)
		editions = append(editions, edition)
	}
	if editions == nil {
		return []Edition{l.readEdition("", yamldoc.Value{})}
	}
	return editions
}

// readEdition lays the keys of its target, of the book and its own over the usual edition, in that order.
// What it gives of the book's keys is kept for [Spec.Resolve].
func (l *loader) readEdition(name string, v yamldoc.Value) Edition {
	if editionName.MatchString(name) { // any other may be unfit to print
		l.reader.Edition = name
		defer func() { l.reader.Edition = "" }()
	}
	fields := v.Fields(editionForm)
	traits := readTarget(name, fields["target"]).Traits()
	dropOtherTargetsKeys(fields, traits)
	cover, sections := fields.Take("cover"), fields.Take("sections")

	edition := usualEdition()
	edition.Name, edition.Target = name, traits.Target
	target := l.reader.Parse("target "+string(traits.Target), "{"+traits.keys+"}", "target").Fields(editionForm)
	edition = slices.Concat(yamldoc.Read[Edition](l.walker, target), l.book, yamldoc.Read[Edition](l.walker, fields)).Over(edition)
	if traits.Folded {
		edition.fold()
		checkTextArea(v, edition.Layout)
	}
	edition.own = layer{path: v.Path, sections: l.readEditionSections(sections), keys: yamldoc.Read[Spec](l.walker, fields)}
	resolved := l.spec.Resolve(edition)
	edition.Cover = l.readCover(cover, edition, resolved)
	l.checkEdition(v, fields, edition, resolved)
	return edition
}

// readTarget returns "" for a mistake. An edition that is named after a target needs none,
// unless that target gives no book: "worksheets" and "artwork" are plain names too.
func readTarget(name string, v yamldoc.Value) Target {
	if v.Given() {
		return Target(v.Choice(Targets()))
	}
	if traits := Target(strings.ToLower(name)).Traits(); !traits.Loose() {
		return cmp.Or(traits.Target, Home)
	}
	return Home
}

// dropOtherTargetsKeys refuses the keys that a target lacks. An unknown target keeps all, so that their own mistakes are found.
func dropOtherTargetsKeys(fields yamldoc.Fields, traits Traits) {
	for _, key := range editionForm.Keys {
		if group, limited := targetGroups[key.Tag.Get("for")]; limited && traits.Target != "" && !group.has(traits) {
			refuseKeys(fields, "an edition whose target is "+string(traits.Target), group.hint, key.Name)
		}
	}
}

// readEditionSections reads an edition's own keys for the book's sections, by their ids.
func (l *loader) readEditionSections(v yamldoc.Value) map[string]yamldoc.Layer[Section] {
	const example = "as in sections: {warm: {title: Zum Aufwärmen}}"
	if !v.IsMapping() {
		if !v.Empty() {
			v.Fail("an edition cannot list sections, because all editions share the same puzzles", "Name the book's sections by their ids, "+example)
		}
		return nil
	}
	ids := slice.NonEmpty(slice.Map(l.spec.Sections, func(s Section) string { return s.ID })...)
	slices.Sort(ids)
	sections := map[string]yamldoc.Layer[Section]{}
	for _, entry := range v.Entries(maxPuzzles, "") {
		if _, known := slices.BinarySearch(ids, entry.Name); known {
			sections[entry.Name] = yamldoc.Read[Section](l.walker, entry.Fields(editionSectionForm))
		} else if !l.reader.Full() {
			entry.Key().Fail("no section has the id "+diag.Quote(entry.Name),
				diag.DidYouMean(diag.Nearest(entry.Name, ids))+"Give the book's section an id, such as id: warm, and name it here, "+example)
		}
	}
	return sections
}
