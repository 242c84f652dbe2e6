package lock

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pearlbook/book/recipekey"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

// reader parses a lock's lines. It keeps its first error, and never goes past the end.
type reader struct {
	lines   []line
	puzzles int
	err     *diag.Problem
}

func (r *reader) at(keyword string) bool { return r.err == nil && r.lines[0].keyword == keyword }

func (r *reader) next() line {
	l := r.lines[0]
	if len(r.lines) > 1 && !l.isEnd() {
		r.lines = r.lines[1:]
	}
	return l
}

func (r *reader) refuse(l line, message, hint string) {
	r.err = cmp.Or(r.err, &diag.Problem{Place: diag.Place{Line: l.number}, Message: message, Hint: hint})
}

func (r *reader) fail(l line, format string, args ...any) {
	r.refuse(l, "the lock is damaged: "+fmt.Sprintf(format, args...), RestoreHint)
}

func (r *reader) lock() Lock {
	lock := Lock{Seed: r.quoted(r.next(), "seed")}
	for r.at("section") {
		lock.Sections = append(lock.Sections, r.section(lock))
	}
	for r.at("earlier") {
		lock.Earlier = append(lock.Earlier, r.lineup(lock.Sections))
	}
	for r.at("rejected") {
		lock.Rejected = append(lock.Rejected, r.rejected())
	}
	if !r.lines[0].isEnd() {
		r.fail(r.lines[0], "this line does not belong here")
	} else if len(r.lines) > 1 {
		r.fail(r.lines[1], "text follows its end")
	}
	return lock
}

func (r *reader) quoted(l line, keyword string) string {
	text, err := strconv.Unquote(l.rest)
	if l.keyword != keyword || err != nil {
		r.fail(l, "expected %s and a text in quotes", keyword)
	}
	return text
}

// section reads the section that follows those of the lock so far.
func (r *reader) section(lock Lock) Section {
	var s Section
	heading := r.next()
	if heading.text != "section" {
		s.ID = r.quoted(heading, "section")
	}
	if r.at("title") {
		s.Title = r.quoted(r.next(), "title")
	}
	if r.lines[0].text == "imported" {
		r.next()
	} else {
		s.Seed, s.Recipes = r.recipes(lock.Seed)
	}
	afterRetired := len(lock.Sections) > 0 && lock.Sections[len(lock.Sections)-1].Puzzles == nil
	for r.at("puzzle") && !afterRetired {
		s.Puzzles = append(s.Puzzles, r.puzzle(s))
	}
	for r.at("retired") {
		s.Retired = append(s.Retired, r.puzzle(s))
	}
	if !wellOrdered(s) {
		r.fail(heading, "this section's puzzles do not each have a place of their own")
	}
	return s
}

func (r *reader) recipes(seed string) (string, []engine.Recipe) {
	if r.at("seed") {
		seed = r.quoted(r.next(), "seed")
	}
	var recipes []engine.Recipe
	for recipes == nil || r.at("recipe") {
		l := r.next()
		recipe, err := recipekey.Parse(l.rest)
		if err != nil || l.keyword != "recipe" {
			r.fail(l, "expected the section's recipe")
		}
		recipes = append(recipes, recipe)
	}
	return seed, recipes
}

// wellOrdered reports whether no slot or rank comes twice, and no rank is skipped.
func wellOrdered(s Section) bool {
	slots, rising, shuffled := map[int]bool{}, []int{}, []int{}
	for _, p := range s.All() {
		if p.Slot < 0 || p.Turn() < 0 || slots[p.Slot] {
			return false
		}
		slots[p.Slot], rising, shuffled = true, append(rising, p.Rank), append(shuffled, p.Shuffled)
	}
	return runsFromOne(rising) && runsFromOne(shuffled)
}

// runsFromOne reports whether the ranks other than 0 are 1, 2, 3 and so on, in any order.
func runsFromOne(ranks []int) bool {
	ranks = slices.DeleteFunc(ranks, func(rank int) bool { return rank == 0 })
	slices.Sort(ranks)
	for i, rank := range ranks {
		if rank != i+1 {
			return false
		}
	}
	return true
}

