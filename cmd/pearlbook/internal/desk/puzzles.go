package desk

import (
	"context"
	"slices"
	"time"

	"pearlbook/book"
	"pearlbook/book/pool"
	"pearlbook/cmd/pearlbook/internal/project"
	"pearlbook/engine"
	"pearlbook/engine/teach"
	"pearlbook/render"
)

// card is a puzzle as the contact sheet shows it.
type card struct {
	ID         string            `json:"id"`
	Number     int               `json:"number"`
	Section    int               `json:"section"` // from 0
	Date       time.Time         `json:"date,omitzero"`
	Title      string            `json:"title"`
	Author     string            `json:"author"`
	Grid       []string          `json:"grid"`
	Solution   []string          `json:"solution"`
	Difficulty engine.Difficulty `json:"difficulty"`
	ByDensity  bool              `json:"by_density,omitempty"`
	Effort     float64           `json:"effort"`
	Theme      string            `json:"theme"`
	Hardest    string            `json:"hardest"`
	Techniques []string          `json:"techniques"` // all that its solve uses
}

// cards describes some puzzles, whose boards can be asked for from then on.
func (d *Desk) cards(ctx context.Context, entries []book.Entry, progress project.Progress) ([]card, error) {
	cards := make([]card, len(entries))
	explain := func(ctx context.Context, i int) (engine.Record, error) {
		return d.project.Options.Cache.Explained(ctx, entries[i].Record)
	}
	return cards, pool.Ordered(ctx, d.project.Options.Jobs, len(entries), explain, func(i int, solved engine.Record) error {
		e := entries[i]
		e.Explained, cards[i] = solved.Steps, cardOf(e, solved)
		d.boards.Store(cards[i].ID, e)
		progress(i+1, len(entries))
		return nil
	})
}

func cardOf(e book.Entry, solved engine.Record) card {
	c := card{
		ID: e.Puzzle.ID(), Number: e.Number, Section: e.Section, Date: e.Date, Title: e.Source.Title, Author: e.Source.Author,
		Grid: e.Puzzle.Rows(), Solution: e.Loops[0].Rows(), Hardest: solved.Steps[solved.KeyStep()].Rule,
		Difficulty: e.Rating.Difficulty, ByDensity: e.Rating.Basis == engine.Density, Effort: e.Rating.Effort,
	}
	if e.Theme != string(engine.NoTheme) {
		c.Theme = e.Theme
	}
	for _, step := range solved.Steps {
		if !slices.Contains(c.Techniques, step.Rule) {
			c.Techniques = append(c.Techniques, step.Rule)
		}
	}
	return c
}

// puzzles answers with every card, and the lock that an edit of them must name.
func (d *Desk) puzzles(v view) (any, error) {
	var sections, techniques []object
	for i, s := range v.book.Sections {
		sections = append(sections, object{"title": render.SectionTitle(v.book.Spec, i), "imported": s.Imported()})
	}
	for _, t := range engine.Techniques() {
		techniques = append(techniques, object{"name": t.Name, "title": engine.Step{Rule: t.Name}.Title(nil), "rung": t.Rung})
	}
	ctx, progress, end := d.begin(v.Context(), "Solving the puzzles")
	defer end()
	cards, err := d.cards(ctx, v.book.Entries, progress)
	return object{"lock": v.book.Lock.Version(), "sections": sections, "techniques": techniques, "cards": cards}, err
}

func steps(v view) (any, error) {
	var steps []object
	for _, step := range v.puzzle.Explained {
		text, _ := step.SayLettered(nil)
		steps = append(steps, object{"title": step.Title(nil), "rung": step.Rung, "text": text})
	}
	return object{"steps": steps, "hardest": engine.Record{Steps: v.puzzle.Explained}.KeyStep()}, nil
}

// board draws a puzzle, its "answer", or a "step" of its solve, counted from 0. A fork has a drawing for each way.
func board(v view) (_ any, err error) {
	e := v.puzzle
	diagrams := []teach.Diagram{{Puzzle: e.Puzzle}}
	if at := number(v.Request, "step"); at >= 0 && at < len(e.Explained) {
		_, lettered := e.Explained[at].SayLettered(nil)
		diagrams = teach.Moment(e.Puzzle, e.Explained[:at], e.Explained[at], lettered)
	} else if v.URL.Query().Has("answer") {
		diagrams[0] = teach.Answer(e.Record)
	}
	drawings := make([]render.Drawing, len(diagrams))
	for i := 0; i < len(diagrams) && err == nil; i++ {
		drawings[i], err = render.Diagram(v.book, v.edition, diagrams[i])
	}
	return drawings, err
}

func player(v view) (any, error) { return render.Player(v.Context(), v.book, v.edition, v.puzzle) }
