package pdf

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/klauspost/compress/zlib"

	"pearlbook/engine/slice"
	"pearlbook/render/internal/frame"
)

// file holds the body of each of a PDF's objects by its number. None has the number 0.
type file [][]byte

// add appends an object and returns its number.
func (f *file) add(body []byte) int {
	*f = append(*f, body)
	return len(*f) - 1
}

func (f *file) addf(format string, values ...any) int {
	return f.add(fmt.Appendf(nil, format, values...))
}

// write returns a file's header and its objects that are not nil, with the offset of each.
func (f file) write(version string) (out []byte, offsets []int) {
	const overhead = 50 // an object's brackets and its entry in the table
	size := 10 * overhead
	for _, body := range f {
		size += len(body) + overhead
	}
	out, offsets = append(make([]byte, 0, size), "%PDF-"+version+"\n%\xe2\xe3\xcf\xd3\n"...), make([]int, len(f))
	for number := 1; number < len(f); number++ {
		if f[number] != nil {
			offsets[number] = len(out)
			out = append(append(fmt.Appendf(out, "%d 0 obj\n", number), f[number]...), "\nendobj\n"...)
		}
	}
	return out, offsets
}

// identifier returns a file's ID, which depends on nothing but its objects.
func identifier(objects []byte) string {
	sum := sha256.Sum256(objects)
	return fmt.Sprintf("/ID [<%X> <%X>]", sum[:16], sum[:16])
}

// join writes the objects out in the plain form that every printer reads, with some keys for the trailer.
func (f file) join(version, keys string) []byte {
	out, offsets := f.write(version)
	id, start := identifier(out), len(out)
	out = fmt.Appendf(out, "xref\n0 %d\n0000000000 65535 f \n", len(f))
	for _, offset := range offsets[1:] {
		out = fmt.Appendf(out, "%010d 00000 n \n", offset)
	}
	return fmt.Appendf(out, "trailer\n<</Size %d %s %s>>\nstartxref\n%d\n%%%%EOF\n", len(f), keys, id, start)
}

// joinPacked is join with every object that is no stream packed into an object stream, which the many small ones of a structure tree need.
func (f file) joinPacked(keys string) []byte {
	const objectsInAStream, free, plain, packed = 1000, 0, 1, 2
	type entry struct {
		Kind  uint8
		Place uint32 // an offset, or the number of a stream
		Index uint16 // within that stream
	}
	var small []int
	for number := 1; number < len(f); number++ {
		if !bytes.HasSuffix(f[number], []byte("endstream")) {
			small = append(small, number)
		}
	}
	table := make([]entry, len(f))
	table[0] = entry{free, 0, math.MaxUint16}
	for numbers := range slices.Chunk(small, objectsInAStream) {
		var index, bodies []byte
		for i, number := range numbers {
			index = fmt.Appendf(index, "%d %d ", number, len(bodies))
			bodies = append(append(bodies, f[number]...), '\n')
			f[number], table[number] = nil, entry{packed, uint32(len(f)), uint16(i)}
		}
		f.add(deflated(fmt.Sprintf("/Type /ObjStm /N %d /First %d", len(numbers), len(index)), append(index, bodies...)))
		table = append(table, entry{})
	}
	out, offsets := f.write("1.7")
	for number, offset := range offsets {
		if offset != 0 {
			table[number] = entry{plain, uint32(offset), 0}
		}
	}
	data, _ := binary.Append(nil, binary.BigEndian, append(table, entry{plain, uint32(len(out)), 0})) // the last is the table's own
	keys = fmt.Sprintf("/Type /XRef /Size %d /W [1 4 2] %s %s", len(f)+1, keys, identifier(out))
	return fmt.Appendf(out, "%d 0 obj\n%s\nendobj\nstartxref\n%d\n%%%%EOF\n", len(f), deflatedRows(keys, data, 1, binary.Size(entry{})), len(out))
}

func reference(number int) string { return strconv.Itoa(number) + " 0 R" }

func stream(keys string, data []byte) []byte {
	return slices.Concat(fmt.Appendf(nil, "<<%s /Length %d>>\nstream\n", keys, len(data)), data, []byte("\nendstream"))
}

// compressors are kept, since making one costs more than packing a form does.
var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return w
}}

func deflated(keys string, data []byte) []byte {
	var packed bytes.Buffer
	w := compressors.Get().(*zlib.Writer)
	defer compressors.Put(w)
	w.Reset(&packed)
	_, _ = w.Write(data) // a buffer never fails
	_ = w.Close()
	return stream(keys+" /Filter /FlateDecode", packed.Bytes())
}

// deflatedRows stores each row of some pixels less the one above it, which compresses far better.
func deflatedRows(keys string, pixels []byte, channels, columns int) []byte {
	const upFilter = 2 // of PNG
	above := make([]byte, channels*columns)
	out := make([]byte, 0, len(pixels)+len(pixels)/len(above))
	for row := range slices.Chunk(pixels, len(above)) {
		out = append(out, upFilter)
		for i, v := range row {
			out = append(out, v-above[i])
		}
		above = row
	}
	return deflated(fmt.Sprintf("%s /DecodeParms <</Predictor 12 /Colors %d /Columns %d>>", keys, channels, columns), out)
}

func array(values ...float64) string {
	texts := slice.Map(values, func(v float64) string { return string(frame.AppendNumber(nil, v, 3)) })
	return "[" + strings.Join(texts, " ") + "]"
}

// utf16Text encodes text for a viewer to show, with its byte order mark.
func utf16Text(text string) []byte {
	out := []byte{0xfe, 0xff}
	for _, unit := range utf16.Encode([]rune(text)) {
		out = binary.BigEndian.AppendUint16(out, unit)
	}
	return out
}

// literal returns text as a PDF string, in hex unless it is plain.
func literal(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' || strings.ContainsRune(`()\`, r) }) {
		return fmt.Sprintf("<%X>", utf16Text(text))
	}
	return "(" + text + ")"
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