// puzzle reads the puzzle that follows those of the section so far.
func (r *reader) puzzle(section Section) Puzzle {
	l := r.next()
	p := Puzzle{Slot: len(section.Puzzles) + len(section.Retired)}
	keys := l.rest
	if l.keyword == "puzzle" {
		var number string
		number, keys, _ = strings.Cut(keys, " ")
		r.puzzles++
		if p.Former = r.puzzles; number != strconv.Itoa(p.Former) {
			r.fail(l, "puzzle %.20s stands where puzzle %d should", number, p.Former)
		}
	}
	if recipekey.EachPair(keys, p.set) != nil || !plausible(p.Rating) {
		r.fail(l, "expected a puzzle's number and grade")
	}
	board := r.board(l)
	p.Puzzle, p.Loops, p.Source.Line = board.Puzzle, board.Loops, l.number
	if !p.Guest && !section.Imported() && !slices.ContainsFunc(section.Recipes, p.fits) {
		r.fail(l, "this puzzle does not fit its section's recipe")
	}
	return p
}

func (r *reader) rejected() engine.Record {
	l := r.next()
	p := Puzzle{Record: r.board(l)}
	if recipekey.EachPair(l.rest, p.set) != nil {
		r.fail(l, "expected a puzzle's title and author")
	}
	return p.Record
}

// fits allows any size for a recipe that has none, as one with several pictures.
func (p *Puzzle) fits(recipe engine.Recipe) bool {
	return p.Rating.Difficulty == recipe.Difficulty && cmp.Or(recipe.Size, p.Puzzle.Size()) == p.Puzzle.Size()
}

func (p *Puzzle) set(key, value string) (err error) {
	switch key {
	case "difficulty":
		p.Rating.Difficulty = engine.Difficulty(value)
	case "rating_basis":
		p.Rating.Basis = engine.Basis(value)
	case "reach":
		p.Rating.Reach, err = strconv.Atoi(value)
	case "effort":
		p.Rating.Effort, err = strconv.ParseFloat(value, 64)
	case "search_nodes":
		p.SearchNodes, err = strconv.Atoi(value)
	case "theme":
		p.Theme = value
	case "slot":
		p.Slot, err = strconv.Atoi(value)
		p.Slot--
	case "turn":
		p.Shift, err = strconv.Atoi(value)
		p.Shift -= p.Slot + 1
	case "moved":
		p.Moved = value == "yes"
	case "rank":
		p.Rank, err = strconv.Atoi(value)
	case "shuffled":
		p.Shuffled, err = strconv.Atoi(value)
	case "guest":
		p.Guest = value == "yes"
	case "title":
		p.Source.Title = value
	case "author":
		p.Source.Author = value
	default:
		err = strconv.ErrSyntax
	}
	return err
}

func (r *reader) lineup(sections []Section) Lineup {
	l := r.next()
	var lineup Lineup
	named := map[int]bool{}
	err := recipekey.EachPair(l.rest, func(key, value string) error {
		if key == "title" && lineup != nil {
			lineup[len(lineup)-1].Title = value
			return nil
		}
		position, _ := strconv.Atoi(key)
		if position < 1 || position > len(sections) || sections[position-1].Imported() || named[position] {
			return strconv.ErrRange
		}
		lineup, named[position] = append(lineup, Member{ID: value, Section: position - 1, kind: sections[position-1].kind()}), true
		return nil
	})
	if err != nil {
		r.fail(l, "expected the positions of generated sections, each with its id")
	}
	return lineup
}

func plausible(r engine.Rating) bool {
	return slices.Contains(engine.Difficulties(), r.Difficulty) &&
		(r.Basis == engine.Deduction || r.Basis == engine.Density) && r.Reach >= 0 && r.Effort >= 0 && r.Effort < math.Inf(1)
}

// board reads the rows under a heading: a board, with its answer beside it.
func (r *reader) board(heading line) engine.Record {
	var board, answer []string
	for r.err == nil && strings.ContainsRune(".wb", rune(r.lines[0].text[0])) {
		row := r.next()
		board, answer = append(board, row.keyword), append(answer, strings.TrimSpace(row.rest))
	}
	puzzle, err := engine.NewPuzzle(board...)
	if err != nil {
		r.fail(heading, "in this board, %v", err)
		return engine.Record{}
	}
	loop, err := engine.NewLoop(answer...)
	if err == nil {
		err = puzzle.Check(loop)
	}
	if err != nil {
		r.fail(heading, "in this board's answer, %v", err)
	}
	return engine.Record{Puzzle: puzzle, Loops: []engine.Loop{loop}}
}
