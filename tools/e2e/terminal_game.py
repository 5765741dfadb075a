"""A 2048 for the terminal, to be played by `hunt --play`.

Its first argument is how it is played: `lines`, `keys` or `curses`. Its second may be a bug.
"""

import random
import sys

BUG = sys.argv[2] if len(sys.argv) > 2 else ""
TURNS = {"a": 0, "w": 1, "d": 2, "s": 3}  # How often to turn the board, to have that side left.


def turned(rows, times):
    for _ in range(times % 4):
        rows = [list(row) for row in zip(*rows, strict=True)][::-1]
    return rows


def tilted(rows, key):
    result, points = [], 0
    for row in turned(rows, TURNS[key]):
        line, may_merge = [], False
        for tile in filter(None, row):
            if may_merge and line[-1] == tile:
                line[-1] *= 2
                points += 2 * tile
                may_merge = BUG == "merges-again"
            else:
                line.append(tile)
                may_merge = True
        result.append(line + [0] * (4 - len(line)))
    return turned(result, -TURNS[key]), points


def add_tile(rows):
    empty = [(row, col) for row in rows for col in range(4) if not row[col]]
    if empty:
        row, col = random.choice(empty)
        row[col] = random.choice([2] * 9 + [4])


def play(draw, read_key):
    rows, score = [[0] * 4 for _ in range(4)], 0
    add_tile(rows)
    add_tile(rows)
    while True:
        lines = ["|" + "".join(f"{tile or '':^6}|" for tile in row) for row in rows]
        is_over = all(tilted(rows, key)[0] == rows for key in TURNS)
        draw([f"Score: {score}", *lines, "Game over" if is_over else "Your move: "])
        if is_over:
            return
        key = read_key()
        if key not in TURNS:
            continue
        if BUG == "crashes" and score > 100:
            raise IndexError("no such square")
        after, points = tilted(rows, key)
        if after != rows or BUG == "idle-tile":
            add_tile(after)
        rows, score = after, score + points


def read_one_key():
    import termios
    import tty

    mode = termios.tcgetattr(0)
    tty.setraw(0)  # This drops whatever was typed before.
    key = sys.stdin.read(1)
    termios.tcsetattr(0, termios.TCSADRAIN, mode)
    return key


def play_with_curses(window):
    def draw(lines):
        window.erase()
        for number, line in enumerate(lines):
            window.addstr(2 + number, 10, line)
        window.refresh()

    arrows = {"KEY_UP": "w", "KEY_LEFT": "a", "KEY_DOWN": "s", "KEY_RIGHT": "d"}
    play(draw, lambda: arrows.get(window.getkey()))
    window.getkey()


if sys.argv[1] == "curses":
    import curses

    curses.wrapper(play_with_curses)
else:
    play(
        lambda lines: print("\n" + "\n".join(lines), end="", flush=True),
        input if sys.argv[1] == "lines" else read_one_key,
    )
