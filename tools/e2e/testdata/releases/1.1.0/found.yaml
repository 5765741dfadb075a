---
name: "catches: a merge scores twice the new tile's value"
tags: [generated]
before:
  - [2, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4
changed: true
