package tiltcheck;

/** What an instrumented solution calls. */
public final class Recorder {
  static final Recording RECORDING = new Recording();

  private Recorder() {}

  public static void enter(int method) {
    RECORDING.step('e', method, null);
  }

  /** Comes after enter, for each parameter that is an int or a boolean. */
  public static void argument(int index, Object value) {
    RECORDING.note('p', index, value);
  }

  public static void leave() {
    RECORDING.note('l', 0, null);
  }

  /** Comes before a statement or a test. It returns SITE, to serve as the site of the test. */
  public static int at(int site) {
    RECORDING.step('a', site, null);
    return site;
  }

  /** Comes before each run of a loop's body. */
  public static void round(int loop) {
    RECORDING.round(loop);
  }

  /**
   * Records VALUE under that LETTER, and returns it. There is an overload for each kind of value,
   * so that the expression around it keeps its meaning: `==` on boxed ints would compare
   * identities, and `char c = f()` would not compile if it were given an int.
   */
  public static <T> T value(char letter, int site, T value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static boolean value(char letter, int site, boolean value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static byte value(char letter, int site, byte value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static char value(char letter, int site, char value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static short value(char letter, int site, short value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static int value(char letter, int site, int value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static long value(char letter, int site, long value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static float value(char letter, int site, float value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  public static double value(char letter, int site, double value) {
    RECORDING.value(letter, site, value);
    return value;
  }

  /** A call of Board.tile. */
  public static void tile(Object board, int col, int row) {
    RECORDING.callOfBoard('q', board, col, row, null);
  }

  /** A call of Board.move. */
  public static void move(Object board, int col, int row, Object tile) {
    RECORDING.callOfBoard('m', board, col, row, tile);
  }
}
