package render

import "pearlbook/render/internal/preflight"

// Finding is a rule that an edition breaks, reported once, at the page that breaks it worst. Its fields
// are Severity ("error" or "warning"), Page, Cover, Rule, Message, Found, Limit and Hint.
type Finding = preflight.Finding

func findings(found []Finding) []Finding { return found }
