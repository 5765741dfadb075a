---
name: three equal tiles
tags: [merge]
orientations: all
before:
  - [2, 2, 2, 0]
  - [0, 4, 0, 4]
  - [0, 0, 0, 0]
  - [8, 0, 0, 8]
side: west
after:
  - [4, 2, 0, 0]
  - [8, 0, 0, 0]
  - [0, 0, 0, 0]
  - [16, 0, 0, 0]
score: 28
changed: true
---
name: "一局 won: in two steps"
start_score: 100
before:
  - [1024, 0, 1024, 0]
  - [0, 0, 0, 0]
  - [0, 2, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: east
    after:
      - [0, 0, 0, 2048]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 0]
    score: 2148
    changed: true
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2048]
      - [0, 0, 0, 2]
    score: 2148
    changed: true
