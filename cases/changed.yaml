# A tilt reports `changed` exactly when the board differs afterwards.
---
name: tilting an empty board changes nothing
orientations: all
before:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
---
name: a tile in the corner it is tilted toward stays put
orientations: all
before:
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
---
name: a tile at the middle of the wall stays put
orientations: all
before:
  - [0, 4, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [0, 4, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
---
name: two unequal tiles at the wall are no change
orientations: all
before:
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
---
name: three unequal tiles at the wall are no change
orientations: all
before:
  - [0, 0, 2, 0]
  - [0, 0, 4, 0]
  - [0, 0, 8, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [0, 0, 2, 0]
  - [0, 0, 4, 0]
  - [0, 0, 8, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
---
name: a full line of unequal tiles is no change
orientations: all
before:
  - [16, 0, 0, 0]
  - [8, 0, 0, 0]
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
side: north
after:
  - [16, 0, 0, 0]
  - [8, 0, 0, 0]
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
score: 0
changed: false
---
name: a packed board is no change
orientations: all
before:
  - [2, 8, 4, 2]
  - [4, 2, 0, 16]
  - [8, 0, 0, 4]
  - [0, 0, 0, 2]
side: north
after:
  - [2, 8, 4, 2]
  - [4, 2, 0, 16]
  - [8, 0, 0, 4]
  - [0, 0, 0, 2]
score: 0
changed: false
---
name: pairs across the tilt are no change
orientations: all
before:
  - [2, 2, 8, 8]
  - [4, 4, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [2, 2, 8, 8]
  - [4, 4, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: false
---
name: a full board whose only pair lies across the tilt is no change
orientations: all
before:
  - [2, 4, 8, 16]
  - [32, 64, 64, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
side: south
after:
  - [2, 4, 8, 16]
  - [32, 64, 64, 256]
  - [512, 2, 4, 8]
  - [16, 32, 64, 128]
score: 0
changed: false
---
name: a slide without a merge is a change
orientations: all
before:
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: true
---
name: a merge without a slide is a change
orientations: all
before:
  - [0, 2, 0, 0]
  - [0, 4, 0, 0]
  - [0, 8, 0, 0]
  - [0, 8, 0, 0]
side: north
after:
  - [0, 2, 0, 0]
  - [0, 4, 0, 0]
  - [0, 16, 0, 0]
  - [0, 0, 0, 0]
score: 16
changed: true
---
name: a merge behind a tile that stays put is a change
orientations: all
before:
  - [4, 0, 0, 0]
  - [2, 0, 0, 0]
  - [2, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4, 0, 0, 0]
  - [4, 0, 0, 0]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4
changed: true
---
name: a slide in an outer line alone is a change
orientations: all
before:
  - [0, 4, 8, 16]
  - [2, 8, 16, 32]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [2, 4, 8, 16]
  - [0, 8, 16, 32]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: true
---
name: a slide in an inner line alone is a change
orientations: all
before:
  - [2, 0, 8, 16]
  - [4, 32, 16, 2]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [2, 32, 8, 16]
  - [4, 0, 16, 2]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 0
changed: true
---
name: a merge in one line alone is a change
orientations: all
before:
  - [2, 4, 8, 16]
  - [2, 8, 16, 32]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
side: north
after:
  - [4, 4, 8, 16]
  - [0, 8, 16, 32]
  - [0, 0, 0, 0]
  - [0, 0, 0, 0]
score: 4
changed: true
---
name: repeating a slide is no change
orientations: all
before:
  - [0, 0, 0, 0]
  - [0, 2, 0, 0]
  - [0, 4, 0, 8]
  - [0, 0, 0, 0]
steps:
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 0, 0]
      - [0, 4, 0, 8]
    score: 0
    changed: true
  - side: south
    after:
      - [0, 0, 0, 0]
      - [0, 0, 0, 0]
      - [0, 2, 0, 0]
      - [0, 4, 0, 8]
    score: 0
    changed: false
