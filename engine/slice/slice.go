// Package slice holds the operations on slices that every layer needs and the standard library lacks.
package slice

import "slices"

// Map returns each item converted. The result is never nil, so that JSON shows an empty one as [].
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// NonEmpty returns the texts that are not "". It reuses their slice.
func NonEmpty(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// Runs divides a list wherever an item does not belong with the one before it.
func Runs[S ~[]T, T any](list S, belong func(a, b T) bool) (all []S) {
	for start, end := 0, 1; start < len(list); end++ {
		if end == len(list) || !belong(list[end-1], list[end]) {
			all, start = append(all, list[start:end]), end
		}
	}
	return all
}
