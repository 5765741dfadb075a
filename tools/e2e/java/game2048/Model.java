package game2048;

/**
 * A right solution with sp21’s interface. The tests derive the other editions, and wrong solutions,
 * by replacing parts of this text.
 */
public class Model {
  private final Board board;
  private int points;
  private int best;

  public Model(int[][] rows, int start, int bestSoFar, boolean over) {
    board = new Board(rows, start);
    points = start;
    best = bestSoFar;
  }

  public Tile tile(int col, int row) {
    return board.get(col, row) == 0 ? null : Tile.create(board.get(col, row), col, row);
  }

  public int size() {
    return board.size();
  }

  public int score() {
    return points;
  }

  public int maxScore() {
    return best;
  }

  public boolean gameOver() {
    countScore();
    return finished();
  }

  public void clear() {
    for (int i = 0; i < size() * size(); i++) {
      board.set(i % size(), i / size(), 0);
    }
    points = 0;
  }

  public void addTile(Tile tile) {
    board.put(tile);
    // After a change.
  }

  public boolean tilt(Side side) {
    int n = size();
    boolean moved = false;
    for (int lane = 0; lane < n; lane++) {
      int[] line = new int[n];
      for (int i = 0; i < n; i++) {
        line[i] = board.get(along(side.dcol, lane, i), along(side.drow, lane, i));
      }
      int[] slid = slide(line);
      for (int i = 0; i < n; i++) {
        moved |= slid[i] != line[i];
        board.set(along(side.dcol, lane, i), along(side.drow, lane, i), slid[i]);
      }
    }
    // After a change.
    return moved;
  }

  private int along(int step, int lane, int depth) {
    if (step == 0) {
      return lane;
    }
    return step < 0 ? depth : size() - 1 - depth;
  }

  private int[] slide(int[] line) {
    int[] slid = new int[line.length];
    int used = 0;
    boolean open = false;
    for (int value : line) {
      if (value == 0) {
        continue;
      }
      if (open && slid[used - 1] == value) {
        slid[used - 1] += value;
        points += 2 * value;
        open = false;
      } else {
        slid[used++] = value;
        open = true;
      }
    }
    return slid;
  }

  private boolean finished() {
    return maxTileExists(board) || !atLeastOneMoveExists(board);
  }

  private void countScore() {
    if (finished()) {
      best = Math.max(best, points);
    }
  }

  public static boolean emptySpaceExists(Board board) {
    return board.holds(0);
  }

  public static boolean maxTileExists(Board board) {
    return board.holds(2048);
  }

  public static boolean atLeastOneMoveExists(Board board) {
    for (int a = 0; a < board.size(); a++) {
      for (int b = 1; b < board.size(); b++) {
        if (board.get(a, b) == board.get(a, b - 1) || board.get(b, a) == board.get(b - 1, a)) {
          return true;
        }
      }
    }
    return board.holds(0);
  }
}
