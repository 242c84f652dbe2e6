package text

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/util"

	"pearlbook/engine/diag"
	"pearlbook/engine/slice"
)

var (
	tagName = regexp.MustCompile(`^<(/?)([\w-]*)`)

	// Words in angle brackets are text, as in "press <Enter>" and "<Small Press>", unless they name an element.
	bracketedWords = regexp.MustCompile(`^<[\w .:-]{1,100}>`)
	bareTag        = regexp.MustCompile(`(?i)^<(?:[abipsuq]|abbr|address|article|aside|big|blockquote|body|br|caption|center|cite|code|colgroup|d[dlt]|del|details|div|em|` +
		`figcaption|figure|font|footer|form|h[1-6r]|head|header|html|iframe|img|ins|kbd|li|main|mark|nav|[ou]l|pre|r[pt]|ruby|script|section|small|span|strike|strong|` +
		`style|su[bp]|summary|svg|t[dhrt]|table|tbody|tfoot|thead|title|wbr) *>`)
)

var (
	blockTags = []string{"a", "p", "div", "center", "blockquote", "figure", "figcaption", "table", "ul", "ol"}
	// partTags gives the elements within which each of the others may stand.
	partTags = map[string]string{"caption": "table", "colgroup": "table", "thead": "table", "tbody": "table", "tfoot": "table", "tr": "table", "th": "tr", "td": "tr", "li": "ul ol"}
)

// tag reads the HTML that exports use for what Markdown lacks, and refuses the rest.
func (c cursor) tag() ast.Node {
	if bracketedWords.Match(c.line) && !bareTag.Match(c.line) {
		return nil
	}
	raw, isHTML := parser.NewRawHTMLParser().Parse(c.parent, c.in, c.reader).(*ast.RawHTML)
	if !isHTML {
		return nil
	}
	tag := raw.Segments.Value(c.source)
	found := tagName.FindSubmatch(tag)
	e := &element{tag: strings.ToLower(string(found[2]))}
	setAttributes(e, tag[len(found[0]):])
	_, isStyle := styles[e.tag]
	isPart := slices.ContainsFunc(c.open, func(whole *element) bool { return slices.Contains(strings.Fields(partTags[e.tag]), whole.tag) })
	switch {
	case e.tag == "br" || e.tag == "img" || e.tag == "col":
		return e
	case !isStyle && !isPart && !slices.Contains(blockTags, e.tag):
		c.refuse(c.start, "the HTML "+diag.Quote(string(tag))+" cannot be printed", `Remove it, or write \< to print it as it stands.`)
	case bytes.HasSuffix(tag, []byte("/>")):
		return e
	case len(found[1]) == 0:
		return c.begin(e)
	case len(c.open) == 0 || c.open[len(c.open)-1].tag != e.tag:
		c.refuseUnpaired(c.start)
	}
	return c.end()
}

// parts returns the elements of some tags in a table or a list, and refuses any words between them.
func (r *reader) parts(whole *element, tags ...string) (parts []*element) {
	for node := whole.FirstChild(); node != nil; node = node.NextSibling() {
		e, isElement := node.(*element)
		switch words, isText := node.(*ast.Text); {
		case isElement && slices.Contains(tags, e.tag):
			parts = append(parts, e)
		case isElement && slices.Contains([]string{"colgroup", "col", "thead", "tbody", "tfoot", ""}, e.tag):
			parts = append(parts, r.parts(e, tags...)...)
		case !isText || !util.IsBlank(words.Value(r.source)):
			r.refuse(whole.Pos(), "this <"+whole.tag+"> holds something outside its cells or items", "Move it into one, or out of the table or list.")
		}
	}
	return parts
}

func (b *builder) htmlList(e *element) {
	start, _ := strconv.Atoi(attributeOf(e, "start"))
	items := slice.Map(b.parts(e, "li"), func(item *element) []Block { return b.nested(item) })
	b.add(Block{Kind: List, Ordered: e.tag == "ol", Start: max(start, 1), Items: items})
}

// htmlTable adds a table as Pandoc writes it for GitHub, where a cell has several lines.
func (b *builder) htmlTable(e *element) {
	table, columns := Block{Kind: Table, Place: b.Place(b.lineAt(e.Pos()))}, 0
	for _, row := range b.parts(e, "caption", "tr") {
		if row.tag == "caption" {
			table.Text = b.spans(row)
			continue
		}
		parts := b.parts(row, "th", "td")
		cells := slice.Map(parts, func(cell *element) Cell {
			return Cell{b.nested(cell), Align(alignedTo.FindString(attributeOf(cell, "style") + attributeOf(cell, "align")))}
		})
		if columns = cmp.Or(columns, len(cells)); len(cells) != columns || columns == 0 {
			b.refuse(row.Pos(), "this row of a table has other columns than the first", "Split any merged cells.")
		}
		if table.Head == nil && table.Rows == nil && parts[0].tag == "th" {
			table.Head = cells
		} else {
			table.Rows = append(table.Rows, cells)
		}
	}
	b.countTable(e.Pos(), len(table.Rows), columns)
	b.add(table)
}
