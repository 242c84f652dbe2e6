package board

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/golden/kit/fixture"
	"pearlbook/layouts"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

func solved(t *testing.T) engine.Record {
	t.Helper()
	return fixture.Explained(t, "...... w..... b..ww. ...... ..w.w. b.....")
}

// almanac returns the default design's pen, whose colours are all grey, for a printer that holds no lighter ink than some.
func almanac(minInk float64) Pen {
	design, _ := spec.Design("almanac")
	pen := NewPen(&design, spec.Cells, func(c layouts.Color) frame.Color {
		if ink := 1 - float64(c[0])/255; ink > 0 {
			return frame.Grey(max(ink, minInk))
		}
		return frame.White
	})
	pen.MinInk = minInk
	return pen
}

func TestAnAnswerIsOnePathBelowItsPearls(t *testing.T) {
	r := solved(t)
	items := almanac(0).Draw(teach.Answer(r), frame.Point{}, 20)
	if len(items) != 5 {
		t.Fatalf("got %v, want the grid, the border, the loop and two colours of pearls", items)
	}
	grid, border, loop, white, black := items[0].(frame.Stamp).Item.(frame.Path), items[1].(frame.Path), items[2].(frame.Path), items[3].(frame.Stamp), items[4].(frame.Stamp)
	if len(loop.Lines) != 1 || !loop.Closed || !loop.Stroke.Round {
		t.Errorf("the loop is %v", loop)
	}
	var length float64
	for i, p := range loop.Lines[0] {
		next := loop.Lines[0][(i+1)%len(loop.Lines[0])]
		length += math.Hypot(next.X-p.X, next.Y-p.Y)
	}
	if want := 20 * float64(len(r.Loops[0].Path())); length != want {
		t.Errorf("the loop is %v long, want %v", length, want)
	}
	if white.Item.(frame.Path).Fill != frame.White || len(white.At) != 5 || black.Item.Bounds().Right != 7 || !slices.Equal(black.At, []frame.Point{{X: 10, Y: 50}, {X: 10, Y: 110}}) {
		t.Errorf("the pearls are %v and %v", white, black)
	}
	if grid.Stroke.Color.Ink() > 0.5 || border.Stroke.Width < 2*grid.Stroke.Width {
		t.Errorf("the grid %v is not lighter than the border %v", grid, border)
	}
}

func TestAPrintersLimitsHoldInEveryDiagram(t *testing.T) {
	r := solved(t)
	pen := almanac(0.3)
	pen.MinLine = 0.75
	diagrams := []teach.Diagram{teach.Answer(r), teach.Hints(r, teach.Quota{Most: 1})[0].Diagram(r.Puzzle)}
	for i := range r.Steps {
		diagrams = append(diagrams, moment(r, i)...)
	}
	for _, d := range diagrams {
		for item := range frame.Walk[frame.Item](pen.Draw(d, frame.Point{}, 5)) {
			path, _ := item.(frame.Path)
			fill, stroke := path.Fill, path.Stroke
			if stroke.Visible() && (stroke.Width < pen.MinLine || stroke.Color != frame.White && stroke.Color.Ink() < pen.MinInk) || fill.Ink() > 0 && fill.Ink() < pen.MinInk {
				t.Errorf("too faint: %v", item)
			}
		}
	}
}

func moment(r engine.Record, index int) []teach.Diagram {
	_, lettered := r.Steps[index].SayLettered(nil)
	return teach.Moment(r.Puzzle, r.Steps[:index], r.Steps[index], lettered)
}

// forEachStep visits the diagrams of every step of some expert solves.
func forEachStep(t *testing.T, visit func(r engine.Record, index int, diagrams []teach.Diagram)) {
	t.Helper()
	for seed := range 4 {
		made, err := engine.Generate(t.Context(), engine.Recipe{Difficulty: engine.Expert, Size: engine.Size{Cols: 9, Rows: 9}}, strconv.Itoa(seed))
		if err != nil {
			t.Fatal(err)
		}
		r := fixture.Explained(t, strings.Join(made.Puzzle.Rows(), " "))
		for i := range r.Steps {
			visit(r, i, moment(r, i))
		}
	}
}

func TestAMomentShowsOnlyWhatIsTrueAsKnown(t *testing.T) {
	forEachStep(t, func(r engine.Record, index int, diagrams []teach.Diagram) {
		path := r.Loops[0].Path()
		isOnLoop := func(e engine.Edge) bool {
			at := slices.Index(path, e.From)
			return at >= 0 && (path[(at+1)%len(path)] == e.To || path[(at+len(path)-1)%len(path)] == e.To)
		}
		isOffLoop := func(e engine.Edge) bool { return !isOnLoop(e) }
		lines := 0
		for _, step := range r.Steps[:index] {
			lines += len(step.Lines)
		}
		if known := diagrams[0].Known; len(known.Lines) != lines || slices.ContainsFunc(known.Lines, isOffLoop) || slices.ContainsFunc(known.Crosses, isOnLoop) {
			t.Errorf("step %d knows %+v, want the %d lines found before it", index, known, lines)
		}
	})
}

