package engine

import "testing"

func TestNoPearlLiesOffTheBoard(t *testing.T) {
	p := puzzleToSolve(t, "bbb wwb")
	for dot, want := range map[Dot]Pearl{
		{0, 0}: Black, {1, 1}: White, {1, 2}: Black,
		{0, 3}: NoPearl, {1, -1}: NoPearl, {-1, 0}: NoPearl, {2, 0}: NoPearl,
	} {
		if got := p.At(dot); got != want {
			t.Errorf("%v holds %d, want %d", dot, got, want)
		}
	}
}

func TestZeroValuesHoldNothing(t *testing.T) {
	if p := (Puzzle{}); p.At(Dot{}) != NoPearl || len(p.Rows()) > 0 || p.Check(Loop{}) == nil {
		t.Error("the zero Puzzle has a board")
	}
	if l := (Loop{}); len(l.Path()) > 0 || len(l.Rows()) > 0 || l.Fingerprint() == explained(t, easyBoard).Loops[0].Fingerprint() {
		t.Error("the zero Loop has a line")
	}
	if said := (Step{}).Say(nil) + (Step{}).Idea(nil); said != "" {
		t.Errorf("the zero Step says %q", said)
	}
}
