# The same rules hold where the course does not go: tiles above 2048, tilts after a win,
# other goals or none, and boards that are not square.
---
name: a 4096 is not the goal
orientations: all
before:
  - [0, 0, 0, 0]
  - [0, 4096, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
max_tile_exists: false
game_over: false
---
name: a won game still tilts
orientations: all
before:
  - [0, 0, 0, 0]
  - [2048, 0, 0, 0]
  - [2, 0, 0, 0]
  - [2, 0, 0, 0]
side: north
after:
  - [2048, 0, 0, 0]
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4
changed: true
game_over: true
---
name: the max score keeps rising after a win
orientations: all
start_score: 100
before:
  - [2048, 0, 0, 0]
  - [4, 0, 0, 0]
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [2048, 0, 0, 0]
  - [8, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 108
changed: true
max_score: 108
game_over: true
---
name: merging two 2048s takes the win away
orientations: all
before:
  - [2048, 0, 0, 0]
  - [2048, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4096, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4096
changed: true
max_tile_exists: false
game_over: false
---
name: a score passes 32 bits without wrapping
orientations: all
start_score: 4
before:
  - [2147483648, 0, 0, 0]
  - [2147483648, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4294967296, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4294967300
changed: true
---
name: the largest tile can be made
orientations: all
before:
  - [549755813888, 0, 0, 0]
  - [0, 0, 0, 0]
  - [549755813888, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [1099511627776, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 1099511627776
changed: true
---
name: a smaller goal wins sooner
orientations: all
goal: 64
before:
  - [32, 0, 0, 0]
  - [32, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [64, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 64
changed: true
max_tile_exists: true
game_over: true
max_score: 64
---
name: a larger goal plays on past 2048
orientations: all
goal: 4096
before:
  - [1024, 0, 0, 0]
  - [1024, 0, 0, 0]
  - [2048, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: north
    after:
      - [2048, 0, 0, 0]
      - [2048, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 2048
    changed: true
    max_tile_exists: false
    game_over: false
  - side: north
    after:
      - [4096, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 6144
    changed: true
    max_tile_exists: true
    game_over: true
---
name: without a goal a 2048 does not end the game
orientations: all
goal: none
before:
  - [1024, 0, 0, 0]
  - [1024, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [2048, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 2048
changed: true
max_tile_exists: false
game_over: false
max_score: 0
---
name: without a goal the game still ends when no move is left
orientations: all
goal: none
before:
  - [2048, 4, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
max_tile_exists: false
game_over: true
---
name: a 2x5 board tilts along both of its axes
orientations: all
before:
  - [2, 2, 0, 4, 4]
  - [4, 0, 2, 0, 2]
steps:
  - side: west
    after:
      - [4, 8, 0, 0, 0]
      - [4, 4, 0, 0, 0]
    score: 16
    changed: true
  - side: south
    after:
      - [0, 8, 0, 0, 0]
      - [8, 4, 0, 0, 0]
    score: 24
    changed: true
    spawn: {value: 2, col: 4, row: 1}
  - after:
      - [0, 8, 0, 0, 2]
      - [8, 4, 0, 0, 0]
---
name: a single row moves only along its length
orientations: all
before:
  - [2, 0, 2, 4]
steps:
  - side: north
    after:
      - [2, 0, 2, 4]
    score: 0
    changed: false
  - side: east
    after:
      - [0, 0, 4, 4]
    score: 4
    changed: true
---
name: a 2x3 board without a pair is lost
orientations: all
before:
  - [2, 4, 2]
  - [4, 2, 4]
at_least_one_move_exists: false
game_over: true
