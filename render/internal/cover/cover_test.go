package cover

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/spec"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/golden/kit/fixture"
	"pearlbook/golden/kit/snapshot"
	"pearlbook/layouts"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/frametest"
	"pearlbook/render/internal/impose"
	"pearlbook/render/internal/preflight"
	"pearlbook/render/internal/printshop"
)

// params returns a cover to be made from some keys of an edition. Its spine is that of white paper.
func params(t testing.TB, keys string, pages int, files ...string) Params {
	t.Helper()
	puzzle, err := engine.NewPuzzle("...b....", "....ww.w", "w.w.....", ".......b", "b...w..b", ".b.b....", "....b..w", ".....b..")
	if err != nil {
		t.Fatal(err)
	}
	s := fixture.Spec(t, "{title: The Pearl Almanac, subtitle: Winter, author: Pearlbook Press, sections: [{difficulty: easy, count: 1}], editions: {e: {"+keys+"}}}", files...)
	o := Params{Pages: pages, Sample: puzzle, Spec: s.Resolve(s.Editions[0]), Edition: s.Editions[0]}
	if o.Puzzle, err = engine.Solve(t.Context(), puzzle); err != nil {
		t.Fatal(err)
	}
	if o.Edition.Cover == nil {
		o.Edition.Cover = &spec.Cover{Blurb: "One loop, and *not one* guess."}
	}
	o.Printer = printshop.For(string(o.Edition.Target), o.Edition.Coil)
	spine, known := o.Printer.Spine("white", pages)
	if !known {
		spine = layouts.Length(pages) * o.Printer.Cover.ThickestPage
	}
	return withSpine(o, spine)
}

func withSpine(o Params, spine layouts.Length) Params {
	o.Wrap = impose.NewWrap(o.Printer.Cover, printshop.Size{Width: o.Edition.Layout.Width, Height: o.Edition.Layout.Height}, spine)
	return o
}

// checked composes a cover that must pass preflight, and returns its sheet with the rules that it is warned of.
func checked(t *testing.T, o Params) (sheet []frame.Item, warnings []string) {
	t.Helper()
	made, err := Compose(o)
	if err != nil {
		t.Fatalf("%s, %s, %s: %v", o.Spec.Design.Name, o.Printer.Name, o.Edition.Layout.Name, err)
	}
	sheet = made.Sheet()
	for _, f := range preflight.Cover(sheet, o.Wrap, o.Pages, preflight.Rules{Layout: o.Edition.Layout, Printer: o.Printer, Paper: "white"}) {
		if f.Severity == preflight.Error && f.Rule != "spine-width" && f.Rule != "image-resolution" { // those are the tests' own inputs
			t.Errorf("%s, %s, %s, %q: %s", o.Spec.Design.Name, o.Printer.Name, o.Edition.Layout.Name, o.Spec.Title, f.Message)
		}
		warnings = append(warnings, f.Rule)
	}
	return sheet, warnings
}

// placedLeaf is a mark with where it lies on the sheet.
type placedLeaf[T frame.Item] struct {
	item T
	box  frame.Rect
}

// leavesOn returns the marks of one kind whose middle lies in an area.
func leavesOn[T frame.Item](sheet []frame.Item, area frame.Rect) (found []placedLeaf[T]) {
	for item, at := range frame.Walk[frame.Item](sheet) {
		_, isFrame := item.(frame.Frame)
		if leaf, is := item.(T); is && !isFrame {
			box := at.Rect(item.Bounds())
			if middle := box.Center(); area.Overlaps(frame.Box(middle.X, middle.Y, 1e-6, 1e-6)) {
				found = append(found, placedLeaf[T]{leaf, box})
			}
		}
	}
	return found
}

func textsOn(sheet []frame.Item, area frame.Rect) (lines []frame.Text) {
	for _, leaf := range leavesOn[frame.Text](sheet, area) {
		lines = append(lines, leaf.item)
	}
	return lines
}

func wordsOn(sheet []frame.Item, area frame.Rect) string {
	var lines []string
	for _, line := range textsOn(sheet, area) {
		lines = append(lines, line.Text)
	}
	return strings.Join(lines, "/")
}

func dump(sheet []frame.Item) string { return frametest.Dump(frame.Page{Items: sheet}) }

func TestGoldenCover(t *testing.T) {
	sheet, _ := checked(t, params(t, "target: kdp", 200))
	snapshot.Match(t, "../../../golden/testdata/cover.txt", dump(sheet))
}

