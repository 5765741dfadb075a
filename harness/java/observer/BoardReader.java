package tiltcheck;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Locale;

/** Reads the board of a game that is in the middle of a move. */
final class BoardReader {
  private final Object game;
  private final Object board; // A Model's Board, or null.
  private final int size;

  /** GAME is a Model or an int[][]. */
  BoardReader(Object game, int size) {
    this.game = game;
    this.size = size;
    board = fieldOfType("Board", game);
  }

  /** As "north:2,0/0,4": the side that is seen as north, and the rows as they are seen. */
  String read() {
    StringBuilder text = new StringBuilder(viewOf(board)).append(':');
    try {
      for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
          text.append(
              game instanceof int[][]
                  ? ((int[][]) game)[row][col]
                  : Squares.valueAt(game, col, size - 1 - row));
          text.append(col + 1 < size ? ',' : '/');
        }
      }
    } catch (ReflectiveOperationException | RuntimeException e) {
      return "unreadable";
    }
    return text.substring(0, text.length() - 1);
  }

  /** The side that BOARD, which may be null, is viewed from. */
  static String viewOf(Object board) {
    Object side = fieldOfType("Side", board);
    return side instanceof Enum ? ((Enum<?>) side).name().toLowerCase(Locale.ROOT) : "north";
  }

  /** As "2:0:3": the tile's value, column and row. The editions name the last two differently. */
  static String describe(Object tile) {
    return valueOf(tile) + ":" + ask(tile, "col", "x") + ":" + ask(tile, "row", "y");
  }

  static Object valueOf(Object tile) {
    return ask(tile, "value", "value");
  }

  private static Object ask(Object tile, String name, String otherName) {
    Method method = Members.optional(tile.getClass(), name, "()");
    if (method == null) {
      method = Members.optional(tile.getClass(), otherName, "()");
    }
    try {
      return method == null ? "unknown" : method.invoke(tile);
    } catch (ReflectiveOperationException e) {
      return "unknown";
    }
  }

  private static Object fieldOfType(String type, Object owner) {
    if (owner == null) {
      return null;
    }
    for (Field field : owner.getClass().getDeclaredFields()) {
      if (field.getType().getSimpleName().equals(type)) {
        try {
          field.setAccessible(true);
          return field.get(owner);
        } catch (IllegalAccessException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    return null;
  }
}
