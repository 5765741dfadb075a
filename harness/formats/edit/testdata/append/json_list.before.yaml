[
  {"before": [[2]], "score": 0}
]
