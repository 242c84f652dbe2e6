package board

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pearlbook/engine"
	"pearlbook/internal/testkit/fixture"
	"pearlbook/render/internal/page"
)

func solved(t *testing.T) engine.Record {
	t.Helper()
	return fixture.Explained(t, "...... w..... b..ww. ...... ..w.w. b.....")
}

func TestAnAnswerIsOnePathBelowItsPearls(t *testing.T) {
	r := solved(t)
	items := Pen{}.Draw(Answer(r), page.Point{}, 20)
	if len(items) != 5 {
		t.Fatalf("got %v, want the grid, the frame, the loop and two colours of pearls", items)
	}
	grid, frame, loop, white, black := items[0].(page.Grid), items[1].(page.Path), items[2].(page.Path), items[3].(page.Circles), items[4].(page.Circles)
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
	if white.Fill != page.White || len(white.Centers) != 5 || black.Radius != 7 || !slices.Equal(black.Centers, []page.Point{{X: 10, Y: 50}, {X: 10, Y: 110}}) {
		t.Errorf("the pearls are %v and %v", white, black)
	}
	if grid.Stroke.Color.Ink() > 0.5 || frame.Stroke.Width < 2*grid.Stroke.Width {
		t.Errorf("the grid %v is not lighter than the frame %v", grid, frame)
	}
}

func TestAPrintersLimitsHoldInEveryDiagram(t *testing.T) {
	r := solved(t)
	pen := Pen{MinLine: 0.75, MinInk: 0.3}
	diagrams := []Diagram{Answer(r), Hint(r.Puzzle, r.Steps[0])}
	for i := range r.Steps {
		diagrams = append(diagrams, Moment(r, i))
	}
	for _, d := range diagrams {
		for _, item := range pen.Draw(d, page.Point{}, 5) {
			var fill page.Color
			var stroke page.Stroke
			switch item := item.(type) {
			case page.Path:
				fill, stroke = item.Fill, item.Stroke
			case page.Circles:
				fill, stroke = item.Fill, item.Stroke
			case page.Grid:
				stroke = item.Stroke
			}
			if stroke.Visible() && (stroke.Width < pen.MinLine || stroke.Color.Ink() < pen.MinInk) || fill.Ink() > 0 && fill.Ink() < pen.MinInk {
				t.Errorf("too faint: %v", item)
			}
		}
	}
}

func TestAHintShowsAPlaceAndNoLine(t *testing.T) {
	p, corner := solved(t).Puzzle, engine.Dot{Row: 5}
	got := Hint(p, engine.Step{Focus: []engine.Dot{corner}, Lines: []engine.Edge{{From: corner, To: engine.Dot{Row: 5, Col: 1}}}})
	want := Diagram{Puzzle: p, Boxed: []engine.Dot{corner}, Shaded: []engine.Dot{{Row: 4}, {Row: 4, Col: 1}, corner, {Row: 5, Col: 1}}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAMomentShowsOnlyWhatIsTrueAsKnown(t *testing.T) {
	r := solved(t)
	path := r.Loops[0].Path()
	isOnLoop := func(e engine.Edge) bool {
		at := slices.Index(path, e.From)
		return at >= 0 && (path[(at+1)%len(path)] == e.To || path[(at+len(path)-1)%len(path)] == e.To)
	}
	isOffLoop := func(e engine.Edge) bool { return !isOnLoop(e) }
	lines := 0
	for i, step := range r.Steps {
		d := Moment(r, i)
		if len(d.Known.Lines) != lines || slices.ContainsFunc(d.Known.Lines, isOffLoop) || slices.ContainsFunc(d.Known.Crosses, isOnLoop) {
			t.Errorf("step %d knows %+v, want the %d lines found before it", i, d.Known, lines)
		}
		if supposes := len(d.Suppose.Lines)+len(d.Suppose.Crosses) > 0; supposes != (step.WhatIf != nil) {
			t.Errorf("step %d, %s, supposes %+v", i, step.Rule, d.Suppose)
		}
		lines += len(step.Lines)
	}
}
