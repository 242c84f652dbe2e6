package face

import (
	"slices"

	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"
)

// openTypeReader reads a publisher's font with go-text: TrueType or CFF outlines, static or variable.
type openTypeReader struct {
	face    *font.Face
	kerning [][]tables.GPOSLookup
}

func newOpenTypeReader(m *member, variations []font.Variation) *openTypeReader {
	o := &openTypeReader{face: font.NewFace(m.parsed), kerning: kerningLookups(m.table("GPOS"))}
	o.face.SetVariations(variations)
	return o
}

func (o *openTypeReader) index(r rune) int {
	index, _ := o.face.Font.NominalGlyph(r)
	return int(index)
}

func (o *openTypeReader) glyph(index int) (advance float64, outline Outline, ok bool) {
	data, ok := o.face.GlyphDataOutline(font.GID(index))
	for _, s := range data.Segments {
		var points []Point
		for _, p := range s.ArgsSlice() {
			points = append(points, Point{o.units(p.X), o.units(-p.Y)})
		}
		outline.add(s.Op == ot.SegmentOpMoveTo, points...)
	}
	return o.units(o.face.HorizontalAdvance(font.GID(index))), outline, ok
}

func (o *openTypeReader) units(v float32) float64 { return Em / float64(o.face.Upem()) * float64(v) }

// kerningLookups returns the subtables of each lookup of a GPOS table's kern feature, for Latin or else
// for any script. go-text's Font drops the whole table if one has a spare class, as FontForge writes them.
func kerningLookups(gpos []byte) (lookups [][]tables.GPOSLookup) {
	layout, _, err := tables.ParseLayout(gpos)
	find := func(tag string) int {
		return slices.IndexFunc(layout.ScriptList.Records, func(r tables.TagOffsetRecord) bool { return r.Tag == ot.MustNewTag(tag) })
	}
	script := find("latn")
	if script < 0 {
		script = find("DFLT")
	}
	if err != nil || script < 0 || layout.ScriptList.Scripts[script].DefaultLangSys == nil {
		return nil
	}
	var indexes []uint16
	for _, i := range layout.ScriptList.Scripts[script].DefaultLangSys.FeatureIndices {
		if layout.FeatureList.Records[i].Tag == ot.MustNewTag("kern") {
			indexes = append(indexes, layout.FeatureList.Features[i].LookupListIndices...)
		}
	}
	slices.Sort(indexes)
	for _, i := range slices.Compact(indexes) {
		subtables, _ := layout.LookupList.Lookups[i].AsGPOSLookups() // a damaged one kerns nothing
		for n, subtable := range subtables {
			if extension, isExtension := subtable.(tables.ExtensionPos); isExtension {
				subtables[n], _ = extension.Resolve()
			}
		}
		lookups = append(lookups, subtables)
	}
	return lookups
}

// kern adds up the font's lookups, in each of which the first subtable that has the pair counts.
// A font with none may have the older kern table.
func (o *openTypeReader) kern(left, right int) float64 {
	var sum float32
	for _, lookup := range o.kerning {
		for _, subtable := range lookup {
			if value, found := pairValue(subtable, tables.GlyphID(left), tables.GlyphID(right)); found {
				sum += float32(value.XAdvance)
				if delta, varies := value.XAdvDevice.(tables.DeviceVariation); varies {
					sum += o.face.GDEF.ItemVarStore.GetDelta(tables.VariationStoreIndex(delta), o.face.Coords())
				}
				break
			}
		}
	}
	for _, subtable := range o.face.Kern {
		if pairs, simple := subtable.Data.(font.SimpleKerns); simple && o.kerning == nil && subtable.IsHorizontal() && !subtable.IsCrossStream() {
			sum += float32(pairs.KernPair(font.GID(left), font.GID(right)))
		}
	}
	return o.units(sum)
}

func pairValue(subtable tables.GPOSLookup, left, right tables.GlyphID) (value tables.ValueRecord, found bool) {
	pairs, isPairs := subtable.(tables.PairPos)
	if !isPairs {
		return value, false
	}
	row, found := pairs.Cov().Index(left)
	if !found {
		return value, false
	}
	switch data := pairs.Data.(type) {
	case tables.PairPosData1:
		record, found := data.PairSets[row].FindGlyph(right)
		return record.ValueRecord1, found
	case tables.PairPosData2:
		leftClass, _ := data.ClassDef1.Class(left)
		rightClass, _ := data.ClassDef2.Class(right)
		return data.Record(leftClass, rightClass).ValueRecord1, true
	}
	return value, false
}
