"""A 2048 engine that speaks tiltcheck's protocol. It reports the board, score and `changed`."""

import sys

TURNS_TO_WEST = {"west": 0, "south": 1, "east": 2, "north": 3}
rows: list[list[int]] = []
score = 0

for request in sys.stdin:
    command, *words = request.split()
    extra = ""
    if command == "hello":
        print("@2048 hello", flush=True)
        continue
    if command == "load":
        given = dict(word.split("=") for word in words)
        rows = [[int(n) for n in row.split(",")] for row in given["board"].split("/")]
        score = int(given["score"])
    elif command == "spawn":
        value, col, row = map(int, words)
        rows[-1 - row][col] = value
    elif command == "new_game":
        rows, score = [[0] * len(line) for line in rows], 0
    elif command == "tilt":
        before = [line[:] for line in rows]
        for turn in range(4):
            for line in rows if turn == TURNS_TO_WEST[words[0]] else []:
                tiles, merged = [n for n in line if n], []
                while tiles:
                    tile = tiles.pop(0)
                    if tiles and tiles[0] == tile:
                        tile += tiles.pop(0)
                        score += tile
                    merged.append(tile)
                line[:] = merged + [0] * (len(line) - len(merged))
            rows = [list(column) for column in zip(*rows[::-1], strict=True)]
        extra = f" changed={rows != before}"
    board = "/".join(",".join(map(str, line)) for line in rows)
    print(f"@2048 board={board} score={score}{extra}", flush=True)
