[
  {"before": [[2, 2]], "side": "west"},
  {
    "before": [[2], [2]],
    "side": "north",
    "score": null
  }
]
