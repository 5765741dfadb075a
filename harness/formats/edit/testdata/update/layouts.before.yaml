x-board: &board
  - [2, 2]
  - [0, 4]
cases:
  - name: keys that were left blank
    before: *board
    side: west
    after:  # filled in below
    score: ~
    changed:

  - name: keys out of order, and comments
    changed: yes
    side: west  # the tilt
    before: 2 2
    game_over: no

  - name: steps
    before: 2 2 0
    steps:
      - side: east
        spawn: {value: 2, col: 0, row: 0}
      - game_over: false
      - {side: east, score}
