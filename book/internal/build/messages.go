package build

import (
	"errors"
	"fmt"
	"strings"
)

// WithRemedy is for work that has failed, where a [diag.Problem] is for input that cannot be read.
func WithRemedy(err error, remedy string) error { return fmt.Errorf("%w\n  %s", err, remedy) }

func faultList(faults []string, hint string) error {
	if len(faults) == 0 {
		return nil
	}
	return WithRemedy(errors.New(strings.Join(abridged(faults), "\n")), hint)
}

func numberRange(first, length int) string {
	if length == 1 {
		return fmt.Sprint(first)
	}
	return fmt.Sprintf("%d-%d", first, first+length-1)
}

// abridged cuts a long list of findings down to what fits on a screen.
func abridged(list []string) []string {
	const most = 20
	if len(list) <= most {
		return list
	}
	return append(list[:most:most], fmt.Sprintf("and %d more", len(list)-most))
}
