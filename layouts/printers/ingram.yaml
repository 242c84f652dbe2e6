# IngramSpark paperbacks, with a black-and-white interior and no bleed.
# The margins and the blank last page were read on IngramSpark's help pages.
# The rest come from third-party notes of 2026 that cite those pages.
name: IngramSpark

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
  barcode: {width: 1.75in, height: 1in}
  barcode_inset: 0.25in
