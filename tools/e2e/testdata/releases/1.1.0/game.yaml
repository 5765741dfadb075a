---
name: game 1
description: played with --seed 7 --two-probability 0.75
before:
  - [0, 0, 0, 0]
  - [0, 0, 2, 0]
  - [0, 4, 0, 0]
  - [0, 0, 0, 0]
steps:
  - {side: north, spawn: {value: 2, col: 2, row: 2}}
  - {side: west, spawn: {value: 4, col: 0, row: 1}}
  - {side: south, spawn: {value: 4, col: 2, row: 0}}
  - {side: east, spawn: {value: 2, col: 2, row: 2}}
  - {side: north, spawn: {value: 2, col: 1, row: 2}}
  - {side: west, spawn: {value: 2, col: 3, row: 2}}
  - {side: south, spawn: {value: 4, col: 1, row: 3}}
  - {side: east, spawn: {value: 2, col: 0, row: 3}}
  - {side: north, spawn: {value: 2, col: 2, row: 2}}
  - {side: west, spawn: {value: 2, col: 2, row: 0}}
  - {side: south, spawn: {value: 4, col: 1, row: 3}}
  - {side: east, spawn: {value: 2, col: 1, row: 3}}
  - {side: north, spawn: {value: 2, col: 3, row: 0}}
  - {side: west, spawn: {value: 4, col: 2, row: 1}}
  - {side: south, spawn: {value: 2, col: 1, row: 3}}
  - {side: east, spawn: {value: 2, col: 1, row: 3}}
  - {side: north, spawn: {value: 2, col: 0, row: 1}}
  - {side: west, spawn: {value: 2, col: 2, row: 1}}
  - {side: south, spawn: {value: 2, col: 1, row: 3}}
  - {side: east, spawn: {value: 4, col: 1, row: 3}}
  - {side: north, spawn: {value: 2, col: 0, row: 2}}
  - {side: west, spawn: {value: 4, col: 3, row: 0}}
  - {side: south, spawn: {value: 2, col: 3, row: 1}}
  - {side: east, spawn: {value: 2, col: 0, row: 0}}
  - {side: north, spawn: {value: 2, col: 2, row: 0}}
  - {side: west, spawn: {value: 2, col: 1, row: 1}}
  - {side: south, spawn: {value: 2, col: 2, row: 2}}
  - {side: east, spawn: {value: 4, col: 2, row: 3}}
  - {side: north, spawn: {value: 2, col: 1, row: 2}}
  - {side: west, spawn: {value: 2, col: 3, row: 1}}
  - {side: south, spawn: {value: 2, col: 3, row: 2}}
  - {side: east, spawn: {value: 2, col: 1, row: 1}}
  - {side: north, spawn: {value: 4, col: 0, row: 0}}
  - {side: west, spawn: {value: 2, col: 3, row: 3}}
  - {side: south, spawn: {value: 4, col: 3, row: 2}}
  - {side: east, spawn: {value: 2, col: 0, row: 2}}
  - {side: north, spawn: {value: 4, col: 0, row: 0}}
  - {side: west, spawn: {value: 2, col: 3, row: 0}}
  - {side: south, spawn: {value: 2, col: 3, row: 2}}
  - {side: east, spawn: {value: 4, col: 0, row: 0}}
  - after:
      - [0, 0, 0, 2]
      - [0, 0, 16, 2]
      - [0, 0, 0, 2]
      - [4, 16, 64, 4]
    score: 372
    max_score: 0
    game_over: false
