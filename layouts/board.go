package layouts

// BoardLook is how a design draws boards. In its measures, 100% and 1em are both the side of a cell.
type BoardLook struct {
	Frame Stroke `key:"frame" doc:"The wall round a board."`
	Grid  Stroke `key:"grid" doc:"The lines between cells."`
	Style string `key:"grid_style" choices:"solid,dashed,dotted" doc:"How the lines between cells are drawn."`
	Under string `key:"marked_grid_style" choices:"same,solid,dashed,dotted" doc:"How they are drawn under a loop or other marks, as in answers and hints."`
	Dots  Stroke `key:"dots" doc:"The dots of a board of dots. Their weight is their diameter."`

	Pearl float64 `key:"pearl" range:"0.4..0.8" doc:"A pearl's diameter, as a share of the cell."`
	Rim   Stroke  `key:"rim" doc:"The outline of a white pearl. A black one is filled with its colour."`
	White string  `key:"white" names:"colour" doc:"The name of the colour inside a white pearl."`

	Loop     Stroke `key:"loop" doc:"The loop of an answer."`
	Ornament Stroke `key:"ornament" doc:"The loop of an ornament."`
	Marks    Stroke `key:"marks" doc:"The lines that a diagram is about. Its crosses and supposed lines follow from them."`
	Known    Stroke `key:"known" doc:"The lines that were found before those."`
	Shade    string `key:"shade" names:"colour" doc:"The name of the colour that shades cells in a diagram, or none to hatch them."`
}

// Lines returns each kind of line by its key.
func (b *BoardLook) Lines() map[string]Stroke {
	return map[string]Stroke{
		"frame": b.Frame, "grid": b.Grid, "dots": b.Dots, "rim": b.Rim, "loop": b.Loop, "ornament": b.Ornament, "marks": b.Marks, "known": b.Known,
	}
}
