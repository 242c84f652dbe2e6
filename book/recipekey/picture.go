package recipekey

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/engine"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
)

// Opener returns the text file that a value names, or else records a fault and returns the zero Attachment.
type Opener func(yamldoc.Value, source.Kind) layouts.Attachment

const (
	pictureHint = `Give a name from "pearlbook pictures", a file, or rows of b, w, ?, x, * and full stops.`
	marksHint   = "In a picture, b and w are pearls, ? is a pearl of either colour, x stays empty, * may hold anything, and a full stop may get a white pearl."
)

var builtInPictures = slice.Map(engine.Pictures(), func(p engine.Picture) string { return p.Name })

var wordGaps = strings.NewReplacer("_", "-", " ", "-")

// pictureName spells "Ice Cream" as the built-in pictures do.
func pictureName(text string) string { return wordGaps.Replace(strings.ToLower(text)) }

// marks gives each way to type a picture's marks, an editor's own ellipsis among them.
var marks = map[rune]string{
	'b': "b", 'B': "b", '●': "b", 'w': "w", 'W': "w", '○': "w", '?': "?", 'x': "x", 'X': "x", '*': "*", '.': ".", '·': ".", '…': "...",
}

var (
	oneRow   = regexp.MustCompile(`^(?i)[bw?x*.●○·…]+$`)
	wordLike = regexp.MustCompile(`^\pL[\pL\d _-]*$`)
	// A path has an ending or a folder with two letters that are no marks. One may be a slip in some rows.
	pathLike = regexp.MustCompile(`^(?i)(.*\.\w*[ac-vyz]\w*[ac-vyz]\w*|.*[ac-vyz].*[ac-vyz].*[/\\].*)$`)
)

func pictureItems(v yamldoc.Value) []yamldoc.Value {
	return v.Items(engine.MaxPictures, "Spread the pictures over several sections.", pictureHint)
}

func isNoPicture(v yamldoc.Value) bool {
	items := pictureItems(v)
	return len(items) == 1 && items[0].IsNone()
}

// readPictures returns a picture or a list of them as [engine.Recipe] holds it, or "" after a fault.
func (open Opener) readPictures(v yamldoc.Value) string {
	items := slice.Map(pictureItems(v), open.readItem)
	if len(items) == 0 || slices.Contains(items, "") || isNoPicture(v) {
		return ""
	}
	separator := "/" // a list of single rows is one picture
	if slices.ContainsFunc(items, func(item string) bool { return !oneRow.MatchString(item) }) {
		separator = ","
	}
	pictures := strings.Split(strings.Join(items, separator), ",")
	for i, text := range pictures {
		var fault *diag.Problem
		if pictures[i], fault = parsePicture(strings.TrimSpace(text)); fault != nil {
			if len(pictures) > 1 {
				fault.Message = fmt.Sprintf("in picture %d of the list, %s", i+1, fault.Message)
			}
			v.Fail(fault.Message, fault.Hint)
			return ""
		}
	}
	return strings.Join(pictures, ",")
}

// readItem returns the text of a list's item, with rows in place of a file's name or a list of rows. It is "" after a fault.
func (open Opener) readItem(v yamldoc.Value) string {
	if v.IsList() {
		rows := slice.Map(pictureItems(v), func(row yamldoc.Value) string { return row.Word(pictureHint) })
		return strings.Join(rows, "/")
	}
	if text := v.Word(pictureHint); open == nil || !namesFile(text, v.Folder()) {
		return text
	}
	file := open(v, source.Kind{Name: "a picture's rows", Megabytes: 1})
	if file.Path == "" {
		return ""
	}
	rows, fault := readRows(strings.Split(string(file.Data), "\n"))
	if fault != nil {
		fault.Place = diag.PlaceIn(file.Path, string(file.Data), fault.Place.Line, fault.Place.Column)
		v.Report(fault)
		return ""
	}
	return rows + "/" // the slash keeps a picture of one row apart from its neighbours in a list
}

// namesFile reports whether an item is a file's path from a folder, and not a name or rows.
func namesFile(item, folder string) bool {
	if slices.Contains(builtInPictures, pictureName(item)) {
		return false
	}
	info, err := os.Stat(filepath.Join(folder, item))
	return err == nil && !info.IsDir() && !filepath.IsAbs(item) || pathLike.MatchString(item)
}

// parsePicture reads a name or rows.
func parsePicture(text string) (string, *diag.Problem) {
	switch name := pictureName(text); {
	case slices.Contains(builtInPictures, name):
		return name, nil
	case wordLike.MatchString(text) && !oneRow.MatchString(strings.ReplaceAll(text, " ", "")):
		return "", &diag.Problem{Message: "unknown picture " + diag.Quote(text), Hint: diag.DidYouMean(diag.Nearest(name, builtInPictures)) + pictureHint}
	case strings.ContainsAny(text, "\n/"):
		return readRows(strings.Split(strings.ReplaceAll(text, "/", "\n"), "\n"))
	}
	return readRows(strings.Fields(text)) // YAML joins lines with spaces, unless a | comes before them
}

// A comment has a word, so that a drawing in number signs is not taken for one.
var comment = regexp.MustCompile(`^#.*[\pL\d]{2}`)

// readRows returns the rows among some lines, with "/" between them. Space between marks means nothing.
// A fault is placed at its line and column, as far as it has them.
func readRows(lines []string) (string, *diag.Problem) {
	var rows []string
	spaced, gap := 0, 0 // the first line with space between its marks, and a blank line under a row
	for i, line := range lines {
		switch trimmed := strings.TrimSpace(line); {
		case comment.MatchString(trimmed):
			continue
		case trimmed == "":
			gap = min(len(rows), 1) * (i + 1)
			continue
		case gap > 0:
			return "", &diag.Problem{Place: diag.Place{Line: i + 1}, Message: fmt.Sprintf("the picture has a blank line under row %d", len(rows)),
				Hint: "Fill an empty row with full stops. For several pictures, give a list."}
		case spaced == 0 && strings.ContainsFunc(trimmed, unicode.IsSpace):
			spaced = i + 1
		}
		row, fault := readRow(line, rows)
		if fault != nil {
			fault.Place.Line = i + 1
			return "", fault
		}
		rows = append(rows, row)
	}
	all := strings.Join(rows, "/")
	switch {
	case !strings.ContainsAny(all, "bw?"):
		return "", &diag.Problem{Message: "the picture has no pearl", Hint: marksHint}
	case spaced > 0 && !strings.ContainsAny(all, ".x*"):
		return "", &diag.Problem{Place: diag.Place{Line: spaced}, Message: "the picture has spaces, but no full stops",
			Hint: "Write a full stop in each cell that has no pearl."}
	}
	return all, nil
}

// readRow returns the marks on a line, which stands under some rows.
func readRow(line string, above []string) (string, *diag.Problem) {
	var row strings.Builder
	for i, character := range []rune(line) {
		mark, known := marks[character]
		if !known && !unicode.IsSpace(character) {
			return "", &diag.Problem{Place: diag.Place{Column: i + 1}, Hint: marksHint,
				Message: fmt.Sprintf("row %d, column %d of the picture holds %s", len(above)+1, row.Len()+1, diag.Quote(string(character)))}
		}
		row.WriteString(mark)
	}
	if len(above) > 0 && row.Len() != len(above[0]) {
		return "", &diag.Problem{Hint: "Make the rows equally long, with a full stop in each cell that has no pearl.",
			Message: fmt.Sprintf("row %d of the picture has %s, but row 1 has %d", len(above)+1, diag.Count(row.Len(), "cell"), len(above[0]))}
	}
	return row.String(), nil
}
