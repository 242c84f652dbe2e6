package face

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"pearlbook/engine/diag"
)

// The errors of this file are in words that follow "cannot be used: ".
var errDamaged = errors.New("it is damaged or cut short")

// maxFonts is the most fonts in a collection. Noto's largest has 73.
const maxFonts = 256

// member is one font of a file, which gives several fonts if it is variable.
type member struct {
	font.Description
	loader *ot.Loader
	axes   []tables.VariationAxisRecord
	parsed *font.Font       // nil until a face is needed
	faces  map[string]*Face // by name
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

func (f *fontFile) readMembers() error {
	if err := checkHeader(slices.Clip(f.Data)); err != nil {
		return err
	}
	loaders, err := ot.NewLoaders(bytes.NewReader(f.Data))
	if err != nil {
		return errDamaged
	}
	for _, loader := range loaders {
		m := &member{loader: loader, faces: map[string]*Face{}}
		m.Description, _ = font.Describe(loader, nil)
		variations, _, _ := tables.ParseFvar(m.table("fvar"))
		m.axes = variations.Axis
		f.members = append(f.members, m)
	}
	return nil
}

func u16(data []byte, at int) int { return int(binary.BigEndian.Uint16(data[at:])) }
func u32(data []byte, at int) int { return int(binary.BigEndian.Uint32(data[at:])) }

func checkHeader(data []byte) error {
	if !bytes.HasPrefix(data, []byte("ttcf")) {
		return checkDirectory(data, 0)
	}
	count := u32(data, 8)
	if count > maxFonts {
		return fmt.Errorf("it holds %d fonts, and the limit is %d", count, maxFonts)
	}
	for i := range count {
		if checkDirectory(data, u32(data, 12+4*i)) != nil {
			return errDamaged
		}
	}
	return nil
}

// checkDirectory finds tables that end beyond the file, for which go-text would set memory aside unchecked.
func checkDirectory(data []byte, start int) error {
	const headerLength, recordLength = 12, 16
	switch string(data[start:min(start+4, len(data))]) {
	case "\x00\x01\x00\x00", "true", "OTTO":
	case "wOFF", "wOF2":
		return errors.New("it is packed for the web (WOFF)")
	default:
		return errors.New("it is not a TrueType or OpenType font")
	}
	for i := range u16(data, start+4) {
		if record := data[start+headerLength+recordLength*i:]; u32(record, 8)+u32(record, 12) > len(data) {
			return errDamaged
		}
	}
	return nil
}

// table returns nil if the font has no such table.
func (m *member) table(tag string) []byte {
	data, _ := m.loader.RawTable(ot.MustNewTag(tag))
	return data
}

// face returns the font in a style, as far as its axes of variation allow.
func (m *member) face(s style, place diag.Place) (*Face, error) {
	variations := m.variations(s)
	name := m.name(variations)
	if m.faces[name] != nil {
		return m.faces[name], nil
	}
	if m.parsed == nil {
		if err := m.parse(); err != nil {
			return nil, err
		}
	}
	f := newFont(name, m.parsed, variations)
	if _, ok := f.outline(0); !ok { // go-text drops a table of outlines that it cannot parse
		return nil, errDamaged
	}
	m.faces[name] = &Face{Name: name, Place: place, fonts: []func() *Font{func() *Font { return f }}}
	return m.faces[name], nil
}

func (m *member) parse() (err error) {
	const restricted, noSubsets, bitmapsOnly = 0x0002, 0x0100, 0x0200 // bits of OS/2's fsType
	has := func(tag string) bool { return m.loader.HasTable(ot.MustNewTag(tag)) }
	if !slices.ContainsFunc([]string{"glyf", "CFF ", "CFF2"}, has) {
		return errors.New("it has no outlines")
	}
	for _, tag := range []string{"cmap", "head", "hhea", "hmtx", "maxp"} {
		if !has(tag) {
			return fmt.Errorf("it has no %q table", tag)
		}
	}
	if os2 := m.table("OS/2"); os2 != nil && u16(os2, 8)&(restricted|noSubsets|bitmapsOnly) != 0 {
		return errors.New("its licence flags forbid embedding a subset of it")
	}
	if m.parsed, err = font.NewFont(m.loader); err != nil {
		return fmt.Errorf("it cannot be read (%w)", err)
	}
	if m.parsed.GPOS.Lookups == nil {
		m.parsed.GPOS = lenientPositions(m.table("GPOS"))
	}
	return nil
}

// name returns the PostScript name in characters that need no escape in a PDF. That of a
// variable font is its family with the axes' values, as in "Inter-wght700".
func (m *member) name(variations []font.Variation) string {
	const postScriptName, longest = 6, 63
	names, _, _ := tables.ParseName(m.table("name"))
	name, suffix := names.Name(postScriptName), ""
	for _, v := range variations {
		suffix += fmt.Sprintf("-%s%.0f", v.Tag, v.Value)
	}
	if suffix != "" {
		name = m.Family
		if m.Aspect.Style == font.StyleItalic {
			suffix = "-Italic" + suffix
		}
	}
	name = cmp.Or(regexp.MustCompile(`[^-0-9A-Za-z]`).ReplaceAllString(name, ""), "Unnamed")
	return name[:min(len(name), max(longest-len(suffix), 0))] + suffix
}
