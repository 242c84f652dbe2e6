package bitmap

import (
	"encoding/binary"
	"slices"
)

// The markers of a JPEG, each of which follows a byte of 0xff.
const (
	progressiveFrame, huffmanTables       = 0xc2, 0xc4
	firstRestart, lastRestart             = 0xd0, 0xd7
	startOfImage, endOfImage, startOfScan = 0xd8, 0xd9, 0xda
	firstApplication, adobe               = 0xe0, 0xee
)

// segment is a part of a JPEG. Only a scan has data after its body.
type segment struct {
	marker     byte
	body, data []byte
}

// segments reads a JPEG up to the picture's end, after which phones keep more pictures and films.
func segments(file []byte) (all []segment, hasEnd bool) {
	for rest := file[2:]; ; {
		rest = rest[nextMarker(rest, false):]
		if hasEnd = len(rest) > 0 && rest[1] == endOfImage; hasEnd || len(rest) < 4 {
			return all, hasEnd
		}
		length := min(2+max(2, int(binary.BigEndian.Uint16(rest[2:]))), len(rest))
		s := segment{marker: rest[1], body: rest[4:length]}
		rest = rest[length:]
		if s.marker == startOfScan {
			s.data = rest[:nextMarker(rest, false)]
		}
		all, rest = append(all, s), rest[len(s.data):]
	}
}

// nextMarker returns where the first marker starts, or else the data's length. Restarts lie within a scan.
func nextMarker(data []byte, orRestart bool) int {
	for i := range len(data) - 1 {
		if m := data[i+1]; data[i] == 0xff && m != 0 && m != 0xff && (orRestart || m < firstRestart || m > lastRestart) {
			return i
		}
	}
	return len(data)
}

// join returns the JPEG of some segments.
func join(all []segment) []byte {
	parts := [][]byte{{0xff, startOfImage}}
	for _, s := range all {
		parts = append(parts, binary.BigEndian.AppendUint16([]byte{0xff, s.marker}, uint16(2+len(s.body))), s.body, s.data)
	}
	return slices.Concat(append(parts, []byte{0xff, endOfImage})...)
}
