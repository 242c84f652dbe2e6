package compose

import (
	"fmt"
	"testing"
)

func TestADryRunFailsAsTheBookWould(t *testing.T) {
	for spec, fails := range map[string]bool{
		threeSections: false,
		"{title: T, sections: [{difficulty: easy, count: 500}, {difficulty: hard, size: 30, count: 300}]}":                  true,
		"{title: T, play_url: puzz.link, hints: true, sections: [{difficulty: medium, count: 300, per_page: 8}]}":           true,
		"{title: T, answers: {per_page: 60}, sections: [{difficulty: easy, count: 3}, {difficulty: hard, count: 3}]}":       true,
		"{title: T, labels: {intro_hard: 真}, sections: [{difficulty: hard, count: 1}]}":                                     true,
		"{title: T, labels: {intro_hard: 真}, sections: [{difficulty: easy, count: 1}]}":                                     false,
		"{title: T, sections: [{difficulty: easy, count: 1, intro: '![a](b.png)'}]}":                                        true,
		"{title: T, layout: a5, sections: [{difficulty: easy, size: 16, count: 1000, per_page: 1, rating_basis: density}]}": false,
	} {
		b := dummy(t, spec)
		_, want := Book(b, options(b, home))
		if _, got := DryRun(b.Spec, options(b, home)); fmt.Sprint(got) != fmt.Sprint(want) || (got != nil) != fails {
			t.Errorf("%s\ngot %v\nwant %v", spec, got, want)
		}
	}
}

func TestADryRunLeavesImportsAlone(t *testing.T) {
	b := load(t, "{title: T, answers: {per_page: 100}, sections: [{import: one.txt, per_page: 100}]}", "one.txt", "b..\n...\n..b\n")
	if _, err := DryRun(b.Spec, options(b, home)); err != nil || b.AnswersPerPage != 100 || b.Sections[0].PerPage != 100 {
		t.Errorf("got error %v, and the spec %+v", err, b.Spec)
	}
}
