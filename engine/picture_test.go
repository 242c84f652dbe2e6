package engine

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"pearlbook/engine/diag"
)

func mustComplete(t *testing.T, r Recipe) Recipe {
	t.Helper()
	complete, err := r.Complete()
	if err != nil {
		t.Fatalf("%v: %v", r, err)
	}
	if again, err := complete.Complete(); again != complete || err != nil {
		t.Fatalf("%v is completed again as %v, with error %v", complete, again, err)
	}
	return complete
}

func fitsPaperback(s Size) bool { return s.Cols <= 16 && s.Rows <= 25 }

// blacks returns the smallest rectangle of rows that holds a puzzle's black pearls, and how far it is from each side.
func blacks(p Puzzle) (rows []string, left, right int) {
	left, right = p.Size().Cols, p.Size().Cols
	all := strings.Split(strings.ReplaceAll(strings.Join(p.Rows(), "/"), "w", "."), "/")
	first, last := len(all), 0
	for r, row := range all {
		if strings.Contains(row, "b") {
			first, last = min(first, r), r
			left, right = min(left, strings.Index(row, "b")), min(right, len(row)-1-strings.LastIndex(row, "b"))
		}
	}
	for _, row := range all[first : last+1] {
		rows = append(rows, row[left:len(row)-right])
	}
	return rows, left, right
}

func TestEveryBuiltInPictureIsDrawnInTheMiddleOfAPaperbackBoard(t *testing.T) {
	pictures, difficulties := Pictures(), []Difficulty{Medium, Hard}
	if len(pictures) < 24 {
		t.Errorf("there are only %d pictures", len(pictures))
	}
	if testing.Short() {
		difficulties = difficulties[:1]
	}
	for _, p := range pictures {
		for _, difficulty := range difficulties {
			record, err := Generate(t.Context(), Recipe{Picture: p.Name, Difficulty: difficulty}, "pictures")
			if err != nil {
				t.Fatalf("%s %s: %v", difficulty, p.Name, err)
			}
			rows, left, right := blacks(record.Puzzle)
			if !slices.Equal(rows, p.Rows) || left != right || !fitsPaperback(record.Puzzle.Size()) || record.Rating.Difficulty != difficulty {
				t.Errorf("%s %s is a %s puzzle:\n%s", difficulty, p.Name, record.Rating.Difficulty, strings.Join(record.Puzzle.Rows(), "\n"))
			}
		}
	}
}

// A lock holds a picture's name and its board's size, so a change to either would retire printed puzzles.
func TestBuiltInPicturesKeepTheirNamesAndSizes(t *testing.T) {
	for size, names := range map[Size]string{
		{13, 19}: "hourglass", {13, 21}: "key", {15, 12}: "diamond", {15, 16}: "heart glass",
		{15, 17}: "gift duck cat notes smile", {15, 18}: "house apple mushroom", {15, 19}: "star sun egg butterfly moon",
		{15, 20}: "tulip umbrella", {15, 21}: "snowflake bell", {15, 22}: "rocket", {15, 23}: "tree anchor ice-cream lightning",
		{15, 24}: "rabbit bulb", {15, 25}: "snowman candle", {16, 13}: "fish", {16, 16}: "leaf", {16, 17}: "arrow",
		{16, 18}: "cup", {16, 19}: "sailboat", {16, 21}: "stocking mitten",
	} {
		for name := range strings.FieldsSeq(names) {
			if got := mustComplete(t, Recipe{Picture: name}).Size; got != size {
				t.Errorf("%s is on a %s board, want %s", name, got, size)
			}
		}
	}
}

func TestEachMarkOfAPictureIsKept(t *testing.T) {
	rows := []string{"b.x.w", "xxxx.", "?...b"}
	allowed := map[rune]string{'b': "b", 'w': "w", '?': "bw", 'x': ".", '.': ".w"}
	record, err := Generate(t.Context(), Recipe{Picture: strings.Join(rows, "/"), Size: Size{11, 9}}, "marks")
	if err != nil {
		t.Fatal(err)
	}
	for r, row := range record.Puzzle.Rows() {
		marks := "..........."
		if r >= 3 && r < 6 {
			marks = "..." + rows[r-3] + "..."
		}
		for c, mark := range marks {
			if !strings.Contains(allowed[mark], row[c:c+1]) {
				t.Errorf("row %d is %s, under the marks %s", r+1, row, marks)
			}
		}
	}
}

func TestADrawingGivesTheBoardItsSize(t *testing.T) {
	for recipe, want := range map[Recipe]Size{
		{Picture: "b"}:                           {9, 9},
		{Picture: "b...b/..w.."}:                 {9, 8},
		{Picture: "b...b", Basis: Density}:       {9, 9},
		{Picture: "b" + strings.Repeat(".", 37)}: {40, 9},
		{Picture: "heart", Size: Size{20, 20}}:   {20, 20},
		{Text: "7"}:                              {9, 13},
		{Text: "2027"}:                           {15, 25},
		{Text: "joy"}:                            {25, 13},
		{Text: "j\n\n oy"}:                       {15, 25},
		{Text: "4 U"}:                            {21, 13},
		{Text: "hello 2027"}:                     {39, 25},
		{Text: "2027", Size: Size{33, 13}}:       {33, 13},
		{Text: "12", Size: Size{9, 25}}:          {9, 25},
	} {
		if got := mustComplete(t, recipe); got.Size != want || got.Difficulty != Medium {
			t.Errorf("%v: got a %s %s, want a medium %s", recipe, got.Difficulty, got.Size, want)
		}
	}
}

