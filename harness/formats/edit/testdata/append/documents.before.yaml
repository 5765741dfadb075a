before: 2
score: 0
---
before: 4
score: 0
