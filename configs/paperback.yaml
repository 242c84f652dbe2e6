# One set of puzzles as a paperback for two printers, a PDF for screens and a web site:
#
#   pearlbook build configs/paperback.yaml --out paperback
#   pearlbook build configs/paperback.yaml --edition kdp

title: A String of Pearls
subtitle: 200 Masyu puzzles for the journey
author: Pearlbook Press
copyright: Put your copyright notice here, and your ISBN under the key isbn.
seed: a-string-of-pearls
layout: 6x9
hints: true

# Where you will put the web edition. Each puzzle gets a QR code that opens it there.
play_url: https://example.org/pearls/

sections:
  - title: Leaving harbour
    intro: Short loops, with the walls to lean on.
    difficulty: easy
    count: 60
  - title: Under way
    intro: Longer loops. Take care not to close one early.
    difficulty: medium
    count: 84
  - title: Heavy weather
    intro: When nothing is forced, try a line and see what it breaks.
    difficulty: hard
    size: 10x10
    count: 48
  - title: Landfall
    intro: Eight tall boards to end on, each with a page to itself.
    difficulty: expert
    size: 10x14
    count: 8

editions:
  kdp:
    target: kdp
    paper: cream
    cover: &cover
      color: "#1f3a5f"
      blurb: |
        **One loop, every pearl.**

        Go straight through the white pearls, turn on the black ones, and come back to
        where you began. That is nearly all there is to Masyu, and it will last you
        two hundred puzzles.

        Each has exactly one solution, which you can reach without a guess. A worked
        example starts you off, and there is a hint for every puzzle.
  lulu:
    target: lulu
    cover: *cover
  screen:
    target: screen
  web:
    target: web