func TestAWhatIfIsDrawnFromItsEdgeToABreakThatShows(t *testing.T) {
	forEachStep(t, func(r engine.Record, index int, diagrams []teach.Diagram) {
		w := r.Steps[index].WhatIf
		if w == nil {
			return
		}
		ends := w.Branches
		if len(ends) == 0 {
			ends = []engine.WhatIf{*w}
		}
		if len(diagrams) != len(ends) {
			t.Fatalf("got %d diagrams for %d ways", len(diagrams), len(ends))
		}
		for i, d := range diagrams {
			first := d.Suppose.Crosses
			if w.AsLine {
				first = d.Suppose.Lines
			}
			isShown := slices.Equal(d.Broken, []engine.Dot{ends[i].End})
			if ends[i].Break == engine.EarlyLoop {
				isShown = slices.Contains(d.Ring, d.Suppose.Lines[len(d.Suppose.Lines)-1])
			}
			if first[0] != w.Edge || !isShown {
				t.Errorf("%v, step %d: %+v is drawn as %+v", r.Puzzle.Rows(), index, ends[i], d)
			}
		}
	})
}

func TestLabelsHideNoLineAndNoOtherLabel(t *testing.T) {
	const cell = 20
	fonts := face.Named("gentium", "lato")
	pen := almanac(0)
	pen.NumberFace, pen.LetterFace, pen.MinText = fonts.Label, fonts.Heading, LargestLabel*cell
	forEachStep(t, func(r engine.Record, index int, diagrams []teach.Diagram) {
		for _, d := range diagrams {
			c := canvas{Pen: pen, view: d.View(), cell: cell}
			var taken []frame.Rect
			for _, e := range slices.Concat(d.Known.Lines, d.Found.Lines, d.Suppose.Lines) {
				from, to := c.centre(e.From), c.centre(e.To)
				taken = append(taken, frame.Rect{Left: from.X, Top: from.Y, Right: to.X, Bottom: to.Y}.Inset(-pen.stroke(pen.Look.Marks, cell, supposedShare).Width/2))
			}
			labels := Labels(d)
			if len(labels) != len(d.Suppose.Lines)+len(d.Letters) {
				t.Fatalf("got the labels %v for %+v", labels, d)
			}
			for _, l := range labels {
				ink := c.text(l).Bounds()
				if l.Kind != WhiteLetter && l.Kind != BlackLetter && slices.ContainsFunc(taken, ink.Overlaps) {
					t.Errorf("%v, step %d: %v hides something", r.Puzzle.Rows(), index, l)
				}
				taken = append(taken, ink)
			}
		}
	})
}

func TestALetterTakesTheCornerFurthestFromMarks(t *testing.T) {
	dot := engine.Dot{Row: 1, Col: 1}
	empty, _ := engine.NewPuzzle("...", "...", "...")
	d := teach.Diagram{Puzzle: empty, Letters: []teach.Letter{{Dot: dot, Name: "A"}}}
	d.Known.Lines = []engine.Edge{{From: engine.Dot{Col: 1}, To: dot}}
	d.Found.Crosses = []engine.Edge{{From: engine.Dot{Row: 1}, To: dot}}
	if at := Labels(d)[0].At; at.X < 1.5 || at.Y < 1.5 {
		t.Errorf("the letter is at %v, and not below and right of its dot", at)
	}
}

func TestAWindowKeepsItsInkAndShowsOnlyTheBoardsWalls(t *testing.T) {
	const cell = 10
	r, pen := solved(t), almanac(0)
	for corner, walls := range map[engine.Dot]int{{}: 2, {Row: 1, Col: 1}: 0, {Row: 1, Col: 3}: 1} {
		window := teach.Window{Corner: corner, Size: engine.Size{Cols: 3, Rows: 3}}
		known, isAway := teach.NotesOf(r.Puzzle, r.Steps), func(e engine.Edge) bool { return !window.Touches(e) }
		known.Lines, known.Crosses = slices.DeleteFunc(known.Lines, isAway), slices.DeleteFunc(known.Crosses, isAway)
		items := pen.Draw(teach.Diagram{Puzzle: r.Puzzle, Window: window, Known: known}, frame.Point{}, cell)
		if room := frame.Box(0, 0, 3*cell, 3*cell).Inset(-pen.WindowOverhang(cell) - 1e-9); frame.Bounds(items).Union(room) != room {
			t.Errorf("from %v: the ink reaches %v", corner, frame.Bounds(items))
		}
		got := 0
		for _, item := range items {
			if path, ok := item.(frame.Path); ok && path.Stroke.Color == frame.Black {
				got += len(path.Lines)
			}
		}
		if got != walls {
			t.Errorf("from %v: got %d walls, want %d", corner, got, walls)
		}
	}
}

