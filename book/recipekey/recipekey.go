// Package recipekey declares the keys of a recipe. A spec's sections, the flags of generate, the JSON
// schema, seeds and locks all follow from them, so a new key is a field of [engine.Recipe] and its twin here.
package recipekey

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// keys is an [engine.Recipe] with tags. Its fields keep their order for good, since seeds hold it.
// The tag "flag" is what a flag's help calls the value.
type keys struct {
	Difficulty  engine.Difficulty  `key:"difficulty" as:"difficulty" flag:"LEVEL" doc:"The hardest reasoning that each puzzle needs."`
	Size        engine.Size        `key:"size" flag:"COLSxROWS" doc:"Columns x rows, or one number for a square (default 8 for easy, 10 for medium, else 12)."`
	Reach       int                `key:"reach" as:"reach" range:"1..80" flag:"N" doc:"How many cells away a look-ahead may see (default 3 for hard, 4 for expert)."`
	Symmetry    engine.Symmetry    `key:"symmetry" as:"symmetry" flag:"KIND" doc:"The pearls' symmetry."`
	Loop        engine.LoopKind    `key:"loop" as:"loop" flag:"KIND" doc:"The kind of loop (by default winding, unless rated by density)."`
	CircleShare float64            `key:"circle_share" as:"share" flag:"SHARE" doc:"Stop thinning when this share of the cells holds a pearl, such as 0.3 or 30%."`
	Basis       engine.Basis       `key:"rating_basis" as:"rating_basis" flag:"BASIS" doc:"How difficulty is judged (by default, deduction)."`
	Theme       engine.Theme       `key:"theme" as:"theme" flag:"THEME" doc:"A pattern that the pearls follow."`
	Picture     string             `key:"picture" as:"pictures" flag:"PICTURE" doc:"What the black pearls draw: a built-in name, a file or rows, or several to take in turn."`
	Text        string             `key:"text" as:"spelt" flag:"TEXT" doc:"Digits and letters for the black pearls to spell."`
	Technique   string             `key:"technique" as:"technique" flag:"RULE" doc:"The hardest rule that each puzzle needs, which implies its difficulty."`
	Effort      engine.EffortRange `key:"effort" flag:"RANGE" doc:"The range that each puzzle's effort lies in, such as 20-30, 20- or -30."`
}

// sides is another way to write the size.
type sides struct {
	Rows int `key:"rows" range:"5..40" flag:"N" doc:"The rows, with cols in place of size."`
	Cols int `key:"cols" range:"5..40" flag:"N" doc:"The columns, with rows in place of size."`
}

// Key is one key of a recipe.
type Key = yamldoc.Key

// stored are the keys that a seed and a lock hold.
var stored = yamldoc.KeysOf[keys]()

// All lists the keys.
var All = slices.Concat(stored[:2], yamldoc.KeysOf[sides](), stored[2:])

// Examples holds some values of the keys that have no choices, for completion.
var Examples = map[string][]string{"size": {"6x6", "8x8", "10x10", "12x12", "15x15", "20x20", "25x25"}, "picture": builtInPictures}

// Kinds returns the ways to read a recipe's values. With no open, a picture is never a file.
func Kinds(open Opener) map[string]yamldoc.Kind {
	type schema = yamldoc.Schema
	kinds := map[string]yamldoc.Kind{
		"Size": {Read: readSize, Schema: schema{"type": []string{"string", "integer"}, "pattern": "^[0-9]+( *[xX×] *[0-9]+)?$",
			"minimum": 5, "maximum": 40, "examples": Examples["size"]}},
		"share":    {Read: readShare, Schema: schema{"type": []string{"number", "string"}, "pattern": "^[0-9.,]+ *%?$", "minimum": 0.1, "maximum": 0.6}},
		"pictures": {Read: open.readPictures, Schema: schema{"type": []string{"string", "array"}, "examples": builtInPictures}},
		"reach":    {Read: readReach},
		"spelt":    {Read: readText, Schema: yamldoc.Types("string", "integer")},
		// YAML takes -30 for a number.
		"EffortRange": {Read: readEffort, Schema: schema{"type": []string{"string", "number"}, "minimum": -10000, "maximum": -0.1}},
	}
	for _, key := range stored {
		if choices := engine.RecipeChoices(key.Name); choices != nil {
			kinds[key.Name] = yamldoc.OneOf(choices)
		}
	}
	return kinds
}

// The second x is Cyrillic, as a Russian keyboard types it.
var sizePattern = regexp.MustCompile(`^(?i)(\d{1,9})(?:[\s\p{Zs}]*(?:[xх×✕*]|by)[\s\p{Zs}]*(\d{1,9}))?$`)

// readSize reads columns x rows, such as "12x8", "12 X 8" or "12×8", or the side of a square.
func readSize(v yamldoc.Value) (size engine.Size) {
	const hint = "Write columns x rows, as in 12x8, or one number for a square."
	text := v.Word(hint)
	if parts := sizePattern.FindStringSubmatch(text); parts != nil {
		size.Cols, _ = strconv.Atoi(parts[1]) // a few digits
		size.Rows, _ = strconv.Atoi(cmp.Or(parts[2], parts[1]))
	}
	if size.Cols == 0 || size.Rows == 0 {
		v.Fail(diag.Quote(text)+" is not a size", hint)
		return engine.Size{}
	}
	return size
}

// readReach leaves the upper limit to the engine, since an easy puzzle passes over any reach.
func readReach(v yamldoc.Value) int {
	const hint = "Write a small whole number, from 1 up."
	text := v.Word(hint)
	reach, err := strconv.Atoi(text)
	if err != nil || reach < 1 {
		v.Fail("reach must be a whole number from 1, not "+diag.Quote(text), hint)
		return 0
	}
	return reach
}

func readShare(v yamldoc.Value) float64 {
	return v.Number(0.1, 0.6, "Give the share of dots that hold a pearl, from 0.1 to 0.6, such as 0.3. Remove it to thin the pearls as far as they go.")
}

func readText(v yamldoc.Value) string {
	v.Word(`Write digits or letters, as in text: "2027"`)
	return v.Text()
}

var effortPattern = regexp.MustCompile(`^(\d{1,4}(?:\.\d+)?)?[\s\p{Zs}]*(?:[\p{Pd}−]|\.\.|to)[\s\p{Zs}]*(\d{1,4}(?:\.\d+)?)?$`)

func readEffort(v yamldoc.Value) (effort engine.EffortRange) {
	const hint = "Write a range, as in 20-30, 20- for at least 20, or -30 for at most 30."
	text := v.Word(hint)
	switch ends := effortPattern.FindStringSubmatch(strings.ReplaceAll(text, ",", ".")); {
	case v.IsNone():
	case ends == nil || ends[1]+ends[2] == "":
		v.Fail(diag.Quote(text)+" is not a range of efforts", hint)
	default:
		effort.Least, _ = strconv.ParseFloat(ends[1], 64) // an open end stays 0
		if effort.Most, _ = strconv.ParseFloat(ends[2], 64); ends[2] != "" && effort.Most == 0 {
			v.Fail("no puzzle has an effort of 0", hint)
		}
	}
	return effort
}
