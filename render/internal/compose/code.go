package compose

import (
	"pearlbook/render/internal/frame"
	"pearlbook/render/internal/outline"
	"pearlbook/render/internal/qrcode"
)

const quietZone = qrcode.QuietZone * qrcode.Module

// codeSide returns the side of a tile's QR code, or 0 if it has none.
func codeSide(t *outline.Tile) float64 {
	if t.Address == "" {
		return 0
	}
	return float64(qrcode.Size(t.Address)) * qrcode.Module
}

// codeOf returns a tile's QR code, without its quiet zone. It is empty if there is none.
func codeOf(t *outline.Tile) (code frame.Frame) {
	if t.Address != "" {
		code = qrcode.Encode(t.Address, qrcode.Module).Described(t.Address)
		code.Link = &frame.Link{URL: t.Address}
	}
	return code
}

// codeRoom returns the room that a code of a side takes next to other ink.
func codeRoom(side float64) float64 {
	if side == 0 {
		return 0
	}
	return side + quietZone + clearance
}
