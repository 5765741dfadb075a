- before: 2
  score: 0  # stays here
