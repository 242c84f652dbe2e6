# A book of Masyu puzzles. Change what you like, save, and run "pearlbook build" on this file.
#
# A line that starts with # is a note. Take away the # and the space after it to use a setting.
# Indent with spaces, not tabs. Put text in "quotes" if it has a colon or a # in it.

title: My Masyu Almanac
subtitle: Loops for a quiet evening
author: Your name
# copyright: © 2027 Your name. All rights reserved.
# isbn: 978-0-306-40615-7

# The page: a4, letter, a5, 6x9, 8.5x11 or large-print.
layout: a4

# The boards: cells (white and black pearls in a grid) or dots (hollow and solid pearls).
board: cells

# The opening pages: almanac (the rules and a worked example), none, or your own Markdown file.
intro: almanac

# A chapter of hints before the answers: yes or no.
hints: yes

# The first build keeps its puzzles in a .lock file beside this one, and later builds
# use them again. For a whole new set, give a new seed. Any text will do.
# seed: second try

# Each section needs a difficulty (easy, medium, hard or expert) and a count.
# A size is columns x rows, from 5 to 40 each way.
sections:
  - title: First steps
    intro: Start at the walls, and draw only what you are *sure* of.
    difficulty: easy
    size: 8x8
    count: 12

  - title: Finding your stride
    difficulty: medium
    size: 10x10
    count: 12

  - title: The long way round
    difficulty: hard
    size: 10x10
    count: 8
    # symmetry: rotate

  - title: Deep water
    difficulty: expert
    size: 10x10
    count: 4
    # per_page: 1

# Without editions you get one PDF for a home printer. With them, you get a file for each.
# editions:
#   tablet:
#     target: screen
#   folded:
#     target: booklet
#     sheet: a4
#   paperback:
#     target: kdp
#     layout: 6x9
#     cover:
#       blurb: A few words for the back of the book.
#       color: "#1f3a5f"
#   online:
#     target: web
