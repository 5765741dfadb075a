name: a list of lists
before:
    - [2, 2]
    - [., 4]
side: west
after:
    - [4, .]
    - [4, .]
score: 4
changed: true
---
name: a list of texts
before:
- 2;2
- _;4
side: west
after:
- 4;_
- 4;_
score: 4
changed: true
---
name: brackets on one line
before: [[2, 2], [0, 4]]
side: west
after: [[4, 0], [4, 0]]
score: 4
changed: true
---
name: slashes in quotes
before: "2,2 / 0,4"
side: west
after: "4,0 / 4,0"
score: 4
changed: true
---
name: a text block
before: |
  2  2
  .  4
side: west
after: |
  4 .
  4 .
score: 4
changed: true
---
name: a Java literal
before: |
  new int[][] {{2, 2}, {0, 4}}
side: west
after: |
  {
    {4, 0},
    {4, 0},
  }
score: 4
changed: true
---
name: pasted from the game
before: |
  |   2|   2|
  |    |   4|
side: west
after: |
  |   4|    |
  |   4|    |
score: 4
changed: true
---
name: a text block, for a step in braces
before: |
  2 2
  0 4
steps:
  - {side: west, after: [[4, 0], [4, 0]], score: 4, changed: true}
