package web

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed player/*.js style/*.css templates/*.html
var embedded embed.FS

// assets are the scripts, styles and templates. A test puts others in their place.
var assets fs.FS = embedded

// join returns the assets that match a pattern as one text, in the order of their names.
// Its line ends are the same however git checked the files out.
func join(pattern string) string {
	var text strings.Builder
	names, _ := fs.Glob(assets, pattern) // embedded, so neither call can fail
	for _, name := range names {
		data, _ := fs.ReadFile(assets, name)
		text.Write(data)
		text.WriteByte('\n')
	}
	return strings.ReplaceAll(text.String(), "\r\n", "\n")
}

// playerScript returns the player as one classic script, since browsers refuse modules from a disk.
func playerScript(labelsJSON []byte) string {
	return fmt.Sprintf("(() => {\n\"use strict\";\n\nconst LABELS = %s;\n\n%s})();\n", labelsJSON, join("player/*.js"))
}

// versioned returns an address that changes with the file, so that no browser pairs
// a new page with the script that it cached for an old one.
func versioned(name, content string) string {
	return fmt.Sprintf("%s?v=%.4x", name, sha256.Sum256([]byte(content)))
}
