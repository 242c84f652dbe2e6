# A short course, from the first line to the fork. Each section opens with the lesson of one
# technique, and its puzzles need that technique and no harder one.
#
#   pearlbook build configs/course.yaml --out course
#   pearlbook techniques                               lists the names

title: Masyu in Ten Lessons
subtitle: From the first line to the fork
author: Pearlbook Press
seed: masyu-in-ten-lessons
layout: 6x9
hints: yes

sections:
  - {title: First lines, technique: only-way, size: 6, count: 4}
  - {title: Room for an arm, technique: black-blocked, size: 6, count: 4}
  - {title: The turn, technique: white-turn, size: 7, count: 4}
  - {title: One loop only, technique: closes-early, size: 7, count: 4}
  - {title: Pockets, technique: pocket, size: 8, count: 4}
  - {title: Passing a white, technique: white-closes, size: 8, count: 4}
  - {title: Across a gap, technique: gap-whites, size: 8, count: 4}
  - {title: On the diagonal, technique: diagonal-whites, size: 8, count: 4}
  - {title: "What if?", technique: look-ahead, size: 9, count: 4}
  - {title: Both ways on, technique: fork, size: 9, count: 4}

editions:
  paperback:
    target: kdp
  home:
    layout: a4
