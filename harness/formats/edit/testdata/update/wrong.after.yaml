- name: rows of every kind, and words for true and false
  before: [[2, 2], [0, 4], [8, 0]]
  side: west
  after:
    - [4,   .]  # stays
    - 4 .
    - [8 .]
  score: '4'
  changed: Yes
  game_over: OFF

- name: a pasted board
  before: 2 2 / 0 4
  side: west
  after: |
    |   4|    |
    |   4|    |
  score: 4
  changed: true

- name: escapes in quotes
  before: 2 2 / 0 4
  side: west
  after: "4\t0\n4\t0"
  score: 4
  changed: true

- name: an alias for a board
  before: &board [[2, 2]]
  side: west
  after: [[4, 0]]
  score: 4
  changed: true

- name: aliases for rows and a square
  before: [&top [2, 2], &middle [4, 0], [0, &eight 8]]
  side: west
  after: [[4, 0], *middle, [8, 0]]
  score: 4
  changed: true
