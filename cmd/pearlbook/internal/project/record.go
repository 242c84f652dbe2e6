package project

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pearlbook/book"
	"pearlbook/book/source"
)

// record says which files one spec's builds have written in a folder. It is a hidden file there.
// Anyone may have changed or deleted it, so a file counts as ours only while its checksum agrees.
type record struct {
	Spec   string             `json:"spec,omitempty"` // from the folder
	Lock   string             `json:"lock,omitempty"`
	Titles []string           `json:"titles,omitempty"`
	Files  map[string]written `json:"files"` // by their paths from the folder
}

// written is a file as a build left it.
type written struct {
	Edition string  `json:"edition"`
	SHA256  string  `json:"sha256"`
	Pages   int     `json:"pages,omitempty"`
	SpineIn float64 `json:"spine_in,omitempty"`
}

const recordPrefix = ".pearlbook-wrote-"

func checksum(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// readRecord returns an empty record if the file is missing or damaged.
func readRecord(path string) (r record) {
	if json.Unmarshal(readHidden(path), &r) != nil || r.Files == nil {
		return record{Files: map[string]written{}}
	}
	return r
}

// folder opens the folder of the editions. Each spec has a record of its own there, so that builds side by side do not meet.
func (p *Project) folder() *folder {
	from, _ := filepath.Abs(p.Out) // without a working folder, nothing can be read or written
	path, _ := filepath.Abs(p.Path)
	if relative, err := filepath.Rel(from, path); err == nil {
		path = filepath.ToSlash(relative)
	}
	f := openFolder(p.Out, fmt.Sprintf("%s%.12s.json", recordPrefix, checksum([]byte(path))))
	f.Spec = path
	return f
}

// past returns what the records in the output folder remember.
func (p *Project) past() book.Past {
	f := p.folder()
	// A spec that was built before there were records most likely lay in the folder itself.
	past := book.Past{Lock: f.Lock, Titles: f.Titles, Specs: []string{f.join(filepath.Base(p.Path))}}
	entries, _ := os.ReadDir(f.path) // before the first build, there may be none
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), recordPrefix) || entry.Name() == f.recordName {
			continue
		}
		if other := readRecord(f.join(entry.Name())); other.Spec != "" {
			past.Specs = append(past.Specs, f.join(other.Spec))
		}
	}
	return past
}

var hiddenKind = source.Kind{Name: "a file of pearlbook's own", Megabytes: 512}

// readHidden returns one of our hidden files, or nil if it is missing, unreadable or a link.
func readHidden(path string) []byte {
	if !isRegular(os.Lstat(path)) {
		return nil
	}
	data, _ := hiddenKind.Read(path)
	return data
}

func isRegular(info os.FileInfo, err error) bool { return err == nil && info.Mode().IsRegular() }
