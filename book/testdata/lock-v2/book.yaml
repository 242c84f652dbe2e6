# With book.lock, a book in the lock's second version. Never make these files again.
title: Perlen für "alle"
seed: Зима
intro: none
sections:
  - {id: rise, count: 3, order: rising, mix: [{difficulty: hard, size: 7, technique: pocket}, {difficulty: easy, size: 6}]}
  - {difficulty: medium, size: 8, theme: rosette, count: 1}
  - {difficulty: medium, size: 8, symmetry: swap, count: 2}
  - {difficulty: medium, size: 9, picture: [[b...b, ..x.., "..?.."], [b...., ....., ....b]], count: 2}
  - {difficulty: medium, size: 11, text: "7", count: 1}
