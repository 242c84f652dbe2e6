# IngramSpark paperbacks, with a black-and-white interior and no bleed.
# The margins, the blank last page, the page counts, the thin spine and the rules on black text and on folds
# were read on IngramSpark's help pages. The rest come from third-party notes of 2026 that cite those pages.
#
# Policy: its content guidelines say that books made by automated means, or one book in several trims, may be refused.
name: IngramSpark

min_pages: 18
max_pages:
  - {paper: cream, pages: 1050}
  - {pages: 1200}
last_page_blank: true

margin: 0.5in
inside:
  - {from: 1, margin: 0.5in}

min_line: 0.125pt
pdfx: true

cover:  # with no page_thickness, the spec must give the spine from IngramSpark's template
  bleed: 0.125in
  text_inset: 0.25in
  max_ink: 240
  spine_text_from: 48
  spine_text_inset: 0.0625in
  thin_spine: {below: 0.35in, text_inset: 0.03125in}
  fold_overlap: 0.0625in  # artwork should not end exactly on a fold; the distance is our choice
  black_text_up_to: 24pt
  barcode: {width: 1.75in, height: 1in}
  barcode_inset: 0.25in
