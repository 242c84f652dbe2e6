// Package sections divides a book's entries among its sections, for pages and for the web alike.
package sections

import (
	"errors"
	"fmt"

	"pearlbook/book"
)

// Of returns the entries of each section. It refuses a book that was put together by hand
// with a part missing, so that whatever draws a book can rely on every part.
func Of(b *book.Book) ([][]book.Entry, error) {
	if b.Spec == nil || len(b.Sections) == 0 {
		return nil, errors.New("a book needs a spec with a section")
	}
	sections, rest := make([][]book.Entry, len(b.Sections)), b.Entries
	for i := range sections {
		count := 0
		for ; count < len(rest) && rest[count].Section == i; count++ {
			if len(rest[count].Loops) == 0 {
				return nil, fmt.Errorf("puzzle %d has no answer", rest[count].Number)
			}
		}
		if count == 0 {
			return nil, fmt.Errorf("section %d has no puzzle, or the entries are out of order", i+1)
		}
		sections[i], rest = rest[:count], rest[count:]
	}
	if len(rest) > 0 {
		return nil, fmt.Errorf("puzzle %d is in no section, or out of order", rest[0].Number)
	}
	return sections, nil
}
