package game2048;

/** A value on a square. */
public final class Tile {
  final int col;
  final int row;
  private final int amount;

  private Tile(int amount, int col, int row) {
    this.amount = amount;
    this.col = col;
    this.row = row;
  }

  public static Tile create(int amount, int col, int row) {
    return new Tile(amount, col, row);
  }

  public int value() {
    return amount;
  }
}
