package layouts

import "embed"

//go:embed printers/*.yaml
var printerFiles embed.FS

// PrinterFigures returns what a printer such as "kdp" requires, as YAML, and whether there is
// such a printer. Its keys may change between releases, as printers' rules do.
func PrinterFigures(target string) ([]byte, bool) {
	data, err := printerFiles.ReadFile("printers/" + target + ".yaml")
	return data, err == nil
}
