package spec

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
	"pearlbook/layouts"
)

// The fields that each kind of line may show.
var (
	bookFields    = strings.Fields("title subtitle author publisher")
	bandFields    = append(strings.Fields("page chapter"), bookFields...)
	titleFields   = append(strings.Fields("logo ornament board rule flourish"), bookFields...)
	headingFields = append(strings.Fields("heading detail part part_number marks rule flourish"), bookFields...)
	dividerFields = append(strings.Fields("text ornament board"), headingFields...)
	boardFields   = strings.Fields("number marks difficulty grade size date title author")
	puzzleFields  = append(strings.Fields("hint answer time tick"), boardFields...)
	hintFields    = append(strings.Fields("puzzle answer hint_number technique"), boardFields...)
	answerFields  = append(strings.Fields("puzzle hint picture"), boardFields...)
	imprintFields = append(strings.Fields("logo rule flourish"), bookFields...)
	frontFields   = append(strings.Fields("badge loop"), imprintFields...)
	backFields    = append(strings.Fields("blurb board"), imprintFields...)

	// These are drawn, and so have a slot to themselves.
	pictureFields = strings.Fields("logo ornament board rule flourish text loop blurb")

	fieldsUnder = map[string][]string{
		"head": bandFields, "foot": bandFields, "title_page": titleFields, "divider": dividerFields, "heading": headingFields,
		"caption": puzzleFields, "hints": hintFields, "answers": answerFields, "artwork": boardFields,
		"cover.front": frontFields, "cover.back": backFields, "cover.imprint": imprintFields,
	}
)

// The styles of text that the pages and the cover use, whatever a design's slots name.
var (
	pageStyles = slices.Concat(titleFields, dividerFields,
		strings.Fields(`body heading1 heading2 heading3 figure quotation note table table_head dedication copyright contents contents_month
			contents_detail divider section rules sheet ruler hint_key tab button index running caption side dated key artwork`),
		refined("running", bandFields), refined("key", hintFields), refined("key", answerFields),
		refined("caption", puzzleFields), refined("side", puzzleFields), refined("dated", puzzleFields), refined("artwork", puzzleFields))
	coverStyles = slices.Concat(frontFields, backFields, refined("front", frontFields), refined("back", backFields), refined("spine", bookFields))
)

// refined returns the styles that refine one for single fields, such as caption_number.
func refined(style string, fields []string) []string {
	return slice.Map(fields, func(field string) string { return style + "_" + field })
}

// nameCheck checks that what a design names is there.
type nameCheck struct {
	top   yamldoc.Value
	named map[string]bool // what some key names, as in "colour accent" and "cover.text.title"

	// These hold for the part of the design that is being checked. Since walk has a copy, it can set them for one branch.
	design         *layouts.Design
	prefix         string   // "cover." within the cover
	colors, fields []string // those that may be named
}

// checkNames fails each key that names a field, style, colour or rule which there is not, each style that nothing uses, and each colour
// or rule that a design adds to its base and never names. A key that is not given at v has its fault in the base, which has said so.
func checkNames(d, base *layouts.Design, v yamldoc.Value, _ yamldoc.Fields) {
	n := nameCheck{top: v, named: map[string]bool{}, design: d, colors: sortedKeys(d.Colors)}
	n.walk("", reflect.ValueOf(*d), "")
	n.used("text.", d.Text, pageStyles)
	n.used("cover.text.", d.Cover.Text, coverStyles)
	n.added("colors.", "colour", sortedKeys(d.Colors), sortedKeys(base.Colors))
	n.added("rules.", "rule", sortedKeys(d.Rules), sortedKeys(base.Rules))
	n.added("cover.colors.", "colour", sortedKeys(d.Cover.Colors), sortedKeys(base.Cover.Colors))
	n.added("cover.rules.", "rule", sortedKeys(d.Cover.Rules), sortedKeys(base.OnCover().Rules))
}

