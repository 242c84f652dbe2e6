package render

import (
	"fmt"

	"pearlbook/render/internal/preflight"
)

// Finding is a rule that an edition breaks. It is reported once, at the page that breaks it worst.
type Finding struct {
	Severity string `json:"severity"`        // "error" or "warning"
	Page     int    `json:"page"`            // from 1
	Cover    bool   `json:"cover,omitempty"` // whether Page is the cover's
	Rule     string `json:"rule"`            // a fixed name, such as "margin"
	Message  string `json:"message"`         // what was found and whose limit it breaks, in a sentence
	Found    string `json:"found"`           // the measured value, with its unit
	Limit    string `json:"limit"`           // the rule's value, with its unit
	Hint     string `json:"hint"`            // the remedy
}

// String returns the finding for a person to read, with the remedy on a line of its own.
func (f Finding) String() string {
	place := fmt.Sprint("page ", f.Page)
	if f.Cover {
		place = "cover"
	}
	return fmt.Sprintf("%s: %s: %s [%s]\n  %s", place, f.Severity, f.Message, f.Rule, f.Hint)
}

func findings(found []preflight.Finding) []Finding {
	var all []Finding
	for _, f := range found {
		all = append(all, Finding(f))
	}
	return all
}
