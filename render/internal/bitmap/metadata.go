package bitmap

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"slices"

	"pearlbook/book/source"
)

// metadata is what a file says about how to show its pixels.
type metadata struct {
	orientation int    // EXIF's: 2 to 4 mirror or turn the stored pixels, and 5 to 8 swap their rows and columns as well
	profile     []byte // ICC; nil if there is none, and empty if it cannot be unpacked
	bare        []byte // the file with nothing but its pixels
	isJPEG      bool
}

const pngSignature = "\x89PNG\r\n\x1a\n"

func splitPNG(file []byte) metadata {
	const framing = 12 // a chunk's length, name and checksum
	m := metadata{bare: []byte(pngSignature)}
	for rest := file[len(pngSignature):]; len(rest) >= framing; {
		chunk := rest[:min(framing+uint64(binary.BigEndian.Uint32(rest)), uint64(len(rest)))]
		rest = rest[len(chunk):]
		switch body := chunk[8 : len(chunk)-4]; string(chunk[4:8]) {
		case "IHDR", "PLTE", "tRNS", "IDAT":
			m.bare = append(m.bare, chunk...)
		case "IEND":
			m.bare, rest = append(m.bare, chunk...), nil
		case "eXIf":
			m.orientation = orientation(bytes.TrimPrefix(body, []byte(exifPrefix)))
		case "iCCP":
			if m.profile == nil { // only the first counts
				m.profile = unpackProfile(body)
			}
		}
	}
	return m
}

// unpackProfile returns the profile of a PNG's chunk, which is empty if it is damaged or larger than a JPEG's can be.
func unpackProfile(chunk []byte) []byte {
	_, packed, _ := bytes.Cut(chunk, []byte{0, 0}) // after the profile's name and the method
	if r, err := zlib.NewReader(bytes.NewReader(packed)); err == nil {
		if profile, fault := (source.Kind{Megabytes: 16}).ReadAll("", r); fault == nil {
			return profile
		}
	}
	return []byte{}
}

const exifPrefix = "Exif\x00\x00"

func splitJPEG(file []byte) metadata {
	m := metadata{isJPEG: true}
	var pixels []segment
	var parts [][]byte // of the profile, each after its number and their count
	all, _ := segments(file)
	for _, s := range all {
		if s.marker < firstApplication {
			pixels = append(pixels, s)
		} else if tiff, found := bytes.CutPrefix(s.body, []byte(exifPrefix)); found && m.orientation == 0 {
			m.orientation = orientation(tiff)
		} else if part, found := bytes.CutPrefix(s.body, []byte("ICC_PROFILE\x00")); found {
			parts, m.profile = append(parts, part), []byte{}
		}
	}
	slices.SortStableFunc(parts, bytes.Compare)
	for _, part := range parts {
		m.profile = append(m.profile, part[min(2, len(part)):]...)
	}
	m.bare = join(pixels)
	return m
}

// orientation returns the value that EXIF data gives, or 0.
func orientation(tiff []byte) int {
	const tag, entryLength = 0x0112, 12
	if len(tiff) < 8 {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(tiff[4:]))
	if start+2 > uint64(len(tiff)) {
		return 0
	}
	count, entries := order.Uint16(tiff[start:]), tiff[start+2:]
	for ; count > 0 && len(entries) >= entryLength; count, entries = count-1, entries[entryLength:] {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value <= 8 {
			return value
		}
	}
	return 0
}
