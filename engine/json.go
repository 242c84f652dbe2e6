package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"pearlbook/engine/internal/grid"
)

// MarshalJSON returns the record as one line of JSON, with the keys of docs/formats.md that apply to it.
// They follow any other keys of the JSON that it was read from. [Read] takes the puzzle back.
func (r Record) MarshalJSON() ([]byte, error) {
	line, err := r.Format(JSONL)
	return bytes.TrimSuffix(line, []byte("\n")), err
}

// UnmarshalJSON takes from a JSON record what [Read] does: the puzzle, its title and author, and the
// keys that pass through. Solutions, ratings and steps are never taken on trust, so [Grade] the puzzle for those.
func (r *Record) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	records, err := Read(string(data))
	if err != nil {
		return err
	}
	if len(records) > 1 {
		return fmt.Errorf("the JSON holds %d puzzles, and a record takes one", len(records))
	}
	*r = records[0]
	return nil
}

type recordJSON struct {
	Title          string          `json:"title,omitempty"`
	Author         string          `json:"author,omitempty"`
	Theme          string          `json:"theme,omitempty"`
	Rows           int             `json:"rows"`
	Cols           int             `json:"cols"`
	Grid           []string        `json:"grid"`
	Solutions      json.RawMessage `json:"solutions,omitempty"`
	Solution       []string        `json:"solution,omitempty"`
	SecondSolution []string        `json:"second_solution,omitempty"`
	Differences    []Edge          `json:"differences,omitempty"`
	Difficulty     Difficulty      `json:"difficulty,omitempty"`
	Basis          Basis           `json:"rating_basis,omitempty"`
	Note           string          `json:"rating_note,omitempty"`
	Reach          *int            `json:"reach,omitempty"`
	Effort         json.Number     `json:"effort,omitempty"`
	SearchNodes    *int            `json:"search_nodes,omitempty"`
	Steps          []Step          `json:"steps,omitempty"`
	Contradiction  Contradiction   `json:"contradiction,omitzero"`
}

var solutionCounts = [...]string{NoSolution: "0", Unique: "1", Ambiguous: "2", OutOfBudget: "null"}

func (r Record) jsonLine() ([]byte, error) {
	j := recordJSON{
		Title: r.Source.Title, Author: r.Source.Author, Theme: r.Theme,
		Rows: r.Puzzle.grid.Rows, Cols: r.Puzzle.grid.Cols, Grid: r.Puzzle.Rows(), Steps: r.Steps, Contradiction: r.Contradiction,
	}
	if r.Verdict != Uncounted {
		j.Solutions, j.SearchNodes = json.RawMessage(solutionCounts[r.Verdict]), &r.SearchNodes
	}
	if len(r.Loops) > 0 {
		j.Solution = r.Loops[0].Rows()
	}
	if len(r.Loops) > 1 {
		j.SecondSolution, j.Differences = r.Loops[1].Rows(), differences(r.Loops[0], r.Loops[1])
	}
	if rating := r.Rating; rating.Difficulty != "" {
		j.Difficulty, j.Basis, j.Reach = rating.Difficulty, rating.Basis, &rating.Reach
		j.Effort = json.Number(strconv.FormatFloat(rating.Effort, 'f', 1, 64))
	}
	if j.Basis == Density {
		j.Note = proxyNote
	}
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(j); err != nil || r.Source.extra == "" {
		return line.Bytes(), err
	}
	return slices.Insert(line.Bytes(), len("{"), []byte(r.Source.extra+",")...), nil
}

// MarshalJSON returns the step as docs/formats.md gives it.
func (s Step) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		Rule    string     `json:"rule"`
		Rung    Difficulty `json:"rung"`
		Text    string     `json:"text"`
		Focus   []Dot      `json:"focus"`
		Lines   []Edge     `json:"lines"`
		Crosses []Edge     `json:"crosses"`
		WhatIf  *WhatIf    `json:"what_if,omitempty"`
		Walk    []Square   `json:"walk,omitempty"`
	}{s.Rule, s.Rung, s.Say(nil), notNull(s.Focus), notNull(s.Lines), notNull(s.Crosses), s.WhatIf, s.Walk})
}

// MarshalJSON returns the what-if with its length.
func (w WhatIf) MarshalJSON() ([]byte, error) {
	type fields WhatIf // without this method
	w.Lines, w.Crosses, w.Branches = notNull(w.Lines), notNull(w.Crosses), notNull(w.Branches)
	return json.Marshal(struct {
		fields
		Length int `json:"length"`
	}{fields(w), w.Length()})
}

func notNull[T any](list []T) []T { return append([]T{}, list...) }

// MarshalJSON returns the row and the column, counted from 1.
func (d Dot) MarshalJSON() ([]byte, error) { return json.Marshal([]int{d.Row + 1, d.Col + 1}) }

// MarshalJSON returns the row and the column of each end, counted from 1.
func (e Edge) MarshalJSON() ([]byte, error) {
	return json.Marshal([]int{e.From.Row + 1, e.From.Col + 1, e.To.Row + 1, e.To.Col + 1})
}

// differences returns the edges that only one of two loops runs along.
func differences(a, b Loop) (edges []Edge) {
	for dot, exits := range a.grid.Exits {
		for _, direction := range []grid.Exits{grid.Right, grid.Down} {
			if (exits^b.grid.Exits[dot])&direction != 0 {
				edges = append(edges, Edge{a.dot(dot), a.dot(dot + a.grid.Stride(direction))})
			}
		}
	}
	return edges
}
