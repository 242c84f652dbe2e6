package main

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes address space and no memory.
var ballast []byte

// paceCollector lets the heap grow by two fifths between collections, where Go would let it double,
// which keeps a large book's peak near its real size. The ballast counts as heap, so that
// a run that holds little, such as generate, is collected seldom.
func paceCollector() {
	const growthPercent, ballastSize = 40, 64 << 20
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, ballastSize)
		debug.SetGCPercent(growthPercent)
	}
}
