// Package engine makes, solves, grades and explains Masyu puzzles, and reads and
// writes them in other programs' formats.
//
// Every result depends on the arguments alone: the package uses no goroutine, file or
// clock, and its budgets count work, never time. Its functions are safe for concurrent use.
package engine
