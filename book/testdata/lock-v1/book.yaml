# With book.lock, a book from the first release. Never make these files again.
title: Perlen für "alle"
subtitle: Зима
intro: none
sections:
  - {id: first frost, difficulty: easy, size: 6, count: 2}
  - {difficulty: medium, size: 7x6, symmetry: mirror, count: 1}
  - {import: guests.txt}
  - {difficulty: hard, size: 7, reach: 2, symmetry: rotate, count: 1}
  - {difficulty: medium, size: 7x6, symmetry: mirror, count: 1}
  - {difficulty: expert, size: 8, count: 1}
  - {difficulty: medium, size: 8, loop: hamiltonian, circle_share: 0.3, count: 1}
  - {difficulty: hard, size: 8, rating_basis: density, count: 1}
