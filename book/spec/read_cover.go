package spec

import (
	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/recipekey"
	"pearlbook/engine"
	"pearlbook/layouts"
)

// readCover reads yes, no or a cover's keys, and holds those to one another, to the edition and to that edition's book.
func (l *loader) readCover(v yamldoc.Value, edition Edition, resolved *Spec) *Cover {
	var fields yamldoc.Fields
	if wanted, isBool := v.AsBool(); !v.Given() || v.IsNone() || isBool && !wanted {
		return nil
	} else if !isBool {
		fields = v.Fields(coverForm)
	}
	traits := edition.Target.Traits()
	switch {
	case traits.Screen:
		refuseKeys(fields, "a cover for a screen", "Remove it: only the front is made.", "blurb", "back_image", "barcode", "spine")
	case !traits.Printer:
		refuseKeys(fields, "a cover for a home printer", "Remove it: the front and the back are two plain pages.", "barcode", "spine")
	case edition.Coil:
		refuseKeys(fields, "a cover on a coil", "Remove it: such a book has no spine.", "spine")
	}
	var cover Cover
	if l.walker.Decode(yamldoc.Fields{"image": fields.Take("image")}, &cover); cover.Image.Path != "" {
		refuseKeys(fields, "a cover with image",
			"An image is the whole front, with its title. To have the title set over a picture, give background alone.", "background", "picture")
	}
	l.walker.Decode(fields, &cover)
	if fields["logo"].Given() && cover.Logo == nil {
		cover.Logo = []string{layouts.None}
	}
	if cover.Logo != nil && cover.Logo[0] != layouts.None && resolved.Logo.Path == "" {
		fields["logo"].Fail("the book has no logo to place", "Give the book or this edition one, as in logo: mark.png")
	}
	if traits.OwnSpine && !fields["spine"].Given() {
		v.Fail("a cover for "+string(edition.Target)+" needs the spine's width", "Copy it from IngramSpark's cover template for this book, as in spine: 0.35in")
	}
	if cover.Barcode != nil && *cover.Barcode && resolved.ISBN == "" {
		fields["barcode"].Fail("a barcode needs an ISBN", "Give the book or this edition an isbn. Or remove barcode, to leave a white box for the printer's own.")
	}
	return &cover
}

func (l *loader) readFrontPicture(v yamldoc.Value) string {
	recipe := recipekey.Read(l.walker, v, engine.Medium, yamldoc.Fields{"picture": v})
	if recipe.Turns() > 1 {
		v.Fail("a cover has room for one picture", "Name one, as in picture: tree")
	}
	return recipe.Picture
}
