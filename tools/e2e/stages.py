"""Solutions as they are while a student writes them, a task at a time."""

from solutions import write_game_logic, write_solution

# For each task, the changes to a right solution that put it back as a skeleton has it.
MODEL_TASKS = {
    "empty_space": [
        (
            "Exists(Board board) {\n    return board.holds(0);",
            "Exists(Board board) {\n    return false;",
        )
    ],
    "max_tile": [("return board.holds(2048);", "return false;")],
    "move_exists": [("    for (int a = 0;", "    if (true) return false;\n    for (int a = 0;")],
    "move_tile_up": [
        (
            "    int value = board.get(x, y);",
            "    if (true) return;\n    int value = board.get(x, y);",
        )
    ],
    "tilt_column": [("y >= 0; y--", "y >= size(); y--")],
    "tilt_north": [("lane < n;", "lane < 0;")],
    "tilt": [("    int n = size();\n", "    side = Side.NORTH;\n    int n = size();\n")],
    "score": [("        points += 2 * value;\n", "")],
    "changed": [("return moved;", "return false;")],
}
GAME_LOGIC_TASKS = {
    "move_tile_up": [("    int value =", "    if (true) return 0;\n    int value =")],
    "tilt_column": [("r < board.length;", "r < 0;")],
    "tilt_north": [("c < board.length;", "c < 0;")],
    "tilt": [("    int turns =", "    if (true) return;\n    int turns =")],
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
