package frame

// Pages divides frames among a first page of one height and later pages of another. It parts frames that belong
// together only if they fill more than a later page, so a short first page may stay empty. Each page is ready for [Column].
func Pages(frames []Frame, first, rest float64) (pages [][]Frame) {
	frames = absorbGlue(frames)
	for height := first; len(frames) > 0; height = rest {
		if head := frames[0].Head; head != nil {
			frames[0].Head = nil
			frames = append([]Frame{*head}, frames...)
		}
		fit, used := 0, -frames[0].Space
		for ; fit < len(frames); fit++ {
			if used += frames[fit].Space + frames[fit].Height; used > height+tolerance || fit > 0 && frames[fit].Break {
				break
			}
		}
		end := fit
		for fit < len(frames) && !frames[fit].Break && end > 0 && frames[end-1].Keep {
			end--
		}
		if end == 0 && height >= rest {
			end = max(fit, 1)
		}
		pages, frames = append(pages, frames[:end:end]), frames[end:]
	}
	return pages
}

// absorbGlue makes each glue part of the space before the next frame, so that no page starts
// or ends with it. Fills remain, and a last one stays on the page of the last frame.
func absorbGlue(frames []Frame) []Frame {
	absorbed := make([]Frame, 0, len(frames))
	var glue Flow
	for _, f := range frames {
		f.Space, f.Stretch, f.fill = f.Space+glue.Space, f.Stretch+glue.Stretch, f.fill+glue.fill
		f.Break = f.Break || glue.Break
		glue = f.Flow
		if !f.isGlue {
			absorbed, glue = append(absorbed, f), Flow{}
		}
	}
	if glue.fill > 0 && len(absorbed) > 0 {
		absorbed = append(absorbed, Fill(glue.fill))
	}
	return absorbed
}

// depth returns the height of frames one below another.
func depth(frames []Frame) float64 {
	height := -frames[0].Space
	for _, f := range frames {
		height += f.Space + f.Height
	}
	return height
}
