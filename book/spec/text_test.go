package spec

import (
	"encoding/base64"
	"strings"
	"testing"
)

func TestObsidiansPicturesAreFoundAnywhereInTheVault(t *testing.T) {
	files := specFiles{"spec.yaml": smallestSpec + "back: notes/a.md", "notes/a.md": "![[my photo.png|200]]", "attachments/2027/my photo.png": tinyPNG(t)}
	s := files.load(t)
	blocks, _ := s.Page(s.Back[0])
	wantEqual(t, "the picture", string(blocks[0].Image.File.Data), tinyPNG(t))

	files["old/my photo.png"] = tinyPNG(t)
	if _, err := files.try(t); err == nil || !strings.Contains(err.Error(), "a.md:1: this picture may be") {
		t.Errorf("two files of that name give %v", err)
	}
}

func TestAPictureInTheTextIsCheckedLikeAFile(t *testing.T) {
	holding := func(data string) specFiles {
		return specFiles{"spec.yaml": smallestSpec + "back: a.md", "a.md": "![][a]\n\n[a]: <data:image/png;base64," + base64.StdEncoding.EncodeToString([]byte(data)) + ">"}
	}
	large := tinyPNG(t) + strings.Repeat("\x00", 1<<20)
	s := holding(large).load(t)
	if blocks, _ := s.Page(s.Back[0]); string(blocks[0].Image.File.Data) != large {
		t.Error("the picture has changed")
	}
	if _, err := holding("GIF89a").try(t); err == nil || !strings.Contains(err.Error(), "a.md:1: the image is") {
		t.Errorf("a GIF gives %v", err)
	}
}

func TestAChangedTextKeepsItsPictures(t *testing.T) {
	s := specFiles{"spec.yaml": smallestSpec + "copyright: '![](a.png)'", "a.png": tinyPNG(t)}.load(t)
	if blocks, err := s.Markdown("copyright", s.Copyright+"\n\nMore", true); err != nil || string(blocks[0].Image.File.Data) != tinyPNG(t) {
		t.Errorf("got %v and %v", blocks, err)
	}
}

func TestATextThatAProgramChangesIsReadAgain(t *testing.T) {
	s := loadSmallestWith(t, "dedication: For Ann\nlanguage: de")
	blocks, err := s.Markdown("dedication", `Für "Bo"`, true)
	wantEqual(t, "the text", []any{blocks[0].Text[0].Text, err}, []any{"Für „Bo“", nil})
}
