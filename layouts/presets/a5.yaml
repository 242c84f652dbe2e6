# A5, for a pocket book or a folded A4 booklet.
width: 148mm
height: 210mm
margins: {top: 13mm, bottom: 13mm, inside: 16mm, outside: 13mm}  # no ink here, not even a page number
text_size: 10.5pt
min_text_size: 7pt
sans: false
cell: 7.2mm  # a page holds as many boards as fit at this size, unless per_page says otherwise
min_cell: 7mm
min_answer_cell: 3mm
