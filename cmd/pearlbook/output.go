package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pearlbook/cmd/pearlbook/internal/atomicfile"
	"pearlbook/engine"
	"pearlbook/render"
)

// svgFormat is the one format that goes to files.
const svgFormat engine.Format = "svg"

// outputFlags say how and where records are written.
type outputFlags struct {
	format engine.Format
	folder string
}

func (f *outputFlags) addTo(cmd *cobra.Command) {
	f.format = engine.Text
	addChoiceFlag(cmd, &f.format, "format", "write the puzzles as `F`:",
		engine.Text, engine.JSONL, engine.PuzzLink, engine.Tatham, engine.Pzprv3, svgFormat)
	addOutFlag(cmd, &f.folder)
	cmd.Flag("out").Usage = "with --format svg, " + cmd.Flag("out").Usage
}

func (f *outputFlags) check(cmd *cobra.Command) error {
	if cmd.Flag("out").Changed && f.format != svgFormat {
		return usagef("--out is the folder for svg files, and %s goes to standard output\n"+
			"  Add --format svg, or send the output to a file with \"> FILE\".", f.format)
	}
	return nil
}

// Records are gathered into one write, yet a slow run still shows each as it comes.
const (
	flushSize     = 64 << 10
	flushInterval = 50 * time.Millisecond
)

// output writes a run of records. It never writes part of one.
type output struct {
	outputFlags
	stdout   io.Writer
	total    int
	progress progress

	pending []byte
	flushed time.Time
	files   []atomicfile.File
}

func (f *outputFlags) open(cmd *cobra.Command, label string, total int) *output {
	o := &output{outputFlags: *f, stdout: cmd.OutOrStdout(), total: total}
	if f.format == svgFormat || !term.IsTerminal(int(os.Stdout.Fd())) { // else the results show the progress
		o.progress = newProgress(label)
	}
	return o
}

// write adds the record with an index. As text, several records each get a heading with a note.
func (o *output) write(index int, record engine.Record, note string) error {
	if o.format == svgFormat {
		name := fmt.Sprintf("puzzle-%0*d.svg", len(strconv.Itoa(o.total)), index+1)
		o.files = append(o.files, atomicfile.File{Path: filepath.Join(o.folder, name), Data: render.SVG(record)})
		return nil
	}
	data, err := record.Format(o.format)
	if err != nil {
		return err
	}
	if index > 0 && (o.format == engine.Text || o.format == engine.Pzprv3) {
		o.pending = append(o.pending, '\n')
	}
	if o.format == engine.Text && o.total > 1 {
		o.pending = fmt.Appendf(o.pending, "# Puzzle %d%s\n", index+1, note)
	}
	o.pending = append(o.pending, data...)
	if len(o.pending) < flushSize && time.Since(o.flushed) < flushInterval {
		return nil
	}
	return o.flush()
}

func (o *output) flush() error {
	if len(o.pending) == 0 {
		return nil
	}
	_, err := o.stdout.Write(o.pending)
	o.pending, o.flushed = o.pending[:0], time.Now()
	return err
}

// close ends a run that stopped with workErr. Files are written, and listed, only if that is nil.
func (o *output) close(ctx context.Context, workErr error) error {
	o.progress.clear()
	if workErr != nil {
		_ = o.flush() // the root command reports a failed write before any other error
		return workErr
	}
	if err := writeFiles(ctx, o.files...); err != nil {
		return err
	}
	for _, file := range o.files {
		o.pending = fmt.Appendln(o.pending, file.Path)
	}
	return o.flush()
}
