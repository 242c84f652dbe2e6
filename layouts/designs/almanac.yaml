# The default design. Every other one starts from it, unless it names another under based_on,
# so a file of your own needs only the keys that it changes. docs/designs.md describes them all.
#
# A measure is in em (the size of the layout's text), in % of the page within its margins, or in
# pt, mm or in. It may have limits, as in "8pt from 0.65em up to 0.72em".
summary: A quiet almanac, with serif text and sans serif heads

fonts: {text: gentium, display: lato}
min_text_size: 0

# An edition for a printer has no colour inside: dark colours become black, and light ones grey.
colors:
  ink: "#000000"
  accent: "#000000"
  paper: "#ffffff"
  screen: "#f8f5ee"  # the web edition's page, around its boards
  night_screen: "#17191d"  # that page in dark mode
  night_board: "#565d69"  # and its boards, on which both kinds of pearl must show
  dark_grey: "#595959"
  light_grey: "#a6a6a6"
  grid: "#949494"
  mid_grey: "#737373"
  shade: "#cccccc"

# A font is a face of the text family (regular, bold, italic, bold_italic) or of the display family
# (heading, label). Every style starts from body. A style may also have tracking, case, a background
# colour, and round corners for that. The features lnum and tnum give lining figures of one width.
text:
  # Running text
  body: {font: regular, size: 1em, leading: 1.38, color: ink}
  heading1: {font: heading, size: 1.55em, leading: 1.2, color: accent, features: [lnum]}
  heading2: {font: heading, size: 1.2em, leading: 1.2, color: accent, features: [lnum]}
  heading3: {font: heading, size: 1em, leading: 1.2, features: [lnum]}
  figure: {font: label, size: 0.74em, leading: 1.3}
  quotation: {font: italic}
  note: {size: 0.85em, leading: 1.25}
  table: {size: 0.92em, leading: 1.25}
  table_head: {font: heading, size: 0.8em, leading: 1.25}

  # The title page, dividers and headings. A field has the style of its name, unless its slot names another.
  title: {font: heading, size: 9.8%, leading: 1.2, color: accent, features: [lnum]}
  subtitle: {font: italic, size: 5%, leading: 1.25}
  author: {font: label, size: 3.6%, leading: 1.3}
  publisher: {font: label, size: 0.85em, leading: 1.3}
  part: {font: label, size: 0.9em, leading: 1.3, features: [lnum, tnum]}
  divider: {font: heading, size: 7.8%, leading: 1.2, color: accent, features: [lnum]}
  marks: {size: 1.25em, color: accent}
  heading: {font: heading, size: 2.2em up to 7.5%, leading: 1.2, color: accent, features: [lnum]}
  section: {size: 1.7em up to 7.5%}  # refines heading, above a section's first puzzles
  detail: {font: label, size: 8pt from 0.65em up to 0.72em, leading: 1.3, features: [lnum, tnum]}

  # The other front pages
  dedication: {font: italic, size: 1.1em}
  copyright: {size: 0.84em}
  contents: {size: 1.12em, features: [lnum, tnum]}
  contents_month: {size: 0.95em, features: [lnum, tnum]}
  contents_detail: {font: label, size: 8pt from 0.65em up to 0.72em, leading: 1.3, features: [lnum, tnum]}

  # Running heads and feet. ROLE_FIELD refines ROLE for one field, here and below.
  running: {font: label, size: 8pt from 0.65em up to 0.72em, leading: 1.3, features: [lnum, tnum]}
  running_page: {font: heading}

  # A puzzle's caption. side refines it beside the board, and dated where the puzzle has a date.
  caption: {font: label, size: 8pt from 0.65em up to 0.72em, leading: 1.3, features: [lnum, tnum]}
  caption_number: {font: heading, size: 1.3em up to 22pt, leading: 1.2, color: accent}
  caption_marks: {color: accent}
  caption_date: {font: heading, size: 1.1em, leading: 1.25, color: accent}
  caption_title: {font: heading}
  side_number: {size: 1.95em up to 33pt}
  side_marks: {size: 9.2pt from 0.75em up to 0.83em}
  side_date: {size: 1em}
  dated_number: {size: 0.8em, leading: 1.3, background: none}
  tab: {font: heading, size: 0.7em, color: paper, background: accent}

  # The captions of hints and answers, which start from caption
  key: {leading: 1.05}
  key_number: {font: heading, size: 0.92em, color: accent}
  key_picture: {font: heading}
  key_technique: {size: 0.65em}
  key_hint_number: {size: 0.65em, leading: 1}
  key_answer: {size: 0.65em}
  ruler: {font: label, size: 0.56em, leading: 1, features: [lnum, tnum]}  # the numbers of a hint's rows and columns
  hint_key: {size: 0.85em, leading: 1.25}

  # Loose sheets, artwork and a tablet's pages
  rules: {size: 0.85em}
  sheet: {font: label, size: 0.9em, leading: 1.3}
  artwork: {font: label, size: 1em, leading: 1.3, features: [lnum, tnum]}  # here an em follows the artwork's width
  artwork_number: {font: heading, size: 1.3em, leading: 1.2}
  artwork_answer: {size: 0.85em}
  button: {font: heading, size: 0.9em, leading: 1.2, color: accent, features: [lnum, tnum]}
  index: {font: label, size: 1em}  # refines button

