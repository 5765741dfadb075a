package tiltcheck;

import java.lang.reflect.Method;

/** One game on a solution's Model. Each action returns the protocol's reply to it. */
final class Session {
  private static final String[] PREDICATE_KEYS = {
    " empty_space_exists=", " max_tile_exists=", " at_least_one_move_exists="
  };
  private static final int MAX_TILE_PREDICATE = 1;

  private final Edition edition;
  private final Object model;
  private final boolean standardGoal;
  private final boolean reportsMaxScore;
  private long scoreAndTiles; // No tilt can raise the score, or a tile, past this.

  Session(Edition edition, int[][] rows, int score, int maxScore, boolean standardGoal)
      throws ReflectiveOperationException {
    this.edition = edition;
    this.standardGoal = standardGoal;
    Object[] arguments = new Object[edition.newModel.getParameterCount()];
    Object[] longest = {rows, score, maxScore, false};
    System.arraycopy(longest, 0, arguments, 0, arguments.length);
    model = edition.newModel.newInstance(arguments);
    // The course's own fa23 code never counts the score of a board that was loaded finished.
    reportsMaxScore =
        edition.maxScore != null
            && standardGoal
            && !(edition.name.equals("fa23") && (Boolean) edition.gameOver.invoke(model));
  }

  /** Throws ArithmeticException if the result might not fit the solution's ints. */
  String tilt(String side) throws ReflectiveOperationException {
    Math.toIntExact(scoreAndTiles);
    Object changed = edition.tilt.invoke(model, edition.sides.get(side));
    return state(edition.name.equals("sp21") ? changed : null);
  }

  String spawn(int value, int col, int row) throws ReflectiveOperationException {
    edition.addTile.invoke(model, edition.createTile.invoke(null, value, col, row));
    return state(null);
  }

  String newGame() throws ReflectiveOperationException {
    edition.clear.invoke(model);
    return state(null);
  }

  String state(Object changed) throws ReflectiveOperationException {
    // First, as the game asks it after every change, and two editions raise the max score in it.
    Object over = edition.gameOver.invoke(model);
    int score = (Integer) edition.score.invoke(model);
    scoreAndTiles = score;
    StringBuilder reply = new StringBuilder(200).append("board=");
    int size = (Integer) edition.size.invoke(model);
    int[][] rows = new int[size][];
    for (int row = 0; row < size; row++) {
      rows[row] = new int[size];
      for (int col = 0; col < size; col++) {
        rows[row][col] = Squares.valueAt(model, col, size - 1 - row);
        scoreAndTiles += rows[row][col];
        reply.append(rows[row][col]).append(col + 1 < size ? ',' : '/');
      }
    }
    reply.setLength(reply.length() - 1);
    reply.append(" score=").append(score);
    if (changed != null) {
      reply.append(" changed=").append(changed);
    }
    if (standardGoal) {
      reply.append(" game_over=").append(over);
    }
    if (reportsMaxScore) {
      reply.append(" max_score=").append(edition.maxScore.invoke(model));
    }
    for (int i = 0; i < PREDICATE_KEYS.length; i++) {
      if (edition.predicates[i] != null && (standardGoal || i != MAX_TILE_PREDICATE)) {
        reply.append(PREDICATE_KEYS[i]).append(ask(edition.predicates[i], rows, score));
      }
    }
    return reply.toString();
  }

  /** A predicate of a Board gets a new one, as in the course's tests. */
  private Object ask(Method predicate, int[][] rows, int score)
      throws ReflectiveOperationException {
    if (predicate.getParameterCount() == 0) {
      return predicate.invoke(model);
    }
    Object board =
        edition.newBoard.getParameterCount() == 1
            ? edition.newBoard.newInstance((Object) rows)
            : edition.newBoard.newInstance(rows, score);
    return predicate.invoke(model, board);
  }
}
