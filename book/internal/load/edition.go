package load

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/image/colornames"
	"golang.org/x/text/cases"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/internal/diag"
	"pearlbook/internal/english"
	"pearlbook/internal/spec"
	"pearlbook/layouts"
)

const maxEditions = 50

var (
	editionKeys = []string{"target", "layout", "paper", "cover", "sheet", "duplex"}
	coverKeys   = []string{"blurb", "color", "image", "spine"}

	editionForm = yamldoc.Form{Name: "an edition", Keys: editionKeys,
		Hints: hintsFor(misplaced{coverKeys, "It belongs to the cover. Indent it under cover:"})}
	coverForm = yamldoc.Form{Name: "a cover", Keys: coverKeys}

	targets  = spec.Targets()
	papers   = []string{"white", "cream"}
	sheets   = []string{"a4", "letter"}
	duplexes = []string{"short-edge", "long-edge"}

	defaultCoverColor = [3]uint8{0x1f, 0x3a, 0x5f}

	editionName = regexp.MustCompile(`^[\pL\pN](?:[\pL\pM\pN_.-]{0,38}[\pL\pM\pN])?$`)
)

func homeEdition(layout chosenLayout) spec.Edition {
	return spec.Edition{Target: spec.Home, Layout: layout.or("a4"), Paper: papers[0]}
}

func (l *loader) readEditions(v yamldoc.Value, layout chosenLayout) []spec.Edition {
	entries := v.Entries("Give each edition a name and its keys, as in paperback: {target: kdp}")
	if len(entries) > maxEditions {
		v.Fail(fmt.Sprintf("there are %d editions, and the limit is %d", len(entries), maxEditions), "Remove some.")
		return nil
	}
	if len(entries) == 0 {
		return []spec.Edition{homeEdition(layout)}
	}
	var editions []spec.Edition
	owners := map[string]string{}
	for _, entry := range entries {
		if slices.Contains(editionKeys, entry.Name()) && !entry.IsMapping() {
			entry.FailKey(entry.Name()+" belongs in an edition", "Put the edition's name on a line above, such as paperback:, and indent this under it.")
			continue
		}
		edition := l.readEdition(entry, layout)
		checkFileNames(entry, edition, owners)
		editions = append(editions, edition)
	}
	return editions
}

// checkFileNames claims the files that an edition will write. Case is
// ignored, as Windows and macOS ignore it.
func checkFileNames(v yamldoc.Value, edition spec.Edition, owners map[string]string) {
	if !editionName.MatchString(edition.Name) {
		v.FailKey(diag.Quote(edition.Name)+" cannot be part of a file's name",
			"Name an edition with up to 40 letters and digits, with - or _ between words.")
		return
	}
	endings := []string{".pdf"}
	if spec.TraitsOf(edition.Target).Site {
		endings = nil
	} else if edition.Cover != nil {
		endings = append(endings, "-cover.pdf")
	}
	for _, ending := range append(endings, "") {
		file := cases.Fold().String(edition.Name + ending)
		if owner, taken := owners[file]; taken {
			v.FailKey(fmt.Sprintf("the editions %q and %q would write files of the same name", owner, edition.Name),
				"Rename one. Capitals make no difference on Windows and macOS, and a cover's file ends in -cover.")
			return
		}
		owners[file] = edition.Name
	}
}

func (l *loader) readEdition(v yamldoc.Value, specLayout chosenLayout) spec.Edition {
	fields := v.Fields(editionForm)
	edition := spec.Edition{Name: v.Name(), Target: readTarget(v.Name(), fields["target"]), Paper: papers[0]}
	layout := cmp.Or(l.readLayout(fields["layout"]), specLayout)
	where := "an edition whose target is " + string(edition.Target)
	unknown := edition.Target == "" // then every key is read, for its own mistakes

	traits := spec.TraitsOf(edition.Target)
	edition.Layout = layout.or(traits.Layout)
	if unknown || traits.Printer {
		edition.Paper = cmp.Or(fields["paper"].Choice(papers...), edition.Paper)
		edition.Cover = l.readCover(fields["cover"], edition.Target)
	} else {
		refuseKeys(fields, []string{"cover"}, where, "Remove it, or set target to a printer: kdp, lulu or ingram.")
		refuseKeys(fields, []string{"paper"}, where, "It is a printer's white or cream stock. A page's size is set by layout, and a booklet's by sheet.")
	}
	if unknown || traits.Folded {
		sheet := cmp.Or(fields["sheet"].Choice(sheets...), layout.sheet())
		edition.Duplex = cmp.Or(fields["duplex"].Choice(duplexes...), duplexes[0])
		if !unknown {
			edition.Layout = bookletLayout(v, layout, sheet)
		}
	} else {
		refuseKeys(fields, []string{"sheet", "duplex"}, where, "Remove it, or write target: booklet")
	}
	checkNameFits(v, fields, edition)
	return edition
}

// checkNameFits warns of an edition whose name promises what its keys do not give.
func checkNameFits(v yamldoc.Value, fields yamldoc.Fields, edition spec.Edition) {
	if meant := english.Nearest(edition.Name, targets); meant != "" && spec.Target(meant) != edition.Target && !fields["target"].Given() {
		v.WarnKey("this edition has no target, so it is for a home printer", english.DidYouMean(meant)+"Write target: "+meant+", or target: home.")
	}
	presets, named, used := layouts.Presets(), presetName(edition.Name), edition.Layout.Name
	if named != used && slices.Contains(presets, named) && slices.Contains(presets, used) && !fields["layout"].Given() {
		v.WarnKey("this edition's layout is "+used+", whatever its name", "Give it layout: "+named)
	}
}

// readTarget returns "" for a mistake. An edition that is named after a target needs none.
func readTarget(name string, v yamldoc.Value) spec.Target {
	if v.Given() {
		return spec.Target(v.Choice(targets...))
	}
	if name = strings.ToLower(name); slices.Contains(targets, name) {
		return spec.Target(name)
	}
	return spec.Home
}

func (l *loader) readCover(v yamldoc.Value, target spec.Target) *spec.Cover {
	wanted, isBool := v.AsBool()
	if !v.Given() || isBool && !wanted {
		return nil
	}
	fields := yamldoc.Fields{}
	if !isBool {
		fields = v.Fields(coverForm)
	}
	if spec.TraitsOf(target).OwnSpine && fields != nil && !fields["spine"].Given() {
		v.Fail("a cover for "+string(target)+" needs the spine's width", "Copy it from IngramSpark's cover template for this book, as in spine: 0.35in")
	}
	spine, _ := readLength(fields["spine"], lengthRange{0.5 * layouts.Millimetre, 100 * layouts.Millimetre, "0.5mm to 100mm"})
	return &spec.Cover{Blurb: l.readMarkdown(fields["blurb"]), Color: readColor(fields["color"]), Image: l.readImage(fields["image"]), Spine: spine}
}

func readColor(v yamldoc.Value) [3]uint8 {
	const hint = `Write red, green and blue in hex and in quotes, as in "#1f3a5f", or a name such as navy.`
	text, ok := v.Word(hint)
	if !ok {
		return defaultCoverColor
	}
	if named, ok := colornames.Map[strings.ToLower(strings.ReplaceAll(text, " ", ""))]; ok {
		return [3]uint8{named.R, named.G, named.B}
	}
	digits, marked := strings.CutPrefix(text, "#")
	if marked && len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	if rgb, err := hex.DecodeString(digits); err == nil && len(rgb) == 3 {
		return [3]uint8(rgb)
	}
	v.Fail(diag.Quote(text)+" is not a colour", hint)
	return defaultCoverColor
}
