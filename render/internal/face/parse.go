package face

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/image/font/sfnt"
)

var errDamaged = errors.New("it is damaged or cut short")

// Parse checks that a font can be measured and embedded. Its error says why not,
// in words that follow "cannot be used: ".
func Parse(data []byte) (*Face, error) {
	f := &Face{Data: data, glyphs: map[rune]*glyph{}, kerns: map[[2]sfnt.GlyphIndex]int{}}
	err := guard(func() error {
		if err := checkKind(data); err != nil {
			return err
		}
		if err := checkTables(readTables(data)); err != nil {
			return err
		}
		var err error
		if f.font, err = sfnt.Parse(data); err != nil {
			return fmt.Errorf("it cannot be read (%w)", err)
		}
		f.Name = postScriptName(f.font)
		return f.checkFirstGlyphs()
	})
	if err != nil {
		return nil, err
	}
	return f, nil
}

// guard turns a panic into an error: a font's offsets may point anywhere.
func guard(read func() error) (err error) {
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	return read()
}

func checkKind(data []byte) error {
	switch string(data[:min(4, len(data))]) {
	case "\x00\x01\x00\x00", "true":
		return nil
	case "OTTO":
		return errors.New("it has PostScript (CFF) outlines")
	case "ttcf":
		return errors.New("it is a collection of several fonts")
	case "wOFF", "wOF2":
		return errors.New("it is packed for the web (WOFF)")
	}
	return errors.New("it is not a TrueType font")
}

func u16(data []byte, at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
func u32(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }

func readTables(data []byte) map[string][]byte {
	data = data[:len(data):len(data)]
	tables := map[string][]byte{}
	for i := range u16(data, 4) {
		record := data[12+16*i:]
		start, length := u32(record, 8), u32(record, 12)
		tables[string(record[:4])] = data[start : start+length]
	}
	return tables
}

// checkTables refuses what sfnt accepts but the PDF writer would fail on or print wrongly.
func checkTables(tables map[string][]byte) error {
	const restricted, noSubsets, bitmapsOnly = 0x0002, 0x0100, 0x0200 // bits of OS/2's fsType
	for _, name := range []string{"cmap", "glyf", "head", "hhea", "hmtx", "loca", "maxp", "name", "post"} {
		if len(tables[name]) == 0 {
			return fmt.Errorf("it has no %q table", name)
		}
	}
	if os2 := tables["OS/2"]; os2 != nil {
		if rights := u16(os2, 8); rights == restricted || rights&(noSubsets|bitmapsOnly) != 0 {
			return errors.New("its licence flags forbid embedding a subset of it")
		}
	}
	if u16(tables["name"], 0) != 0 {
		return errors.New("its table of names is in an unsupported format")
	}
	if !hasUnicodeMap(tables["cmap"]) {
		return errors.New("it has no Unicode character map")
	}
	return nil
}

func hasUnicodeMap(cmap []byte) bool {
	const unicodePlatform, windowsPlatform, windowsUnicode, segmented = 0, 3, 1, 4
	for i := range u16(cmap, 2) {
		record := cmap[4+8*i:]
		platform, encoding := u16(record, 0), u16(record, 2)
		isUnicode := platform == unicodePlatform || platform == windowsPlatform && encoding == windowsUnicode
		if isUnicode && u16(cmap, u32(record, 4)) == segmented {
			return true
		}
	}
	return false
}

// checkFirstGlyphs loads the glyphs that fpdf embeds whether or not they are used.
func (f *Face) checkFirstGlyphs() error {
	for r := rune(-1); r <= '9'; r++ { // -1 finds the glyph for missing characters
		index, _ := f.font.GlyphIndex(&f.buffer, r)
		if _, err := f.font.LoadGlyph(&f.buffer, index, f.scale(), nil); err != nil {
			return errDamaged
		}
	}
	return nil
}

// postScriptName returns the font's name in characters that need no escape in a PDF.
func postScriptName(font *sfnt.Font) string {
	const longest = 63
	name, _ := font.Name(nil, sfnt.NameIDPostScript)
	name = strings.Map(func(r rune) rune {
		if r == '-' || '0' <= r && r <= '9' || 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, name)
	if name == "" {
		return "Unnamed"
	}
	return name[:min(len(name), longest)]
}
