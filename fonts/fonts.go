// Package fonts holds the built-in typefaces, Gentium Book Plus and Lato, unmodified.
// Their licences lie beside them.
package fonts

import (
	"embed"
	"io/fs"
)

//go:embed *.ttf
var files embed.FS

// Files returns the TrueType files, which have names such as "Lato-Bold.ttf".
func Files() fs.FS { return files }
