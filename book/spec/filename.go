package spec

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/publicsuffix"

	"pearlbook/book/internal/yamldoc"
)

var (
	// textEnding also takes a word processor's files, so that they are refused and their names not printed.
	textEnding = regexp.MustCompile(`(?i)\S\.(md+|mdx|mdown|mkdn?|markdown|te?xt|tex|rst|rtf|docx?|odt|pages|html?|pdf|epub)$`)
	// pathWord is one word with any other ending, or with a folder.
	pathWord     = regexp.MustCompile(`^(?:[^\s\[\]<>*]+\.[a-z][a-z\d]{1,7}|[\w.~:/-]*/[\w.-]*[A-Za-z]{2}[\w./-]*)$`)
	alternatives = regexp.MustCompile(`^\p{Lu}\pL*(?:/\p{Lu}\pL*)+$`) // such as Easy/Medium
	imageEnding  = regexp.MustCompile(`(?i)\.(png|jpe?g)$`)
	webPrefix    = regexp.MustCompile(`(?i)://|\bwww\.|\bmailto:`)
)

// namesTextFile reports whether a value that may be text is meant as a file's name: either
// there is such a file, or it looks like one's name and is no web or mail address.
func namesTextFile(v yamldoc.Value, text string) bool {
	name := strings.ReplaceAll(text, `\`, "/")
	if strings.Contains(name, "\n") || !strings.ContainsAny(name, "./") {
		return false
	}
	if isFile(v, name) {
		return true
	}
	if words := strings.Fields(name); isAddress(words[len(words)-1], len(words) > 1) {
		return false
	}
	folder, _, hasFolder := strings.Cut(name, "/")
	inFolder := hasFolder && folder != "" && exists(filepath.Join(v.Folder(), folder))
	return textEnding.MatchString(name) || pathWord.MatchString(name) && !alternatives.MatchString(name) || inFolder
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isFile(v yamldoc.Value, name string) bool {
	info, err := os.Stat(filepath.Join(v.Folder(), name))
	return err == nil && !info.IsDir()
}

// isAddress reports whether a word is a web or mail address. Alone, one such as
// thanks@home.md counts as a file's name, although Moldova's addresses end so too.
func isAddress(word string, inSentence bool) bool {
	host, _, _ := strings.Cut(word, "/")
	suffix, isDomain := publicsuffix.PublicSuffix(strings.ToLower(host))
	isDomain = strings.Contains(host, ".") && (isDomain || strings.Contains(suffix, "."))
	return webPrefix.MatchString(word) || isDomain && (!textEnding.MatchString(host) || inSentence && strings.Contains(host, "@"))
}

// onlyHoldsAnchor reports whether a key stands as it could before it was one: design with an anchor that is never used
// as a design, or front or back with one for a cover's keys, text or image. Nothing that could be a file of pages does.
func onlyHoldsAnchor(key string, v yamldoc.Value) bool {
	text, usedAs := v.Anchor()
	switch {
	case usedAs == nil || key != "design" && key != "front" && key != "back":
		return false
	case key == "design":
		return !slices.Contains(usedAs, key) && !slices.Contains(usedAs, "based_on")
	}
	return v.IsMapping() || imageEnding.MatchString(text) || strings.Contains(text, " ") && !namesTextFile(v, text) && !isFile(v, text)
}
