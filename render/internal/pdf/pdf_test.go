package pdf

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/image/font/gofont/goregular"

	"pearlbook/engine/diag"
	"pearlbook/golden/kit/need"
	"pearlbook/render/internal/face"
	"pearlbook/render/internal/frame"
)

func sheet(items ...frame.Item) frame.Page { return frame.Page{Width: 600, Height: 400, Items: items} }

func line(y float64, text string, f *face.Face) frame.Text {
	return frame.Text{At: frame.Point{X: 20, Y: y}, Text: text, Face: f, Size: 12}
}

func write(t *testing.T, o Options, pages ...frame.Page) []byte {
	t.Helper()
	data, err := Write(t.Context(), pages, o)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// run gives a PDF to a program in place of the argument FILE, and returns what it prints.
func run(t *testing.T, data []byte, program string, args ...string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "FILE"), data, 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.CommandContext(t.Context(), need.Tool(t, program), args...)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", program, err, out)
	}
	return string(out)
}

func TestTextExtractsAsItWasSet(t *testing.T) {
	f := face.Named("gentium", "lato")
	tracked := line(90, "WIDELY TRACKED", f.Heading)
	tracked.Tracking = 2
	lines := []frame.Item{
		line(30, `AVATAR of’s (To) \ {nb} ) Tj ET “Lösungen”`, f.Regular), line(60, "Ответы Λύσεις (of) staff?", f.Italic), tracked,
		line(120, "The office’s ЗА́МОК and Ọ̀RỌ̀, e\u2011mail", f.Regular), line(150, "Small Capitals 1923, small office", face.Named("garamond", "lato").Regular.With("smcp", "onum")),
		line(180, "Answers Ответы 12", face.Named("atkinson", "lato").Regular),
	}
	got := run(t, write(t, Options{}, sheet(lines...)), "pdftotext", "FILE", "-")
	for _, item := range lines {
		if want := item.(frame.Text).Text; !strings.Contains(got, want) {
			t.Errorf("%q is not in\n%s", want, got)
		}
	}
}

func TestOtherScriptsExtractAsTheyWereTyped(t *testing.T) {
	for path, text := range map[string]string{
		"/usr/share/fonts/truetype/lohit-devanagari/Lohit-Devanagari.ttf": "मोती की पहेलियाँ हिन्दी किताब",
		"/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc":          "真珠を𠮟る",
	} {
		data, readErr := os.ReadFile(need.File(t, path))
		f, err := face.Named("gentium", "lato").With(face.Files{Regular: face.File{Data: data}}, "ja")
		if err = errors.Join(readErr, err); err != nil {
			t.Fatal(err)
		}
		if got := run(t, write(t, Options{}, sheet(line(30, text, f.Regular))), "pdftotext", "FILE", "-"); strings.TrimSpace(got) != text {
			t.Errorf("got %q, want %q", got, text)
		}
	}
}

func TestTextIsDrawnAsWideAsItWasMeasured(t *testing.T) {
	f := face.Named("gentium", "lato")
	for _, f := range []*face.Face{f.Regular, f.BoldItalic, f.Label} {
		text := line(30, "AVATAR To, Wolf’s 1234567890 quick jumpy vexed Größe Ответы end", f)
		boxes := run(t, write(t, Options{}, sheet(text)), "pdftotext", "-bbox", "FILE", "-")
		got, _ := strconv.ParseFloat(regexp.MustCompile(`xMax="([\d.]+)"[^>]*>end<`).FindStringSubmatch(boxes)[1], 64)
		if want := text.At.X + text.Width(); math.Abs(got-want) > 0.01 {
			t.Errorf("%s ends at %v, want %v", f.Name, got, want)
		}
	}
}

func TestOnlyUsedFontsAreEmbeddedAsSubsets(t *testing.T) {
	f := face.Named("gentium", "lato")
	data := write(t, Options{}, sheet(line(30, "Été", f.Heading), line(60, "", f.Regular)))
	fonts := strings.Split(strings.TrimSpace(run(t, data, "pdffonts", "FILE")), "\n")[2:]
	if len(fonts) != 1 || !regexp.MustCompile(`^[A-Z]{6}\+Lato-Bold .* yes yes yes `).MatchString(fonts[0]) || len(data) > 5000 {
		t.Errorf("%d bytes, with the fonts %q", len(data), fonts)
	}
}

func TestSameBytesWhereFpdfAloneVaries(t *testing.T) {
	f := face.Named("gentium", "lato")
	picture := func(value byte) frame.Image {
		return frame.Image{Box: frame.Box(0, 0, 9, 9), Width: 1, Height: 1, Space: frame.GreySpace, Pixels: []byte{value}}
	}
	p := sheet(picture(1), picture(2), picture(3), line(30, "Åa", f.Regular), line(60, "Éb", f.Heading), line(90, "Üc", f.Italic))
	noon := time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	first := write(t, Options{Date: noon, Title: "T", PDFX: true, Bleed: 9}, p, sheet(), p)
	if bytes.Count(first, []byte("(D:")) != bytes.Count(first, []byte("(D:20270101120000Z)")) {
		t.Error("the file holds another date")
	}
	for hours := range 8 {
		if !bytes.Equal(first, write(t, Options{Date: noon.In(time.FixedZone("", 3600*hours)), Title: "T", PDFX: true, Bleed: 9}, p, sheet(), p)) {
			t.Fatal("the bytes differ")
		}
	}
}

// objectOfPage finds a page's reference in what qpdf says of a file, on one line.
func objectOfPage(json string, number int) string {
	return regexp.MustCompile(`"object": "(\d+ 0 R)", "outlines": \[\], "pageposfrom1": ` + strconv.Itoa(number)).FindStringSubmatch(json)[1]
}

