package cover

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pearlbook/book/isbn"
	"pearlbook/golden/kit/need"
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/raster"
)

func TestTheBarcodeScansFromTheRaster(t *testing.T) {
	for _, c := range []struct {
		target, layout string
		isbn           isbn.Number
		want           string
	}{
		{"kdp", "6x9", "978-0-306-40615-7", "9780306406157"},
		{"lulu", "large-print", "979-10-90636-07-1", "9791090636071"},
		{"ingram", "a5", "0-8044-2957-X", "9780804429573"},
		{"kdp", "6x9", "978-0-306-40615-7 51299", "51299 9780306406157"},
		{"lulu", "6x9", "978-0-306-40615-7 90000", "90000 9780306406157"},
		{"ingram", "6x9", "978-0-306-40615-7 46783", "46783 9780306406157"},
	} {
		o := params(t, "target: "+c.target+", layout: "+c.layout, 100)
		o.Spec.ISBN, o.Edition.Cover.Barcode = c.isbn, new(true)
		sheet, _ := checked(t, o)
		file, err := raster.PNG(sheet, o.Wrap.Barcode.Inset(-20), 300)
		path := filepath.Join(t.TempDir(), "back.png")
		if err != nil || os.WriteFile(path, file, 0o600) != nil {
			t.Fatal(err)
		}
		got, err := exec.CommandContext(t.Context(), need.Tool(t, "zbarimg"), "--quiet", "--nodbus", "--raw", "-Sean5.enable", path).Output()
		if strings.Join(slices.Sorted(strings.FieldsSeq(string(got))), " ") != c.want {
			t.Errorf("%+v: scanned %q (%v)", c, got, err)
		}
	}
}

func TestTheBarcodeIsAsTallAsItsBoxAllows(t *testing.T) {
	for target, millimetres := range map[string]float64{"kdp": 22.4, "lulu": 22.8, "ingram": 17.3} {
		o := params(t, "target: "+target, 40)
		o.Spec.ISBN, o.Edition.Cover.Barcode = "0-306-40615-2", new(true)
		sheet, _ := checked(t, o)
		var shortest float64
		for item, at := range frame.Walk[frame.Item](sheet) {
			if bars, isPath := item.(frame.Path); isPath && len(bars.Lines) == 30 && at.Rect(bars.Bounds()).Overlaps(o.Wrap.Barcode) {
				shortest = (bars.Lines[2][2].Y - bars.Lines[2][0].Y) / 72 * 25.4
			}
		}
		if shortest < millimetres || shortest > 23 || !regexp.MustCompile(` 9 .*"ISBN 978-0-306-40615-7"`).MatchString(dump(sheet)) {
			t.Errorf("%s: the bars are %.1f mm high in\n%s", target, shortest, dump(sheet))
		}
	}
}

func TestABarcodeIsDrawnOrLeftToAPrinterThatAddsItsOwn(t *testing.T) {
	for keys, want := range map[string][2]bool{ // a box, and bars in it
		"target: kdp, isbn: 0306406152":                        {true, false},
		"target: kdp, isbn: 0306406152, cover: {barcode: yes}": {true, true},
		"target: kdp, cover: {barcode: no}":                    {},
		"target: lulu, isbn: 0306406152":                       {true, true},
		"target: lulu, isbn: 0306406152, cover: {barcode: no}": {},
		"target: lulu":                   {},
		"target: home, isbn: 0306406152": {},
	} {
		o := params(t, keys, 40)
		sheet, _ := checked(t, o)
		hasBox := slices.ContainsFunc(sheet, func(item frame.Item) bool { return item.Bounds() == o.Wrap.Barcode })
		if got := [2]bool{hasBox, strings.Contains(dump(sheet), "ISBN")}; got != want {
			t.Errorf("%s: got %v", keys, got)
		}
	}
}
