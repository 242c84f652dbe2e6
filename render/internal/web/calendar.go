package web

import (
	"fmt"
	"strings"
	"time"

	"pearlbook/book/text/labels"
)

const daysInWeek = 7

// month is one grid of a dated section's calendar. Which of its days are open is left to the script, since a build reads no clock.
type month struct {
	Anchor, Title string
	Weekdays      []string
	Column        int           // of its first day, from 1
	Days          map[int]*page // by their numbers; nil for one that has no puzzle
}

// addMonth adds the month of a date to a section's calendar, as yet with no puzzle.
func (w *writer) addMonth(c *chapter, date time.Time) {
	first, weekStart := date.AddDate(0, 0, 1-date.Day()), labels.FirstWeekday(w.Spec.Language)
	m := month{
		Anchor: fmt.Sprintf("%s-%d", c.Anchor, len(c.Calendar)+1), Title: w.Month(date),
		Column: int(first.Weekday()-weekStart+daysInWeek)%daysInWeek + 1, Days: map[int]*page{},
	}
	for i := range time.Weekday(daysInWeek) {
		m.Weekdays = append(m.Weekdays, w.Get("web_"+strings.ToLower(((weekStart+i)%daysInWeek).String())))
	}
	for i := range first.AddDate(0, 1, -1).Day() {
		m.Days[i+1] = nil
	}
	c.Calendar = append(c.Calendar, m)
}

// iso returns a date as the script reads it, or "" for none.
func iso(date time.Time) string {
	if date.IsZero() {
		return ""
	}
	return date.Format(time.DateOnly)
}
