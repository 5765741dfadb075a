package tiltcheck;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The members of a solution's classes. Those that it may lack are null if it does. */
final class Edition {
  static final String[] PREDICATES = {"emptySpaceExists", "maxTileExists", "atLeastOneMoveExists"};

  final String name;
  final Constructor<?> newModel;
  final Constructor<?> newBoard;
  final Method tilt;
  final Method tile;
  final Method size;
  final Method score;
  final Method maxScore;
  final Method gameOver;
  final Method clear;
  final Method addTile;
  final Method createTile;
  final Method value;
  final Method[] predicates = new Method[PREDICATES.length];
  final Map<String, Object> sides = new HashMap<>(); // By their names in the protocol.

  /** Throws NoSuchMethodException, with a message for the user, if MODEL is of no known edition. */
  Edition(Class<?> model) throws NoSuchMethodException {
    Method wrapper = withOneArgument(model, "tiltWrapper", "Side");
    tilt = wrapper != null ? wrapper : withOneArgument(model, "tilt", "Side");
    Constructor<?> four = constructor(model, int[][].class, int.class, int.class, boolean.class);
    Constructor<?> three = constructor(model, int[][].class, int.class, int.class);
    Constructor<?> two = constructor(model, int[][].class, int.class);
    if (two != null && (wrapper != null || four == null && three == null)) {
      name = "sp24";
      newModel = two;
    } else if (four != null) {
      boolean returnsChanged = tilt != null && tilt.getReturnType() == boolean.class;
      name = returnsChanged && three == null ? "sp21" : "fa22";
      newModel = four;
    } else if (three != null) {
      name = "fa23";
      newModel = three;
    } else {
      throw new NoSuchMethodException(
          "Model has no constructor that takes an int[][]. Editions before Spring 2021, such as"
              + " 2018's, have none and cannot be tested; sp21, fa22, fa23, sp24 and fa24 can.");
    }
    if (tilt == null) {
      throw new NoSuchMethodException("Model has no method tilt(Side)");
    }
    for (Object side : tilt.getParameterTypes()[0].getEnumConstants()) {
      sides.put(((Enum<?>) side).name().toLowerCase(Locale.ROOT), side);
    }
    tile = required(model, "tile", int.class, int.class);
    size = required(model, "size");
    score = required(model, "score");
    maxScore = name.equals("sp24") ? null : optional(model, "maxScore");
    gameOver = required(model, "gameOver");
    clear = required(model, "clear");
    Class<?> tileClass = tile.getReturnType();
    addTile = required(model, "addTile", tileClass);
    createTile = required(tileClass, "create", int.class, int.class, int.class);
    value = required(tileClass, "value");
    newBoard = findPredicates(model);
  }

  /** Fills in the predicates, and returns the constructor of the Board that they take, if any. */
  private Constructor<?> findPredicates(Class<?> model) {
    Constructor<?> board = null;
    for (int i = 0; i < PREDICATES.length; i++) {
      Method ofBoard = withOneArgument(model, PREDICATES[i], "Board");
      Method ofModel = optional(model, PREDICATES[i]);
      if (ofBoard == null || ofModel != null && !Modifier.isStatic(ofBoard.getModifiers())) {
        predicates[i] = ofModel;
      } else if (ofModel != null && name.equals("sp24")) {
        predicates[i] = ofModel;
      } else {
        Class<?> type = ofBoard.getParameterTypes()[0];
        board = constructor(type, int[][].class, int.class);
        board = board != null ? board : constructor(type, int[][].class);
        predicates[i] = board != null ? ofBoard : null;
      }
    }
    return board;
  }

  private static Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
    try {
      Constructor<?> found = type.getDeclaredConstructor(parameters);
      found.setAccessible(true);
      return found;
    } catch (NoSuchMethodException e) {
      return null;
    }
  }

  private static Method optional(Class<?> type, String name, Class<?>... parameters) {
    try {
      Method found = type.getDeclaredMethod(name, parameters);
      found.setAccessible(true);
      return found;
    } catch (NoSuchMethodException e) {
      return type.getSuperclass() == null ? null : optional(type.getSuperclass(), name, parameters);
    }
  }

  private static Method required(Class<?> type, String name, Class<?>... parameters)
      throws NoSuchMethodException {
    Method found = optional(type, name, parameters);
    if (found == null) {
      throw new NoSuchMethodException(
          type.getSimpleName() + " has no method " + name + " with the course's arguments");
    }
    return found;
  }

  private static Method withOneArgument(Class<?> type, String name, String argument) {
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(name)
          && method.getParameterCount() == 1
          && method.getParameterTypes()[0].getSimpleName().equals(argument)) {
        method.setAccessible(true);
        return method;
      }
    }
    return null;
  }
}
