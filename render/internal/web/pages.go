package web

import (
	"fmt"
	"maps"
	"slices"

	"pearlbook/book"
	"pearlbook/engine"
	"pearlbook/internal/spec"
	"pearlbook/render/internal/board"
	"pearlbook/render/internal/prose"
)

// The types here are what the templates are filled from.

type frontPage struct {
	Ornament *picture
	Intro    []prose.Block
	Sections []section
	Imprint  []string
}

type section struct {
	Anchor, Title, Numbers string
	Kind                   string // its difficulties and sizes, unless the title gives them
	Intro                  []prose.Block
	Puzzles                []puzzleLink
}

type puzzleLink struct {
	Number   int
	File, ID string
}

type puzzlePage struct {
	Player         player
	Home, Previous string
}

type dailyPage struct {
	Heading, Date string
	Players       []player
}

// player is one playable board.
type player struct {
	Heading, Difficulty, Size, Author string
	Pips                              []bool // the difficulty, as a row of filled and empty pearls
	Tab                               string // on the daily page, the name in its address
	Next                              string // where to go once it is solved
	Width, Height                     int    // in cells, with the margin
	Rows, Columns                     int
	Picture                           picture
	Game                              game
}

func (w *writer) frontPage() (frontPage, error) {
	intro, err := w.intro()
	if err != nil {
		return frontPage{}, err
	}
	front := frontPage{Ornament: w.ornament(), Intro: demote(intro, 1), Imprint: []string{w.Typeset(w.Spec.Copyright), prose.Colophon(w.book)}}
	for i, entries := range prose.BySection(w.book) {
		s, err := w.section(i, entries)
		if err != nil {
			return frontPage{}, err
		}
		front.Sections = append(front.Sections, s)
	}
	return front, nil
}

// intro returns the book's intro, with the Hint button in place of its help for paper.
func (w *writer) intro() ([]prose.Block, error) {
	b, spec := *w.book, *w.Spec
	spec.Hints, spec.PlayURL, spec.Labels = false, "", map[string]string{}
	maps.Copy(spec.Labels, w.Spec.Labels)
	spec.Labels["intro_help_answers"] = spec.Labels["web_help_hint"]
	b.Spec = &spec
	return prose.Intro(&b)
}

func (w *writer) section(index int, entries []book.Entry) (section, error) {
	intro, err := w.Markdown(fmt.Sprintf("sections[%d].intro", index), w.Spec.Sections[index].Intro)
	s := section{Anchor: sectionAnchor(index), Title: w.SectionTitle(index), Intro: demote(intro, 2)}
	var difficulties []string
	for _, d := range engine.Difficulties() {
		if slices.ContainsFunc(entries, func(e book.Entry) bool { return e.Rating.Difficulty == d }) {
			difficulties = append(difficulties, w.Difficulty(d))
		}
	}
	s.Numbers = w.Numbers(entries[0].Number, entries[len(entries)-1].Number)
	if spec := w.Spec.Sections[index]; spec.Title != "" || spec.Imported() {
		s.Kind = w.List(difficulties) + " · " + w.Sizes(entries)
	}
	for _, e := range entries {
		s.Puzzles = append(s.Puzzles, puzzleLink{e.Number, spec.PuzzlePage(e.Number), puzzleID(e.Puzzle)})
	}
	return s, err
}

func sectionAnchor(index int) string { return fmt.Sprintf("section-%d", index+1) }

// demote lowers a text's headings to below those of the page that holds it.
func demote(blocks []prose.Block, levels int) []prose.Block {
	for i, b := range blocks {
		blocks[i].Level = b.Level + levels
		for _, item := range b.Items {
			demote(item, levels)
		}
	}
	return blocks
}

func (w *writer) puzzlePage(index int, p player) puzzlePage {
	entries := w.book.Entries
	e := entries[index]
	page := puzzlePage{Player: p, Home: indexFile + "#" + sectionAnchor(e.Section)}
	page.Player.Heading = w.Numbers(e.Number, e.Number)
	if index > 0 {
		page.Previous = spec.PuzzlePage(entries[index-1].Number)
	}
	if index+1 < len(entries) {
		page.Player.Next = spec.PuzzlePage(entries[index+1].Number)
	}
	return page
}

func (w *writer) player(e book.Entry, steps []engine.Step) player {
	size := e.Puzzle.Size()
	p := player{
		Difficulty: w.Difficulty(e.Rating.Difficulty),
		Size:       w.Size(size),
		Pips:       board.Pips(e.Rating.Difficulty),
		Width:      size.Cols + 1,
		Height:     size.Rows + 1,
		Rows:       size.Rows,
		Columns:    size.Cols,
		Picture:    w.draw(board.Diagram{Puzzle: e.Puzzle}, 0.5),
		Game:       w.game(e.Puzzle, steps),
	}
	if e.Source.Author != "" {
		p.Author = w.Get("by_author", "author", e.Source.Author)
	}
	return p
}
