package spec

import (
	"fmt"
	"slices"

	"golang.org/x/text/cases"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine/diag"
	"pearlbook/layouts"
)

// checkEdition holds an edition's keys to one another, to the book's and to those of the editions before it.
func (l *loader) checkEdition(v yamldoc.Value, fields yamldoc.Fields, edition Edition, resolved *Spec) {
	checkLabels(fields, resolved)
	checkScript(edition, resolved)
	l.checkInk(edition, resolved)
	if edition.Target.Traits().Printer && resolved.ISBN.Digits() != "" {
		l.claimISBN(v.Key(), edition, resolved)
	}
	if edition.Artwork.Formats == (Formats{}) && !l.reader.Failed() {
		fields["formats"].Fail("formats is empty", "List some, as in formats: [pdf, svg, png]")
	}
	if last := edition.Puzzles.Last; last > l.puzzles && !l.reader.Failed() {
		fields["puzzles"].Fail(fmt.Sprintf("there is no puzzle %d", last), fmt.Sprintf("The book's numbers run from 1 to %d.", l.puzzles))
	}
	checkNameFits(v.Key(), fields, edition)
}

// checkInk refuses colours that would leave a page's text unseen, or its white pearls like its black ones.
// A web page has a ground of its own, and adjusts its colours to it.
func (l *loader) checkInk(e Edition, s *Spec) {
	const leastContrast = 1.5
	fail := func(color, message string) {
		l.reader.Add(diag.Problem{Place: s.Place("design.colors." + color), Message: message,
			Hint: "Give a dark ink and a light paper. The colour paper fills white pearls, and does not tint the page."})
	}
	switch ink := s.Design.Colors["ink"]; {
	case e.Target.Traits().Site:
	case ink.Contrast(layouts.Color{0xff, 0xff, 0xff}) < leastContrast:
		fail("ink", "ink is too light to be seen on a white page")
	case ink.Contrast(s.Design.Colors["paper"]) < leastContrast:
		fail("paper", "paper is so like ink that white pearls would look black")
	}
}

// checkFileNames claims the files that an edition will write. Case is
// ignored, as Windows and macOS ignore it.
func checkFileNames(v yamldoc.Value, edition Edition, owners map[string]string) {
	if !editionName.MatchString(edition.Name) {
		v.Fail(diag.Quote(edition.Name)+" cannot be part of a file's name",
			"Name an edition with up to 40 letters and digits, with - or _ between words.")
		return
	}
	endings := []string{InteriorEnding}
	switch traits := edition.Target.Traits(); {
	case traits.Site || traits.Artwork:
		endings = nil
	case traits.Worksheets:
		endings = append(endings, AnswersEnding)
	case edition.Cover != nil:
		endings = append(endings, CoverEnding)
	}
	for _, ending := range append(endings, "") {
		file := cases.Fold().String(edition.Name + ending)
		if owner, taken := owners[file]; taken {
			v.Fail(fmt.Sprintf("the editions %q and %q would write files of the same name", owner, edition.Name),
				"Rename one. Capitals make no difference on Windows and macOS, and a cover's file ends in -cover.")
			return
		}
		owners[file] = edition.Name
	}
}

// claimISBN refuses one ISBN on two printers' editions that are different books to a shop.
// The same book may come from two printers, though not under a number that one of them gave it.
func (l *loader) claimISBN(v yamldoc.Value, edition Edition, s *Spec) {
	owner, taken := l.isbns[s.ISBN.Digits()]
	if !taken {
		l.isbns[s.ISBN.Digits()] = edition
		return
	}
	message := fmt.Sprintf("the editions %q and %q share the ISBN %s", owner.Name, edition.Name, s.ISBN)
	if owner.Layout.Width != edition.Layout.Width || owner.Layout.Height != edition.Layout.Height ||
		owner.Coil != edition.Coil || !sameLanguage(l.spec.Resolve(owner).Language, s.Language) {
		v.Fail(message, `Each size, binding and language needs its own. Give this edition an isbn, or isbn: "" for none.`)
	} else {
		v.Warn(message, "That is right for a number of your own, but a printer's free one is valid only there.")
	}
}

// checkNameFits refuses an edition whose name promises what its keys do not give.
func checkNameFits(v yamldoc.Value, fields yamldoc.Fields, edition Edition) {
	if meant := Target(diag.Nearest(edition.Name, Targets())); meant != "" && meant != edition.Target && !fields["target"].Given() {
		report := v.Fail
		if meant.Traits().Loose() { // these were plain names before they were targets
			report = v.Warn
		}
		report("this edition has no target, so it is for a home printer", fmt.Sprintf("%sWrite target: %s, or target: home.", diag.DidYouMean(string(meant)), meant))
	}
	// A tablet is a device as well as a preset, and a4 may be meant for it.
	presets, named, used := layouts.Presets(), builtInName(edition.Name), edition.Layout.Name
	if named != used && named != "tablet" && slices.Contains(presets, named) && slices.Contains(presets, used) && !fields["layout"].Given() && !edition.Target.Traits().Site {
		report := v.Fail
		if named == "pocket" { // which was a plain name before it was a preset
			report = v.Warn
		}
		report("this edition's layout is "+used+", whatever its name", "Give it layout: "+named+", or layout: "+used)
	}
}
