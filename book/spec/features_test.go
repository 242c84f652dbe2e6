package spec

import "testing"

func TestOnlyRegisteredFeaturesAreTaken(t *testing.T) {
	for text, want := range map[string]bool{
		"smcp": true, "-liga": true, "salt=2": true, "ss03": true, "cv11=1": true,
		"smpc": false, "-lgia": false, "-liga=1": false, "small": false, "ssxx": false, "": false,
	} {
		if got := isFeature(text); got != want {
			t.Errorf("%q: got %t", text, got)
		}
	}
}
