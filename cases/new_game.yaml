# A new game clears the board and the score, and keeps the max score. Nothing else is carried over.
---
name: a new game clears every square
orientations: all
before:
  - [2, 2, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
new_game: true
after:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
empty_space_exists: true
game_over: false
---
name: a new game clears the starting score
orientations: all
start_score: 320
before:
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
new_game: true
after:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
---
name: a new game keeps the max score
orientations: all
start_score: 20
start_max_score: 500
before:
  - [0, 4, 0, 0]
  - [0, 2, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
new_game: true
score: 0
max_score: 500
---
name: a new game after a win is not over
orientations: all
before:
  - [1024, 0, 0, 0]
  - [1024, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: north
    after:
      - [2048, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 2048
    changed: true
    game_over: true
  - new_game: true
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    game_over: false
    max_tile_exists: false
    spawn: {value: 2, col: 1, row: 0}
  - side: north
    after:
      - [0, 2, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: true
    game_over: false
---
name: a new game after a loss is not over
orientations: all
before:
  - [0, 4, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
steps:
  - spawn: {value: 2, col: 0, row: 3}
  - game_over: true
  - new_game: true
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    game_over: false
    at_least_one_move_exists: true
    spawn: {value: 4, col: 2, row: 0}
  - side: north
    after:
      - [0, 0, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: true
    game_over: false
---
name: a new game scores from zero and merges where the last one did
orientations: all
before:
  - [8, 0, 0, 0]
  - [8, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: north
    after:
      - [16, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 16
    changed: true
  - new_game: true
    score: 0
    spawn: {value: 2, col: 0, row: 3}
  - spawn: {value: 2, col: 0, row: 0}
  - side: north
    after:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 4
    changed: true
---
name: a new game after a sideways tilt is the right way up
orientations: all
before:
  - [0, 0, 0, 0]
  - [0, 2, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: east
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: true
  - new_game: true
    spawn: {value: 4, col: 1, row: 0}
  - after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 4, 0, 0]
---
name: tilting a new game changes nothing
orientations: all
start_score: 8
before:
  - [2, 0, 0, 0]
  - [2, 0, 0, 0]
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
new_game: true
side: south
after:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
