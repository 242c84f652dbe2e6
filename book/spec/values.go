package spec

import (
	"errors"
	"fmt"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/language"

	"pearlbook/book/internal/yamldoc"
	"pearlbook/book/isbn"
	"pearlbook/engine/diag"
)

const titleHint = "Name the book, as in title: My Masyu Book"

func readTitle(v yamldoc.Value) string {
	v.Word(titleHint)
	return v.Text()
}

const maxHints = 10

// readHints reads yes, no, or the most hints for a puzzle.
func readHints(v yamldoc.Value) Hints {
	hint := fmt.Sprintf("Write yes, no, or the most hints for each puzzle, from 1 to %d.", maxHints)
	word := v.Word(hint)
	if _, err := strconv.Atoi(word); err == nil {
		return Hints(v.Int(0, maxHints))
	}
	wanted, isBool := v.AsBool()
	if !isBool {
		v.Fail("hints must be yes, no or a number, not "+diag.Quote(word), hint)
	}
	if wanted {
		return UsualHints
	}
	return 0
}

var periods = []string{"day", "week"}

// readPeriod returns a number of days.
func readPeriod(v yamldoc.Value) int {
	if v.Choice(periods) == "week" {
		return 7
	}
	return 1
}

// fixedDate stands in where no date is given, since the clock would change a book's bytes.
var fixedDate = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Every layout starts with the year or names the month: 01/02/2027 could be either of two days.
var dateLayouts = []string{
	"2006-1-2", "2006/1/2", "2006.1.2", time.RFC3339, "2006-01-02T15:04:05", time.DateTime,
	"2 January 2006", "2 Jan 2006", "January 2, 2006", "Jan 2, 2006",
}

func (l *loader) readDate(v yamldoc.Value) time.Time {
	if v.Empty() {
		return l.dateOfEnvironment()
	}
	return parseDate(v).UTC()
}

// readDay returns the calendar day that a value names, at midnight in UTC.
func readDay(v yamldoc.Value) time.Time {
	year, month, day := parseDate(v).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func parseDate(v yamldoc.Value) time.Time {
	const hint = "Write the year, month and day, as in 2027-01-31."
	text := v.Word(hint)
	for _, layout := range dateLayouts {
		if date, err := time.Parse(layout, text); err == nil && isPrintableYear(date) {
			return date
		}
	}
	v.Fail(diag.Quote(text)+" is not a date", hint)
	return fixedDate
}

func (l *loader) dateOfEnvironment() time.Time {
	text := os.Getenv("SOURCE_DATE_EPOCH")
	if text == "" {
		return fixedDate
	}
	seconds, err := strconv.ParseInt(text, 10, 64)
	date := time.Unix(seconds, 0).UTC()
	if err != nil || seconds < 0 || !isPrintableYear(date) {
		l.reader.Add(diag.Problem{
			Message: "SOURCE_DATE_EPOCH is " + diag.Quote(text) + ", which is not a time",
			Hint:    "Set it to the seconds since 1970, unset it, or give the spec a date.",
		})
	}
	return date
}

// isPrintableYear holds for the four digits that a PDF's date has room for.
func isPrintableYear(date time.Time) bool {
	return date.UTC().Year() >= 1000 && date.UTC().Year() <= 9999
}

func readISBN(v yamldoc.Value) (number isbn.Number) {
	if fault, failed := errors.AsType[diag.Problem](number.UnmarshalText([]byte(v.Text()))); failed {
		v.Report(&fault)
		return isbn.Number(v.Text()) // so that a barcode is not refused for the lack of one
	}
	return number
}

func readLanguage(v yamldoc.Value) string {
	const hint = "Write a language's code, such as en, en-GB, de or pt-BR."
	text := v.Word(hint)
	tag, err := language.Raw.Parse(text)
	if err != nil {
		v.Fail("unknown language "+diag.Quote(text), hint)
		return "en"
	}
	return tag.String()
}

// maxPlayURL keeps a QR code coarse enough to scan at the size of a thumbnail.
const maxPlayURL = 200

// readPlayURL returns "puzz.link", or an address that ends in a slash.
func readPlayURL(v yamldoc.Value) string {
	const hint = "Write the folder that will hold the web edition, as in https://example.org/winter/, or write puzz.link."
	text := v.Text()
	address, err := url.Parse(text)
	switch {
	case text == "":
	case strings.EqualFold(strings.TrimSuffix(text, "/"), "puzz.link") || err == nil && strings.EqualFold(address.Host, "puzz.link"):
		return "puzz.link"
	case err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "":
		v.Fail(diag.Quote(text)+" is not a web address that starts with https://", hint)
	case strings.ContainsAny(text, "?#") || address.User != nil:
		v.Fail("play_url cannot hold ?, # or a password, since each puzzle's page is added to it and printed", hint)
	case len(address.String()) > maxPlayURL:
		v.Fail(fmt.Sprintf("play_url is longer than the limit of %d characters", maxPlayURL), "Use a shorter address: its QR code scans better.")
	default:
		return strings.TrimSuffix(strings.TrimSuffix(address.String(), "/"+SiteIndex), "/") + "/"
	}
	return ""
}
