package golden

import (
	"bytes"
	"compress/zlib"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
)

// document is a PDF, read by code that shares nothing with the code that wrote it.
type document struct {
	dictionaries map[string]string // by object number
	streams      map[string]string // inflated, by object number
	pages        []string          // the object numbers of their contents
	leaves       []string          // the object numbers of the pages themselves
	resources    map[string]string // object numbers by name, such as "/X1"
}

var (
	objectPattern   = regexp.MustCompile(`(?s)\n(\d+) 0 obj\n(.*?)\n(stream\n|endobj)`)
	lengthPattern   = regexp.MustCompile(`/Length (\d+)`)
	contentsPattern = regexp.MustCompile(`/Contents (\d+) 0 R`)
	resourcePattern = regexp.MustCompile(`(/[FX]\d+) (\d+) 0 R`)
	spanPattern     = regexp.MustCompile(`/\w+ <<.*?>> BDC`)
	unicodePattern  = regexp.MustCompile(`/ToUnicode (\d+) 0 R`)
	firstPattern    = regexp.MustCompile(`/First (\d+)`)
	codePattern     = regexp.MustCompile(`<([0-9A-F]+)>`)
)

func open(t testing.TB, pdf []byte) document {
	t.Helper()
	d := document{dictionaries: map[string]string{}, streams: map[string]string{}, resources: map[string]string{}}
	for at := objectPattern.FindSubmatchIndex(pdf); at != nil; at = objectPattern.FindSubmatchIndex(pdf) {
		number, dictionary, hasStream := string(pdf[at[2]:at[3]]), string(pdf[at[4]:at[5]]), pdf[at[6]] == 's'
		d.dictionaries[number], pdf = dictionary, pdf[at[1]:]
		if hasStream {
			length, _ := strconv.Atoi(lengthPattern.FindStringSubmatch(dictionary)[1])
			if strings.Contains(dictionary, "/FlateDecode") {
				d.streams[number] = inflate(t, pdf[:length])
			}
			pdf = pdf[length:]
		}
		if strings.Contains(dictionary, "/Type /ObjStm") {
			d.unpack(number)
		}
	}
	for i := range len(d.dictionaries) + 1 {
		number := strconv.Itoa(i)
		dictionary := d.dictionaries[number]
		if contents := contentsPattern.FindStringSubmatch(dictionary); contents != nil {
			d.pages, d.leaves = append(d.pages, contents[1]), append(d.leaves, number)
		}
		for _, resource := range resourcePattern.FindAllStringSubmatch(dictionary, -1) {
			d.resources[resource[1]] = resource[2]
		}
	}
	return d
}

// unpack adds the objects that an object stream holds.
func (d document) unpack(number string) {
	first, _ := strconv.Atoi(firstPattern.FindStringSubmatch(d.dictionaries[number])[1])
	index, bodies := strings.Fields(d.streams[number][:first]), d.streams[number][first:]
	for i := len(index) - 2; i >= 0; i -= 2 {
		offset, _ := strconv.Atoi(index[i+1])
		d.dictionaries[index[i]], bodies = bodies[offset:], bodies[:offset]
	}
}

func inflate(t testing.TB, data []byte) string {
	t.Helper()
	r, err := zlib.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(r)
	}
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// has reports whether any of the document's dictionaries holds some text.
func (d document) has(text string) bool {
	for _, dictionary := range d.dictionaries {
		if strings.Contains(dictionary, text) {
			return true
		}
	}
	return false
}

// point is in the PDF's own coordinates, where y grows upwards.
type point struct{ x, y float64 }

// outline is a painted subpath. Of a curve it keeps the end.
type outline struct {
	points                 []point
	curved, closed, filled bool
	stroked, round         bool
	lightness              float64 // of the fill
}

type words struct {
	at   point
	text string
	size float64
	bold bool
}

// drawing is what a page paints.
type drawing struct {
	outlines  []outline
	words     []words
	operators map[string]bool
}

// graphics is the part of a PDF's graphics state that the tests look at.
type graphics struct {
	matrix    [6]float64
	lightness float64
	round     bool
}

