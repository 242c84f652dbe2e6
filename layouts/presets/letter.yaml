# US Letter, for a home printer.
width: 8.5in
height: 11in
margins: {top: 0.55in, bottom: 0.6in, inside: 0.7in, outside: 0.6in}  # no ink here, not even a page number
text_size: 12.5pt
min_text_size: 7pt
sans: false
cell: 8mm  # a page holds as many boards as fit at this size, unless per_page says otherwise
min_cell: 7mm
min_answer_cell: 3mm
