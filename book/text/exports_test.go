package text

import (
	"errors"
	"strings"
	"testing"

	"pearlbook/engine/diag"
)

func wantOutlines(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		blocks, err := parseIn(c[0], "en")
		if got := strings.TrimSpace(outline(blocks)); err != nil || got != c[1] {
			t.Errorf("%q:\n got %q and error %v\nwant %q", c[0], got, err, c[1])
		}
	}
}

func TestNotesTablesAndTasks(t *testing.T) {
	wantOutlines(t, [][2]string{
		{"a[^x] b![^1][^x]\n\n[^1]: Almanac\n[^x]: Two\n    lines\n\n    More", "a<sup>1</sup> b!<sup>2</sup><sup>,</sup><sup>1</sup> ¶ NOTES[1. Two lines ¶ More][2. Almanac]"},
		{"a^[In *place*.] b", "a<sup>1</sup> b ¶ NOTES[1. In <i>place</i>.]"},
		{"a[^1]\n\n[^1]: b[^2]\n[^2]: c[^1]", "a<sup>1</sup> ¶ NOTES[1. b<sup>2</sup>][2. c<sup>1</sup>]"},
		{"~~gone~~, about ~5 or ~10, 5~6,7~8", "<s>gone</s>, about ~5 or ~10, 5~6,7~8"},
		{"- [ ] a\n- [x] b\n- [x](https://a.org)", "[• ☐ a][• ☒ b][• x (https://a.org)]"},
		{"text\n| a | b | c |\n|---|:-:|--:|\n| *1* | x\\|y |\n\n: Sizes", "text ¶ TABLE Sizes|a|^b|>c/|<i>1</i>|^x|y|>/"},
		{"| | |\n|-|-|\n| ![](a.png) | b<br>c |", "TABLE /|PICTURE(a.png||0) |b\nc/"},
		{"2019. a\n2024. b", "[2019. a][2024. b]"},
		{"1. a\n1. b", "[1. a][2. b]"},
	})
}

func TestLinksGiveTheirAddressOnce(t *testing.T) {
	wantOutlines(t, [][2]string{
		{"[https://a.org/b](https://a.org/b), [p@a.org](mailto:p@a.org), [A.org](https://www.a.org/)", "https://a.org/b, p@a.org, A.org"},
		{"[Write](mailto:p@a.org?subject=Hi) [](https://a.org) [us](a.org/b)", "Write (p@a.org) https://a.org us (https://a.org/b)"},
		{"[rules](#rules), [more](other.md), [yet more](my other.md), [run](javascript:x)", "rules, more, yet more, run"},
		{`[a *b*](https://c.org "Tip")`, "a <i>b</i> (https://c.org) (Tip)"},
		{`<a href="https://c.org">a</a><a id="b"/>`, "a (https://c.org)"},
		{"[![a](b.png)](https://c.org)", "PICTURE(b.png|a|0)  ¶ https://c.org"},
	})
}

func TestNoWordIsLost(t *testing.T) {
	wantOutlines(t, [][2]string{
		{"[Editor]: anonymous", "[Editor]: anonymous"},
		{"6*6 and 8*8, (1)*(2)*(3), 2**8 and 3**4, 2^3+2^4", "6*6 and 8*8, (1)*(2)*(3), 2**8 and 3**4, 2^3+2^4"},
		{"Lehrer*innen und Schüler*innen, un*believ*able", "Lehrer*innen und Schüler*innen, un<i>believ</i>able"},
		{"$5 or $6, 100%, a == b, {x=1}, grid[3][4], [sic]", "$5 or $6, 100%, a == b, {x=1}, grid[3][4], [sic]"},
		{"A. Setter wrote\n(a) on a line", "A. Setter wrote (a) on a line"},
		{"\tA *tab* starts\nthis <!-- b -->\n\n    one\n    two", "A <i>tab</i> starts this ¶ one\ntwo"},
		{"![At work](kitchen table (1).jpg \"Home\"){width=40mm}", "PICTURE(kitchen table (1).jpg|At work|113.4) Home"},
	})
}

