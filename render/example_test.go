package render_test

import (
	"context"
	"fmt"
	"log"

	"pearlbook/book"
	"pearlbook/render"
)

func ExampleEdition() {
	ctx := context.Background()
	spec, err := book.Load("../configs/paperback.yaml")
	if err != nil {
		log.Fatal(err)
	}
	b, err := book.Build(ctx, spec, book.Options{})
	if err != nil {
		log.Fatal(err)
	}
	kdp := b.Editions[0]
	out, err := render.Edition(ctx, b, kdp, book.Options{})
	if err != nil {
		log.Fatal(err, out.Findings)
	}
	fmt.Printf("%s: interior %.8s, cover %.8s, %d findings\n", kdp.Name, out.Interior, out.Cover, len(out.Findings))
	// Output: kdp: interior %PDF-1.3, cover %PDF-1.3, 0 findings
}
