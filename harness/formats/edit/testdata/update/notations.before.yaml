name: a list of lists
before:
    - [2, 2]
    - [., 4]
side: west
---
name: a list of texts
before:
- 2;2
- _;4
side: west
---
name: brackets on one line
before: [[2, 2], [0, 4]]
side: west
---
name: slashes in quotes
before: "2,2 / 0,4"
side: west
---
name: a text block
before: |
  2  2
  .  4
side: west
---
name: a Java literal
before: |
  new int[][] {{2, 2}, {0, 4}}
side: west
---
name: pasted from the game
before: |
  |   2|   2|
  |    |   4|
side: west
---
name: a text block, for a step in braces
before: |
  2 2
  0 4
steps:
  - {side: west}
