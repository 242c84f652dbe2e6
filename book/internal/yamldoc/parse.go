package yamldoc

import (
	"errors"
	"io"
	"strings"

	"go.yaml.in/yaml/v3"

	"pearlbook/book/internal/source"
)

// maxWork bounds the bytes that are parsed over again to find and mend syntax errors.
const maxWork = 4 * source.Megabyte

// parse returns the document's top node, or nil. After a syntax error it mends
// the line, if it can tell what was meant, and tries again.
func (d *document) parse() *yaml.Node {
	d.cleanLines()
	for !d.reader.Full() {
		documents, err := d.parseLines(len(d.lines))
		if err == nil {
			return d.onlyDocument(documents)
		}
		if !d.mend(err) {
			break
		}
	}
	return nil
}

// parseLines returns the documents that hold anything in the first count lines, two at most.
func (d *document) parseLines(count int) ([]*yaml.Node, error) {
	text := strings.Join(d.lines[:count], "\n") + "\n"
	d.work += len(text)
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var documents []*yaml.Node
	for len(documents) < 2 {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if len(node.Content) > 0 && !isNull(node.Content[0]) {
			documents = append(documents, &node)
		}
	}
	return documents, nil
}

func (d *document) onlyDocument(documents []*yaml.Node) *yaml.Node {
	if len(documents) == 0 {
		d.fail(source.Place{File: d.file, Line: 1, Column: 1}, "the file is empty",
			"Write one key: value on each line. For a spec to start from, run: pearlbook init")
		return nil
	}
	if len(documents) > 1 {
		d.fail(d.place(documents[1].Line, 1, len("---")), "a second document starts here",
			"A file holds one document. Remove this line, or move the rest to a file of its own.")
	}
	return documents[0].Content[0]
}
