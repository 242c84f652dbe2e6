# The third volume of a series, with designed boards and pictures in pearls. Its lock is committed
# beside it, so this gives the same puzzles under the same numbers with any release of pearlbook:
#
#   pearlbook build configs/seasonal/summer/summer.yaml --frozen

title: The Pearl Quarterly
subtitle: Summer 2027
author: Pearlbook Press
date: 2027-07-01
layout: a5
hints: true

# Every volume's lock. No puzzle of another volume can appear in this one.
series: [../*/*.lock]

sections:
  - {id: easy, title: Paddling, difficulty: easy, size: 7x7, theme: mixed, count: 8}
  - {id: medium, title: Out of your depth, difficulty: medium, size: 9x9, theme: mixed, count: 4}
  - id: pictures
    title: Postcards
    intro: In each of these, the black pearls draw something from a day by the sea.
    difficulty: medium
    picture: [sun, sailboat, fish, ice-cream, anchor, umbrella]
    count: 6
