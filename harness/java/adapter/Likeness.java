package tiltcheck;

import java.lang.reflect.InvocationTargetException;

/** Compares two Models as the course's tests do, with the solution's own toString and equals. */
final class Likeness {
  /** Thrown, as if by the solution, for two Models of one game that are not alike. */
  static final class Unequal extends Exception {
    private static final long serialVersionUID = 1;
  }

  private Likeness() {}

  /** Every edition's tests print both. With COMPARES_TEXT, they compare what is printed too. */
  static void require(Object model, Object twin, boolean comparesText)
      throws InvocationTargetException {
    boolean areAlike;
    try {
      boolean printAlike = String.valueOf(model.toString()).equals(twin.toString());
      areAlike = (printAlike || !comparesText) && model.equals(twin) && twin.equals(model);
    } catch (RuntimeException | Error thrown) {
      throw new InvocationTargetException(thrown);
    }
    if (!areAlike) {
      throw new InvocationTargetException(new Unequal());
    }
  }
}