func TestEveryCoverPassesPreflightWithAllItsWords(t *testing.T) {
	t.Parallel()
	long := strings.Repeat("Every puzzle has one answer, which reason alone will find. ", 6) + "\n\n- Hints\n- Answers\n\n---\n\n## More"
	titles := []string{"M", "Ångström’s jiggly f", "Donaudampfschifffahrtsrätsel", strings.Repeat("Rainy Day Loops ", 7) + "End", "Жемчуг и μαργαριτάρια"}
	targets := []string{"kdp", "lulu", "ingram", "lulu, binding: coil", "home"}
	letters := strings.NewReplacer("/", "", " ", "").Replace
	for i, design := range layouts.Designs() {
		for j, layout := range layouts.Presets() {
			for k, title := range titles {
				o := params(t, fmt.Sprintf("design: %s, layout: %s, target: %s", design, layout, targets[(i+j+k)%len(targets)]), 200)
				o.Spec.Title, o.Edition.Cover.Blurb = title, long
				if o.Spec.Design.MinTextSize*30 > o.Edition.Layout.Width { // large type on a small book
					o.Edition.Cover.Blurb = long[:117]
				}
				if k%2 == 1 {
					o.Spec.Subtitle, o.Spec.Publisher, o.Spec.ISBN = "200 Masyu puzzles for the journey", "Harbour Light Books", "978-0-306-40615-7 51299"
					o.Spec.Logo = striped(t, 40, 30, 0, 255)
					o.Edition.Cover.Badge, o.Edition.Cover.Barcode, o.Edition.Cover.Logo = "LARGE PRINT", new(true), []string{"front", "spine", "back"}
					o.Spec = o.Spec.Resolve(o.Edition)
				}
				sheet, _ := checked(t, o)
				front := strings.ToUpper(letters(wordsOn(sheet, o.Wrap.Front)))
				for _, words := range []string{title, o.Spec.Subtitle, o.Spec.Author, o.Edition.Cover.Badge} {
					if !strings.Contains(front, strings.ToUpper(letters(words))) {
						t.Errorf("%s, %s: the front lacks %q", design, layout, words)
					}
				}
			}
		}
	}
}

func TestAPublisherTooLongToStandBesideTheBarcodeGoesAboveIt(t *testing.T) {
	for _, keys := range []string{"design: clear, layout: 5x8", "design: junior, layout: pocket"} {
		o := params(t, "target: lulu, "+keys, 200)
		o.Spec.Publisher = "The Friends of the Old Harbour Light and Lifeboat Station Reading Room Puzzle and Pastime Society Press"
		sheet, _ := checked(t, o)
		above := o.Wrap.Back
		above.Bottom = o.Wrap.Barcode.Top
		if words := strings.ReplaceAll(wordsOn(sheet, above), "/", " "); !strings.Contains(words, o.Spec.Publisher) {
			t.Errorf("%s: above the barcode stands %q", keys, words)
		}
	}
}

func TestSpineTextWhereAllowedAndLegible(t *testing.T) {
	const lettered, capitals = "The Pearl Almanac/Winter/Pearlbook Press", "THE PEARL ALMANAC/WINTER/PEARLBOOK PRESS"
	for _, c := range []struct {
		target string
		pages  int
		spine  layouts.Length
		want   string
		warned bool
	}{
		{"kdp", 78, 36, "", false}, {"kdp", 80, 36, lettered, false}, {"kdp", 82, 36, lettered, false},
		{"lulu", 78, 36, "", false}, {"lulu", 80, 36, "", false}, {"lulu", 82, 36, lettered, false},
		{"ingram", 60, 0.16 * layouts.Inch, lettered, false}, // only a thin spine's narrower inset leaves room
		{"ingram", 46, 36, "", false}, {"ingram", 48, 36, lettered, false},
		// At their real widths, the first spines that may be lettered are too thin for 7 pt type.
		{"kdp", 78, 0, "", false}, {"kdp", 80, 0, "", true}, {"lulu", 82, 0, "", true},
		{"kdp", 80, 80 * 0.0025 * layouts.Inch, lettered, false},
		{"kdp", 88, 0, capitals, false}, {"kdp", 120, 0, lettered, false}, {"lulu", 140, 0, lettered, false},
		{"lulu, binding: coil", 400, 0, "", false},
	} {
		o := params(t, "target: "+c.target, c.pages)
		if c.spine > 0 {
			o = withSpine(o, c.spine)
		}
		sheet, warnings := checked(t, o)
		if got := wordsOn(sheet, o.Wrap.Spine); got != c.want || slices.Contains(warnings, "spine-text") != c.warned {
			t.Errorf("%+v: got %q, with warnings %v", c, got, warnings)
		}
	}
}

