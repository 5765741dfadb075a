package tiltcheck;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/**
 * Reads a Model's squares, which is most of the adapter's work. Constant handles let the JIT inline
 * the calls, as reflection does not. Use it only once the edition is known.
 */
final class Squares {
  private static final MethodHandle TILE = handle(Adapter.edition.tile);
  private static final MethodHandle VALUE = handle(Adapter.edition.value);

  private Squares() {}

  /** The tile's value, or 0. */
  static int valueAt(Object model, int col, int row) throws InvocationTargetException {
    try {
      Object tile = (Object) TILE.invokeExact(model, col, row);
      return tile == null ? 0 : (int) VALUE.invokeExact(tile);
    } catch (Throwable thrown) {
      throw new InvocationTargetException(thrown);
    }
  }

  private static MethodHandle handle(Method method) {
    try {
      MethodHandle direct = MethodHandles.lookup().unreflect(method);
      return direct.asType(direct.type().erase());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