rules:
  rule: {weight: 0.06em, color: accent}        # {rule} and {flourish}, unless their slot names another
  table: {weight: 0.04em, color: ink}
  writing: {weight: 0.04em, color: ink}        # the lines to write a name or a time on, and the box to tick
  notes: {weight: 0.035em, color: light_grey}
  leader: {weight: 0.09em, color: dark_grey}   # the dots of the contents
  button: {weight: 0.06em, color: accent, corner: 0.4em}

# A line is words and {fields}. Bars divide it into left | right, or left | centre | right.
# Fields: page, chapter, title, subtitle, author, publisher.
head:
  left: "{page}   {title}"
  right: "| {chapter}   {page}"
  rule: none
foot: {left: none, right: none, rule: none}

# Slots stand one below another, and share the page's spare height by their stretch.
# Fields: title, subtitle, author, publisher, logo, ornament, board, rule, flourish.
title_page:
  align: center
  width: 86% from 26em
  border: none
  slots:
    - {show: "{title}", stretch: 36}
    - {show: "{subtitle}", space: 0.8em}
    - {show: "{ornament}", space: 10%, width: 62%}
    - {show: "{author}", space: 10%}
    - {show: "{logo}", stretch: 64, space: 1em, width: 30%, height: 8.5%}
    - {show: "{publisher}", space: 0.5em}

# Fields: those of the title page but logo, and heading, detail, part, part_number, marks, text.
divider:
  align: center
  width: 31em
  border: none
  slots:
    - {show: "{part}", stretch: 34}
    - {show: "{heading}", style: divider, space: 0.5em}
    - {show: "{marks}", space: 1.2em}
    - {show: "{detail}", style: part, space: 1.2em}
    - {show: "{text}", space: 2.4em}
    - {show: "{ornament}", space: 3em, width: 36%}
    - {stretch: 66}

# Fields: those of a divider but text, ornament and board.
heading:
  align: left
  width: 100%
  slots:
    - {show: "{heading} | {detail}"}
    - {show: "{rule}", space: 0.2em}

# Here 100% is the side of a cell. A frame or a loop may also have a corner, which rounds it.
board:
  frame: {weight: 7% from 0.85pt up to 2pt, color: ink, corner: 0}
  grid: {weight: 2% from 0.3pt up to 0.7pt, color: grid}
  grid_style: solid  # or dashed, dotted
  marked_grid_style: same  # or one of those, under a loop or other marks
  dots: {weight: 9.5% from 1.2pt, color: mid_grey}
  pearl: 70%
  rim: {weight: 4.5% from 0.55pt up to 1.6pt, color: ink}
  white: paper
  loop: {weight: 15%, color: ink, corner: 0}
  ornament: {weight: 10%, color: mid_grey, corner: 36%}
  marks: {weight: 15%, color: ink}       # in diagrams and hints: what is new,
  known: {weight: 12%, color: mid_grey}  # and what was found before
  shade: shade                           # or none, to hatch

intro: full  # or short, for children

# Fields: number, marks, difficulty, grade, size, date, title, author, hint, answer, time, tick.
caption:
  place: auto  # or above, below, beside
  lines:
    - "{date}"
    - "{number}  {marks}  {difficulty} | {hint}   {answer}"
  under:
    - "{title} {author}"
  align: left
  space: 0.13em
marks: pearls       # or stars, squares
tab: 0              # the width of a tab for the difficulty
months: marked      # or pages, for a new page and a heading for each
cells: comfortable  # or largest, for one puzzle to a page

