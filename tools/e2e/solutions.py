"""Java solutions of every edition, right and wrong, derived from the one under java/."""

from support import ROOT, replaced

NAMES = ["Model", "Board", "Tile", "Side"]
FA22 = [
    ("new Board(rows, start)", "new Board(rows)"),
    (", int unusedScore", ""),
    ("public boolean tilt(", "public void tilt("),
    ("    return moved;\n", ""),
]
FA23 = [
    *FA22,
    (", boolean over", ""),
    ("    countScore();\n", ""),
    ("// After a change.", "countScore();"),
]
SP24_HELPERS = [
    (
        "  private int along(",
        """  private int lastMerge = -1;

  public void moveTileUpAsFarAsPossible(int x, int y) {
    int value = board.get(x, y);
    int row = y;
    while (row + 1 < size() && board.get(x, row + 1) == 0) row++;
    board.set(x, y, 0);
    if (row + 1 < size() && board.get(x, row + 1) == value && lastMerge != x * size() + row) {
      lastMerge = x * size() + row;
      board.set(x, row + 1, 2 * value);
      points = points + 2 * value;
    } else {
      board.set(x, row, value);
    }
  }

  public void tiltColumn(int x) {
    lastMerge = -1;
    for (int y = size() - 1; y >= 0; y--) {
      if (board.get(x, y) != 0) moveTileUpAsFarAsPossible(x, y);
    }
  }

  private int along(""",
    )
]
SP24 = [
    *FA22,
    *SP24_HELPERS,
    (", int bestSoFar, boolean over", ""),
    ("    best = bestSoFar;\n", ""),
    ("public int maxScore()", "private int unused()"),
    ("public void tilt(", "public void tiltWrapper("),
    ("public static boolean", "public boolean"),
    ("Exists(Board board)", "Exists()"),
    ("Exists(board)", "Exists()"),
    ("package game2048;\n\n/**\n", "package game2048logic; import game2048rendering.*;\n\n/**\n"),
    ("package game2048;", "package game2048rendering;"),
]
SU21 = [
    (
        "  public Tile tile(",
        """  public Model(int size) { // Fill in this constructor.
    board = new Board(new int[size][size], 0);
  }

  public Tile tile(""",
    )
]
SU23 = [*SU21, *FA22[:2], ("[size], 0)", "[size])")]
FA24 = [
    *SP24,
    ("private int lastMerge = -1;", "private int lastMerge = -1; // (ignoring empty space)"),
]
EDITIONS = {
    "sp21": [],
    "su21": SU21,
    "fa22": FA22,
    "su23": SU23,
    "fa23": FA23,
    "sp24": SP24,
    "fa24": FA24,
}

MERGE = "if (open && slid[used - 1] == value) {"
END_OF_TILT = "    // After a change.\n    return moved;"

# The faults that real solutions have, by the name that tiltcheck should give them.
FAULTS = {
    "changed-without-move": [
        ("slid[i] != line[i];", "slid[i] != line[i] || i > 0 && line[i] > 0;")
    ],
    "merges-through-blocker": [
        (
            MERGE,
            "if (open && used == 2 && slid[0] == value && slid[1] != value && line[0] == value) {"
            "slid[0] += value; points += 2 * value; } else " + MERGE,
        )
    ],
    "edge-pair-missed": [("int a = 0; a < board.size();", "int a = 1; a < board.size();")],
    "merged-tile-merges-again": [("        open = false;\n", "")],
    "full-board-never-tilts": [("lane < n;", "lane < n && (moved || board.holds(0));")],
    "depends-on-score": [
        ("boolean moved = false;", "boolean moved = false; again = points > 0;"),
        ("        open = false;", "        open = again;"),
        ("private int best;", "private int best; boolean again;"),
    ],
    "score-zeroed-at-end": [(END_OF_TILT, "if (gameOver()) { points = 0; } return moved;")],
    "overruns-full-line": [("    return slid;", "    slid[used] = 0;\n    return slid;")],
    "large-tiles-do-not-merge": [
        (MERGE, "if (open && (Integer) slid[used - 1] == (Integer) value) {")
    ],
}
WIN_SURVIVES = [
    ("private int best;", "private int best; boolean won;"),
    ("return board.holds(2048);", "won |= board.holds(2048); return won;"),
]
# Faults of 2025, by the task that they make wrong.
GAME_LOGIC_FAULTS = {
    "tilt_column": [("(board, r, c, limit)", "(board, r, c, 0)")],
    "move_tile_up": [("      return row;", "      return row - 1;")],
    "tilt": [("rotateRight(board)", "rotateLeft(board)")],
    "other_sizes": [("c < board.length;", "c < 4;")],
}


def write_solution(folder, edition="sp21", changes=()):
    """Lays out a course repository, and returns the path of its Model.java."""
    joined = "\0".join(
        (ROOT / f"tools/e2e/java/game2048/{name}.java").read_text() for name in NAMES
    )
    texts = replaced(joined, *EDITIONS[edition], *changes).split("\0")
    root = folder / "proj0" / ("src" if edition in ("su23", "fa23", "sp24", "fa24") else "")
    paths = []
    for name, text in zip(NAMES, texts, strict=True):
        package = text.split("package ")[1].split(";")[0]
        paths.append(root / package / f"{name}.java")
        paths[-1].parent.mkdir(parents=True, exist_ok=True)
        paths[-1].write_text(text)
    return paths[0]


def write_game_logic(folder, changes=(), project="proj0"):
    """Lays out a repository of 2025 that holds only GameLogic.java, and returns that file's path."""
    text = (ROOT / "tools/e2e/java_2025/game2048logic/GameLogic.java").read_text()
    path = folder / project / "src/game2048logic/GameLogic.java"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(replaced(text, *changes))
    return path