func TestProseWithMarksPrintsAsTyped(t *testing.T) {
	for _, prose := range []string{
		"$5*, $10** (*plus tax, **plus postage)", "Only $10**\n\n**Until May", "Easy*, Medium**, Hard***", "What the f*** is that?",
		"Easy (*), medium (**), hard (***)", "“*” means any, and “*” again", "w*h*d and x*y*z", "(a)*b + c*d", "Smith (*1950) and Jones (*1960)",
		"Time: __:__ Date: __/__/____", "follow @_jane and @joe_", "a^n+b^n=c^n", "^_^ and (^_^)", "~$5-~$10", "~Jane~", "~*~*~*~",
		"==> next and <== back", "a==b and c==d", "100%% sure", "|x| + |y|", "Wow![1] and [^]", "He [the setter](who else?) said",
		"it`s and that`s", "$$$ and $$ Save $$ big", "From 5$/kg_net to US$ six", "$5 or 6$",
	} {
		wantOutlines(t, [][2]string{{prose, strings.ReplaceAll(prose, "\n\n", " ¶ ")}})
	}
	wantOutlines(t, [][2]string{{"[optional](recommended)", "optional (recommended)"}, {"a\n\n~~~~~~\n\n*b*\n\n~~~~~~", "a ¶ DIVIDER ¶ <i>b</i> ¶ DIVIDER"}})
}

func TestObsidian(t *testing.T) {
	wantOutlines(t, [][2]string{
		{"---\ntags:\n  - a\ndate created: 2027\n---\nb", "b"},
		{"---\n---\nb", "b"},
		{"---\nErstellt: 2027-01-31\nThema: Ein Buch\n---\nb", "b"},
		{"- [/] a\n- [-] b\n- [1] c", "[• ☐ a][• ☐ b][• [1] c]"},
		{"==two\nlines== <center>a</center>\n\n<div align=\"center\">\n\nb. ^name\n\n</div>\n\n<hr>", "two lines ¶ a ¶ b. ¶ DIVIDER"},
		{"| a |\n|-|\n| `b\\|c` |\n^a1b2c3", "TABLE |a/|b|c/"},
		{"![[a b.png]] ![[c.png|200]] ![d|100x50](e.png) ![2027](f.png)", "PICTURE(a b.png||0)  ¶ PICTURE(c.png||150)  ¶ PICTURE(e.png|d|75)  ¶ PICTURE(f.png|2027|0)"},
		{"[[note|words]], [[Rules#Black]], [[note#^a1]], ==marked *up*== ^a1b2c3", "words, Rules > Black, note, marked <i>up</i>"},
		{"a %%b%% c https://d.org%%e%%", "a c https://d.org"},
		{"a %% b\n\n# c\n\n| d |\n|---|\n\ne %% f %%\ng%%\nh", "a f h"},
		{"%%\na\n\nb\n%%\n[c][1]\n\n<!-- d -->\n[1]: https://e.org", "c (https://e.org)"},
		{"> - a %% b\n>\n> c %% d", "QUOTE[• [• a d]]"},
		{"> [!tip]- Start *small*\n> Corners first.", "QUOTE[• <b>Start </b><b><i>small</i></b><b>\n</b>Corners first.]"},
		{"> [!note]\n> a", "QUOTE[• a]"},
		{"| a |\n|-|\n| [[b\\|c]] |", "TABLE |a/|c/"},
	})
}

func TestGoogleDocs(t *testing.T) {
	wantOutlines(t, [][2]string{
		{"# **Before** {#what’s-(next)?}\n\n# \n\nGo\\! https://a.org/b\\_c", "H1 <b>Before</b> ¶ Go! https://a.org/b_c"},
		{"**a****b** ~~c ~~d", "<b>ab</b> <s>c </s>d"},
		{"**Note: **a **Title:**b", "<b>Note: </b>a <b>Title:</b>b"},
		{"# Us![][image1]\n\n**![][image1]**\n\n[image1]: <data:image/png;base64,YWJj>", "H1 Us ¶ PICTURE(:1||0)  ¶ PICTURE(:3||0)"},
	})
}

