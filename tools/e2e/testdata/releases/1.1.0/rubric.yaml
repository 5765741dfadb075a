# The points of each task. A task that your edition does not have is left out of the total.
tasks:
  empty_space: 2
  max_tile: 2
  move_exists: 4
  move_tile_up: 4
  tilt_column: 2
  tilt_north: 6
  tilt: 6
  score: 3
  changed: 3
  # Students see these two only when the grades are published.
  whole_games: {points: 4, visibility: after_published}
  other_sizes: {points: 2, visibility: after_published}
