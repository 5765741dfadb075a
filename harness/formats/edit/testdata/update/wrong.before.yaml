- name: rows of every kind, and words for true and false
  before: [[2, 2], [0, 4], [8, 0]]
  side: west
  after:
    - [2,   2]  # stays
    - . 4
    - [8 8]
  score: '0'
  changed: No
  game_over: ON

- name: a pasted board
  before: 2 2 / 0 4
  side: west
  after: |
    |   2|   2|
    |    |   4|
  score: 4
  changed: false

- name: escapes in quotes
  before: 2 2 / 0 4
  side: west
  after: "2\t2\n0\t4"
  score: 4
  changed: true

- name: an alias for a board
  before: &board [[2, 2]]
  side: west
  after: *board
  score: 4
  changed: true

- name: aliases for rows and a square
  before: [&top [2, 2], &middle [4, 0], [0, &eight 8]]
  side: west
  after: [*top, *middle, [8, *eight]]
  score: 4
  changed: true
