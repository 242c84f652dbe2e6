package cover

import (
	"fmt"
	"slices"
	"strings"

	"pearlbook/engine/diag"
	"pearlbook/layouts"
	"pearlbook/render/internal/frame"
)

// checkSlots finds something that the edition gives, and that a publisher's own design has no place for.
func (c *composer) checkSlots() error {
	front, back := c.design.Front.Panels, append(slices.Clone(c.design.Back.Panels), layouts.Panel{Stack: c.design.Imprint})
	for _, need := range []struct {
		isGiven    bool
		key, field string
		panels     []layouts.Panel
	}{
		{c.Badge != "", "badge", "badge", front}, {c.Picture != "", "picture", "loop", front}, {c.Blurb != "", "blurb", "blurb", back},
		{slices.Contains(c.Logo, "front"), "logo", "logo", front}, {slices.Contains(c.Logo, "back"), "logo", "logo", back},
	} {
		shows := func(s layouts.Slot) bool { return slices.Contains(s.Show.Fields(), need.field) }
		if need.isGiven && !slices.ContainsFunc(need.panels, func(p layouts.Panel) bool { return slices.ContainsFunc(p.Slots, shows) }) {
			return diag.Problems{{Place: c.Spec.Place(c.key(need.key)), Message: "the design's cover has no place for the " + need.key,
				Hint: fmt.Sprintf("Remove it, or give the design a slot that shows {%s}.", need.field)}}
		}
	}
	return nil
}

// checkCharacters finds a character that its font lacks, and the key that has it.
func (c *composer) checkCharacters() error {
	for text := range frame.Walk[frame.Text](slices.Concat(c.out.Front, c.out.Back)) {
		if r, missing := text.Face.Missing(text.Text); missing {
			s := c.Spec
			keys := []string{"design.cover", "title", "subtitle", "author", "publisher", c.key("badge"), c.key("blurb")}
			i := slices.IndexFunc([]string{s.Title, s.Subtitle, s.Author, s.Publisher, c.Badge, c.Blurb}, func(t string) bool { return strings.ContainsRune(t, r) })
			return text.Face.Check(text.Text, s.Place(keys[i+1]))
		}
	}
	return nil
}
