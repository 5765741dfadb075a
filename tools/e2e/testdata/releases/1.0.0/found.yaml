---
name: "catches: wrong-score"
tags: [generated]
before:
  - [0, 0, 0, 0]
  - [2, 0, 2, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: west
after:
  - [0, 0, 0, 0]
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4
changed: true
