# The rules are the same on a square board of any size.
---
name: an empty 1x1 board has a move but does not change
orientations: all
before:
  - [0]
side: north
after:
  - [0]
score: 0
changed: false
empty_space_exists: true
at_least_one_move_exists: true
game_over: false
---
name: one tile ends a 1x1 game
before:
  - [0]
steps:
  - spawn: {value: 2, col: 0, row: 0}
  - after:
      - [2]
    empty_space_exists: false
    at_least_one_move_exists: false
    game_over: true
---
name: a 2x2 board slides and merges
orientations: all
before:
  - [2, 0]
  - [2, 4]
side: north
after:
  - [4, 4]
  - [0, 0]
score: 4
changed: true
---
name: diagonal pairs do not save a 2x2 board
orientations: all
before:
  - [2, 4]
  - [4, 2]
at_least_one_move_exists: false
game_over: true
---
name: a pair keeps a full 2x2 board in play
orientations: all
before:
  - [2, 4]
  - [8, 8]
at_least_one_move_exists: true
game_over: false
---
name: tilting an empty 3x3 board changes nothing
orientations: all
before:
  - [0, 0, 0]
  - [0, 0, 0]
  - [0, 0, 0]
side: north
after:
  - [0, 0, 0]
  - [0, 0, 0]
  - [0, 0, 0]
score: 0
changed: false
---
name: a 3x3 board merges the leading two and respects blockers
orientations: all
before:
  - [2, 2, 2]
  - [4, 8, 4]
  - [0, 16, 0]
side: east
after:
  - [0, 2, 4]
  - [4, 8, 4]
  - [0, 0, 16]
score: 4
changed: true
---
name: a spawn ends a 3x3 game
orientations: all
before:
  - [2, 4, 8]
  - [16, 32, 64]
  - [4, 8, 0]
steps:
  - game_over: false
    spawn: {value: 2, col: 2, row: 0}
  - after:
      - [2, 4, 8]
      - [16, 32, 64]
      - [4, 8, 2]
    game_over: true
---
name: five equal tiles on a 5x5 board make two pairs and a single
orientations: all
before:
  - [2, 2, 2, 2, 2]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 4]
side: west
after:
  - [4, 4, 2, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [4, 0, 0, 0, 0]
score: 8
changed: true
---
name: an empty square in the far corner of a 5x5 board is found
orientations: all
before:
  - [2, 4, 2, 4, 0]
  - [4, 2, 4, 2, 4]
  - [2, 4, 2, 4, 2]
  - [4, 2, 4, 2, 4]
  - [2, 4, 2, 4, 2]
empty_space_exists: true
at_least_one_move_exists: true
game_over: false
---
name: a pair on the far edge of a 5x5 board is a move
orientations: all
before:
  - [2, 4, 2, 8, 8]
  - [4, 2, 4, 2, 4]
  - [2, 4, 2, 4, 2]
  - [4, 2, 4, 2, 4]
  - [2, 4, 2, 4, 2]
empty_space_exists: false
at_least_one_move_exists: true
game_over: false
---
name: a 2048 in the far corner of a 5x5 board wins
orientations: all
before:
  - [0, 0, 0, 0, 2048]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
max_tile_exists: true
game_over: true
---
name: a new game keeps the size of a 5x5 board
orientations: all
start_score: 24
before:
  - [2, 0, 0, 0, 4]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [8, 0, 0, 0, 16]
new_game: true
after:
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
score: 0
---
name: a line of a 6x6 board merges three pairs
orientations: all
before:
  - [2, 2, 4, 4, 8, 8]
  - [0, 0, 0, 0, 0, 0]
  - [4, 0, 2, 0, 2, 4]
  - [0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0]
  - [16, 0, 0, 0, 0, 0]
side: east
after:
  - [0, 0, 0, 4, 8, 16]
  - [0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 4, 4, 4]
  - [0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 16]
score: 32
changed: true
---
name: a line of an 8x8 board halves on every tilt
orientations: all
before:
  - [0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0, 0, 0, 0]
  - [2, 2, 2, 2, 2, 2, 2, 2]
  - [0, 0, 0, 0, 0, 0, 0, 0]
steps:
  - side: west
    after:
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [4, 4, 4, 4, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
    score: 16
    changed: true
  - side: west
    after:
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [8, 8, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
    score: 32
    changed: true
  - side: east
    after:
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 0]
      - [0, 0, 0, 0, 0, 0, 0, 16]
      - [0, 0, 0, 0, 0, 0, 0, 0]
    score: 48
    changed: true
---
name: tiles cross and merge on a 20x20 board
orientations: all
before: |
  2 . . . . . . . . . . . . . . . . . . 2
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . 4 . . . . 4 . . . 4 . . 8 . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . 16
side: west
after: |
  4 . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  8 4 8 . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  . . . . . . . . . . . . . . . . . . . .
  16 . . . . . . . . . . . . . . . . . . .
score: 12
changed: true
---
name: on 5x5 the pair right behind a merge merges too, and so does a later one
orientations: all
before:
  - [2, 2, 8, 8, 4]
  - [2, 2, 4, 8, 8]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
side: west
after:
  - [4, 16, 4, 0, 0]
  - [4, 4, 16, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
score: 40
changed: true
---
name: on 5x5 the second merged tile of a line does not merge again
orientations: all
before:
  - [4, 4, 2, 2, 4]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
side: west
after:
  - [8, 4, 4, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
  - [0, 0, 0, 0, 0]
score: 12
changed: true
