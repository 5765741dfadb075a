"""Solutions as they are while a student writes them, a task at a time."""

from solutions import write_game_logic, write_solution


def left_out(first, last, instead=""):
    """The changes that make a comment of the code from `first` to `last`."""
    return [(first, f"{instead} /* {first}"), (last, f"{last} */")]


# For each task, the changes to a right solution that put it back as a skeleton has it.
MODEL_TASKS = {
    "empty_space": [
        (
            "Exists(Board board) {\n    return board.holds(0);",
            "Exists(Board board) {\n    return false;",
        )
    ],
    "max_tile": [("return board.holds(2048);", "return false;")],
    "move_exists": left_out("for (int a = 0;", "}\n    return board.holds(0);", "return false;"),
    "move_tile_up": left_out("int value = board.get(x, y);", "board.set(x, row, value);\n    }"),
    "tilt_column": left_out("for (int y = size() - 1;", "moveTileUpAsFarAsPossible(x, y);\n    }"),
    "tilt_north": left_out("for (int lane = 0;", "slid[i]);\n      }\n    }"),
    "tilt": [("    int n = size();\n", "    side = Side.NORTH;\n    int n = size();\n")],
    "score": [("        points += 2 * value;\n", "")],
    "changed": [("return moved;", "return false;")],
}
GAME_LOGIC_TASKS = {
    "move_tile_up": left_out("int value =", "board[row][c] = value;"),
    "tilt_column": left_out("for (int r = 0;", "r, c, limit));\n      }\n    }"),
    "tilt_north": left_out("for (int c = 0;", "tiltColumn(board, c);\n    }"),
    "tilt": left_out("int turns =", "rotateRight(board);\n    }"),
}
LEFT_OUT = {
    "sp21": ["move_tile_up", "tilt_column"],
    "sp24": ["changed"],
}


def tasks_of(edition):
    if edition == "sp25":
        return GAME_LOGIC_TASKS
    return {task: undo for task, undo in MODEL_TASKS.items() if task not in LEFT_OUT[edition]}


def write_stage(folder, edition, written):
    """Lays out a solution in which only the tasks in `written` have been worked on."""
    changes = [c for task, undo in tasks_of(edition).items() if task not in written for c in undo]
    if edition == "sp25":
        return write_game_logic(folder, changes)
    if edition == "sp24":
        # Its predicates take no board.
        changes = [tuple(text.replace("(Board board)", "()") for text in c) for c in changes]
    return write_solution(folder, edition, changes)
