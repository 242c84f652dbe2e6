package typeset

// Paginate divides boxes among pages of a height. It parts boxes that belong together
// only if they fill more than a page.
func Paginate(boxes []Box, height float64) [][]Box {
	var pages [][]Box
	for len(boxes) > 0 {
		fit, used := 1, boxes[0].Height
		for ; fit < len(boxes); fit++ {
			if used += boxes[fit].Space + boxes[fit].Height; used > height || boxes[fit].Break {
				break
			}
		}
		end := fit
		for fit < len(boxes) && !boxes[fit].Break && end > 0 && boxes[end-1].Keep {
			end--
		}
		if end == 0 {
			end = fit
		}
		pages, boxes = append(pages, boxes[:end]), boxes[end:]
	}
	return pages
}

// depth returns the height of boxes one below another.
func depth(boxes []Box) float64 {
	height := -boxes[0].Space
	for _, b := range boxes {
		height += b.Space + b.Height
	}
	return height
}

// Feather widens the spaces between a page's boxes, by half at most, to bring its last one nearer the foot.
func Feather(boxes []Box, height float64) {
	var spaces float64
	for _, b := range boxes[1:] {
		spaces += b.Space
	}
	if spaces == 0 {
		return
	}
	growth := min(max(height-depth(boxes), 0)/spaces, 0.5)
	for i := range boxes {
		boxes[i].Space *= 1 + growth
	}
}
