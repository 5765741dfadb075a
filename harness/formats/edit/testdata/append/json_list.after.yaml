[
  {"before": [[2]], "score": 0},
  {"name": "added", "before": [[2, 2], [0, 0]], "side": "west", "after": [[4, 0], [0, 0]], "score": 4, "changed": true}
]
