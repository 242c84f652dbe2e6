# The second volume of a series. Its lock is committed beside it, so this gives
# the same puzzles under the same numbers with any release of pearlbook:
#
#   pearlbook build configs/seasonal/spring/spring.yaml --frozen

title: The Pearl Quarterly
subtitle: Spring 2027
author: Pearlbook Press
date: 2027-04-01
layout: a5
hints: true

# Every volume's lock. No puzzle of another volume can appear in this one.
series: [../*/*.lock]

sections:
  - {id: easy, title: The thaw, difficulty: easy, size: 6x6, count: 8}
  - {id: medium, title: New shoots, difficulty: medium, size: 8x8, count: 6}
  - {id: hard, title: Butterflies, difficulty: hard, size: 10x10, symmetry: mirror, count: 4}
