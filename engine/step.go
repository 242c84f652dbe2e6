package engine

// Step is one deduction of an explained solve.
type Step struct {
	Rule    string     // its name, such as "white-on-wall" or "look-ahead"
	Rung    Difficulty // the rung that the rule belongs to
	Focus   []Dot      // the dots that it is about, the main one first; never empty
	Lines   []Edge     // the edges that it settles as lines
	Crosses []Edge     // the edges that it rules out
	WhatIf  *WhatIf    // the refuted assumption of a look-ahead or fork
}

// WhatIf is an assumption, followed until it breaks a rule.
type WhatIf struct {
	Edge     Edge
	AsLine   bool     // whether Edge is assumed to be a line, or else crossed
	Lines    []Edge   // the lines that follow, only as far as the break depends on them
	End      Dot      // where a rule breaks or, with Branches, the loose end that forks
	Branches []WhatIf // a fork's two ways on
}