func TestNavigation(t *testing.T) {
	pages := []frame.Page{sheet(), sheet(), sheet(), sheet()}
	for i := range pages {
		pages[i].Label = strconv.Itoa(i + 1)
	}
	pages[0].Interactive, pages[1].Interactive = true, true
	for i, link := range []frame.Link{{Page: 3, Y: 100}, {URL: "https://example.org/ü 1)"}} {
		pages[0].Items = append(pages[0].Items, frame.Frame{At: frame.Point{X: float64(10 + 40*i), Y: 10}, Width: 20, Height: 20, Link: &link})
	}
	for _, title := range []string{"Ответы 😀 (1)", "č"} {
		pages[1].Items = append(pages[1].Items, frame.Frame{Bookmark: &frame.Bookmark{Title: title, Level: 1}})
	}
	data := write(t, Options{Title: "Größe (1)", Language: "de"}, pages...)
	got := strings.Join(strings.Fields(run(t, data, "qpdf", "--json", "FILE")), " ")
	for _, want := range []string{
		`"title": "Ответы 😀 (1)"`, `"title": "č"`, `"destpageposfrom1": 2`,
		`"index": 0, "label": { "/S": "/D", "/St": 1 }`,
		`"/Dest": [ "` + objectOfPage(got, 4) + `", "/XYZ", 0, 300, null ]`, `"/URI": "u:https://example.org/%C3%BC%201)"`,
		`"/Title": "u:Größe (1)"`, `"/Lang": "u:de"`, `"/DisplayDocTitle": true`, `"/Count": 1,`, `"/Count": 2,`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in %s", want, got)
		}
	}
}

func TestABookmarksTitleNeverPassesForSyntax(t *testing.T) {
	for _, title := range []string{"/First 1 0 R", "\u010a\u656e\u646f\u626a\u0a05"} { // the second holds "endobj" in UTF-16
		p := sheet(frame.Frame{Bookmark: &frame.Bookmark{Title: title}})
		p.Interactive = true
		if got := run(t, write(t, Options{}, p), "qpdf", "--json", "FILE"); !strings.Contains(got, `"title": "`+title+`"`) {
			t.Errorf("%q is not in %s", title, got)
		}
	}
}

func TestImagesKeepTheirPixels(t *testing.T) {
	pixels := []byte{255, 0, 0, 0, 255, 0, 0, 0, 255, 9, 99, 199}
	data := write(t, Options{}, sheet(frame.Image{Box: frame.Box(0, 0, 600, 400), Width: 2, Height: 2, Space: frame.RGBSpace, Pixels: pixels}))
	number := regexp.MustCompile(`/X1 (\d+) 0 R`).FindSubmatch(data)[1]
	if got := run(t, data, "qpdf", "--show-object="+string(number), "--filtered-stream-data", "FILE"); got != string(pixels) {
		t.Errorf("got %v, want %v", []byte(got), pixels)
	}
}

func TestAMissingCharacterIsAnError(t *testing.T) {
	for _, text := range []string{"真", "a😀", "\xff"} {
		_, err := Write(t.Context(), []frame.Page{sheet(line(30, text, face.Named("gentium", "lato").Regular))}, Options{})
		if problems := (diag.Problems{}); !errors.As(err, &problems) {
			t.Errorf("%q: %v", text, err)
		}
		front := sheet(line(30, text, face.Named("gentium", "lato").Regular))
		if _, err := Write(t.Context(), []frame.Page{sheet()}, Options{Front: &front}); err == nil {
			t.Errorf("%q is taken on the front", text)
		}
	}
}

func TestALinkToNoPageIsAnError(t *testing.T) {
	p := sheet(frame.Frame{Link: &frame.Link{Page: 1}})
	p.Interactive = true
	if _, err := Write(t.Context(), []frame.Page{p}, Options{Front: &p}); err == nil || !strings.Contains(err.Error(), "page 2 of 1") {
		t.Errorf("got %v", err)
	}
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Write(ctx, []frame.Page{sheet()}, Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// A damaged font is refused when it is read, or is an error that names it, or works.
func TestDamagedFontsNeverPanic(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		data := bytes.Clone(goregular.TTF)
		for range 6 {
			data[random.IntN(1<<(6+random.IntN(11)))] = byte(random.Uint32()) // the tables' headers come first
		}
		f, err := face.Named("gentium", "lato").With(face.Files{Regular: face.File{Data: data}}, "en")
		if err != nil {
			continue
		}
		_, err = Write(t.Context(), []frame.Page{sheet(line(30, "Masyu Été 123", f.Regular))}, Options{})
		if problems := (diag.Problems{}); err != nil && !errors.As(err, &problems) {
			t.Error(err)
		}
	}
}

func TestEmbeddedFontsAreTheFacesOwnSubsets(t *testing.T) {
	f := face.Named("gentium", "lato").Regular
	data, word := write(t, Options{}, sheet(line(30, "bab", f))), slices.Collect(f.Words("ba"))[0]
	subset, _ := face.Subset([]*face.Glyph{word.Glyphs[0].Glyph, word.Glyphs[1].Glyph})
	number := regexp.MustCompile(`/FontFile2 (\d+) 0 R`).FindSubmatch(data)[1]
	if got := run(t, data, "qpdf", "--show-object="+string(number), "--filtered-stream-data", "FILE"); got != string(subset) {
		t.Error("the file holds another font")
	}
}

func BenchmarkOneBoardWithACaption(b *testing.B) {
	p := sheet(frame.Grid(frame.Point{}, 8, 8, 16, frame.Stroke{Color: frame.Black, Width: 1}), line(150, "No. 7, 4 January", face.Named("gentium", "lato").Label))
	for b.Loop() {
		if _, err := Write(b.Context(), []frame.Page{p}, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
