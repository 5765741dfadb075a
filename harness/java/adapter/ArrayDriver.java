package tiltcheck;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tiltcheck.Focus.Task;

/** Drives the editions in which the student writes static methods that change an int[][]. */
final class ArrayDriver implements Driver {
  private final Method tilt;
  private final Method tiltUp; // This and the next two are null if they are missing.
  private final Method tiltColumn;
  private final Method moveTileUp;
  private final Map<String, Object> sides;

  private int[][] board;
  private Focus focus;

  ArrayDriver(Edition edition, Class<?> type) throws NoSuchMethodException {
    tilt = staticMethod(type, edition.tiltMethod, "(int[][],Side)");
    if (tilt == null) {
      throw new NoSuchMethodException(
          "GameLogic has no method public static void tilt(int[][] board, Side side)");
    }
    sides = Members.sidesOf(tilt.getParameterTypes()[1]);
    tiltUp = staticMethod(type, "tiltUp", "(int[][])");
    tiltColumn = staticMethod(type, "tiltColumn", "(int[][],int)");
    Method move = staticMethod(type, "moveTileUpAsFarAsPossible", "(int[][],int,int,int)");
    moveTileUp = move != null && move.getReturnType() == int.class ? move : null;
  }

  private static Method staticMethod(Class<?> type, String name, String parameters) {
    Method method = Members.optional(type, name, parameters);
    return method != null && Modifier.isStatic(method.getModifiers()) ? method : null;
  }

  @Override
  public List<String> missingMethods() {
    boolean isPublic = Modifier.isPublic(tilt.getModifiers());
    return isPublic ? List.of() : List.of("public static void tilt(int[][] board, Side side)");
  }

  @Override
  public List<String> helpers() {
    List<String> names = new ArrayList<>();
    for (Method helper : new Method[] {moveTileUp, tiltColumn, tiltUp}) {
      // The course's tests are in another package.
      if (helper != null && Modifier.isPublic(helper.getModifiers())) {
        names.add(helper.getName());
      }
    }
    return names;
  }

  @Override
  public Object game() {
    return board;
  }

  @Override
  public String load(int[][] rows, int score, int maxScore, boolean standardGoal, Focus only) {
    board = rows;
    focus = only;
    return state();
  }

  @Override
  public String tilt(String side) throws ReflectiveOperationException {
    long sum = 0;
    for (int[] row : board) {
      for (int value : row) {
        sum += value;
      }
    }
    Math.toIntExact(sum); // No tile can grow past this.
    if (focus.has(Task.MOVE_TILE_UP) || focus.has(Task.TILT_COLUMN)) {
      for (int col = 0; col < board.length; col++) {
        if (focus.has(Task.TILT_COLUMN)) {
          tiltColumn.invoke(null, board, col);
        } else {
          moveEachTileUp(col);
        }
      }
    } else if (focus.has(Task.TILT_NORTH)) {
      tiltUp.invoke(null, (Object) board);
    } else {
      tilt.invoke(null, board, sides.get(side));
    }
    return state();
  }

  /** Does what a right tiltColumn would. It trusts the board, and not what the helper returns. */
  private void moveEachTileUp(int col) throws ReflectiveOperationException {
    int minRow = 0;
    for (int row = 0; row < board.length; row++) {
      if (board[row][col] == 0) {
        continue;
      }
      int tilesBefore = tilesDownTo(row, col);
      moveTileUp.invoke(null, board, row, col, minRow);
      if (tilesDownTo(row, col) < tilesBefore) {
        minRow = tilesDownTo(row, col);
      }
    }
  }

  private int tilesDownTo(int lastRow, int col) {
    int count = 0;
    for (int row = 0; row <= lastRow; row++) {
      count += board[row][col] == 0 ? 0 : 1;
    }
    return count;
  }

  @Override
  public String moveTileUp(int col, int row, int minRow) throws ReflectiveOperationException {
    Object returned = moveTileUp.invoke(null, board, board.length - 1 - row, col, minRow);
    return state() + " helper_returned=" + returned;
  }

  @Override
  public String tiltColumn(int col) throws ReflectiveOperationException {
    tiltColumn.invoke(null, board, col);
    return state();
  }

  @Override
  public String spawn(int value, int col, int row) {
    board[board.length - 1 - row][col] = value;
    return state();
  }

  @Override
  public String newGame() {
    board = new int[board.length][board.length];
    return state();
  }

  private String state() {
    StringBuilder reply = new StringBuilder(64).append("board=");
    for (int[] row : board) {
      for (int col = 0; col < row.length; col++) {
        reply.append(row[col]).append(col + 1 < row.length ? ',' : '/');
      }
    }
    return reply.substring(0, reply.length() - 1);
  }
}
