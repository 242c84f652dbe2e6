package yamldoc

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"pearlbook/layouts"
)

type shade string

type stroke struct {
	Weight layouts.Length `key:"weight" range:"1pt..4pt" short:""`
	Shade  shade          `key:"shade"`
}

type counts struct {
	Count int `key:"count" range:"1..9"`
}

type drawing struct {
	counts
	Name    string            `key:"name" max:"5"`
	Share   float64           `key:"share" range:"-1..1"`
	Rising  bool              `key:"order" choices:"turns,rising"`
	Color   *layouts.Color    `key:"color"`
	Frame   *stroke           `key:"frame"`
	Rules   []stroke          `key:"rules" max:"2"`
	Rows    [][]string        `key:"rows" choices:"a,b"`
	Strokes map[string]stroke `key:"strokes"`
	Shouts  []string          `key:"shouts" as:"shout"`
}

var testWalker = &Walker{Kinds: map[string]Kind{
	"shout": {Read: func(v Value) string { return strings.ToUpper(v.Text()) }, Schema: Types("string")},
	"shade": OneOf([]string{"none", "light", "dark"}),
}}

var drawingForm = Form{Name: "a drawing", Keys: KeysOf[drawing]()}

func readDrawing(text string, base drawing) (drawing, *Reader) {
	reader := NewReader()
	testWalker.Decode(reader.Parse("d.yaml", text, "").Fields(drawingForm), &base)
	return base, reader
}

func defaultDrawing() drawing {
	return drawing{Name: "plain", Color: &layouts.Color{1, 2, 3}, Frame: &stroke{1, "dark"}, Rules: []stroke{{1, "dark"}},
		Strokes: map[string]stroke{"light": {1, "light"}, "dark": {2, "dark"}}}
}

func TestDecodeChangesOnlyTheGivenKeysAndOnlyInTheCopy(t *testing.T) {
	for text, change := range map[string]func(*drawing){
		"count: 07":                    func(d *drawing) { d.Count = 7 },
		"share: -30%":                  func(d *drawing) { d.Share = -0.3 },
		"Order: Rising":                func(d *drawing) { d.Rising = true },
		"color: navy":                  func(d *drawing) { d.Color = &layouts.Color{0, 0, 0x80} },
		"color: none":                  func(d *drawing) { d.Color = nil },
		"frame: none":                  func(d *drawing) { d.Frame = nil },
		"frame: 3pt":                   func(d *drawing) { d.Frame = &stroke{Weight: 3} },
		"frame: {shade: no}":           func(d *drawing) { d.Frame = &stroke{Shade: "none"} },
		"rules: [2pt, {shade: light}]": func(d *drawing) { d.Rules = []stroke{{Weight: 2}, {Shade: "light"}} },
		"rules: []":                    func(d *drawing) { d.Rules = nil },
		"rows: [[a, B], b]":            func(d *drawing) { d.Rows = [][]string{{"a", "b"}, {"b"}} },
		"strokes: {dark: 4pt}":         func(d *drawing) { d.Strokes["dark"] = stroke{4, "dark"} },
		"shouts: [hey, you]":           func(d *drawing) { d.Shouts = []string{"HEY", "YOU"} },
	} {
		base, want := defaultDrawing(), defaultDrawing()
		change(&want)
		if got, reader := readDrawing(text, base); !reflect.DeepEqual(got, want) || reader.Failed() {
			t.Errorf("%s gives %+v and %v, want %+v", text, got, reader.Faults(), want)
		}
		if !reflect.DeepEqual(base, defaultDrawing()) {
			t.Errorf("%s has changed the defaults to %+v", text, base)
		}
	}
}

func TestALayerReplacesItsKeysWholeUnlessTheyAreMerged(t *testing.T) {
	type pens struct {
		Name   string `key:"name"`
		Whole  stroke `key:"whole"`
		Merged stroke `key:"merged" merged:""`
	}
	fields := NewReader().Parse("p.yaml", "{whole: {shade: light}, merged: {shade: light}}", "").Fields(Form{Keys: KeysOf[pens]()})
	got := Read[pens](testWalker, fields).Over(pens{"plain", stroke{1, "dark"}, stroke{1, "dark"}})
	if want := (pens{"plain", stroke{0, "light"}, stroke{1, "light"}}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestTagsAreHeldAtTheValuesPlace(t *testing.T) {
	for text, want := range map[string]string{
		"count: 10":                       "1:8: count is past the limit of 9",
		"name: ornate":                    "1:7: name is longer than the limit of 5",
		"share: 1.5":                      "1:8: share is out of range",
		"share: NaN":                      "1:8: share must be a number",
		"color: nvay":                     `1:8: "nvay" is not a colour`,
		"frame: {weight: 5pt}":            "from 1pt to 4pt",
		"frame: {weight: }":               "Write a number and its unit",
		"rules: [1pt, 1pt, 1pt]":          "1:8: rules has 3 items, and the limit is 2",
		"rules: [{wieght: 1pt}]":          `1:10: unknown key "wieght"`,
		"frame: {shade: drak}":            `did you mean "dark"`,
		"strokes: {dark: {shade: black}}": `1:25: unknown shade "black"`,
		"rows: [[a, c]]":                  `1:12: unknown item of rows "c"`,
	} {
		if _, reader := readDrawing(text, drawing{}); !strings.Contains(reader.Faults().Error(), want) {
			t.Errorf("%s gives %v, want %s", text, reader.Faults(), want)
		}
	}
}

func TestTheSchemaHoldsTheSameTags(t *testing.T) {
	definitions := Schema{}
	text, err := json.Marshal([]Schema{testWalker.Schema(drawingForm, definitions), definitions})
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`"count":{"description":"","maximum":9,"minimum":1,"type":"integer"}`, `"enum":["turns","rising"]`, `"maxItems":2`,
		`"enum":["none","light","dark"]`, `"$ref":"#/definitions/yamldoc.stroke"`, `"yamldoc.stroke":{"additionalProperties":false`,
	} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the schema lacks %s:\n%s", want, text)
		}
	}
}
