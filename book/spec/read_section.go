package spec

import (
	"cmp"
	"fmt"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/recipekey"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

const (
	maxPuzzles = 20000
	maxMix     = 400 // a recipe for each day of a year

	sectionsHint = "List at least one, as in sections: [{difficulty: easy, count: 12}]"
	splitHint    = "Split the book into volumes."
)

func (l *loader) readSections(v yamldoc.Value) (sections []Section) {
	ids := map[string]yamldoc.Value{}
	for _, item := range v.Items(maxPuzzles, splitHint, sectionsHint) {
		fields := item.Fields(sectionForm)
		if fields == nil {
			continue
		}
		section := l.readSection(item, fields)
		checkID(item, fields["id"], section.ID, ids)
		total := l.puzzles + section.Count
		if l.puzzles <= maxPuzzles && total > maxPuzzles {
			cmp.Or(fields["import"], fields["count"], item).Fail(fmt.Sprintf("this brings the book to %d puzzles, and the limit is %d", total, maxPuzzles),
				"Lower the counts, or split the book into volumes.")
		}
		l.puzzles, sections = total, append(sections, section)
	}
	return sections
}

// checkID notes a section's id among those seen, and fails if it is there already.
func checkID(section, v yamldoc.Value, id string, seen map[string]yamldoc.Value) {
	first, taken := seen[id]
	if id == "" || !taken {
		seen[id] = v
		return
	}
	if v.Inherited {
		v = section
	}
	v.Fail(fmt.Sprintf("the id %s is repeated: it is on line %d already", diag.Quote(id), first.Line()),
		"An id ties one section to its puzzles in the lock. Give each section its own.")
}

func (l *loader) readSection(v yamldoc.Value, fields yamldoc.Fields) (section Section) {
	imported := fields["import"].Given()
	if imported {
		refuseKeys(fields, "a section with import",
			"Imported puzzles are taken as they are. Remove this key, or put generated puzzles in a section of their own.",
			append(yamldoc.Names(recipekey.All), "count", "mix", "order")...)
	}
	if !fields["dates"].Given() {
		refuseKeys(fields, "a section without dates", "Give the first puzzle's date, as in dates: 2027-01-04", "every")
	}
	mix := fields.Take("mix")
	l.walker.Decode(fields, &section)
	switch {
	case imported:
		section.Count = len(section.Imports)
	case mix.Given():
		section.Mix = l.readMix(mix, fields)
	default:
		section.Recipe = recipekey.Read(l.walker, v, "", fields)
	}
	if !imported && !fields["count"].Given() {
		section.Count = section.Recipe.Turns() // a section of pictures has each of them once
		if mayDraw := cmp.Or(fields["picture"], fields["text"]).Given() && l.reader.Failed(); mix.Given() || section.Count == 0 && !mayDraw {
			v.Fail("this section has no count", "Say how many puzzles it holds, as in count: 12")
		}
	}
	if fields["dates"].Given() && !isPrintableYear(section.DateAt(max(section.Count-1, 0))) {
		fields["dates"].Fail("the last puzzle's date would be past the year 9999", "Start earlier, or lower the count.")
	}
	return section
}

// readMix returns the recipes that take turns. The section's own recipe keys are their defaults.
func (l *loader) readMix(v yamldoc.Value, section yamldoc.Fields) (mix []engine.Recipe) {
	hint := fmt.Sprintf("List from 1 to %d recipes, as in mix: [{difficulty: easy}, {difficulty: hard, size: 10}]", maxMix)
	for _, item := range v.Items(maxMix, hint, hint) {
		if fields := item.Fields(mixForm); fields != nil {
			mix = append(mix, recipekey.Read(l.walker, item, "", fields, section))
		}
	}
	return mix
}
