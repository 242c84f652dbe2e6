# A roomy paperback, as for a workbook.
width: 7in
height: 10in
margins: {top: 0.55in, bottom: 0.6in, inside: 0.75in, outside: 0.55in}  # no ink here, not even a page number
text_size: 11.5pt
min_text_size: 7pt
sans: false
cell: 7.5mm  # a page holds as many boards as fit at this size, unless per_page says otherwise
min_cell: 7mm
min_answer_cell: 3mm
