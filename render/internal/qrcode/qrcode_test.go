package qrcode

import (
	"bytes"
	"strings"
	"testing"

	"rsc.io/qr"
)

func TestACodeIsTheLibrarysOwnAndOfTheSizeForetold(t *testing.T) {
	for _, length := range []int{0, 2, 3, 17, 18, 38, 39, 300, 2938} {
		text := "https://a.org/b" + strings.Repeat("c", length)
		want, err := qr.Encode(text, qr.L)
		if got := Encode(text); err != nil || got.Size != Size(text) || !bytes.Equal(got.Bitmap, want.Bitmap) {
			t.Errorf("%d bytes: got a code of %d modules, foretold as %d, and error %v", len(text), got.Size, Size(text), err)
		}
	}
}

func TestTooLongATextHasNoCode(t *testing.T) {
	if text := strings.Repeat("c", 2954); Size(text) != 0 || Encode(text).Size != 0 {
		t.Errorf("got a code of %d modules", Size(text))
	}
}

func BenchmarkEncode(b *testing.B) {
	for b.Loop() {
		Encode("https://example.org/pearls/123.html")
	}
}
