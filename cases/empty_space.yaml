# `empty_space_exists` is true exactly when at least one square is empty.
---
name: an empty board has empty space
before:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
empty_space_exists: true
---
name: a board with one tile has empty space
orientations: all
before:
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
empty_space_exists: true
---
name: a lone empty square in a corner is found
orientations: all
before:
  - [0, 4, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
empty_space_exists: true
---
name: a lone empty square on an edge is found
orientations: all
before:
  - [2, 0, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
empty_space_exists: true
---
name: a lone empty square in the middle is found
orientations: all
before:
  - [2, 4, 8, 16]
  - [32, 0, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
empty_space_exists: true
---
name: a lone empty line is found
orientations: all
before:
  - [2, 4, 8, 16]
  - [4, 8, 16, 32]
  - [8, 16, 32, 64]
  - [0, 0, 0, 0]
empty_space_exists: true
---
name: a full board has no empty space
orientations: all
before:
  - [2, 4, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
empty_space_exists: false
---
name: a possible merge is not empty space
before:
  - [2, 2, 2, 2]
  - [2, 2, 2, 2]
  - [2, 2, 2, 2]
  - [2, 2, 2, 2]
empty_space_exists: false
---
name: a merge on a full board makes empty space
orientations: all
before:
  - [2, 2, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
steps:
  - empty_space_exists: false
  - side: west
    after:
      - [4, 8, 16, 0]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    score: 4
    changed: true
    empty_space_exists: true
---
name: a spawn takes the last empty space
orientations: all
before:
  - [2, 0, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
steps:
  - empty_space_exists: true
    spawn: {value: 2, col: 1, row: 3}
  - after:
      - [2, 2, 8, 16]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    empty_space_exists: false
