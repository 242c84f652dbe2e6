package spec

import "pearlbook/engine/slice"

// Target is the printer or medium that an edition is made for.
type Target string

// The targets.
const (
	Home    Target = "home"    // a home or office printer
	Screen  Target = "screen"  // a PDF with bookmarks and links
	Booklet Target = "booklet" // sheets to fold and staple
	KDP     Target = "kdp"     // Amazon's Kindle Direct Publishing
	Lulu    Target = "lulu"    // Lulu
	Ingram  Target = "ingram"  // IngramSpark
	Web     Target = "web"     // a site to play on

	Worksheets Target = "worksheets" // pages that each stand alone, and a key
	Artwork    Target = "artwork"    // a file for each puzzle and each answer
)

// Traits are all that other packages may know of a target: none tests one by its name.
type Traits struct {
	Target     Target
	Printer    bool // a printer binds it, by the figures of layouts/printers; it has a paper
	OwnSpine   bool // its printer publishes no formula for the spine, so a cover must give the width
	Coil       bool // it may be bound with a coil
	Folded     bool // its pages are imposed on sheets to fold
	Screen     bool // it has links and bookmarks, and no facing pages
	Site       bool // it is a folder of web pages, not a PDF
	Worksheets bool // each page stands alone, and the answers are a second file
	Artwork    bool // it is a folder of single boards

	keys string // those of an edition that it gives, under the book's
}

var targets = []Traits{
	{Target: Home, Coil: true},
	{Target: Screen, Screen: true},
	{Target: Booklet, Folded: true, keys: "duplex: short-edge"},
	{Target: KDP, Printer: true, keys: "layout: 6x9"},
	{Target: Lulu, Printer: true, Coil: true, keys: "layout: 6x9"},
	{Target: Ingram, Printer: true, OwnSpine: true, keys: "layout: 6x9"},
	{Target: Web, Site: true},
	{Target: Worksheets, Worksheets: true},
	{Target: Artwork, Artwork: true},
}

// targetGroups are the values of the tag "for": the targets that have a key, and what to tell the others.
var targetGroups = map[string]struct {
	has  func(Traits) bool
	hint string
}{
	"covered":  {func(t Traits) bool { return t.Printer || t.Screen || t.Coil }, "Remove it, or set target to kdp, lulu, ingram, home or screen."},
	"stock":    {func(t Traits) bool { return t.Printer }, "It is a printer's white or cream stock. A page's size is set by layout, and a booklet's by sheet."},
	"coils":    {func(t Traits) bool { return t.Coil }, "Remove it, or set target to one that offers a coil: home or lulu."},
	"booklets": {func(t Traits) bool { return t.Folded }, "Remove it, or write target: booklet"},
	"artwork":  {func(t Traits) bool { return t.Artwork }, "Remove it, or write target: artwork"},
	"bound":    {func(t Traits) bool { return !t.Site && !t.Loose() }, "Remove it: only a book's PDF is filled with pages for notes."},
	"books":    {func(t Traits) bool { return !t.Loose() }, "Remove it: this target has puzzles and answers alone."},
}

// Loose reports whether the target gives the puzzles alone, with no book around them.
func (t Traits) Loose() bool { return t.Worksheets || t.Artwork }

// Traits returns the target's traits. They are zero if there is no such target.
func (t Target) Traits() Traits {
	for _, traits := range targets {
		if traits.Target == t {
			return traits
		}
	}
	return Traits{}
}

// Targets returns the names of the targets.
func Targets() []string {
	return slice.Map(targets, func(traits Traits) string { return string(traits.Target) })
}
