# A4, for a home printer or a workbook.
width: 210mm
height: 297mm
margins: {top: 14mm, bottom: 16mm, inside: 16mm, outside: 14mm}  # no ink here, not even a page number
text_size: 12.5pt
min_text_size: 7pt
sans: false
cell: 8mm  # a page holds as many boards as fit at this size, unless per_page says otherwise
min_cell: 7mm
min_answer_cell: 3mm
