x-board: &board
  - [2, 2]
  - [0, 4]
cases:
  - name: keys that were left blank
    before: *board
    side: west
    after:  # filled in below
      - [4, 0]
      - [4, 0]
    score: 4
    changed: true

  - name: keys out of order, and comments
    changed: yes
    side: west  # the tilt
    after: 4 0
    score: 4
    before: 2 2
    game_over: no

  - name: steps
    before: 2 2 0
    steps:
      - side: east
        after: 0 0 4
        score: 4
        changed: true
        spawn: {value: 2, col: 0, row: 0}
      - game_over: false
      - {side: east, after: 0 2 4, score: 4, changed: true}