func TestWordThroughPandoc(t *testing.T) {
	wantOutlines(t, [][2]string{
		{"![](a.jpeg){width=\"1.5in\"\nheight=\"0.9in\"} b", "PICTURE(a.jpeg||108)  ¶ b"},
		{"![Home](a.png){alt=\"A house\" width=50%}", "PICTURE(a.png|A house|0.5) Home"},
		{"[Dusk]{.underline} 3^rd^ H~2~O [a *b*\nc]{.smallcaps}[]{#_Toc1 .anchor}", "<u>Dusk</u> 3<sup>rd</sup> H<sub>2</sub>O <sc>a </sc><sc><i>b</i></sc><sc> c</sc>"},
		{"[[us]{.underline}](https://a.org) [[we](https://b.org)]{.mark}", "<u>us</u> (https://a.org) we (https://b.org)"},
		{"# A {#a .unnumbered}\n\n::: {custom-style=\"Box\"}\nb\\\n:::", "H1 A ¶ b"},
		{"[Cut?]{.comment-start id=\"0\"\nauthor=\"A B\"}a[]{.comment-end id=\"0\"} [b]{.deletion} [c]{.insertion}", "a c"},
		{"a.  b\nb.  c\n\n    (i) d\n    (ii) e\n\n```{=html}\n<!-- -->\n```\n1)  f`<!-- -->`{=html}", "[a. b][b. c ¶ [(i) d][(ii) e]] ¶ [1) f]"},
		{"[^a^ b](#c) ~~^d's^~~", "<sup>a</sup> b <sup><s>d’s</s></sup>"},
		{"a^[b]{.underline}^", "a<sup><u>b</u></sup>"},
		{"*a***b*c*** *Title.*Next 10^2^3 2*n* ~~*d*~~", "<i>a</i><b>b</b><b><i>c</i></b> <i>Title.</i>Next 10<sup>2</sup>3 2<i>n</i> <s><i>d</i></s>"},
		{"**a\\**\nb\n\n*c\\*\n\n*d\\\n*\n\n**  \n**\n\n*5\\* e*", "<b>a\n</b>b ¶ <i>c\n</i> ¶ <i>d\n</i> ¶ <b>\n</b> ¶ <i>5* e</i>"},
		{"Term\n\n:   Its meaning", "Term ¶ [ Its meaning]"},
		{"Term\n\n: Its meaning\n\na.  b", "Term ¶ [ Its meaning] ¶ [a. b]"},
		{"```{=openxml}\n<w:p><w:r><w:br w:type=\"page\"/></w:r></w:p>\n```", "BREAK"},
		{`<span class="smallcaps">a</span> <u>*b*</u> 3<sup>rd</sup>`, "<sc>a</sc> <u><i>b</i></u> 3<sup>rd</sup>"},
		{"<figure>\n<img src=\"a.png\" style=\"width:2in;height:1in\"\nalt=\"b\" />\n<figcaption><p>c</p></figcaption>\n</figure>", "PICTURE(a.png|b|144) c"},
	})
}

func TestPandocsTables(t *testing.T) {
	wantOutlines(t, [][2]string{
		{`
  Size     Count  Note
  ------ ------- ------
  6x6         12   -
  日本         3   a

after`, "TABLE |Size|>Count|^Note/|6x6|>12|^-/|日本|>3|^a/ ¶ after"},
		{`
  ---------------------
  Size       A long
             title
  ---------- ----------
  *one       b\
  two*[^1]   c

  d          e
  ---------------------

  : Sizes

[^1]: f`, "TABLE Sizes|Size|A long title/|<i>one two</i><sup>1</sup>|b\nc/|d|e/ ¶ NOTES[1. f]"},
		{`
  --- ---
  a   b
  c   d
  --- ---`, "TABLE /|a|b/|c|d/"},
		{`
  -----------
  In a
  box
  -----------

  -----------

after`, "TABLE /|In a box/ ¶ after"},
		{"+---+\n| a |\n+===+\n+---+", "TABLE |a/"},
		{"  ---\na", "DIVIDER ¶ a"},
		{`
<table>
<caption>Sizes</caption>
<colgroup>
<col style="width: 50%" />
</colgroup>
<thead>
<tr class="header">
<th><p>A</p></th>
<th style="text-align: right;">B</th>
</tr>
</thead>
<tbody>
<tr>
<td><p>one</p>
<p>two<br />
three</p></td>
<td><ul>
<li><p>x</p></li>
</ul></td>
</tr>
</tbody>
</table>`, "TABLE Sizes|A|>B/|one ¶ two\nthree|[• x]/"},
		{`
+-----+--------+
| A   | B      |
+=====+=======:+
| one | -   x  |
|     | -   y  |
+-----+--------+
| two | a      |
|     |        |
|     | b      |
+-----+--------+`, "TABLE |A|>B/|one|>[• x][• y]/|two|>a ¶ b/"},
	})
}

