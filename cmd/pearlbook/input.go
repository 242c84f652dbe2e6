package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"pearlbook/book"
	"pearlbook/book/source"
	"pearlbook/engine"
	"pearlbook/engine/diag"
)

const inputHelp = `An INPUT is a file of one or many puzzles, a link or game ID in quotes, or - for standard
input, which is the default. Typed grids, a spreadsheet's CSV, puzz.link, Penpa+, Tatham's
Pearl, pzprv3, janko.at, JSONL and pearlbook's own text are all recognised.`

// inputFile has room for over 100,000 records, and keeps the refusal of an endless input cheap.
var inputFile = source.Kind{Name: "an input", Megabytes: 64}

// input is a puzzle with the place that it came from.
type input struct {
	engine.Record
	place diag.Place
}

// readPuzzles reads every input before any work starts, and names the first fault of each.
func readPuzzles(args []string) (all []input, _ error) {
	if len(args) == 0 {
		args = []string{"-"}
	}
	var faults []error
	for i, arg := range args {
		name, records, err := readInput(arg, i+1)
		faults = append(faults, err)
		for _, record := range records {
			warn(record.Warnings(name))
			all = append(all, input{record, diag.Place{File: name, Line: record.Source.Line}})
		}
	}
	return all, errors.Join(faults...)
}

// readInput returns the puzzles that an argument stands for, and its name in messages.
func readInput(arg string, position int) (name string, records []engine.Record, err error) {
	var stream io.Reader = os.Stdin
	name = arg
	if arg == "-" {
		name = "stdin"
		if isTerminal(os.Stdin) {
			note("Type or paste puzzles, then press Ctrl-D (on Windows, Ctrl-Z and Enter).")
		}
	} else if file, err := os.Open(arg); err == nil {
		defer file.Close()
		stream = file
	} else if source.IsPuzzle(arg) {
		name, stream = fmt.Sprintf("input %d", position), strings.NewReader(arg)
	} else {
		return name, nil, book.Problems{{Place: diag.Place{File: name}, Message: fmt.Sprintf("cannot read this input: %v", errors.Unwrap(err)),
			Hint: "Give the name of a file of puzzles, or a link or game ID in quotes."}}
	}
	data, fault := inputFile.ReadAll(name, stream)
	if fault != nil {
		return name, nil, book.Problems{*fault}
	}
	records, err = book.ReadPuzzles(name, data)
	return name, records, err
}
