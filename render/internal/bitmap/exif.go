package bitmap

import (
	"bytes"
	"encoding/binary"
)

// orientation returns a JPEG or PNG file's EXIF orientation, or 1 if it has none that can be read.
func orientation(file []byte) int {
	const tag, entryLength = 0x0112, 12
	tiff := exif(file)
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := uint64(order.Uint32(tiff[4:]))
	if start+2 > uint64(len(tiff)) {
		return 1
	}
	count, entries := order.Uint16(tiff[start:]), tiff[start+2:]
	for ; count > 0 && len(entries) >= entryLength; count, entries = count-1, entries[entryLength:] {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && 1 <= value && value <= 8 {
			return value
		}
	}
	return 1
}

// exif returns the file from the start of its EXIF data, or nil.
func exif(file []byte) []byte {
	if chunks, isPNG := bytes.CutPrefix(file, []byte("\x89PNG\r\n\x1a\n")); isPNG {
		const frame = 12 // a chunk's length, name and checksum
		for len(chunks) >= frame {
			if string(chunks[4:8]) == "eXIf" {
				return chunks[8:]
			}
			chunks = chunks[min(frame+uint64(binary.BigEndian.Uint32(chunks)), uint64(len(chunks))):]
		}
		return nil
	}
	const app1, startOfScan = 0xe1, 0xda
	for rest := file[min(2, len(file)):]; len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan; {
		if tiff, found := bytes.CutPrefix(rest[4:], []byte("Exif\x00\x00")); found && rest[1] == app1 {
			return tiff
		}
		rest = rest[min(2+int(binary.BigEndian.Uint16(rest[2:])), len(rest)):]
	}
	return nil
}