func TestWhatCannotBeSetIsRefusedAtItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"---\nThanks to my family: you know why\n---": "may be text, or front matter",
		"\na %% b":                              "never ends",
		"\n# a <!-- b\nc -->":                   "runs past the end",
		"\n![a](b.png \"c %%d%%\")":             "inside a link or a caption",
		"\na[^1]":                               "there is no note",
		"\n[^1]: a":                             "nothing refers to this note",
		"[^1]: a\n[^1]: b":                      "two notes",
		"\n[a]: https://b.org":                  "does not use",
		"\n![][image1]":                         "is incomplete",
		"\n**never closed":                      "is incomplete",
		"\nsee [our site][gone]":                "is incomplete",
		"\n$6 \\times 6$":                       "cannot be printed",
		"\n\\textbf{a}":                         "cannot be printed",
		"\n![](a.png){width=0}":                 "is not a picture's width",
		"\n![](a.png){width=NaN%}":              "is not a picture's width",
		"\n![](a.png){height=4cm}":              "is not a picture's width",
		"a\n[//]: # (secret)":                   "is incomplete",
		"\na {>>secret<<}":                      "cannot be printed",
		"\n$x_1$":                               "cannot be printed",
		"\n<u>a":                                "has no partner",
		"\n<u>a</b>":                            "has no partner",
		"\n<table><tr><td>a":                    "has no partner",
		"\n<td>a</td>":                          "cannot be printed",
		"\n<table>a<tr><td>b</td></tr></table>": "outside its cells",
		"<table><tr><td colspan=2>a</td></tr>\n<tr><td>b</td><td>c</td></tr></table>": "other columns than the first",
		"+-----+\n| a   |\n+==+==+\n| b| c|\n+--+--+":                                 "runs across its columns",
		"\n<div style=\"display: none\">\n\nsecret\n\n</div>":                         "has no partner",
		"\n$$\nx^2\n$$":                          "cannot be printed",
		"\n$n+1$":                                "cannot be printed",
		"\n10%% and 20%%":                        "may be a per cent sign",
		"\nSee above ^here":                      "cannot be printed",
		"\n~~~ The End ~~~":                      "block of code",
		"\n```\n<!-- a -->":                      "block of code",
		"\n```mermaid\na\n```":                   "cannot be printed",
		"\n![](data:image/gif;base64,YQ==)":      "no JPEG or PNG",
		"\n![](a.png){widht=2in}":                "is not a picture's width",
		"\n+--+--+\na":                           "part of a table",
		"\n<figcaption>a</figcaption>":           "follows no picture",
		"\n![![a](b.png)](c.png)":                "where only text can",
		"\n[a](b \"%%\nc\nd%%\")":                "a comment starts inside",
		"\n| a | b |\n|---|":                     "part of a table",
		"+--+--+\n| a b |\n+--+--+":              "runs across its columns",
		"a|b\n" + strings.Repeat("-|", 21):       "more than 20 columns",
		"a|b\n-|-" + strings.Repeat("\nc", 1001): "more than 1000 rows",
		"\n" + strings.Repeat("![](a) ", 101):    "more than 100 pictures",
		"\n" + strings.Repeat("a", maxBytes):     "longer than 1 MB",
	} {
		_, err := parseIn(text, "en")
		if problems, _ := errors.AsType[diag.Problems](err); problems == nil || !strings.Contains(problems[0].Message, want) || problems[0].Place.Line != 2 || problems[0].Hint == "" {
			t.Errorf("%.50q: got %v, want %q at line 2, with a remedy", text, err, want)
		}
	}
	for unit, want := range map[string]string{"a^[b]\n\n": "more than 500 notes", "a|b\n-|-\n\n": "more than 100 tables"} {
		if _, err := parseIn(strings.Repeat(unit, maxNotes+1), "en"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q, many times over, gives %v", unit, err)
		}
	}
	if _, err := parseIn("a|b\n-|-\nc|d|e", "en"); err == nil || !strings.Contains(err.Error(), ":3: this row has more cells") {
		t.Errorf("a row with a cell too many gives %v", err)
	}
}

func TestPunctuate(t *testing.T) {
	for _, c := range []struct{ language, text, want string }{
		{"en", "'Tis so, get 'em: rock 'n' roll, I'm 'in', 'cause.", "’Tis so, get ’em: rock ’n’ roll, I’m ‘in’, ’cause."},
		{"en", "'Twas 'bout 'nother 'un", "’Twas ’bout ’nother ’un"},
		{"en", "the letter 's', and '12'", "the letter ‘s’, and ‘12’"},
		{"de", "'nen 'Kreis' für 'ne Perle", "’nen ‚Kreis‘ für ’ne Perle"},
		{"de", "ein »Wort« und", "ein »Wort« und"},
		{"fr", `Il a " gagné ". Et " perdu " !`, "Il a «~gagné~». Et «~perdu~»~!"},
		{"fr", "On dit « perle » : oui ; non ?", "On dit «~perle~»~: oui~; non~?"},
	} {
		if got := strings.ReplaceAll(Punctuate(c.text, c.language), noBreakSpace, "~"); got != c.want {
			t.Errorf("%s: got %q, want %q", c.language, got, c.want)
		}
	}
}
