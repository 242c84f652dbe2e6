package spec

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"pearlbook/engine/diag"
	"pearlbook/layouts"
)

// Edition is one form in which the book is published. It may also give any key of the [Spec]
// that changes no puzzle, which [Spec.Resolve] brings out.
type Edition struct {
	Name    string         // empty for the home edition of a spec that lists none
	Target  Target         `key:"target" doc:"The printer or medium."`
	Layout  layouts.Layout `key:"layout" doc:"The page: a preset, a layout file, or a layout's keys."` // for a booklet, half of its sheet
	Paper   string         `key:"paper" choices:"white,cream" for:"stock" doc:"The stock, for kdp, lulu and ingram."`
	Coil    bool           `key:"binding" choices:"perfect,coil" for:"coils" doc:"Coil lets the book lie flat, for home and lulu."`
	Cover   *Cover         `key:"cover" for:"covered" doc:"A cover, for kdp, lulu, ingram, home and screen."`
	Sheet   string         `key:"sheet" choices:"a4,letter" for:"booklets" doc:"The paper that a booklet is folded from."`
	Duplex  string         `key:"duplex" choices:"short-edge,long-edge" for:"booklets" doc:"The edge on which your printer flips a booklet's sheets."`
	Puzzles Range          `key:"puzzles" doc:"Makes a sample of these puzzles, such as 1-10, under the book's own numbers."`
	Pages   int            `key:"pages" range:"1..2000" for:"bound" doc:"Fills up to exactly so many pages, with pages for notes."`
	PerPage int            `key:"per_page" range:"1..100" doc:"Puzzles on a page, in every section."`
	Artwork ArtworkOptions `inline:""`

	own layer
}

func usualEdition() Edition {
	return Edition{Target: Home, Layout: presets.builtIn(presets.usual), Paper: "white"}
}

// Cover is what an edition's cover holds. Its look is the design's.
type Cover struct {
	Blurb      string         `key:"blurb" as:"markdown" optional:"" doc:"Markdown for the back, or the name of a text file."`
	Color      *layouts.Color `key:"color" doc:"The ground, in place of the design's: hex digits in quotes, or a CSS colour name."`
	Accent     *layouts.Color `key:"accent" doc:"The second colour, in place of the design's."`
	Logo       []string       `key:"logo" choices:"front,spine,back,none" doc:"Where the book's logo stands, in place of where the design has it."`
	Image      Attachment     `key:"image" as:"image" optional:"" doc:"A JPEG or PNG that is the whole front."`
	Background Attachment     `key:"background" as:"image" optional:"" doc:"A JPEG or PNG behind the front's typeset title."`
	Picture    string         `key:"picture" as:"front_picture" doc:"What the pearls of the front's puzzle draw."`
	Badge      string         `key:"badge" max:"40" optional:"" doc:"A few words for a flash on the front."`
	BackImage  Attachment     `key:"back_image" as:"image" optional:"" doc:"A JPEG or PNG for the back."`
	Barcode    *bool          `key:"barcode" doc:"Yes draws the ISBN's barcode. No leaves out the white box for the printer's."`
	Spine      layouts.Length `key:"spine" range:"0.5mm..100mm" doc:"The spine's width. Needed for ingram, and otherwise computed."`
}

// ArtworkOptions say how single boards are written. A zero value means the default.
type ArtworkOptions struct {
	Formats        `key:"formats" choices:"pdf,svg,png" for:"artwork" doc:"The kinds of file, for artwork. By default, PDF."`
	Width          layouts.Length `key:"width" range:"20mm..600mm" for:"artwork" doc:"Of each file of artwork."`
	DPI            int            `key:"dpi" range:"72..2400" for:"artwork" doc:"The resolution of artwork as PNG."`
	Caption        bool           `key:"caption" for:"artwork" doc:"Adds number, date and difficulty to artwork."`
	PreviousAnswer bool           `key:"answer" choices:"none,previous" for:"artwork" doc:"Previous puts the last puzzle's answer beneath each puzzle of artwork."`
}

// Formats are the kinds of file that artwork is written as.
type Formats struct{ PDF, SVG, PNG bool }

// Range is the numbers from First to Last. The zero Range stands for all.
type Range struct{ First, Last int }

// Holds reports whether a number is in the range.
func (r Range) Holds(number int) bool { return r == Range{} || r.First <= number && number <= r.Last }

var rangePattern = regexp.MustCompile(`^(\d{1,5})(?:\s*(?:\p{Pd}|\.\.|to)\s*(\d{1,5}))?$`)

// UnmarshalText reads "1-10", or a single number.
func (r *Range) UnmarshalText(text []byte) error {
	*r = Range{}
	if ends := rangePattern.FindStringSubmatch(string(text)); ends != nil {
		r.First, _ = strconv.Atoi(ends[1]) // a few digits
		r.Last, _ = strconv.Atoi(cmp.Or(ends[2], ends[1]))
	}
	if r.First < 1 || r.Last < r.First {
		return diag.Problem{Message: diag.Quote(string(text)) + " is not a range of puzzles", Hint: "Write the first and the last number, as in 1-10."}
	}
	return nil
}

// Blame returns an error that names the edition. For [diag.Problems], each problem does.
func (e Edition) Blame(err error) error {
	if err == nil || e.Name == "" {
		return err
	}
	problems, ok := errors.AsType[diag.Problems](err)
	if !ok {
		return fmt.Errorf("edition %s: %w", e.Name, err)
	}
	problems = slices.Clone(problems)
	for i := range problems {
		problems[i].Edition = e.Name
	}
	return problems
}