func TestTheDiamondIsClearOfPearls(t *testing.T) {
	const cell = 10
	for _, row := range []string{"bb", "bw", "b.", ".w"} {
		p, _ := engine.NewPuzzle(row, "..")
		items := almanac(0).Draw(teach.Diagram{Puzzle: p, Asked: []engine.Edge{{To: engine.Dot{Col: 1}}}}, frame.Point{}, cell)
		diamond := items[len(items)-1].Bounds()
		if diamond.Width() < cell/4 || diamond.Left > cell || diamond.Right < cell {
			t.Errorf("%s: the diamond %v is too small, or off its edge", row, diamond)
		}
		for _, item := range items[2 : len(items)-1] {
			for _, at := range item.(frame.Stamp).At {
				if pearl := item.(frame.Stamp).Item.Bounds().Add(at.X, at.Y); pearl.Overlaps(diamond) {
					t.Errorf("%s: the diamond %v bites into %v", row, diamond, pearl)
				}
			}
		}
	}
}

func TestLargePrintHasASolidHeavyGrid(t *testing.T) {
	pen := almanac(0)
	pen.MinGrid = 1
	items := pen.Draw(teach.Diagram{Puzzle: solved(t).Puzzle}, frame.Point{}, 34)
	grid, wall := items[0].(frame.Stamp).Item.(frame.Path).Stroke, items[1].(frame.Path).Stroke
	if grid.Color != frame.Black || grid.Width != 1 || wall.Width < 2 {
		t.Errorf("got the grid %v in the wall %v", grid, wall)
	}
}

func TestLargePrintHintsHaveTheLightGridWithOrWithoutKnownLines(t *testing.T) {
	pen, edge := almanac(0), []engine.Edge{{To: engine.Dot{Col: 1}}}
	pen.MinGrid = 1
	for _, known := range []teach.Notes{{}, {Lines: edge}} {
		items := pen.Draw(teach.Diagram{Puzzle: solved(t).Puzzle, Known: known, Asked: edge}, frame.Point{}, 20)
		if grid := items[0].(frame.Stamp).Item.(frame.Path).Stroke; grid.Color == frame.Black || grid.Width >= 1 {
			t.Errorf("with the lines %v, the grid is %v", known.Lines, grid)
		}
	}
}

func TestClearDotsItsGridOnlyUnderMarks(t *testing.T) {
	design, _ := spec.Design("clear")
	pen, r := NewPen(&design, spec.Cells, func(layouts.Color) frame.Color { return frame.Black }), solved(t)
	for want, d := range map[bool]teach.Diagram{false: {Puzzle: r.Puzzle}, true: teach.Answer(r)} {
		if grid := pen.Draw(d, frame.Point{}, 20)[0].(frame.Stamp).Item.(frame.Path); grid.Stroke.Dash > 0 != want {
			t.Errorf("with a loop (%t), the grid is %v", want, grid.Stroke)
		}
	}
}

func TestADesignWithNoShadeUsesNoGrey(t *testing.T) {
	pen := almanac(1)
	pen.Inks[pen.Look.Shade] = frame.Color{}
	forEachStep(t, func(_ engine.Record, _ int, diagrams []teach.Diagram) {
		d := diagrams[0]
		bare := teach.Diagram{Puzzle: d.Puzzle, Known: d.Known, Found: d.Found, Suppose: d.Suppose}
		items := pen.Draw(d, frame.Point{}, 20)
		if isMarked := len(d.Shaded)+len(d.Ring)+len(d.Broken)+len(d.Walk) > 0; isMarked != (len(items) > len(pen.Draw(bare, frame.Point{}, 20))) {
			t.Errorf("%+v is drawn without its shading", d)
		}
		for item := range frame.Walk[frame.Item](items) {
			path, _ := item.(frame.Path)
			if ink := path.Fill.Ink() + path.Stroke.Color.Ink(); ink != math.Round(ink) {
				t.Errorf("%v is grey", path)
			}
		}
	})
}

func TestAMapShowsWhereItsWindowLies(t *testing.T) {
	m := almanac(0).Map(engine.Size{Cols: 20, Rows: 10}, teach.Window{Corner: engine.Dot{Row: 5, Col: 10}, Size: engine.Size{Cols: 5, Rows: 5}}, 100)
	whole, window := m.Items[0].(frame.Path).Lines[0], m.Items[1].Bounds()
	width, height := whole[2].X-whole[0].X, whole[2].Y-whole[0].Y
	if got := fmt.Sprintf("%.2f %.2f %.2f %.0f", (window.Left-whole[0].X)/width, (window.Top-whole[0].Y)/height, window.Width()/width, m.Width); got != "0.50 0.50 0.25 100" {
		t.Errorf("got the window's left, top and width, and the map's width: %s", got)
	}
}
