package tiltcheck;

/**
 * Counts the turns of a solution's loops, so that an endless one is known without a wait.
 * loop_counting.cc puts the calls in. Both return false, as each stands in the condition of an if.
 */
public final class Turns {
  /** As in loop_counting.cc. */
  private static final int MOST_LOOPS = 4096;

  /** A loop that has once been endless is given only this many turns for each square. */
  private static final int TURNS_PER_SQUARE = 16;

  private static final long MOST_TURNS = Long.getLong("tiltcheck.turns", 0);
  private static final long[] TURNS = new long[MOST_LOOPS]; // Since each loop last began.
  private static final boolean[] WAS_ENDLESS = new boolean[MOST_LOOPS];

  private static long fewTurns = Long.MAX_VALUE; // There is no limit until a board is loaded.
  private static Endless thrown; // In the request under way.
  private static boolean hasEndedALoop;

  /** Thrown out of a loop that does not end. */
  static final class Endless extends Error {
    private static final long serialVersionUID = 1;
  }

  private Turns() {}

  public static boolean begin(int loop) {
    TURNS[loop] = 0;
    return false;
  }

  public static boolean turn(int loop) {
    return ++TURNS[loop] > fewTurns && endIfEndless(loop);
  }

  private static boolean endIfEndless(int loop) {
    if (!WAS_ENDLESS[loop] && TURNS[loop] <= MOST_TURNS) {
      return false;
    }
    WAS_ENDLESS[loop] = true;
    hasEndedALoop = true;
    thrown = new Endless();
    throw thrown;
  }

  static void expectBoardOfSize(int size) {
    fewTurns = (long) TURNS_PER_SQUARE * Math.max(size * size, TURNS_PER_SQUARE);
  }

  static boolean hasEndedALoop() {
    return hasEndedALoop;
  }

  /** What was thrown since the last call, or null. The solution may have caught it. */
  static Endless takeThrown() {
    Endless taken = thrown;
    thrown = null;
    return taken;
  }
}
