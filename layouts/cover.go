package layouts

import "maps"

// CoverDesign is the cover's part of a [Design].
type CoverDesign struct {
	Colors  map[string]Color     `key:"colors" max:"40" doc:"The colours ground, accent, light and dark, and any of your own."`
	Text    map[string]TextStyle `key:"text" max:"60" doc:"Styles such as front_title, back_blurb and spine_author, which refine those of the title page."`
	Rules   map[string]Rule      `key:"rules" max:"40" doc:"Styles of line, besides those of the book."`
	Margin  Measure              `key:"margin" range:"0..35%" doc:"The room at the edges of the front and the back, unless the printer needs more."`
	Dots    Measure              `key:"dots" doc:"The distance between polka dots on the front, or 0 for none."`
	Logo    []string             `key:"logo" choices:"front,spine,back,none" doc:"Where the book's logo stands."`
	Loop    CoverLoop            `key:"loop" doc:"How the solved puzzle is drawn."`
	Picture CoverLoop            `key:"picture" doc:"The same for a puzzle whose black pearls draw a picture."`
	Front   CoverSide            `key:"front" doc:"The front."`
	Back    CoverSide            `key:"back" doc:"The back, above the barcode."`
	Imprint Stack                `key:"imprint" doc:"What stands beside the barcode."`
}

// CoverSide is the front or the back.
type CoverSide struct {
	Border string  `key:"border" names:"rule" doc:"The name of a rule round the side, or none."`
	Panels []Panel `key:"panels" max:"12" doc:"What it holds, from the top. They share the spare height by the stretch of their slots."`
}

// Panel is slots that stand together on one ground.
type Panel struct {
	Stack
	Space   Measure `key:"space" doc:"The space above it."`
	Ground  string  `key:"ground" names:"colour" doc:"The name of a colour behind it, or none."`
	Padding Measure `key:"padding" doc:"How far its ground and its border reach past its slots."`
	Band    bool    `key:"band" doc:"Whether its ground runs to the cover's edges."`
}

// CoverLoop is a way of drawing a solved puzzle. Its numbers are shares of a cell.
type CoverLoop struct {
	Least  Measure `key:"least" doc:"The height that is kept for it, however long the title is."`
	Giant  bool    `key:"giant" doc:"Whether it leaves its slot and fills the whole front, behind the panels."`
	Card   string  `key:"card" names:"colour" doc:"The name of the colour of a card under it, or none."`
	Tilt   float64 `key:"tilt" range:"-20..20" doc:"How many degrees it is turned clockwise."`
	Color  string  `key:"color" names:"colour" doc:"The name of the loop's colour."`
	Inside string  `key:"inside" names:"colour" doc:"The name of the colour within the loop, or none."`
	Weight float64 `key:"weight" range:"0..0.6" doc:"The loop's thickness."`
	Corner float64 `key:"corner" range:"0..0.5" doc:"The radius of its turns."`
	White  float64 `key:"white" range:"0.1..0.5" doc:"The radius of a white pearl."`
	Black  float64 `key:"black" range:"0.1..0.5" doc:"The radius of a black pearl."`
	Gloss  bool    `key:"gloss" doc:"Whether pearls are shaded to look round."`
	Rim    float64 `key:"rim" range:"0.01..0.2" doc:"The thickness of a pearl's outline."`
	Lines  string  `key:"lines" names:"colour" doc:"The name of the colour of the pearls' outlines, the grid and the frame."`
	Grid   float64 `key:"grid" range:"0..0.2" doc:"The thickness of the lines between cells, or 0 for none."`
	Dashed bool    `key:"dashed" doc:"Whether those lines are dashed."`
	Frame  float64 `key:"frame" range:"0..0.3" doc:"The thickness of the line round the board, or 0 for none."`
}

// OnCover returns the design with the cover's styles and rules among the book's.
func (d Design) OnCover() *Design {
	d.Text, d.Rules = maps.Collect(maps.All(d.Text)), maps.Collect(maps.All(d.Rules))
	maps.Copy(d.Text, d.Cover.Text)
	maps.Copy(d.Rules, d.Cover.Rules)
	return &d
}
