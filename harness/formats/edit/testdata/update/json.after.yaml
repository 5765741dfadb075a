[
  {"before": [[2, 2]], "side": "west", "after": [[4, 0]], "score": 4, "changed": true},
  {
    "before": [[2], [2]],
    "side": "north",
    "after": [[4], [0]],
    "score": 4,
    "changed": true
  }
]
