package recipekey

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// reading is a recipe, with the keys that are wrong or doubtful in it.
type reading struct {
	Recipe           engine.Recipe
	Faults, Warnings []string
	report           diag.Problems
}

// readFlags reads a recipe's own keys, and the defaults that it takes from further away.
func readFlags(open Opener, own, defaults []yamldoc.Flag) (got reading) {
	reader, form := yamldoc.NewReader(), yamldoc.Form{Keys: All}
	v := reader.Flags(own)
	got.Recipe = Read(&yamldoc.Walker{Kinds: Kinds(open)}, v, engine.Medium, v.Fields(form), reader.Flags(defaults).Fields(form))
	got.report = reader.Faults()
	for _, fault := range got.report {
		if fault.Warning {
			got.Warnings = append(got.Warnings, fault.Place.File)
		} else {
			got.Faults = append(got.Faults, fault.Place.File)
		}
	}
	return got
}

// read reads "key=value; key=value". A key that starts with ^ is a default from further away.
func read(text string) reading {
	var layers [2][]yamldoc.Flag
	for pair := range strings.SplitSeq(text, "; ") {
		name, value, _ := strings.Cut(pair, "=")
		key, depth := strings.TrimLeft(name, "^"), strings.Count(name, "^")
		layers[depth] = append(layers[depth], yamldoc.Flag{Name: key, Key: key, Value: value})
	}
	return readFlags(nil, layers[0], layers[1])
}

var seeds = map[string]string{
	"difficulty=HARD":                           "{hard 12x12 3 none winding 0 deduction}",
	"size=12 × 8; symmetry=off":                 "{medium 12x8 0 none winding 0 deduction}",
	"rows=010; cols=6; symmetry=Mirror":         "{medium 6x10 0 mirror winding 0 deduction}",
	"circle_share=33%; rating_basis=density":    "{medium 10x10 0 none hamiltonian 0.33 density}",
	"circle_share=0,25":                         "{medium 10x10 0 none winding 0.25 deduction}",
	"size=9x7; rows=7":                          "{medium 9x7 0 none winding 0 deduction}",
	"^size=9x7; rows=12":                        "{medium 9x12 0 none winding 0 deduction}",
	"size=9x7; ^rows=12; ^cols=12":              "{medium 9x7 0 none winding 0 deduction}",
	"theme=none; picture=none":                  "{medium 10x10 0 none winding 0 deduction}",
	"theme=Mixed":                               "{medium 10x10 0 none winding 0 deduction theme=mixed}",
	"technique=Fork":                            "{expert 12x12 4 none winding 0 deduction technique=fork}",
	"picture=tree, b.b":                         "{medium 0x0 0 none winding 0 deduction picture=tree,b.b}",
	"text=a b\n7; ^reach=2":                     `{medium 23x25 0 none winding 0 deduction text="A B\n7"}`,
	"effort=20 – 30,5":                          "{medium 10x10 0 none winding 0 deduction effort=20-30.5}",
	"effort=20-":                                "{medium 10x10 0 none winding 0 deduction effort=20-}",
	"effort=-30":                                "{medium 10x10 0 none winding 0 deduction effort=0-30}",
	"effort=none":                               "{medium 10x10 0 none winding 0 deduction}",
	"picture=B * * * */*****/*****/*****/****x": "{medium 5x5 0 none winding 0 deduction picture=b****/*****/*****/*****/****x}",
	"text=none":                                 "{medium 19x25 0 none winding 0 deduction text=NONE}",
	"difficulty=easy; ^reach=2":                 "{easy 8x8 0 none winding 0 deduction}",
}

func TestSettingsGiveTheReleasedSeedsAndSurviveALock(t *testing.T) {
	for text, want := range seeds {
		got := read(text)
		if seed := Seed(got.Recipe); seed != want || got.Faults != nil || got.Warnings != nil {
			t.Errorf("%s: got %s with faults %v and warnings %v, want %s", text, seed, got.Faults, got.Warnings, want)
		}
		if back, err := Parse(Format(got.Recipe)); back != got.Recipe || err != nil {
			t.Errorf("%s: %q is read back as %v, with error %v", text, Format(got.Recipe), back, err)
		}
	}
}

func TestEveryFaultIsFoundUnderItsKey(t *testing.T) {
	for text, want := range map[string][]string{
		"difficulty=hrad; reach=2":                         {"difficulty"},
		"size=big; reach=x; circle_share=NaN":              {"size", "reach", "circle_share"},
		"size=4x50; difficulty=hard; reach=81":             {"reach", "size"},
		"technique=fork; difficulty=easy":                  {"technique"},
		"picture=tree; text=A; theme=white; symmetry=swap": {"text", "theme", "symmetry"},
		"effort=25":                        {"effort"},
		"effort=30-20":                     {"effort"},
		"effort=-0":                        {"effort"},
		"picture=b*/**":                    {"picture"},
		"rows=8":                           {"rows"},
		"size=8; cols=9":                   {"cols"},
		"rows=3; cols=9":                   {"rows"},
		"rows=7; cols=9; loop=hamiltonian": {"cols"},
		"circle_share=0%":                  {"circle_share"},
		"difficulty=hard; reach=99999999999; loop=odd": {"reach", "loop"},
	} {
		if got := read(text).Faults; !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("%s: got faults in %v, want %v", text, got, want)
		}
	}
}

func TestTheReachOfAnEasyPuzzleIsOnlyDoubtful(t *testing.T) {
	got := read("difficulty=easy; reach=2; size=3")
	if !slices.Equal(got.Warnings, []string{"reach"}) || !slices.Equal(got.Faults, []string{"size"}) {
		t.Errorf("got warnings %v and faults %v", got.Warnings, got.Faults)
	}
}

func TestALocksLineIsReadByKey(t *testing.T) {
	const released = "difficulty=expert size=12x8 reach=1 symmetry=rotate loop=winding circle_share=0 rating_basis=deduction"
	words := strings.Fields(released)
	slices.Reverse(words)
	if recipe, err := Parse(strings.Join(words, " ")); Format(recipe) != released || err != nil {
		t.Errorf("got %q and error %v", Format(recipe), err)
	}
	for _, line := range []string{"", "size=8x8", "difficulty=easy colour=red", "difficulty=easy rows=8", "difficulty=easy size", `difficulty="easy`} {
		if _, err := Parse(line); err == nil {
			t.Errorf("%q is accepted", line)
		}
	}
}

func TestEveryFieldOfARecipeHasAKey(t *testing.T) {
	rows := len(stored)
	if fields := reflect.TypeFor[engine.Recipe]().NumField(); rows != fields {
		t.Errorf("%d keys are written, and a recipe has %d fields", rows, fields)
	}
}

func FuzzParse(f *testing.F) {
	for text := range seeds {
		f.Add(Format(read(text).Recipe))
	}
	f.Fuzz(func(t *testing.T, line string) {
		if recipe, err := Parse(line); err == nil {
			if again, err := Parse(Format(recipe)); again != recipe || err != nil {
				t.Errorf("%v is read back as %v, with error %v", recipe, again, err)
			}
		}
	})
}
