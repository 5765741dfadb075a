package tiltcheck;

import java.util.Locale;

/**
 * Which of the handout's tasks a game is to exercise. With some tasks in focus, the adapter calls
 * and reports only what they need, so that an unfinished method cannot spoil another's result.
 */
final class Focus {
  /** The names are the tasks' ids. */
  enum Task {
    CONSTRUCTORS,
    EMPTY_SPACE,
    MAX_TILE,
    MOVE_EXISTS,
    /** For this and the next two, a tilt goes north, and is made by calling that one method. */
    MOVE_TILE_UP,
    TILT_COLUMN,
    TILT_NORTH,
    TILT,
    SCORE,
    CHANGED,
    /** As with no focus, and each Model is also compared as the course's tests compare them. */
    WHOLE_GAMES
  }

  static final Focus NONE = new Focus(0);

  private final int tasks; // A bit for each, by its ordinal.

  private Focus(int tasks) {
    this.tasks = tasks;
  }

  /** IDS are separated by commas. */
  static Focus on(String ids) {
    int tasks = 0;
    for (String id : ids.split(",")) {
      tasks |= 1 << Task.valueOf(id.toUpperCase(Locale.ROOT)).ordinal();
    }
    return new Focus(tasks);
  }

  boolean has(Task task) {
    return (tasks & 1 << task.ordinal()) != 0;
  }

  boolean isOnEverything() {
    return tasks == 0 || has(Task.WHOLE_GAMES);
  }

  boolean includes(Task task) {
    return isOnEverything() || has(task);
  }

  /**
   * Whether the game's ACTION'th request after its load may be COMMAND. The tasks before the
   * helpers are of a loaded board, and the others are of one tilt. Longer games need every task.
   */
  boolean allows(String command, int action) {
    boolean tilts = tasks >= 1 << Task.MOVE_TILE_UP.ordinal();
    return isOnEverything() || tilts && action == 1 && command.equals("tilt");
  }
}
