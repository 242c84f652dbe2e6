package engine

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

func marshalled(t testing.TB, r Record) string {
	t.Helper()
	data, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func unmarshalled(t testing.TB, text string) (r Record) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &r); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return r
}

func TestARecordComesBackFromItsJSON(t *testing.T) {
	bare := puzzleToSolve(t, easyBoard)
	records := []Record{
		{Puzzle: bare},
		{Puzzle: bare, Theme: "rosette", Source: Source{Title: "Frost <1>", Author: "Zoë"}},
		{Puzzle: bare, Source: Source{Author: "A", extra: `"id":7,"title":null,"Grid":{"a":[1,"b c"]}`}},
		{Puzzle: bare, Verdict: OutOfBudget, SearchNodes: 9},
		{Puzzle: bare, Rating: Rating{Difficulty: Hard, Basis: Density, Effort: 12.3}},
	}
	for _, drawing := range []string{"w.. ... ...", "b.. ... ...", hardBoard, expertBoard, beyondBoard, flankedBoard} {
		records = append(records, explained(t, drawing))
	}
	for _, want := range records {
		if got := unmarshalled(t, marshalled(t, want)); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func TestARecordsThemeReplacesOneThatPassesThrough(t *testing.T) {
	record := Record{Puzzle: puzzleToSolve(t, ".. .."), Theme: "motif", Source: Source{extra: `"theme":"old","id":1`}}
	if got, want := marshalled(t, record), `{"id":1,"theme":"motif","rows":2,"cols":2,"grid":["..",".."]}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAStepIsWrittenWithItsRungAndWhatIf(t *testing.T) {
	const text = `{"rows":2,"cols":3,"grid":["...","..."],"steps":[{"rule":"fork","rung":"expert","text":"","focus":[[1,1],[1,2]],` +
		`"lines":[[1,1,1,2]],"crosses":[],"what_if":{"edge":[1,1,1,2],"as_line":false,"lines":[[1,2,1,3]],"crosses":[],"end":[1,2],"branches":[` +
		`{"edge":[1,2,2,2],"as_line":true,"lines":[[2,2,2,3]],"crosses":[[2,1,2,2]],"end":[2,3],"break":"early-loop","closing":[1,3,2,3],` +
		`"branches":[],"length":2}],"length":3}}]}`
	record := unmarshalled(t, text)
	want := strings.Replace(text, `"text":""`, `"text":"`+record.Steps[0].Say(nil)+`"`, 1)
	if got := marshalled(t, record); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAStepWithNoFocusKeepsItsSentence(t *testing.T) {
	step := unmarshalled(t, `{"grid":["b.",".."],"steps":[{"rule":"closes-early","text":"So.","lines":[],"crosses":[[1,1,2,1]]}]}`).Steps[0]
	if step.Say(nil) != "So." || step.Rung != Medium || !reflect.DeepEqual(step.Crosses, []Edge{{Dot{0, 0}, Dot{1, 0}}}) {
		t.Errorf("got %+v", step)
	}
}

func TestWhatIsNoRecordIsAnError(t *testing.T) {
	const board = `{"grid":["..",".."],`
	for text, want := range map[string]string{
		`[]`:                                  "not a JSON object",
		`"b.."`:                               "not a JSON object",
		`{}`:                                  `no "grid"`,
		`{"grid":"b.."}`:                      `"grid"`,
		`{"grid":["b.","x."]}`:                "row 2, column 1",
		board + `"grid":[]}`:                  `"grid" twice`,
		board + `"rows":3}`:                   "which is 2x2",
		board + `"solutions":3}`:              `"solutions" is 3`,
		board + `"difficulty":"mild"}`:        `unknown difficulty "mild"`,
		board + `"solution":["60","39"]}`:     "solution 1",
		board + `"solution":["6ac","3a9"]}`:   "loop is 3x2",
		board + `"steps":[{"rule":"guess"}]}`: `step 1: unknown rule "guess"`,
		board + `"steps":[{"rule":"only-way","lines":[[1,1,2,2]]}]}`:                              "[1 1 2 2] is no edge",
		board + `"steps":[{"rule":"only-way","lines":[[1,2,1,3]]}]}`:                              "[1 2 1 3] is no edge",
		board + `"steps":[{"rule":"only-way","lines":[[1]]}]}`:                                    "[1] is no edge",
		board + `"steps":[{"rule":"only-way","focus":[[3,1]]}]}`:                                  "[3 1] is no cell",
		board + `"steps":[{"rule":"fork","what_if":{"edge":[1,1,1,2],"end":[1,1],"break":"x"}}]}`: `unknown break "x"`,
	} {
		record := Record{SearchNodes: 5}
		if err := json.Unmarshal([]byte(text), &record); err == nil || !strings.Contains(err.Error(), want) || record.SearchNodes != 5 {
			t.Errorf("%s: got %+v and the error %v, want %q", text, record, err, want)
		}
	}
}

func FuzzUnmarshalRecord(f *testing.F) {
	f.Add(`{"id":[1],"title":"A","grid":["b..","...","..b"],"solutions":1,"solution":["6ac","505","3a9"],"difficulty":"easy","effort":1.5}`)
	f.Add(`{"grid":["b.",".."],"steps":[{"rule":"only-way","text":"So.","lines":[[1,1,1,2]]}]}`)
	f.Add(`{"grid":["b.",".."],"steps":[{"rule":"fork","focus":[[1,1]],"what_if":{"edge":[1,1,1,2],"end":[1,1],"branches":[]}}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		var record Record
		if json.Unmarshal([]byte(text), &record) != nil || record.Puzzle.Size() == (Size{}) {
			return
		}
		first := marshalled(t, record)
		if second := marshalled(t, unmarshalled(t, first)); second != first {
			t.Errorf("%s comes back as %s", first, second)
		}
	})
}