// walk checks a value and all that it holds. Its strings name things of the kind that its tag "names" gives.
func (n nameCheck) walk(path string, v reflect.Value, kind string) {
	if fields, ok := fieldsUnder[path]; ok {
		n.fields = fields
	}
	switch value := v.Interface().(type) {
	case layouts.CoverDesign:
		n.design, n.prefix = n.design.OnCover(), "cover."
		n.colors = append(sortedKeys(value.Colors), "ink", "shade") // these two follow from the ground
	case string:
		n.name(path, kind, value)
	case layouts.Line:
		n.line(path, value)
	case layouts.Slot:
		n.slot(path, value)
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, key := range yamldoc.Keys(v.Type()) {
			n.walk(strings.TrimPrefix(path+"."+key.Name, "."), v.FieldByIndex(key.Index), key.Tag.Get("names"))
		}
	case reflect.Slice:
		for i := range v.Len() {
			n.walk(fmt.Sprintf("%s[%d]", path, i), v.Index(i), kind)
		}
	case reflect.Map:
		for name, entry := range v.Seq2() {
			n.walk(path+"."+name.String(), entry, kind)
		}
	}
}

func (n nameCheck) name(path, kind, name string) {
	n.named[kind+" "+name] = true
	switch {
	case kind == "colour":
		n.oneOf(path, kind, name, append(n.colors, layouts.None))
	case kind == "rule":
		n.oneOf(path, kind, name, append(sortedKeys(n.design.Rules), layouts.None))
	case kind == "feature" && !isFeature(name):
		n.top.At(path).Fail(diag.Quote(name)+" is not an OpenType feature",
			diag.DidYouMean(diag.Nearest(name, features))+"Give its four-letter tag, such as smcp or onum, or -liga to turn one off.")
	}
}

func (n nameCheck) slot(path string, slot layouts.Slot) {
	n.line(path, slot.Show)
	if shown := slot.Show.Fields(); slices.Contains(shown, "rule") || slices.Contains(shown, "flourish") {
		n.name(path+".style", "rule", slot.Style)
	} else {
		n.oneOf(path+".style", "style of text", slot.Style, sortedKeys(n.design.Text))
		n.named[n.prefix+"text."+slot.Style] = true
	}
}

func (n nameCheck) line(path string, line layouts.Line) {
	for _, field := range line.Fields() {
		n.oneOf(path, "field", field, n.fields)
		if slices.Contains(pictureFields, field) && len(slices.Concat(line.Parts...)) > 1 {
			n.top.At(path).Fail(fmt.Sprintf("{%s} cannot share a line", field), "Give it a slot of its own.")
		}
	}
}

func (n nameCheck) oneOf(path, kind, name string, known []string) {
	if name == "" || slices.Contains(known, name) {
		return
	}
	hint := diag.Choices(name, known)
	if strings.HasPrefix(kind, "style") { // they are too many to list
		hint = diag.DidYouMean(diag.Nearest(name, known)) + "pearlbook designs almanac shows the styles. One of your own needs a slot that names it."
	}
	n.top.At(path).Fail(fmt.Sprintf("%s is not a %s here", diag.Quote(name), kind), hint)
}

// used refuses the styles that no slot names, unless they are among those that are always used.
func (n nameCheck) used(prefix string, styles map[string]layouts.TextStyle, always []string) {
	for name := range styles {
		if !n.named[prefix+name] {
			n.oneOf(prefix+name, "style that is used", name, always)
		}
	}
}

// added refuses a new name that would change nothing, since it is most likely meant for one of the base's.
func (n nameCheck) added(prefix, kind string, names, inBase []string) {
	for _, name := range names {
		if !slices.Contains(inBase, name) && !n.named[kind+" "+name] {
			n.top.At(prefix+name).Fail(fmt.Sprintf("nothing uses the %s %s", kind, diag.Quote(name)),
				diag.Choices(name, inBase)+" One of your own needs a key that names it.")
		}
	}
}

func sortedKeys[T any](m map[string]T) []string { return slices.Sorted(maps.Keys(m)) }