func TestACoilsCoverKeepsClearOfTheHoles(t *testing.T) {
	for _, design := range layouts.Designs() {
		o := params(t, "target: lulu, binding: coil, layout: 5x8, isbn: 0306406152, design: "+design, 100)
		o.Spec.Title = "Donaudampfschifffahrtsrätsel"
		sheet, _ := checked(t, o)
		holes := o.Wrap.Spine
		holes.Left, holes.Right = holes.Left-float64(layouts.Inch/2), holes.Right+float64(layouts.Inch/2)
		for _, line := range leavesOn[frame.Text](sheet, o.Wrap.Sheet) {
			if line.box.Overlaps(holes) || o.Wrap.Sheet.Width() != 738 {
				t.Errorf("%s: %q is at %v", design, line.item.Text, line.box)
			}
		}
	}
}

func TestFaultsOfTheSpecAreNamed(t *testing.T) {
	for want, spoil := range map[string]func(*Params){
		"the blurb does not fit": func(o *Params) { o.Edition.Cover.Blurb = strings.Repeat("Far too long. ", 600) },
		"the title does not fit": func(o *Params) { o.Spec.Title = strings.Repeat("Far too long. ", 900) },
		"needs a valid ISBN":     func(o *Params) { o.Edition.Cover.Barcode = new(true) },
		"back: the image":        func(o *Params) { o.Edition.Cover.BackImage = spec.Attachment{Path: "back", Data: []byte("\x89PNG")} },
		"no place for the badge": func(o *Params) { o.Edition.Cover.Badge, o.Spec.Design.Cover.Front.Panels = "NEW", nil },
		"U+2605":                 func(o *Params) { o.Edition.Cover.Blurb = "Five ★" },
		"U+771F":                 func(o *Params) { o.Spec.Author = "真" },
	} {
		o := params(t, "target: kdp", 40)
		spoil(&o)
		var problems diag.Problems
		if _, err := Compose(o); !errors.As(err, &problems) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestEveryColourIsReadableOnEveryGround(t *testing.T) {
	for _, name := range layouts.Designs() {
		design, _ := spec.Design(name)
		for i := range 8 * 8 * 8 {
			ground := layouts.Color{uint8(i >> 6 * 255 / 7), uint8(i >> 3 & 7 * 255 / 7), uint8(i & 7 * 255 / 7)}
			inks := palette(design.Cover.Colors).inksOn(ground, nil)
			if ground.Contrast(colorOf(inks["ink"])) < layouts.TextContrast || ground.Contrast(colorOf(inks["accent"])) < layouts.ArtContrast {
				t.Errorf("%s has too little contrast in %v", name, inks)
			}
		}
	}
}

func TestWhitePearlsHaveAnOutlineOnCream(t *testing.T) {
	for _, design := range layouts.Designs() {
		o := params(t, "target: kdp, cover: {color: '#fff8e7'}, design: "+design, 40)
		sheet, _ := checked(t, o)
		outlined := func(leaf placedLeaf[frame.Path]) bool {
			disc := leaf.item
			return disc.Stroke.Width > 0.7 && disc.Corner > 0.4*leaf.box.Width() && colorOf(disc.Fill).Luminance() > 0.5 &&
				colorOf(disc.Stroke.Color).Contrast(colorOf(disc.Fill)) > layouts.ArtContrast
		}
		made, _ := Compose(o)
		if !slices.ContainsFunc(leavesOn[frame.Path](made.Front, o.Wrap.Sheet.Inset(-1000)), outlined) {
			t.Errorf("%s: no white pearl has an outline in\n%s", design, dump(sheet))
		}
	}
}

func TestAPublisherSetsTheGroundAndTheAccent(t *testing.T) {
	for _, keys := range []string{"cover: {color: darkgreen, accent: pink}", "cover: yes, design: {cover: {colors: {ground: darkgreen, accent: pink}}}"} {
		o := params(t, "target: kdp, "+keys, 40)
		sheet, _ := checked(t, o)
		lines := textsOn(sheet, o.Wrap.Front)
		subtitle := lines[slices.IndexFunc(lines, func(t frame.Text) bool { return t.Text == "Winter" })]
		if ground := colorOf(sheet[0].(frame.Path).Fill); ground.String() != "#006400" || colorOf(subtitle.Color).String() != "#ffc0cb" {
			t.Errorf("%s: %v on %v", keys, subtitle, ground)
		}
	}
}

func TestSmallDarkTextIsBlackInkAloneForIngram(t *testing.T) {
	o := params(t, "target: ingram, cover: {color: ivory, spine: 0.5in, blurb: One loop.}", 200)
	sheet, _ := checked(t, o)
	for _, text := range textsOn(sheet, o.Wrap.Sheet) {
		if (text.Size <= 24) != (text.Color == frame.Black) {
			t.Errorf("%v", text)
		}
	}
}

func TestTitlesBreakBySense(t *testing.T) {
	for _, want := range []string{
		"Large Print/Masyu", "A String/of Pearls", "The Pearl/Almanac", "Masyu/Volume 2", "The Big Book/of Masyu", "Masyu/for Kids",
		"Masyu/in Large Print", "101 Masyu/Puzzles", "Perlen/für den Winter", "Weihnachts-/rätselbuch", "The Great Big Rainy/Day Book",
	} {
		o := params(t, "target: kdp", 40)
		o.Spec.Title, o.Spec.Subtitle, o.Spec.Author = strings.NewReplacer("-/", "\u00ad", "/", " ").Replace(want), "", ""
		if sheet, _ := checked(t, o); wordsOn(sheet, o.Wrap.Front) != want {
			t.Errorf("got %s, want %s", wordsOn(sheet, o.Wrap.Front), want)
		}
	}
}

func TestTheTitlesCanBeReadAt160Pixels(t *testing.T) {
	for _, design := range layouts.Designs() {
		for _, layout := range layouts.Presets() {
			o := params(t, "target: home, design: "+design+", layout: "+layout, 40)
			o.Spec.Title, o.Spec.Subtitle, o.Spec.Author = "A String of Pearls", "200 Masyu puzzles for the journey", ""
			sheet, _ := checked(t, o)
			for i, line := range textsOn(sheet, o.Wrap.Front) {
				if pixels := line.Size * 160 / o.Wrap.Front.Height(); pixels < 6.5 || i == 0 && pixels < 11 {
					t.Errorf("%s, %s: %q is %.1f pixels high", design, layout, line.Text, pixels)
				}
			}
		}
	}
}

func TestTheCoverHasTheTitlePagesFontAndTheBooksBoards(t *testing.T) {
	var dumps []string
	for _, board := range []string{"cells", "dots"} {
		o := params(t, "target: kdp, design: {text: {title: {font: italic}}}, board: "+board, 200)
		sheet, _ := checked(t, o)
		for _, side := range []frame.Rect{o.Wrap.Front, o.Wrap.Spine, o.Wrap.Back} {
			if title := textsOn(sheet, side)[0]; title.Face.Name != face.Named("gentium", "lato").Italic.Name {
				t.Errorf("got %v", title)
			}
		}
		dumps = append(dumps, dump(sheet))
	}
	if dumps[0] == dumps[1] {
		t.Error("a book of dots has cells on its cover")
	}
}

func TestAPicturesBlackPearlsAreTheLargestOnALightCard(t *testing.T) {
	for _, design := range layouts.Designs() {
		o := params(t, "target: kdp, cover: {picture: tree}, design: "+design, 40)
		made, _ := Compose(o)
		var largest, card frame.Path
		var count int
		for item := range frame.Walk[frame.Item](made.Front) {
			drawing, _ := item.(frame.Frame)
			for _, inner := range drawing.Items {
				if pearls, ok := inner.(frame.Stamp); ok && pearls.Item.(frame.Path).Corner > largest.Corner {
					largest, count = pearls.Item.(frame.Path), len(pearls.At)
					card, _ = drawing.Items[0].(frame.Path)
				}
			}
		}
		if count != 8 || largest.Fill.RGB().G > 40 || card.Fill.RGB().G < 230 {
			t.Errorf("%s: got %v on %v", design, largest, card)
		}
	}
}

func TestAGiantBoardFillsTheFront(t *testing.T) {
	for _, layout := range layouts.Presets() {
		o := params(t, "target: home, design: modern, layout: "+layout, 40)
		made, _ := Compose(o)
		if board := made.Front[1].Bounds(); board.Union(o.Wrap.Front.Inset(1)) != board {
			t.Errorf("%s: the board is at %v", layout, board)
		}
	}
}

func BenchmarkCompose(b *testing.B) {
	o := params(b, "target: kdp", 200)
	for b.Loop() {
		if _, err := Compose(o); err != nil {
			b.Fatal(err)
		}
	}
}
