package yamldoc

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"pearlbook/engine/diag"
)

// scalar returns a single value's text without the space around it.
func (v Value) scalar(hint string) string {
	switch {
	case !v.readable():
		return ""
	case v.node.Kind != yaml.ScalarNode:
		if v.node.Style&yaml.FlowStyle != 0 {
			hint = "Remove the brackets or braces. If they are part of the text, put it in quotes."
		}
		v.Fail(v.Name+" must be a single value, not a list or a block of keys", hint)
	case v.startsWithStrayTag():
		v.Fail("text that starts with ! needs quotes", "Put it in quotes"+quotedExample(v.Name, v.typed()))
	case strings.ContainsFunc(v.node.Value, isForbidden):
		v.Fail(v.Name+" holds a control character", `Between double quotes, \ starts an escape code. Use single quotes, or / in a path.`)
	case isNull(v.node):
		return ""
	default:
		return norm.NFC.String(strings.TrimSpace(v.node.Value))
	}
	v.doc.unreadable[v.node] = true
	return ""
}

// Word returns a value that must not be empty, or else "". The hint says what to write.
func (v Value) Word(hint string) string {
	if text := v.scalar(hint); text != "" || !v.readable() {
		return text
	}
	if lost := v.doc.lostFrom(v.node); lost.whole != "" {
		v.doc.fail(lost.place, v.Name+" has no value, because # starts a comment", "Put it in quotes"+quotedExample(v.Name, lost.whole))
	} else {
		v.Fail(v.Name+" has no value", hint)
	}
	v.doc.unreadable[v.node] = true
	return ""
}

// Text returns free text, which may be empty. It fails where YAML would drop a part of it.
func (v Value) Text() string {
	text := v.scalar("Write the text after the colon.")
	if v.readable() && v.node.Style == 0 && v.doc.once(v.node, "plain text") {
		v.checkPlainText(text)
	}
	return text
}

// none is the word that turns a key off. Among choices, no means the same.
const none = "none"

// IsNone reports whether the value is the word that turns a key off.
func (v Value) IsNone() bool { return v.Given() && fold(v.node.Value) == none }

// Choice returns the one of the choices that the value names, in any case, or "".
func (v Value) Choice(choices []string) string {
	if yes, isBool := v.AsBool(); isBool && !yes && slices.Contains(choices, none) {
		return none
	}
	return v.choose(v.Word("The choices are "+diag.List(choices)+"."), choices)
}

func (v Value) choose(text string, choices []string) string {
	if i := slices.IndexFunc(choices, func(choice string) bool { return fold(choice) == fold(text) }); i >= 0 {
		return choices[i]
	}
	v.Fail(fmt.Sprintf("unknown %s %s", strings.TrimPrefix(v.Name, "an "), diag.Quote(text)), diag.Choices(text, choices))
	return ""
}

var booleans = map[string]bool{
	"true": true, "yes": true, "y": true, "on": true, "1": true,
	"false": false, "no": false, "n": false, "off": false, "0": false,
}

// AsBool returns the value as yes or no, and whether it is one of them. It records no fault.
func (v Value) AsBool() (yes, ok bool) {
	if v.Given() {
		yes, ok = booleans[fold(v.node.Value)]
	}
	return yes, ok
}

func (v Value) bool() bool {
	const hint = "Write yes or no."
	text := v.Word(hint)
	yes, ok := booleans[fold(text)]
	if !ok {
		v.Fail(fmt.Sprintf("%s must be yes or no, not %s", v.Name, diag.Quote(text)), hint)
	}
	return yes
}

var (
	wholeNumber   = regexp.MustCompile(`^[+-]?\d+$`)
	groupedNumber = regexp.MustCompile(`^\d{1,3}([.,_' ]\d{3})+$`)
)

// Int returns a whole number from least to most, always read as decimal, or else 0.
func (v Value) Int(least, most int) int {
	hint := fmt.Sprintf("Write a whole number from %d to %d.", least, most)
	text := v.Word(hint)
	switch number, _ := strconv.Atoi(text); { // one that is too long gives the largest
	case !wholeNumber.MatchString(text):
		if groupedNumber.MatchString(text) {
			hint = "Write the digits alone, with no mark between the thousands."
		}
		v.Fail(fmt.Sprintf("%s must be a whole number, not %s", v.Name, diag.Quote(text)), hint)
	case number > most:
		v.Fail(fmt.Sprintf("%s is past the limit of %d", v.Name, most), hint)
	case number < least:
		v.Fail(v.Name+" is out of range", hint)
	default:
		return number
	}
	return 0
}

// Number returns a number from least to most, or else 0. It reads 0.3, 0,3 and 30%.
func (v Value) Number(least, most float64, hint string) float64 {
	text := v.Word(hint)
	digits := strings.Replace(text, ",", ".", 1)
	if percent, ok := strings.CutSuffix(digits, "%"); ok {
		digits = strings.TrimSpace(percent) + "e-2" // dividing would round twice, and 33% must equal 0.33
	}
	switch number, err := strconv.ParseFloat(digits, 64); {
	case err != nil || math.IsNaN(number):
		v.Fail(fmt.Sprintf("%s must be a number, not %s", v.Name, diag.Quote(text)), hint)
	case number < least || number > most:
		v.Fail(v.Name+" is out of range", hint)
	default:
		return number
	}
	return 0
}
