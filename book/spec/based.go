package spec

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/source"
	"pearlbook/layouts"
)

// maxBases is the most files that may each be based on the next.
const maxBases = 8

// based describes a layout or a design: a T that a key gives by a built-in's name,
// by a file, or by keys in place. The last two are based on another T.
type based[T any] struct {
	what  string // such as "layout"
	usual string // the base, unless based_on names one
	form  yamldoc.Form
	names []string
	text  func(name string) ([]byte, bool) // of a built-in one
	name  func(*T) *string
	// check holds the keys of a user's own T, which stands at v, to one another.
	check func(t, base *T, v yamldoc.Value, fields yamldoc.Fields)

	builtIns sync.Map // those that have been read, by name
}

var (
	designs = &based[layouts.Design]{what: "design", usual: "almanac", form: designForm, names: layouts.Designs(), text: layouts.DesignFile,
		name: func(d *layouts.Design) *string { return &d.Name }, check: checkNames}
	presets = &based[layouts.Layout]{what: "layout", usual: "a4", form: layoutForm, names: layouts.Presets(), text: layouts.PresetFile,
		name: func(l *layouts.Layout) *string { return &l.Name }, check: checkLayout}
)

// Design returns the built-in design of a name, and whether there is one. Its maps and lists are shared, and must not be changed.
func Design(name string) (layouts.Design, bool) {
	if !slices.Contains(designs.names, name) {
		return layouts.Design{}, false
	}
	return designs.builtIn(name), true
}

// builtIn reads one of the embedded files, once. Each is based on the usual one, and tests check it as a user's own.
func (b *based[T]) builtIn(name string) (t T) {
	if known, ok := b.builtIns.Load(name); ok {
		return known.(T)
	}
	if name != b.usual {
		t = b.builtIn(b.usual)
	}
	text, _ := b.text(name)
	new(yamldoc.Walker).Decode(yamldoc.NewReader().Parse(name, string(text), b.what).Fields(b.form), &t)
	*b.name(&t) = name
	b.builtIns.Store(name, t)
	return t
}

func (b *based[T]) kind(l *loader) yamldoc.Kind {
	read := func(v yamldoc.Value) T {
		if v.IsMapping() {
			return b.readKeys(l, v, "custom", nil)
		}
		return b.readNamed(l, v, v.Path, nil)
	}
	return yamldoc.Kind{Read: read, Schema: yamldoc.AnyOf(schema{"enum": b.names}, yamldoc.Types("string"))}
}

// readNamed places the keys of a file at path. The files that are based on it are above.
// The usual one stands in for one that cannot be read, so that no false mistakes follow.
func (b *based[T]) readNamed(l *loader, v yamldoc.Value, path string, above []string) T {
	word := v.Word(fmt.Sprintf("Name a built-in %s, such as %s, or a file.", b.what, b.usual))
	switch {
	case slices.Contains(b.names, builtInName(word)):
		return b.builtIn(builtInName(word))
	case !l.namesFile(v, word, b.what, b.names, "a "+b.what+" file"):
	case slices.Contains(above, l.locate(v)) || len(above) >= maxBases:
		v.Fail(fmt.Sprintf("this %s is based on itself, or on more than %d files", b.what, maxBases), "Base it on a built-in one, such as "+b.usual+".")
	default:
		file := l.locate(v)
		return b.readKeys(l, l.readYAML(v, source.Kind{Name: "a " + b.what, Megabytes: 1}, path), filepath.Base(file), append(above, file))
	}
	return b.builtIn(b.usual)
}

func (b *based[T]) readKeys(l *loader, v yamldoc.Value, name string, above []string) T {
	fields, base := v.Fields(b.form), b.builtIn(b.usual)
	if fields["based_on"].Given() {
		base = b.readNamed(l, fields["based_on"], v.Path, above)
	}
	t := base
	l.walker.Decode(fields, &t)
	*b.name(&t) = name
	if v.IsMapping() {
		b.check(&t, &base, v, fields)
	}
	return t
}

var (
	spacedTimes = regexp.MustCompile(`(\d)\s*[x×]\s*(\d)`)
	wordGaps    = strings.NewReplacer("_", "-", " ", "-", "/", "-")
)

// builtInName spells "6 × 9" and "Large Print" as the built-in files do.
func builtInName(word string) string {
	return wordGaps.Replace(spacedTimes.ReplaceAllString(strings.ToLower(word), "${1}x${2}"))
}
