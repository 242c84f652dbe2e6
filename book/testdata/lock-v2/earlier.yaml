# What book.yaml was before its last edit.
title: Perlen für "alle"
intro: none
sections:
  - {id: first frost, difficulty: easy, size: 6, count: 3}
  - {difficulty: medium, size: 6, count: 1}
  - {import: guests.txt}
