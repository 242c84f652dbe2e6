package preflight

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pearlbook/golden/kit/fixture"
	"pearlbook/render/internal/printshop"
)

func TestADesignThatBreaksAPrintersRuleIsFoundAtItsKey(t *testing.T) {
	for _, c := range []struct{ target, design, want string }{
		{"kdp", "board:\n  grid: {weight: 0.3pt}", "thin-line own.yaml:2:18 design.board.grid.weight: 0.3 pt, limit 0.75 pt"},
		{"kdp", "rules: {rule: {weight: 0.1mm}}", "thin-line own.yaml:1:24 design.rules.rule.weight: 0.283 pt, limit 0.75 pt"},
		{"kdp", "text: {caption: {size: 6pt}}", "small-type own.yaml:1:24 design.text.caption.size: 6 pt, limit 7 pt"},
		{"kdp", "cover: {text: {back_blurb: {size: 5pt}}}", "small-type own.yaml:1:35 design.cover.text.back_blurb.size: 5 pt, limit 7 pt"},
		{"lulu", "colors: {light_grey: '#e6e6e6'}", "light-grey own.yaml:1:22 design.colors.light_grey: 9.8%, limit 20%"},
		{"lulu", "colors: {screen: '#f5f5f5', night_board: '#eeeeee'}", ""},
		{"ingram", "board: {grid: {weight: 0.3pt}}", ""},
		{"home", "{board: {grid: {weight: 0.1pt}}, colors: {light_grey: '#fafafa'}}", ""},
		{"kdp", "{rules: {rule: {weight: 0.01em}}, colors: {accent: red, light_grey: ivory}}", ""},
	} {
		s := fixture.Spec(t, "{title: A, design: own.yaml, sections: [{difficulty: easy, count: 1}]}", "own.yaml", c.design)
		var got []string
		for _, f := range Design(s, printshop.For(c.target, false), true) {
			got = append(got, fmt.Sprintf("%s %s %s: %s, limit %s", f.Rule, filepath.Base(f.Place), f.Key, f.Found, f.Limit))
			if f.Severity != Error || !strings.HasPrefix(f.String(), f.Place) {
				t.Errorf("got %s", f)
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.design, got, c.want)
		}
	}
}
