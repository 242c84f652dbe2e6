package layouts

// Design is the look of a book, as a [Layout] is its paper. The built-in ones are the files of the folder designs.
type Design struct {
	Name        string               // of the built-in design or the file, or "custom" for keys in place
	Summary     string               `key:"summary" max:"200" doc:"One line on the design's character, for the list of designs."`
	Fonts       DesignFonts          `key:"fonts" doc:"The built-in families. A spec's own fonts take their place."`
	MinTextSize Length               `key:"min_text_size" range:"0pt..36pt" doc:"No text is set smaller, whatever the layout allows."`
	Colors      map[string]Color     `key:"colors" max:"40" doc:"Colours by name. An edition without colour prints them as black and grey."`
	Text        map[string]TextStyle `key:"text" max:"200" doc:"Styles of text, by role."`
	Rules       map[string]Rule      `key:"rules" max:"40" doc:"Styles of line, by name."`

	Head      Band   `key:"head" optional:"" doc:"The running head, or none."`
	Foot      Band   `key:"foot" optional:"" doc:"The running foot, or none."`
	TitlePage Stack  `key:"title_page" doc:"The title page."`
	Divider   Stack  `key:"divider" doc:"The page that opens a section."`
	Heading   Stack  `key:"heading" doc:"The heading of a chapter, and of a section that has no divider."`
	Intro     string `key:"intro" choices:"full,short" doc:"Which built-in intro the book has."`

	Board   BoardLook     `key:"board" doc:"How boards are drawn."`
	Caption PuzzleCaption `key:"caption" doc:"What is printed with each puzzle."`
	Marks   string        `key:"marks" choices:"pearls,stars,squares" doc:"The shape of the marks that show a difficulty."`
	Tab     Measure       `key:"tab" doc:"The width of a tab for the difficulty near each puzzle page's outer edge, or 0 for none."`
	Months  string        `key:"months" choices:"marked,pages" doc:"Whether a month's first date is marked, or each month starts a page under its name."`
	Cells   string        `key:"cells" choices:"comfortable,largest" doc:"Whether a page holds as many puzzles as are comfortable, or one as large as it can."`
	Hints   Caption       `key:"hints" doc:"What is printed with each hint."`
	Answers Caption       `key:"answers" doc:"What is printed with each answer."`
	Artwork Caption       `key:"artwork" doc:"What is printed with a single board of artwork that has a caption."`

	Cover CoverDesign `key:"cover" doc:"The cover."`
}

// None stands for no colour or no rule.
const None = "none"

// DesignFonts names the families that a design is set in.
type DesignFonts struct {
	Text    string `key:"text" choices:"gentium,lato,garamond,manrope,nunito,atkinson" doc:"The family of running text."`
	Display string `key:"display" choices:"gentium,lato,garamond,manrope,nunito,atkinson" doc:"The family of headings, captions and numbers."`
}

// TextStyle is a way of setting text. What it leaves out comes from the style that it refines.
type TextStyle struct {
	Font       string   `key:"font" choices:"regular,bold,italic,bold_italic,heading,label" doc:"A face of the text family, or the display family's bold (heading) or regular (label)."`
	Size       Measure  `key:"size" range:"0..200pt" doc:"The size of the type."`
	Leading    float64  `key:"leading" range:"0.8..3" doc:"The distance between baselines, as a multiple of the size."`
	Tracking   float64  `key:"tracking" range:"-0.1..1" doc:"Space added after each letter, as a share of the size."`
	Case       string   `key:"case" choices:"as-typed,upper" doc:"Whether letters become capitals."`
	Features   []string `key:"features" names:"feature" max:"16" doc:"OpenType features, such as smcp, onum, lnum and tnum."`
	Color      string   `key:"color" names:"colour" doc:"The name of one of the design's colours."`
	Background string   `key:"background" names:"colour" doc:"The name of a colour to set the text on, or none."`
	Round      float64  `key:"round" range:"0..1" doc:"How round the background's corners are, where 1 makes its ends half circles."`
}

// Stroke is a kind of line.
type Stroke struct {
	Weight Measure `key:"weight" short:"" doc:"The line's thickness, or 0 for no line."`
	Color  string  `key:"color" names:"colour" doc:"The name of one of the design's colours."`
	Corner Measure `key:"corner" doc:"The radius of its corners, where it goes round something, as a frame or a loop does."`
}

// Rule is a line that is no part of a board.
type Rule struct {
	Stroke
	Double bool `key:"double" doc:"Whether a second, finer line runs beside it."`
}

// Band is the line at the head or the foot of each page.
type Band struct {
	Left  Line   `key:"left" doc:"The line on left-hand pages."`
	Right Line   `key:"right" doc:"The line on right-hand pages."`
	Rule  string `key:"rule" names:"rule" doc:"The name of a rule between it and the rest of the page, or none."`
}

// Stack is things one below another, as on a title page.
type Stack struct {
	Align  string  `key:"align" choices:"left,center,right" doc:"Where each slot stands across the page."`
	Width  Measure `key:"width" doc:"The width of its lines."`
	Border string  `key:"border" names:"rule" doc:"The name of a rule round the page, or none."`
	Slots  []Slot  `key:"slots" max:"40" doc:"What it holds, from the top. A slot with nothing to show is left out, with its space."`
}

// Slot is one thing in a [Stack].
type Slot struct {
	Show    Line    `key:"show" short:"" doc:"A line of text and fields, or one picture such as {ornament}."`
	Style   string  `key:"style" doc:"The role of its text, or the name of its rule. By default, the name of its first field."`
	Align   string  `key:"align" choices:"left,center,right" doc:"Where it stands, if not as the others do."`
	Space   Measure `key:"space" doc:"The space above it."`
	Stretch float64 `key:"stretch" range:"0..1000" doc:"Its share of the page's spare height, which goes above it."`
	Width   Measure `key:"width" doc:"The greatest width of a picture, or the width of a rule or of the text's background."`
	Height  Measure `key:"height" doc:"The greatest height of a picture."`
}

// Caption is what is printed with a board.
type Caption struct {
	Lines []Line  `key:"lines" max:"8" doc:"The caption's lines. One with nothing to show is left out."`
	Under []Line  `key:"under" max:"8" doc:"Lines that stand under the board, or last in a caption beside it."`
	Align string  `key:"align" choices:"left,center,right" doc:"Where a line without bars stands, and a board that is narrower than its caption."`
	Space Measure `key:"space" doc:"The space between the caption and the board."`
}

// PuzzleCaption is a puzzle's caption and where it stands.
type PuzzleCaption struct {
	Place Place `key:"place" choices:"auto,above,below,beside" doc:"Where it stands. auto is above, or beside if that saves pages or gives larger cells."`
	Caption
}

// Place is the side of a board on which its caption stands.
type Place string

// The places.
const (
	Auto   Place = "auto"
	Above  Place = "above"
	Below  Place = "below"
	Beside Place = "beside" // towards the gutter, so that the pencil has the outer side
)
