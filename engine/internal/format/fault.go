package format

// A fault is a mistake in the input. The first one ends the reading, however deep the reader is in a
// format, so it is raised as a panic and caught by Read, as in go/parser. None leaves the package.
type fault struct {
	offset        int
	message, hint string
}

// refuse ends the reading with a fault.
func refuse(offset int, message, hint string) { panic(&fault{offset, message, hint}) }

// attempt returns the fault that some reading raises, or nil.
func attempt(read func()) (f *fault) {
	defer func() {
		raised := recover()
		if f, _ = raised.(*fault); f == nil && raised != nil {
			panic(raised)
		}
	}()
	read()
	return nil
}

// readEncoded reads text that had to be decoded. Its places are not the input's, so any fault is put at one offset.
func readEncoded(offset int, read func()) {
	if f := attempt(read); f != nil {
		refuse(offset, f.message, f.hint)
	}
}