# Fields: those of a puzzle but time and tick, and puzzle, hint_number, technique.
hints:
  lines: ["{number} {hint_number} {puzzle}"]
  under: ["{technique}", "{answer}"]
  align: left
  space: 0

# Fields: those of a puzzle but time and tick, and puzzle, picture.
answers:
  lines: ["{number} | {puzzle}"]
  under: ["{picture}", "{hint}"]
  align: left
  space: 0.07em

# Fields: number, marks, difficulty, grade, size, date, title, author.
artwork:
  lines: ["{number}  {date} | {difficulty}"]
  align: left
  space: 0.15em

# On the cover, an em is 13pt at 6x9 and follows the trim, and % is of the trimmed front. When the words
# need more room, sizes in % shrink first, and then those in em. docs/covers.md says more.
cover:
  # An edition's cover may give its own ground (as color) and accent. Two more names follow from whatever
  # is behind a thing: ink is light or dark, and shade only just shows. The pages' other colours mean ink here.
  colors:
    ground: "#1f3a5f"
    accent: "#edc26b"
    light: "#fcf7eb"
    dark: "#0f0f14"
    pale: "#eec87a"   # a picture's loop
    paler: "#f9ebcf"  # within it

  # SIDE_FIELD refines the title page's style for that field. On the spine, a size is the largest.
  text:
    front_title: {size: 23%, leading: 1.05, color: ink}
    front_subtitle: {font: bold_italic, size: 2.4em up to 13%, leading: 1.1, color: accent}
    front_author: {font: heading, size: 1.45em, leading: 1.2, color: ink}
    front_publisher: {size: 1em, color: ink}
    front_badge: {font: heading, size: 1.7em, leading: 1.45, tracking: 0.03, background: accent, round: 0.25}
    back_title: {size: 1.75em up to 7%, leading: 1.15, color: ink}
    back_subtitle: {font: bold_italic, size: 1.2em up to 5%, leading: 1.2, color: accent}
    back_blurb: {size: 1em up to 3.4%, color: ink}
    back_publisher: {font: heading, size: 0.85em, leading: 1.2, color: ink}
    spine_title: {size: 1.4em, color: ink}
    spine_subtitle: {size: 1.4em, color: accent}
    spine_author: {size: 1.2em, color: ink}
  rules:
    thread: {weight: 0.08em, color: accent}

  margin: 3.4em
  dots: 0
  logo: [spine, back]  # and front, if the book has a logo

  # Numbers are shares of a cell.
  loop: {least: 38%, giant: no, card: none, tilt: 0, color: accent, inside: shade, weight: 0.12, corner: 0.36,
         white: 0.32, black: 0.32, gloss: yes, rim: 0.042, lines: accent, grid: 0, dashed: no, frame: 0}
  # So that a picture's black pearls are seen first, they are large and on a light card, and all else is pale.
  picture: {least: 47%, card: light, color: pale, inside: paler, weight: 0.1, corner: 0.42,
            white: 0.24, black: 0.47, gloss: yes, rim: 0.035, lines: pale}

  # A panel is a stack of slots, and may have a space above it, a ground, padding, and band: yes to run to the edges.
  # Fields: title, subtitle, author, publisher, logo, rule, flourish, badge, loop.
  front:
    border: none
    panels:
      - {align: center, slots: ["{badge}"]}
      - align: center
        space: 1.2em
        slots: [{show: "{title}", stretch: 42}, {show: "{subtitle}", space: 0.9em}]
      - {align: center, space: 1.7em, slots: [{show: "{loop}", stretch: 58, height: 54%}]}
      - {align: center, space: 1.2em, slots: ["{author}"]}
      - {align: center, space: 0.9em, slots: [{show: "{logo}", width: 8em, height: 2.6em}]}

  # Fields: title, subtitle, author, publisher, logo, rule, flourish, blurb, board.
  back:
    border: none
    panels:
      - slots: [{stretch: 1}]
      - align: center
        width: 24em from 260pt
        slots:
          - "{title}"
          - {show: "{subtitle}", space: 0.4em}
          - {show: "{flourish}", style: thread, space: 1.3em, width: 8em}
          - {show: "{blurb}", space: 1.3em}
          - {show: "{board}", space: 1.8em, height: 14em}
      - slots: [{stretch: 1}]
  imprint:
    align: left
    slots: [{show: "{logo}", width: 7em, height: 2.4em}, {show: "{publisher}", space: 0.6em}]
