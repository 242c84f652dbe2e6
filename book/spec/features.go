package spec

import (
	"regexp"
	"slices"
	"strings"
)

// features are the registered OpenType features that a designer may choose. The shaper applies those that a script needs.
var features = strings.Fields(`aalt afrc c2pc c2sc calt case ccmp chws clig cpsp cswh dlig dnom expt frac fwid halt hist hkna hlig hngl hojo hwid
	ital jp04 jp78 jp83 jp90 kern liga lnum locl mark mgrk mkmk nalt nlck numr onum ordn ornm palt pcap pkna pnum pwid qwid rand rclt rlig ruby
	salt sinf smcp smpl subs sups swsh titl tnam tnum trad twid unic zero`)

var (
	featureSetting  = regexp.MustCompile(`^(?:-(\w{4})|(\w{4})(?:=\d{1,2})?)$`)
	numberedFeature = regexp.MustCompile(`^(?:ss|cv)\d\d$`)
)

// isFeature reports whether a text turns a feature on, off, or to a value. A font passes over a misspelt one in silence.
func isFeature(text string) bool {
	found := featureSetting.FindStringSubmatch(text)
	return found != nil && (slices.Contains(features, found[1]+found[2]) || numberedFeature.MatchString(found[1]+found[2]))
}
