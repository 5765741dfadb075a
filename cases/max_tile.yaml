# `max_tile_exists` is true exactly when a tile equals the goal, 2048.
---
name: an empty board has no max tile
before:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: false
---
name: a lone 2048 in a corner is found
orientations: all
before:
  - [2048, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: true
---
name: a lone 2048 on an edge is found
orientations: all
before:
  - [0, 2048, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: true
---
name: a lone 2048 in the middle is found
orientations: all
before:
  - [0, 0, 0, 0]
  - [0, 2048, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: true
---
name: a 2048 on a full board is found
orientations: all
before:
  - [2, 4, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 2048]
max_tile_exists: true
---
name: a 2048 among gaps and other tiles is found
orientations: all
before:
  - [2, 0, 4, 0]
  - [0, 1024, 0, 8]
  - [16, 0, 0, 2048]
  - [0, 2, 0, 0]
max_tile_exists: true
---
name: two 2048 tiles count as well as one
orientations: all
before:
  - [2048, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 2048, 0]
  - [0, 0, 0, 0]
max_tile_exists: true
---
name: no tile from 2 to 1024 is the max tile
orientations: all
before:
  - [2, 4, 8, 16]
  - [32, 64, 128, 256]
  - [512, 1024, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: false
---
name: tiles that add up to 2048 are not the max tile
orientations: all
before:
  - [1024, 1024, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: false
---
name: a score of 2048 is not the max tile
orientations: all
start_score: 2048
before:
  - [0, 0, 0, 0]
  - [0, 256, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: false
