cases:
  - before: 2
    score: 0
version: 1
