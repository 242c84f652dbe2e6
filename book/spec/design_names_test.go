package spec

import (
	"fmt"
	"strings"
	"testing"
)

func TestANameThatADesignLacksIsAnErrorAtItsLine(t *testing.T) {
	for keys, want := range map[string]string{
		`caption: {lines: ["{nubmer}"]}`:                  `"nubmer" is not a field here|did you mean "number"?`,
		`head: {left: "{number}"}`:                        `"number" is not a field here|page, chapter`,
		`text: {caption_nubmer: {size: 2em}}`:             `is not a style that is used here|did you mean "caption_number"?`,
		`text: {title: {color: "#ff0000"}}`:               `is not a colour here|accent`,
		`title_page: {border: thick}`:                     `"thick" is not a rule here|none`,
		`divider: {slots: [{show: Hello, style: shout}]}`: `"shout" is not a style of text here`,
		`divider: {slots: ["{part} {ornament}"]}`:         `{ornament} cannot share a line`,
		`heading: {slots: [{show: "{page}"}]}`:            `"page" is not a field here`,
		`colors: {acent: red}`:                            `nothing uses the colour "acent"|did you mean "accent"?`,
		`colors: {primary: red}`:                          `nothing uses the colour "primary"|accent, dark_grey`,
		`rules: {writng: {weight: 1pt}}`:                  `nothing uses the rule "writng"|did you mean "writing"?`,
		`cover: {colors: {color: red}}`:                   `nothing uses the colour "color"|ground`,
		`cover: {rules: {edge: {weight: 1pt}}}`:           `nothing uses the rule "edge"`,
		`text: {body: {size: 900pt}}`:                     `size is out of range|from 0 to 200pt`,
		`cover: {margin: 100%}`:                           `margin is out of range|from 0 to 35%`,
		`text: {body: {features: [smpc]}}`:                `"smpc" is not an OpenType feature|did you mean "smcp"?`,
		`cover: {text: {divider: {size: 1em}}}`:           `"divider" is not a style that is used here`,
		`board: {loop: {double: yes}}`:                    `unknown key "double"`,
		`tab: wide`:                                       `"wide" is not a measure|as in 1.3em`,
		`tab:`:                                            `tab has no value|as in 1.3em`,
		`foot: {left: {page}}`:                            `quotes`,
	} {
		_, err := Parse("book.yaml", []byte("title: T\nsections: [{difficulty: easy, count: 1}]\ndesign:\n  "+keys))
		for part := range strings.SplitSeq("book.yaml:4:|"+want, "|") {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%s: got %v, want %q", keys, err, part)
			}
		}
	}
}

func TestADesignMayAddTheColoursAndRulesThatItNames(t *testing.T) {
	for _, keys := range []string{
		`{colors: {sea: teal}, board: {loop: {color: sea}}}`,
		`{colors: {sea: teal}, rules: {edge: {weight: 1pt, color: sea}}, title_page: {border: edge}}`,
		`{rules: {edge: {weight: 1pt, color: ink}}, cover: {front: {border: edge}}}`,
		`{cover: {colors: {sea: teal}, loop: {card: sea}}}`,
		`{colors: {screen: ivory}, cover: {rules: {rule: {weight: 2pt}}}}`,
	} {
		if _, err := Parse("book.yaml", []byte("title: T\nsections: [{difficulty: easy, count: 1}]\ndesign: "+keys)); err != nil {
			t.Errorf("%s: %v", keys, err)
		}
	}
}

func TestColoursThatCannotBeReadOnAPageAreRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"design: {colors: {paper: black, ink: white}}":                "book.yaml:3:38: ink is too light",
		"design: {colors: {paper: '#111'}}":                           "book.yaml:3:26: paper is so like ink",
		"editions: {screen: {design: {colors: {ink: ivory}}}}":        "book.yaml:3:44: edition screen: ink is too light",
		"editions: {web: {design: {colors: {ink: white}}}, home: {}}": "<nil>",
		"design: {colors: {paper: ivory, ink: gray}}":                 "<nil>",
	} {
		_, err := Parse("book.yaml", []byte("title: T\nsections: [{difficulty: easy, count: 1}]\n"+keys))
		if !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}
