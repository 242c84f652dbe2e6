# Artwork may go to any press, so it keeps to the least that survives on newsprint. These figures are our choice.
min_line: 0.3pt
min_grey: 25