func (g graphics) place(x, y float64) point {
	m := g.matrix
	return point{m[0]*x + m[2]*y + m[4], m[1]*x + m[3]*y + m[5]}
}

func (g graphics) transformed(v []float64) graphics {
	m, origin := g.matrix, g.place(v[4], v[5])
	g.matrix = [6]float64{v[0]*m[0] + v[1]*m[2], v[0]*m[1] + v[1]*m[3], v[2]*m[0] + v[3]*m[2], v[2]*m[1] + v[3]*m[3], origin.x, origin.y}
	return g
}

// draw interprets a page, which counts from 1.
func (d document) draw(number int) drawing {
	out := drawing{operators: map[string]bool{}}
	d.interpret(d.streams[d.pages[number-1]], graphics{matrix: [6]float64{1, 0, 0, 1, 0, 0}}, &out)
	return out
}

func (d document) interpret(stream string, g graphics, out *drawing) {
	var (
		saved    []graphics
		path     []outline
		numbers  []float64
		argument string // the last name or array
		font     string // its object number
		text     *words // since BT
	)
	for _, token := range strings.Fields(spanPattern.ReplaceAllString(stream, "")) {
		if strings.ContainsAny(token[:1], "-0123456789") {
			v, _ := strconv.ParseFloat(token, 64)
			numbers = append(numbers, v)
			continue
		}
		if strings.ContainsAny(token[:1], "/[") {
			argument = token
			continue
		}
		switch out.operators[token] = true; token {
		case "q":
			saved = append(saved, g)
		case "Q":
			g, saved = saved[len(saved)-1], saved[:len(saved)-1]
		case "cm":
			g = g.transformed(numbers)
		case "g":
			g.lightness = numbers[0]
		case "j":
			g.round = numbers[0] == 1
		case "m", "l", "c", "h":
			path = extend(path, token, g, numbers)
		case "re":
			x, y, width, height := numbers[0], numbers[1], numbers[2], numbers[3]
			path = append(path, outline{closed: true, points: []point{g.place(x, y), g.place(x+width, y), g.place(x+width, y+height), g.place(x, y+height)}})
		case "S", "f", "B":
			for _, o := range path {
				o.filled, o.stroked, o.round, o.lightness = token != "S", token != "f", g.round, g.lightness
				out.outlines = append(out.outlines, o)
			}
			path = nil
		case "Do":
			if object := d.resources[argument]; strings.Contains(d.dictionaries[object], "/Form") {
				d.interpret(d.streams[object], g, out)
			}
		case "Tf":
			font = d.resources[argument]
			text.size, text.bold = numbers[0], strings.Contains(d.dictionaries[font], "Bold")
		case "Tm":
			text = &words{at: g.place(numbers[4], numbers[5])}
		case "TJ":
			text.text += d.decode(font, argument)
		case "ET":
			out.words = append(out.words, *text)
		}
		numbers = numbers[:0]
	}
}

func extend(path []outline, operator string, g graphics, numbers []float64) []outline {
	if operator == "m" {
		path = append(path, outline{})
	}
	last := &path[len(path)-1]
	if last.closed = operator == "h"; !last.closed {
		last.points = append(last.points, g.place(numbers[len(numbers)-2], numbers[len(numbers)-1]))
	}
	last.curved = last.curved || operator == "c"
	return path
}

// decode reads the operand of TJ, in which each glyph is four hex digits that the font's map turns into UTF-16.
func (d document) decode(font, array string) string {
	unicodeMap := d.streams[unicodePattern.FindStringSubmatch(d.dictionaries[font])[1]]
	var text []uint16
	for _, codes := range codePattern.FindAllStringSubmatch(array, -1) {
		for hex := codes[1]; hex != ""; hex = hex[4:] {
			_, units, _ := strings.Cut(unicodeMap, "\n<"+hex[:4]+"> <")
			for ; units[0] != '>'; units = units[4:] {
				unit, _ := strconv.ParseUint(units[:4], 16, 16)
				text = append(text, uint16(unit))
			}
		}
	}
	return string(utf16.Decode(text))
}
