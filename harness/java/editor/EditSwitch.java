package tiltcheck;

import java.util.Arrays;
import java.util.Collection;

/** What the edited copy of a solution calls. It holds every edit, and each has a switch. */
public final class EditSwitch {
  private static final boolean[] IS_ON = new boolean[Edits.MOST_EDITS];

  private EditSwitch() {}

  static void turnAllOff() {
    Arrays.fill(IS_ON, false);
  }

  static void turnOn(int edit) {
    IS_ON[edit] = true;
  }

  public static boolean is(int edit) {
    return IS_ON[edit];
  }

  /** Makes an array or a collection as it was when it was new. */
  public static void wipe(Object marks) {
    if (marks instanceof boolean[]) {
      Arrays.fill((boolean[]) marks, false);
    } else if (marks instanceof int[]) {
      Arrays.fill((int[]) marks, 0);
    } else if (marks instanceof Collection) {
      ((Collection<?>) marks).clear();
    } else if (marks instanceof Object[]) {
      for (Object row : (Object[]) marks) {
        wipe(row);
      }
    }
  }
}
