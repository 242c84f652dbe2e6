package typeset

import "math"

// The costs that [Balance] weighs. A page that is a quarter empty costs about as much as a page more.
const (
	costOfPage     = 0.06
	costOfParting  = 10  // boxes that belong together
	midParagraph   = 6   // how many times worse a hole is there
	lastPageFilled = 0.9 // the share that a last page may be content with
)

// Balance divides boxes among pages of a height so that none is left with a large hole, the
// last included. It returns the largest hole too, as a share of the height.
func Balance(boxes []Box, height float64) (pages [][]Box, largestHole float64) {
	const tie = 1e-9
	// For the boxes from each index on: the least cost, and where their first page ends.
	costs, ends := make([]float64, len(boxes)+1), make([]int, len(boxes))
	for start := len(boxes) - 1; start >= 0; start-- {
		costs[start] = math.Inf(1)
		used := -boxes[start].Space
		for end := start + 1; end <= len(boxes); end++ {
			if used += boxes[end-1].Space + boxes[end-1].Height; used > height && end > start+1 {
				break
			}
			if cost := breakCost(boxes, end, used/height) + costs[end]; cost < costs[start]+tie {
				costs[start], ends[start] = cost, end
			}
		}
	}
	for start := 0; start < len(boxes); start = ends[start] {
		page := boxes[start:ends[start]]
		pages, largestHole = append(pages, page), max(largestHole, holeIn(depth(page)/height, ends[start] == len(boxes)))
	}
	return pages, largestHole
}

// breakCost returns the cost of a page that ends before a box, with a share of its height filled.
func breakCost(boxes []Box, end int, filled float64) float64 {
	hole := holeIn(filled, end == len(boxes))
	switch {
	case end == len(boxes):
		return costOfPage + hole*hole
	case boxes[end-1].Keep:
		return costOfParting + hole*hole
	case boxes[end].Space == 0:
		return costOfPage + midParagraph*hole*hole
	}
	return costOfPage + hole*hole
}

// holeIn returns the share of a page that should be filled and is not.
func holeIn(filled float64, isLast bool) float64 {
	if isLast {
		return max(lastPageFilled-filled, 0)
	}
	return 1 - filled
}
