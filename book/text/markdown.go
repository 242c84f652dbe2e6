package text

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"

	"pearlbook/engine/diag"
)

// builder turns the children of one of goldmark's nodes into blocks. Text gathers until a block, such as a picture, divides it.
type builder struct {
	*reader
	done      []Block
	pieces    []Span // since the last block
	task      Task
	keepLines bool
	inTitle   bool // on the first line of a callout
	offset    int  // of the node being read
	nesting   int
}

// action is a node whose parser knows what it stands for.
type action struct {
	ast.ThematicBreak
	do func(*builder)
}

func act(do func(*builder)) ast.Node { return &action{do: do} }

func (r *reader) blocks(parent ast.Node) []Block {
	b := &builder{reader: r, keepLines: r.KeepLines || isVerse(parent)}
	b.read(parent, Span{})
	b.add()
	return b.done
}

// nested returns the blocks of an item, a quotation or a cell.
func (r *reader) nested(parent ast.Node) []Block {
	r.depth++
	defer func() { r.depth-- }()
	r.limitDepth(parent.Pos(), r.depth)
	return r.blocks(parent)
}

func (b *builder) read(parent ast.Node, style Span) {
	if b.nesting++; b.nesting > 2*maxDepth {
		b.refuse(b.offset, fmt.Sprintf("emphasis is nested more than %d deep", 2*maxDepth), "Use *italic*, **bold** or ***both***.")
	}
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		b.offset = max(b.offset, node.Pos())
		switch n := node.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			b.add(b.blocks(n)...)
		case *ast.Heading:
			b.heading(n)
		case *ast.List:
			b.list(n)
		case *item:
			b.item(n)
		case *ast.ThematicBreak:
			b.add(Block{Kind: Divider})
		case *ast.Blockquote:
			b.add(Block{Kind: Quotation, Items: [][]Block{b.nested(n)}})
		case *ast.FencedCodeBlock:
			b.fenced(n)
		case *extended.Table:
			b.pipeTable(n)
		case *extended.Footnote, *ast.LinkReferenceDefinition:
			b.definitions = append(b.definitions, definition{b.reader, n})
		case *ast.Text:
			node = b.text(n, style)
		case *ast.String:
			b.write(style, string(n.Value))
		case *ast.CodeSpan:
			b.code(n, style)
		case *ast.AutoLink:
			address := unescape(n.Label(b.source))
			b.write(style.with(Span{Verbatim: true, Link: addressOf(address)}), address)
		case *ast.Link:
			b.link(n, b.literal(b.offset, n.Destination), b.literal(b.offset, n.Title), style)
		case *ast.Image:
			b.picture(n, unescape(n.Destination), b.literal(b.offset, n.Title))
		case *element:
			b.element(n, style)
		case *action:
			n.do(b)
		}
	}
	b.nesting--
}

// add ends the text so far, and adds some blocks after it.
func (b *builder) add(blocks ...Block) {
	if spans := join(b.pieces); spans != nil || b.task != NoTask {
		b.done = append(b.done, Block{Text: spans, Task: b.task})
	}
	b.done, b.pieces, b.task = append(b.done, blocks...), nil, NoTask
}

// last returns the block that was added last, if it is of a kind.
func (b *builder) last(kind Kind) *Block {
	if len(b.done) == 0 || b.done[len(b.done)-1].Kind != kind {
		return nil
	}
	return &b.done[len(b.done)-1]
}

// heading adds a heading, and then any pictures on its line. An empty one, as Google Docs leaves, is nothing.
func (b *builder) heading(node *ast.Heading) {
	var words []Span
	var pictures []Block
	for _, block := range b.blocks(node) {
		if block.Kind == Paragraph {
			words = slices.Concat(words, []Span{{Text: " "}}, block.Text)
		} else {
			pictures = append(pictures, block)
		}
	}
	if strings.TrimSpace(Plain(words)) != "" {
		b.add(Block{Kind: Heading, Level: node.Level, ID: attributeOf(node, "id"), Text: words[1:]})
	}
	b.add(pictures...)
}

var itemNumber = regexp.MustCompile(`^\s*((\d+)[.)])`)

// list keeps the numbers that were typed if they rise, as years do. Otherwise it counts from the first.
func (b *builder) list(node *ast.List) {
	list, last := Block{Kind: List, Ordered: node.IsOrdered(), Start: node.Start}, -1
	for item := node.FirstChild(); item != nil; item = item.NextSibling() {
		list.Items = append(list.Items, b.nested(item))
		if found := itemNumber.FindSubmatch(b.lineFrom(item.Pos())); found != nil {
			if number, _ := strconv.Atoi(string(found[2])); number > last {
				last, list.Markers = number, append(list.Markers, string(found[1]))
			}
		}
	}
	if len(list.Markers) < len(list.Items) {
		list.Markers = nil
	}
	b.add(list)
}

// item adds one of Pandoc's items to the list or table before it, or starts a list.
func (b *builder) item(node *item) {
	body, marker := b.nested(node), strings.TrimPrefix(node.marker, ":")
	if table := b.last(Table); marker == "" && table != nil && table.Text == nil && len(body) > 0 && body[0].Kind == Paragraph {
		table.Text = body[0].Text
		b.add(body[1:]...)
		return
	}
	if !is[*item](node.PreviousSibling()) || b.last(List) == nil || b.last(List).Ordered != (marker != "") {
		b.add(Block{Kind: List, Ordered: marker != "", Start: 1})
	}
	list := b.last(List)
	list.Items, list.Markers = append(list.Items, body), append(list.Markers, marker)
}

var (
	codeLanguage = regexp.MustCompile(`^(?:[\w+#.-]*|\{.*\})$`)
	drawnCode    = regexp.MustCompile(`^(?:mermaid|math|dataview(?:js)?|query|tasks|base)$`)
	closingFence = regexp.MustCompile("^[\\s>]*(?:```|~~~)")
)

// fenced adds code as it stands. What Pandoc fences as another format, such as {=html}, is read as markup.
func (b *builder) fenced(node *ast.FencedCodeBlock) {
	var info string
	if node.Info != nil {
		info = string(node.Info.Value(b.source))
	}
	end := b.offset
	for range 1 + node.Lines().Len() {
		end += len(b.lineFrom(end)) + 1
	}
	switch code := string(node.Lines().Value(b.source)); {
	case !codeLanguage.MatchString(info) || !closingFence.Match(b.lineFrom(end)):
		b.refuse(b.offset, "this line starts a block of code, which does not end or has words on its first line", `End it with the same marks, or write \ before them to print them.`)
	case drawnCode.MatchString(info):
		b.refuse(b.offset, "a block of "+diag.Quote(info)+" cannot be printed", "Save what it shows as a picture, and name that.")
	case info == "{=openxml}" && strings.Contains(code, `w:type="page"`):
		b.add(Block{Kind: PageBreak})
	case strings.HasPrefix(info, "{="):
		b.add(b.newReader(code, b.lineAt(b.offset)+1).read(0, true)...)
	default:
		b.count(len(code))
		b.add(Block{Text: []Span{{Text: strings.TrimSpace(code), Verbatim: true}}})
	}
}
