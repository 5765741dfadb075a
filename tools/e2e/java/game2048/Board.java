package game2048;

/** A square grid of numbers; 0 is empty. */
public final class Board {
  private final int[][] grid;

  public Board(int[][] topFirst, int unusedScore) {
    grid = new int[topFirst.length][];
    for (int i = 0; i < grid.length; i++) {
      grid[i] = topFirst[grid.length - 1 - i].clone();
    }
  }

  public int size() {
    return grid.length;
  }

  public int get(int col, int row) {
    return grid[row][col];
  }

  public void set(int col, int row, int value) {
    grid[row][col] = value;
  }

  public void put(Tile tile) {
    set(tile.col, tile.row, tile.value());
  }

  public boolean holds(int value) {
    for (int i = 0; i < size() * size(); i++) {
      if (get(i % size(), i / size()) == value) {
        return true;
      }
    }
    return false;
  }
}
