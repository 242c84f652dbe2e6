package batch

import (
	"encoding/binary"

	"pearlbook/engine"
)

// census estimates how many loops a recipe has left, from how often its attempts give the same ones.
// That tells early that an order is far too long, where the last few loops would take most of the time.
type census struct {
	times       map[uint64]int32 // how often each loop came, by the start of its fingerprint
	once, twice int              // how many came that often
	repeats     int
}

const (
	// With fewer repeats than this, the estimate is too rough to act on.
	leastRepeats = 25
	// The estimate is low where some loops are far likelier than others, so an order may exceed it this many times.
	margin = 3
)

func (c *census) add(loops []engine.Fingerprint) {
	if c.times == nil {
		c.times = map[uint64]int32{}
	}
	for _, loop := range loops {
		key := binary.LittleEndian.Uint64(loop[:])
		switch c.times[key]++; c.times[key] {
		case 1:
			c.once++
			continue
		case 2:
			c.once, c.twice = c.once-1, c.twice+1
		case 3:
			c.twice--
		}
		c.repeats++
	}
}

// tooFewFor reports whether so many more loops are plainly not to be had. The estimate is Chao's, of unseen species.
func (c *census) tooFewFor(wanted int) bool {
	unseen := c.once * c.once / (2 * (c.twice + 1))
	return c.repeats >= leastRepeats && wanted > margin*unseen+leastRepeats
}
