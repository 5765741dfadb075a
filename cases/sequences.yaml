# Each tilt starts afresh from the board as it stands: only the tiles and the score carry over
# from one move to the next.
---
name: a merged tile merges again on the next tilt
orientations: all
before:
  - [2, 0, 0, 0]
  - [2, 0, 0, 0]
  - [4, 0, 0, 0]
  - [8, 0, 0, 0]
steps:
  - side: north
    after:
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 4
    changed: true
  - side: north
    after:
      - [8, 0, 0, 0]
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 12
    changed: true
  - side: north
    after:
      - [16, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 28
    changed: true
  - side: north
    after:
      - [16, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 28
    changed: false
---
name: a merged tile slides into a merge on a crossing tilt
orientations: all
before:
  - [0, 0, 4, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [2, 2, 0, 0]
steps:
  - side: west
    after:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
    score: 4
    changed: true
  - side: north
    after:
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 12
    changed: true
---
name: a merged tile accepts a merge on a crossing tilt
orientations: all
before:
  - [2, 2, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 4]
steps:
  - side: west
    after:
      - [4, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
    score: 4
    changed: true
  - side: north
    after:
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 12
    changed: true
---
name: two merged tiles merge on the opposite tilt
orientations: all
before:
  - [0, 4, 0, 0]
  - [0, 4, 0, 0]
  - [0, 4, 0, 0]
  - [0, 4, 0, 0]
steps:
  - side: north
    after:
      - [0, 8, 0, 0]
      - [0, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 16
    changed: true
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 16, 0, 0]
    score: 32
    changed: true
---
name: a tile goes round the four corners
orientations: all
before:
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: east
    after:
      - [0, 0, 0, 2]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: true
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
    score: 0
    changed: true
  - side: west
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
    score: 0
    changed: true
  - side: north
    after:
      - [2, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: true
---
name: the view is reset after a tilt that changes nothing
orientations: all
before:
  - [0, 0, 2, 4]
  - [0, 0, 0, 8]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: east
    after:
      - [0, 0, 2, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: false
  - side: north
    after:
      - [0, 0, 2, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: false
  - side: west
    after:
      - [2, 4, 0, 0]
      - [8, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: true
---
name: a spawn lands on the right square after a tilt that changes nothing
orientations: all
before:
  - [0, 0, 2, 4]
  - [0, 0, 0, 8]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: east
    after:
      - [0, 0, 2, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 0
    changed: false
    spawn: {value: 2, col: 1, row: 0}
  - after:
      - [0, 0, 2, 4]
      - [0, 0, 0, 8]
      - [0, 0, 0, 0]
      - [0, 2, 0, 0]
---
name: a spawn lands on the right square after a tilt that moves
orientations: all
before:
  - [0, 0, 2, 4]
  - [0, 0, 0, 8]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 8]
    score: 0
    changed: true
    spawn: {value: 4, col: 0, row: 2}
  - after:
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 2, 8]
---
name: a spawned tile merges with a merged tile
orientations: all
before:
  - [0, 0, 2, 0]
  - [0, 0, 2, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: north
    after:
      - [0, 0, 4, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 4
    changed: true
    spawn: {value: 4, col: 2, row: 2}
  - side: north
    after:
      - [0, 0, 8, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 12
    changed: true
---
name: sixteen equal tiles fold into one in four tilts
orientations: all
before:
  - [2, 2, 2, 2]
  - [2, 2, 2, 2]
  - [2, 2, 2, 2]
  - [2, 2, 2, 2]
steps:
  - side: west
    after:
      - [4, 4, 0, 0]
      - [4, 4, 0, 0]
      - [4, 4, 0, 0]
      - [4, 4, 0, 0]
    score: 32
    changed: true
  - side: north
    after:
      - [8, 8, 0, 0]
      - [8, 8, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 64
    changed: true
  - side: east
    after:
      - [0, 0, 0, 16]
      - [0, 0, 0, 16]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 96
    changed: true
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 32]
    score: 128
    changed: true
---
name: an opening of eight moves adds up
orientations: all
before:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - spawn: {value: 2, col: 1, row: 2}
  - spawn: {value: 2, col: 3, row: 0}
  - side: west
    after:
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
    score: 0
    changed: true
    spawn: {value: 2, col: 2, row: 3}
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 2, 0]
    score: 4
    changed: true
    spawn: {value: 2, col: 3, row: 0}
  - side: west
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 4, 0, 0]
    score: 8
    changed: true
    spawn: {value: 4, col: 1, row: 2}
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 8, 0, 0]
    score: 16
    changed: true
    spawn: {value: 4, col: 0, row: 3}
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [8, 8, 0, 0]
    score: 24
    changed: true
    spawn: {value: 2, col: 2, row: 1}
  - side: east
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 2]
      - [0, 0, 0, 16]
    score: 40
    changed: true
    spawn: {value: 2, col: 0, row: 1}
  - side: east
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 4]
      - [0, 0, 0, 16]
    score: 44
    changed: true
    spawn: {value: 2, col: 1, row: 1}
  - side: north
    after:
      - [0, 2, 0, 4]
      - [0, 0, 0, 16]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 44
    changed: true
    max_score: 0
    game_over: false
---
name: an endgame is played out to a win
orientations: all
before:
  - [1024, 512, 256, 128]
  - [0, 0, 0, 128]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
steps:
  - side: north
    after:
      - [1024, 512, 256, 256]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
    score: 256
    changed: true
    game_over: false
    spawn: {value: 2, col: 3, row: 0}
  - side: west
    after:
      - [1024, 512, 512, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [2, 0, 0, 0]
    score: 768
    changed: true
    game_over: false
    spawn: {value: 2, col: 2, row: 0}
  - side: west
    after:
      - [1024, 1024, 0, 0]
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
    score: 1796
    changed: true
    game_over: false
    max_score: 0
    spawn: {value: 4, col: 3, row: 1}
  - side: west
    after:
      - [2048, 0, 0, 0]
      - [0, 0, 0, 0]
      - [4, 0, 0, 0]
      - [4, 0, 0, 0]
    score: 3844
    changed: true
    game_over: true
    max_score: 3844
---
name: an endgame is played out to a loss
orientations: all
before:
  - [2, 2, 8, 16]
  - [32, 64, 128, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
steps:
  - side: north
    after:
      - [2, 2, 8, 16]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    score: 0
    changed: false
    game_over: false
  - side: east
    after:
      - [0, 4, 8, 16]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    score: 4
    changed: true
    spawn: {value: 4, col: 0, row: 3}
  - game_over: false
    empty_space_exists: false
  - side: west
    after:
      - [8, 8, 16, 0]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    score: 12
    changed: true
    spawn: {value: 2, col: 3, row: 3}
  - side: west
    after:
      - [16, 16, 2, 0]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    score: 28
    changed: true
    spawn: {value: 4, col: 3, row: 3}
  - side: east
    after:
      - [0, 32, 2, 4]
      - [32, 64, 128, 256]
      - [512, 2, 4, 8]
      - [16, 32, 64, 128]
    score: 60
    changed: true
    game_over: false
    spawn: {value: 2, col: 0, row: 3}
  - game_over: true
    score: 60
    max_score: 60