func TestAListOfPicturesIsTakenInTurn(t *testing.T) {
	list := mustComplete(t, Recipe{Picture: "tree,b.b/.../b.b,star", Difficulty: Hard})
	for n, name := range []string{"tree", "b.b/.../b.b", "star", "tree"} {
		if got, want := list.Turn(n), mustComplete(t, Recipe{Picture: name, Difficulty: Hard}); got != want {
			t.Errorf("turn %d is %v, want %v", n, got, want)
		}
	}
}

func TestAnyTwoCharactersCanBeSpeltSideBySide(t *testing.T) {
	const characters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for _, first := range characters {
		for _, second := range characters {
			if _, err := (Recipe{Text: string(first) + string(second)}).Complete(); err != nil {
				t.Errorf("%c%c: %v", first, second, err)
			}
		}
	}
}

func TestADrawingThatCannotBeUsedIsRefusedUnderTheKeyAtFault(t *testing.T) {
	for _, c := range []struct {
		recipe    Recipe
		key, says string
	}{
		{Recipe{Picture: "b...../....../..bbb."}, "picture", "3 pearls of the picture: row 3, column 3; row 3, column 4; row 3, column 5\n"},
		{Recipe{Picture: "tree,b/b/b"}, "picture", "picture 2 of the list: row 1, column 1; row 2, column 1; row 3, column 1\n"},
		{Recipe{Picture: "www/www/www"}, "picture", "no loop can obey"},
		{Recipe{Picture: ".w./ww?/.w."}, "picture", "5 pearls"},
		{Recipe{Picture: "w..../...../....b", Size: Size{5, 5}}, "", ""},
		{Recipe{Picture: "w..../...../...../...../....b", Size: Size{5, 5}}, "size", "1 pearl of the picture: row 1, column 1\n  The edge is too near"},
		{Recipe{Picture: "tree", Size: Size{8, 8}}, "size", `the picture "tree" does not fit`},
		{Recipe{Picture: "b./b"}, "picture", "row 2"},
		{Recipe{Picture: "shrub"}, "picture", "built-in"},
		{Recipe{Picture: "..x"}, "picture", "no pearl"},
		{Recipe{Picture: "tree,"}, "picture", "no pearl"},
		{Recipe{Picture: "b" + strings.Repeat(".", 40)}, "picture", "limit for a side is 40"},
		{Recipe{Picture: strings.Repeat("tree,", 100) + "star"}, "picture", "limit is 100"},
		{Recipe{Text: "Noël"}, "text", `"Ë" cannot be spelt`},
		{Recipe{Text: "Merry Christmas to all"}, "text", "too long"},
		{Recipe{Text: "2027", Size: Size{12, 12}}, "size", "which then is 15x25"},
	} {
		_, err := c.recipe.Complete()
		fault, refused := errors.AsType[*diag.Problem](err)
		if refused != (c.key != "") || refused && (fault.Key != c.key || !strings.Contains(fault.Error(), c.says)) {
			t.Errorf("%v: got %#v, want the key %q and %q", c.recipe, err, c.key, c.says)
		}
	}
}

func TestTheManualListsEveryPicture(t *testing.T) {
	manual, err := os.ReadFile("../docs/pictures.md")
	if err != nil {
		t.Fatal(err)
	}
	bySeason := map[string][]string{}
	for _, p := range Pictures() {
		bySeason[p.Season] = append(bySeason[p.Season], "`"+p.Name+"`")
	}
	for season, names := range bySeason {
		if row := "| " + season + " | " + strings.Join(names, ", ") + " |"; !strings.Contains(strings.ToLower(string(manual)), row) {
			t.Errorf("docs/pictures.md lacks the row\n%s", row)
		}
	}
}

func TestAHalfMadeGridIsFinishedWithinItsOwnRows(t *testing.T) {
	t.Parallel()
	rows := append([]string{"b*w*******", "xx********", "**bb****?*"}, slices.Repeat([]string{"**********"}, 6)...)
	eachMade(t, atEachDifficulty(Recipe{Picture: strings.Join(rows, "/")}), 3, func(m made) {
		m.checkRung()
		got := m.Puzzle.Rows()
		m.require(m.Puzzle.Size() == Size{10, 9}, "it has no margin")
		m.require(got[0][0] == 'b' && got[0][2] == 'w' && got[1][:2] == ".." && got[2][2:4] == "bb" && got[2][8] != '.', "the setter's cells are kept")
		m.require(strings.Contains(strings.Join(got[3:], ""), "b"), "a free cell holds a black pearl")
	})
}
