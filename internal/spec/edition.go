package spec

import "pearlbook/layouts"

// Edition is one form in which the book is published.
type Edition struct {
	Name   string // empty for the home edition of a spec that lists none
	Target Target
	Layout layouts.Layout // for a booklet, half of its sheet
	Paper  string         // "white" or "cream"
	Cover  *Cover         // nil for none
	Duplex string         // a booklet's flip: "short-edge" or "long-edge"
}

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
)

// Cover describes a wrap-around cover.
type Cover struct {
	Blurb string         // Markdown
	Color [3]uint8       // red, green and blue
	Image Attachment     // a JPEG or PNG for the front, or zero
	Spine layouts.Length // 0 to compute it from the page count
}

// Traits are all that other packages may know of a target: none tests one by its name.
type Traits struct {
	Target   Target
	Layout   string // the preset, unless the spec names one
	Printer  bool   // a printer binds it, by the figures of layouts/printers; it may have a cover and a paper
	OwnSpine bool   // its printer publishes no formula for the spine, so a cover must give the width
	Folded   bool   // its pages are imposed on sheets to fold
	Screen   bool   // it has links and bookmarks, and no facing pages
	Site     bool   // it is a folder of web pages, not a PDF
}

var targets = []Traits{
	{Target: Home, Layout: "a4"},
	{Target: Screen, Layout: "a4", Screen: true},
	{Target: Booklet, Layout: "a4", Folded: true},
	{Target: KDP, Layout: "6x9", Printer: true},
	{Target: Lulu, Layout: "6x9", Printer: true},
	{Target: Ingram, Layout: "6x9", Printer: true, OwnSpine: true},
	{Target: Web, Layout: "a4", Site: true},
}

// TraitsOf returns a target's traits. They are zero if there is no such target.
func TraitsOf(target Target) Traits {
	for _, traits := range targets {
		if traits.Target == target {
			return traits
		}
	}
	return Traits{}
}

// Targets returns the names of the targets.
func Targets() []string {
	names := make([]string, len(targets))
	for i, traits := range targets {
		names[i] = string(traits.Target)
	}
	return names
}
