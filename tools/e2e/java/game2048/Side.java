package game2048;

/** A side, with the step that leads toward it. */
public enum Side {
  NORTH(0, 1),
  EAST(1, 0),
  SOUTH(0, -1),
  WEST(-1, 0);

  public final int dcol;
  public final int drow;

  Side(int dcol, int drow) {
    this.dcol = dcol;
    this.drow = drow;
  }
}
