package typeset

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// leadingWords belong with the word after them: articles, prepositions, conjunctions,
// and the adjectives that are common in titles, in English, German, French and Spanish.
var leadingWords = strings.Fields(`
	a an the my your of for to in on at by with from and or & very extra large big little great new
	der die das des dem den ein eine eines für von vom zum zur im am mit aus und oder große großer großes kleine kleiner kleines neue
	le la les un une du de au aux à en pour avec et ou gros grand grands grande petit petits petite
	el los las una del al para con y gran letra`)

// countedWords belong with a number after them.
var countedWords = strings.Fields(`volume vol. book part no. level band buch teil nr. tome livre partie tomo libro volumen parte`)

// longestPhrase, in letters, keeps one phrase from making a whole title small.
const longestPhrase = 18

// BindPhrases returns a title in which no line can end within a phrase, such as "Large Print" or "of Pearls".
func BindPhrases(title string) string {
	words := strings.Split(title, " ")
	last := len(words) - 1
	bound, length := make([]string, len(words)), utf8.RuneCountInString(words[last])
	bound[last] = bindJapanese(words[last])
	for i := last - 1; i >= 0; i-- { // from the end, since a phrase leads up to its last word
		space, letters := " ", utf8.RuneCountInString(words[i])
		wouldStandAlone := i == 0 && last > 1 && leads(words, 1) // as in "The Great Big Rainy Day"
		if length += 1 + letters; (length <= longestPhrase || wouldStandAlone) && leads(words, i) {
			space = noBreakSpace
		} else {
			length = letters
		}
		bound[i] = bindJapanese(words[i]) + space
	}
	return strings.Join(bound, "")
}

// leads reports whether one of a title's words belongs with the next.
func leads(words []string, i int) bool {
	isAmong := func(list []string, i int) bool { return i >= 0 && slices.Contains(list, strings.ToLower(words[i])) }
	isNumber := func(i int) bool { return words[i] != "" && strings.Trim(words[i], "0123456789IVX") == "" }
	switch {
	case isAmong(countedWords, i):
		return isNumber(i + 1)
	case isNumber(i):
		return !isAmong(countedWords, i-1) && !isAmong(leadingWords, i+1)
	}
	return isAmong(leadingWords, i)
}

// japaneseWord is a run of kanji or of katakana with the hiragana that follow it. The long vowel mark belongs to any script.
var japaneseWord = regexp.MustCompile(`(?:\p{Han}[\p{Han}ー]*|\p{Katakana}[\p{Katakana}ー]*|\p{Hiragana})[\p{Hiragana}ー]*`)

// bindJapanese lets a line end only where a word is likely to.
func bindJapanese(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Hiragana, unicode.Katakana) }) {
		return text
	}
	return japaneseWord.ReplaceAllStringFunc(text, func(word string) (bound string) {
		for phrase := range slices.Chunk(strings.Split(word, ""), longestPhrase/2) { // a character is as wide as two letters
			bound += strings.Join(phrase, wordJoiner)
		}
		return bound
	})
}
