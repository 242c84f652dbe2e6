package counter

import (
	"math"
	"testing"
)

func TestOrderPrefersRecentConflictsHoweverLongTheSearch(t *testing.T) {
	const sites, conflicts = 10, 100_000
	o := new(order).emptied(sites)
	for i := range conflicts {
		o.bump(site(i % sites))
		o.decay()
	}
	if math.IsInf(o.increment, 0) {
		t.Fatal("the increment overflowed")
	}
	for want := site(sites - 1); want >= 0; want-- {
		if got := o.pop(); got != want {
			t.Fatalf("got site %d, want %d", got, want)
		}
	}
}
