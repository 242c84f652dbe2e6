# Lulu paperbacks, with a greyscale interior and no bleed.
# The outer margin and the greyscale rule were read on Lulu's help pages.
# The rest come from third-party notes of 2026 that cite those pages.
#
# Policy, from its help pages: each format needs its own ISBN, and Amazon and Ingram take no puzzle books
# through Lulu's Global Distribution.
name: Lulu

min_pages: 32
max_pages:
  - {pages: 800}

margin: 0.5in
inside:
  - {from: 1, margin: 0.5in}
  - {from: 60, margin: 0.625in}
  - {from: 151, margin: 1in}
  - {from: 400, margin: 1.125in}
  - {from: 601, margin: 1.25in}

min_grey: 20

cover:
  bleed: 0.125in
  text_inset: 0.5in
  page_thickness: {white: 0.00225225225in, cream: 0.00225225225in}  # 444 pages to the inch
  spine_extra: 0.06in
  spine_text_from: 81
  spine_text_inset: 0.125in
  barcode: {width: 2.25in, height: 1.45in}  # holds 2 by 1.2 inches, even inside text_inset
  barcode_inset: 0.25in
  needs_barcode: true  # an old page of Lulu's says that a one-piece cover must bring its own
