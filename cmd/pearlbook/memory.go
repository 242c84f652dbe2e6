package main

import (
	"os"
	"runtime/debug"
)

// paceCollector lets the heap grow by two fifths between collections, where Go would let it double,
// which keeps a large book's peak near its real size. While the ballast is kept alive it counts as
// heap, so that a run that holds little is collected seldom. Being untouched, it takes no memory.
func paceCollector() (ballast []byte) {
	const growthPercent, ballastSize = 40, 64 << 20
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(growthPercent)
	return make([]byte, ballastSize)
}
