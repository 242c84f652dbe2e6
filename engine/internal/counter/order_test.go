package counter

import (
	"math"
	"testing"
)

func TestOrderPrefersRecentConflictsHoweverLongTheSearch(t *testing.T) {
	const sites, conflicts = 10, 100_000
	s := new(solver).load(parse(t, "b... .... .... ...."))
	for i := range conflicts {
		s.bump(&s.vars[s.dots[i%sites]])
		s.decay()
	}
	if math.IsInf(s.increment, 0) {
		t.Fatal("the increment overflowed")
	}
	for i := sites - 1; i >= 0; i-- {
		if got, _ := s.choose(); got.site() != s.dots[i] {
			t.Fatalf("got site %d, want %d", got.site(), s.dots[i])
		}
	}
}
