package lock

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"pearlbook/book/recipekey"
	"pearlbook/engine"
	"pearlbook/engine/slice"
)

const (
	// version is the one that is written. Each version has every line of the one before.
	version     = 3
	versionLine = "pearlbook lock %d"
	advice      = "# The puzzles of one book. Keep this file with the spec, and let only pearlbook change it."
)

// Bytes returns the lock as text.
func (l Lock) Bytes() []byte {
	paragraphs, number := []string{fmt.Sprintf(versionLine+"\n%s\nseed %s\n", version, advice, quote(l.Seed))}, 0
	for _, s := range l.Sections {
		paragraphs = append(paragraphs, s.heading(l.Seed))
		for i, p := range s.Puzzles {
			number++
			paragraphs = append(paragraphs, fmt.Sprint("puzzle ", number, p.keys(i), board(p.Record)))
		}
		for i, p := range s.Retired {
			paragraphs = append(paragraphs, "retired"+p.keys(len(s.Puzzles)+i)+board(p.Record))
		}
	}
	if len(l.Earlier) > 0 {
		paragraphs = append(paragraphs, earlier(l.Earlier))
	}
	for _, r := range l.Rejected {
		paragraphs = append(paragraphs, "rejected"+credits(r.Source)+board(r))
	}
	text := strings.Join(paragraphs, "\n")
	return fmt.Appendf(nil, "%s\n%s\n", text, endOf(significantLines(text)))
}

// endOf returns the line that ends a lock's others, with their checksum.
func endOf(lines []line) string {
	sum := sha256.New()
	for _, l := range lines {
		sum.Write([]byte(l.text + "\n"))
	}
	return fmt.Sprintf("end sha256=%x", sum.Sum(nil))
}

func (s Section) heading(usualSeed string) string {
	text := "section" + textIf(s.ID != "", " %s", quote(s.ID)) + "\n" + textIf(s.Title != "", "title %s\n", quote(s.Title))
	if s.Imported() {
		return text + "imported\n"
	}
	return text + textIf(s.Seed != usualSeed, "seed %s\n", quote(s.Seed)) + s.recipeLines()
}

func (s Section) recipeLines() string {
	return "recipe " + strings.Join(slice.Map(s.Recipes, recipekey.Format), "\nrecipe ") + "\n"
}

// keys leaves out the slot if that is the puzzle's position in its section's text.
func (p Puzzle) keys(position int) string {
	return fmt.Sprintf(" difficulty=%s rating_basis=%s reach=%d effort=%g search_nodes=%d",
		p.Rating.Difficulty, p.Rating.Basis, p.Rating.Reach, p.Rating.Effort, p.SearchNodes) +
		textKey("theme", p.Theme) +
		textIf(p.Slot != position, " slot=%d", p.Slot+1) +
		textIf(p.Shift != 0, " turn=%d", p.Turn()+1) +
		textIf(p.Rank != 0, " rank=%d", p.Rank) +
		textIf(p.Shuffled != 0, " shuffled=%d", p.Shuffled) +
		textIf(p.Guest, " guest=yes") +
		textIf(p.Moved, " moved=yes") +
		credits(p.Source)
}

func textIf(applies bool, format string, args ...any) string {
	if !applies {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func textKey(key, text string) string { return textIf(text != "", " %s=%s", key, quote(text)) }

func credits(source engine.Source) string {
	return textKey("title", source.Title) + textKey("author", source.Author)
}

func earlier(lineups []Lineup) string {
	var text strings.Builder
	for _, lineup := range lineups {
		text.WriteString("earlier")
		for _, member := range lineup {
			fmt.Fprintf(&text, " %d=%s%s", member.Section+1, quote(member.ID), textKey("title", member.Title))
		}
		text.WriteString("\n")
	}
	return text.String()
}

// board ends a heading, and adds the puzzle with its answer beside it.
func board(r engine.Record) string {
	rows, answer := r.Puzzle.Rows(), r.Loops[0].Rows()
	for i := range rows {
		rows[i] = "  " + rows[i] + "  " + answer[i] + "\n"
	}
	return "\n" + strings.Join(rows, "")
}

// quote keeps text readable, unless reading it back would compose its accents.
func quote(text string) string {
	if quoted := strconv.Quote(text); norm.NFC.IsNormalString(quoted) {
		return quoted
	}
	return strconv.QuoteToASCII(text)
}
