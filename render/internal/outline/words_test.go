package outline

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/golden/kit/fixture"
)

// newBook returns a book without puzzles, whose spec has some more lines.
func newBook(t *testing.T, more string) *book.Book {
	t.Helper()
	return &book.Book{Spec: fixture.Spec(t, "title: T\nsections: [{difficulty: easy, count: 1}]\n"+more)}
}

// add gives a book a blank board of each of some sides, and of as many search nodes.
func add(t *testing.T, b *book.Book, d engine.Difficulty, basis engine.Basis, sides ...int) {
	t.Helper()
	for _, side := range sides {
		p, err := engine.NewPuzzle(slices.Repeat([]string{strings.Repeat(".", side)}, side)...)
		if err != nil {
			t.Fatal(err)
		}
		r := engine.Record{Puzzle: p, SearchNodes: side, Rating: engine.Rating{Difficulty: d, Basis: basis}}
		b.Entries = append(b.Entries, book.Entry{Record: r, Number: len(b.Entries) + 1})
	}
}

func TestTypeset(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", `"It's the solvers' 'knot'," (she said)`, "“It’s the solvers’ ‘knot’,” (she said)"},
		{"en", `"'Deep'" in the '90s`, "“‘Deep’” in the ’90s"},
		{"en", `1--9, wait---"what"...`, "1–9, wait—“what”…"},
		{"de", `"Geht's 'so'?"`, "„Geht’s ‚so‘?“"},
		{"de-CH", `"Grüezi"`, "«Grüezi»"},
		{"ru-RU", `"Жемчуг"`, "«Жемчуг»"},
		{"fr", `"l'eau"`, "«\u00a0l’eau\u00a0»"},
		{"de-Latn-CH", `"Grüezi"`, "«Grüezi»"},
		{"pt-BR", `"Pérola"`, "“Pérola”"},
		{"ja", `これは"白い'真珠'の輪"です`, "これは「白い『真珠』の輪」です"},
		{"zh-Hant", `"珍珠"`, "「珍珠」"},
		{"zh-TW", `"珍珠"`, "「珍珠」"},
		{"zh", `是"珍珠"吗`, "是“珍珠”吗"},
		{"en", "www.xn--a.example -- more", "www.xn--a.example – more"},
		{"tlh", `"nuqneH"`, "“nuqneH”"},
	} {
		if got := (Words{&book.Spec{Language: c.language}}).Typeset(c.text); got != c.want {
			t.Errorf("%s: got %q, want %q", c.language, got, c.want)
		}
	}
}

func TestGetFillsEachPlaceholderOnce(t *testing.T) {
	w := Words{&book.Spec{Labels: map[string]string{"label": "{a}, {b}, {a} and {c}."}}}
	if got, want := w.Get("label", "a", "{b}", "b", 2), "{b}, 2, {b} and {c}."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSizes(t *testing.T) {
	for want, sides := range map[string][]int{
		"8 × 8": {8, 8}, "6 × 6 and 8 × 8": {8, 6, 8}, "5 × 5, 6 × 6 and 8 × 8": {8, 6, 5}, "5 × 5 to 12 × 12": {8, 12, 6, 5},
	} {
		b := newBook(t, "")
		add(t, b, engine.Easy, engine.Deduction, sides...)
		if got := strings.ReplaceAll(Words{b.Spec}.sizes(b.Entries), "\u00a0", " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestColophonCallsDensityAProxyAndGivesSearchNodes(t *testing.T) {
	b := newBook(t, "")
	add(t, b, engine.Easy, engine.Deduction, 8)
	if got := colophon(b); strings.Contains(got, "proxy") || !strings.Contains(got, "exactly one solution") {
		t.Errorf("without density, got %q", got)
	}
	add(t, b, engine.Easy, engine.Density, 8, 6, 10)
	add(t, b, engine.Hard, engine.Deduction, 8)
	add(t, b, engine.Hard, engine.Density, 12)
	for _, want := range []string{"numbered 2–4 and 6 ", "only a proxy", "search nodes", "6–10 at Easy and 12 at Hard"} {
		if got := colophon(b); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestDatesFollowTheLabels(t *testing.T) {
	day := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	for labels, want := range map[string]string{
		"{}": "Monday 1 March 2027|March 2027",
		"{day_first: 1er, month_march: mars, weekday_monday: lundi}":                                             "Lundi 1er mars 2027|Mars 2027",
		`{date: "{year}年{month}{day}日（{weekday}）", month: "{year}年{month}", month_march: 3月, weekday_monday: 月}`: "2027年3月1日（月）|2027年3月",
	} {
		w := Words{newBook(t, "labels: "+labels).Spec}
		if got := w.Date(day) + "|" + w.Month(day); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDatesFollowTheRegion(t *testing.T) {
	day := time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC)
	for keys, want := range map[string]string{
		"language: en-US":  "Monday, January 4, 2027|January 2027",
		"language: en-AU":  "Monday, 4 January 2027|January 2027",
		"language: de-AT":  "Montag, 4. Jänner 2027|Jänner 2027",
		"language: es-419": "Lunes, 4 de enero de 2027|Enero de 2027",
		"language: pl":     "Poniedziałek, 4 stycznia 2027|Styczeń 2027",
		"language: fi":     "Maanantaina 4. tammikuuta 2027|Tammikuu 2027",
		"language: zh-TW":  "2027年1月4日 星期一|2027年1月",
		"language: ja":     "2027年1月4日月曜日|2027年1月",
		"language: tlh":    "Monday 4 January 2027|January 2027",
		"language: de-AT\nlabels: {month_january: Hartung}": "Montag, 4. Hartung 2027|Hartung 2027",
		"language: en-US\nlabels: {date: '{day} {month}'}":  "4 January|January 2027",
	} {
		w := Words{newBook(t, keys+"\neditions: {site: {target: web}}").Spec}
		if got := w.Date(day) + "|" + w.Month(day); got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestLinesKeepTheirEndsAndStartNoList(t *testing.T) {
	blocks, err := new(book.Spec).Markdown("copyright", "*For Mum*\n1. Auflage\n\n     # 2027 <!-- check -->", true)
	if got, want := outline(blocks), "<i>For Mum</i>\n1. Auflage ¶ # 2027"; err != nil || got != want {
		t.Errorf("got %q and error %v, want %q", got, err, want)
	}
}

func TestASectionWithNoTitleIsNamedForItsRecipe(t *testing.T) {
	for section, want := range map[string]string{
		"difficulty: hard, size: 9, theme: white":         "Hard 9\u00a0×\u00a09",
		"difficulty: hard, picture: [tree, star]":         "Pictures in pearls",
		"difficulty: hard, text: HI":                      "Words in pearls",
		"mix: [{difficulty: easy}, {difficulty: medium}]": "Puzzles",
	} {
		if got := (Words{fixture.Spec(t, "{title: T, sections: [{count: 2, "+section+"}]}")}).SectionTitle(0); got != want {
			t.Errorf("%s: got %q, want %q", section, got, want)
		}
	}
}
