package web

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pearlbook/book"
)

// Printed QR codes and readers' saved progress depend on these two names.
func TestAddressesAndIDsNeverChange(t *testing.T) {
	b := twoSections(t, "")
	want := []string{"1.html", "2.html", "3.html", "index.html", "player.js", "style.css"}
	site := siteOf(t, b)
	if got := slices.Sorted(maps.Keys(site)); !slices.Equal(got, want) {
		t.Errorf("the files are %v, want %v", got, want)
	}
	if got, want := puzzleID(b.Entries[0].Puzzle), "046979288747cae5"; got != want {
		t.Errorf("the id is %s, want %s", got, want)
	}
	for i, e := range b.Entries {
		if got := gameOn(t, site[want[i]]).Grid; !slices.Equal(got, e.Puzzle.Rows()) {
			t.Errorf("%s holds %v, want puzzle %d", want[i], got, e.Number)
		}
	}
}

var reference = regexp.MustCompile(`(?:href|src)="([^"?#]*)[^"#]*(?:#([^"]*))?"`)

func TestEveryLinkLeadsWithinTheSite(t *testing.T) {
	site, links := siteOf(t, twoSections(t, "play_url: https://example.org/\n")), 0
	for name, page := range site {
		for _, match := range reference.FindAllStringSubmatch(string(page), -1) {
			file, anchor := match[1], match[2]
			if strings.HasPrefix(file, "data:") {
				continue
			}
			if file == "" {
				file = name
			}
			if target, ok := site[file]; !ok || anchor != "" && !bytes.Contains(target, []byte(`id="`+anchor+`"`)) {
				t.Errorf("%s has %s, which leads nowhere", name, match[0])
			}
			links++
		}
	}
	if links == 0 {
		t.Error("found no link")
	}
}

func TestTheDailyPageNeedsNoOtherFile(t *testing.T) {
	page := pagesOf(t, bookOf(t, easyBoard, hardBoard))["daily.html"]
	for _, match := range reference.FindAllStringSubmatch(string(page), -1) {
		if file := match[1]; file != "" && !strings.HasPrefix(file, "data:") {
			t.Errorf("the page has %s", match[0])
		}
	}
	for _, inlined := range []string{script(), style()} {
		if !bytes.Contains(page, []byte(inlined)) {
			t.Errorf("the page lacks %.40q", inlined)
		}
		if found := regexp.MustCompile(`(?i)</script|</style|<!--|url\(|@import`).FindString(inlined); found != "" {
			t.Errorf("%.40q holds %s", inlined, found)
		}
	}
}

func TestTheFrontPage(t *testing.T) {
	for _, c := range []struct {
		keys       string
		has, lacks []string
	}{
		{
			"hints: true\nplay_url: puzz.link\n",
			[]string{"<h2>Introduction</h2>", "<figure>", "Hint marks the next line", "Puzzles 2–3 · Hard and Beyond expert"},
			[]string{"at the back", "camera"},
		},
		{
			"intro: intro.md\n",
			[]string{"<h2>Welcome</h2>", "<h3>Part</h3>", `<ol start="3">`, "<em>one</em>", "<strong>two</strong>", "<hr>"},
			[]string{"<figure>"},
		},
		{"intro: none\nlanguage: de\n", []string{`<html lang="de">`, "<h2>Guests</h2>"}, []string{"Introduction"}},
	} {
		page := string(siteOf(t, twoSections(t, c.keys))[indexFile])
		for _, part := range c.has {
			if !strings.Contains(page, part) {
				t.Errorf("with %q, the page lacks %q", c.keys, part)
			}
		}
		for _, part := range c.lacks {
			if strings.Contains(page, part) {
				t.Errorf("with %q, the page holds %q", c.keys, part)
			}
		}
	}
}

func TestJobsChangeNoByte(t *testing.T) {
	b := twoSections(t, "")
	alone, err := Site(t.Context(), b, book.Options{Jobs: 1})
	if err != nil {
		t.Fatal(err)
	}
	together, err := Site(t.Context(), b, book.Options{Jobs: 3})
	if err != nil || !maps.EqualFunc(alone, together, bytes.Equal) {
		t.Errorf("three jobs gave another site than one, and the error %v", err)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if files, err := Site(ctx, bookOf(t, easyBoard), book.Options{}); files != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d files and the error %v", len(files), err)
	}
}
