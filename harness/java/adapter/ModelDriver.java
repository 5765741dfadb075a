package tiltcheck;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tiltcheck.Focus.Task;

/** What the families share in which the student writes a Model. They differ in the predicates. */
abstract class ModelDriver implements Driver {
  /** The three questions that a solution answers about a board. */
  enum Predicate {
    EMPTY_SPACE("emptySpaceExists", " empty_space_exists=", Task.EMPTY_SPACE),
    MAX_TILE("maxTileExists", " max_tile_exists=", Task.MAX_TILE),
    MOVE("atLeastOneMoveExists", " at_least_one_move_exists=", Task.MOVE_EXISTS);

    final String method;
    final byte[] key;
    final Task task;

    Predicate(String method, String key, Task task) {
      this.method = method;
      this.key = ReplyText.word(key);
      this.task = task;
    }
  }

  private static final Predicate[] PREDICATES = Predicate.values();
  private static final byte[] BOARD = ReplyText.word("board=");
  private static final byte[] SCORE = ReplyText.word(" score=");
  private static final byte[] CHANGED = ReplyText.word(" changed=");
  private static final byte[] GAME_OVER = ReplyText.word(" game_over=");
  private static final byte[] MAX_SCORE = ReplyText.word(" max_score=");
  private static final byte[] TRUE = ReplyText.word("true");
  private static final byte[] FALSE = ReplyText.word("false");
  private static final Class<?>[] MODEL_PARAMETERS = {
    int[][].class, int.class, int.class, boolean.class
  };

  private final Edition edition;
  private final Constructor<?> newModel;
  private final Constructor<?> newEmptyModel; // Null if there is none.
  private final Method tilt;
  private final Method size;
  private final Method score;
  private final Method maxScore; // Null if there is none.
  private final Method gameOver;
  private final Method clear;
  private final Method addTile;
  private final Method createTile;
  private final Method moveTileUp; // This and the next are null if they are missing.
  private final Method tiltColumn;
  private final Map<String, Object> sides;

  private final List<String> missingMethods = new ArrayList<>();
  private final boolean gameIsInAnotherPackage;
  private final boolean isFromTheSkeleton;
  private final boolean reportsChanged;
  private final ReplyText reply = new ReplyText();

  private Object model;
  private Focus focus;
  private boolean standardGoal;
  private boolean reportsMaxScore;
  private long scoreAndTiles; // No tilt can raise the score, or a tile, past this.

  ModelDriver(Edition edition, Class<?> type) throws NoSuchMethodException {
    this.edition = edition;
    newModel = Members.constructor(type, Arrays.copyOf(MODEL_PARAMETERS, edition.modelArguments));
    if (newModel == null) {
      throw new NoSuchMethodException(
          "Model does not have the constructor of the " + edition.name + " edition");
    }
    newEmptyModel = Members.constructor(type, int.class);
    // Some copies of a skeleton lack the wrapper that their edition has.
    Method editionsTilt = Members.optional(type, edition.tiltMethod, "(Side)");
    tilt = editionsTilt != null ? editionsTilt : Members.required(type, "tilt", "(Side)");
    sides = Members.sidesOf(tilt.getParameterTypes()[0]);
    gameIsInAnotherPackage = tilt.getParameterTypes()[0].getPackage() != type.getPackage();
    isFromTheSkeleton = isFromTheSkeleton(type);
    moveTileUp = Members.optional(type, "moveTileUpAsFarAsPossible", "(int,int)");
    tiltColumn = Members.optional(type, "tiltColumn", "(int)");
    size = Members.required(type, "size", "()");
    score = Members.required(type, "score", "()");
    maxScore = edition.hasMaxScore ? Members.optional(type, "maxScore", "()") : null;
    if (edition.hasMaxScore && (maxScore == null || Modifier.isPrivate(maxScore.getModifiers()))) {
      missingMethods.add("public int maxScore()");
    }
    reportsChanged = edition.tiltReturnsChanged && Members.answersTrueOrFalse(tilt);
    if (edition.tiltReturnsChanged && !reportsChanged) {
      missingMethods.add("public boolean tilt(Side side)");
    } else if (!canBeCalled(tilt.getModifiers())) {
      missingMethods.add("public void " + tilt.getName() + "(Side side)");
    }
    gameOver = Members.required(type, "gameOver", "()");
    clear = Members.required(type, "clear", "()");
    addTile = Members.required(type, "addTile", "(Tile)");
    Method tile = Members.required(type, "tile", "(int,int)");
    createTile = Members.required(tile.getReturnType(), "create", "(int,int,int)");
    Squares.use(tile, Members.required(tile.getReturnType(), "value", "()"));

    Map<String, Integer> members = Members.modifiersBySignature(type);
    for (String signature : edition.calledMembers) {
      Integer modifiers = members.get(signature);
      if (modifiers == null ? isFromTheSkeleton : !canBeCalled(modifiers)) {
        missingMethods.add("public " + signature);
      }
    }
  }

  /**
   * The skeleton's Model and Board can print themselves. A project in which neither can was written
   * from nothing, and has neither the course's tests nor its game to satisfy.
   */
  private static boolean isFromTheSkeleton(Class<?> type) {
    for (Field field : type.getDeclaredFields()) {
      Class<?> held = field.getType();
      if (held.getSimpleName().equals("Board") && Members.describesItself(held)) {
        return true;
      }
    }
    return Members.describesItself(type);
  }

  /** Whether the course's game can call a member of the Model. */
  private boolean canBeCalled(int modifiers) {
    return gameIsInAnotherPackage ? Modifier.isPublic(modifiers) : !Modifier.isPrivate(modifiers);
  }

  /** The solution's answer for GAME, whose board is ROWS; null if it has no such method. */
  abstract Object ask(Predicate predicate, Object game, int[][] rows, int points)
      throws ReflectiveOperationException;

  @Override
  public final List<String> missingMethods() {
    return missingMethods;
  }

  @Override
  public List<String> helpers() {
    List<String> names = new ArrayList<>();
    for (Method helper : new Method[] {moveTileUp, tiltColumn}) {
      // The course's tests are in the Model's own package.
      if (helper != null && !Modifier.isPrivate(helper.getModifiers())) {
        names.add(helper.getName());
      }
    }
    return names;
  }

  @Override
  public Object game() {
    return model;
  }

  @Override
  public String load(
      int[][] rows, int startScore, int startMaxScore, boolean isStandardGoal, Focus only)
      throws ReflectiveOperationException {
    boolean isNewGame = startScore == 0 && startMaxScore == 0 && hasNoTile(rows);
    if (isNewGame && newEmptyModel != null && only.includes(Task.CONSTRUCTORS)) {
      // The real game starts so. The other constructor is only for tests.
      model = newEmptyModel.newInstance(rows.length);
      if (only.isOnEverything()) {
        clear.invoke(model);
      }
    } else {
      model = modelOf(rows, startScore, startMaxScore);
    }
    focus = only;
    standardGoal = isStandardGoal;
    reportsMaxScore = maxScore != null && standardGoal && focus.includes(Task.CONSTRUCTORS);
    if (reportsMaxScore && !edition.countsScoreOfFinishedBoard) {
      reportsMaxScore = !(Boolean) gameOver.invoke(model);
    }
    return state(null);
  }

  private Object modelOf(int[][] rows, int points, Object mostPoints)
      throws ReflectiveOperationException {
    Object[] arguments = {rows, points, mostPoints, false};
    return newModel.newInstance(Arrays.copyOf(arguments, edition.modelArguments));
  }

  private static boolean hasNoTile(int[][] rows) {
    for (int[] row : rows) {
      for (int value : row) {
        if (value != 0) {
          return false;
        }
      }
    }
    return true;
  }

  @Override
  public String tilt(String side) throws ReflectiveOperationException {
    Math.toIntExact(scoreAndTiles);
    if (focus.has(Task.MOVE_TILE_UP) || focus.has(Task.TILT_COLUMN)) {
      tiltNorthByHelper();
      return state(null);
    }
    Object changed = tilt.invoke(model, sides.get(side));
    return state(reportsChanged && focus.includes(Task.CHANGED) ? changed : null);
  }

  /** Does what right callers of the helper in focus would. */
  private void tiltNorthByHelper() throws ReflectiveOperationException {
    int side = (Integer) size.invoke(model);
    for (int col = 0; col < side; col++) {
      if (focus.has(Task.TILT_COLUMN)) {
        tiltColumn.invoke(model, col);
        continue;
      }
      // A tile in the top row cannot move, and not every right caller passes it.
      for (int row = side - 2; row >= 0; row--) {
        if (Squares.valueAt(model, col, row) != 0) {
          moveTileUp.invoke(model, col, row);
        }
      }
    }
  }

  @Override
  public String moveTileUp(int col, int row, int minRow) throws ReflectiveOperationException {
    moveTileUp.invoke(model, col, row);
    return state(null);
  }

  @Override
  public String tiltColumn(int col) throws ReflectiveOperationException {
    tiltColumn.invoke(model, col);
    return state(null);
  }

  @Override
  public String spawn(int value, int col, int row) throws ReflectiveOperationException {
    addTile.invoke(model, createTile.invoke(null, value, col, row));
    return state(null);
  }

  @Override
  public String newGame() throws ReflectiveOperationException {
    clear.invoke(model);
    return state(null);
  }

  private String state(Object changed) throws ReflectiveOperationException {
    // First, as the game asks it after every change, and two editions raise the max score in it.
    Object over = focus.isOnEverything() ? gameOver.invoke(model) : null;
    int points = (Integer) score.invoke(model);
    int side = (Integer) size.invoke(model);
    int[][] rows = new int[side][];
    long tiles = 0;
    for (int row = 0; row < side; row++) {
      int[] values = new int[side];
      for (int col = 0; col < side; col++) {
        int value = Squares.valueAt(model, col, side - 1 - row);
        values[col] = value;
        tiles += value;
      }
      rows[row] = values;
    }
    scoreAndTiles = points + tiles;
    reply.clear();
    reply.add(BOARD).add(rows);
    if (focus.includes(Task.SCORE) || focus.has(Task.CONSTRUCTORS)) {
      reply.add(SCORE).add(points);
    }
    addAnswer(CHANGED, changed);
    addAnswer(GAME_OVER, standardGoal ? over : null);
    if (reportsMaxScore) {
      addAnswer(MAX_SCORE, maxScore.invoke(model));
    }
    for (Predicate predicate : PREDICATES) {
      boolean applies =
          focus.includes(predicate.task) && (standardGoal || predicate != Predicate.MAX_TILE);
      addAnswer(predicate.key, applies ? ask(predicate, model, rows, points) : null);
    }
    if (isFromTheSkeleton && focus.has(Task.WHOLE_GAMES)) {
      Object twin = modelOf(rows, points, maxScore == null ? 0 : maxScore.invoke(model));
      // It is the tests of the helpers that compare the text.
      Likeness.require(model, twin, moveTileUp != null);
    }
    return reply.toString();
  }

  /** A null answer was not asked for. A solution may have changed the type of any other. */
  private void addAnswer(byte[] key, Object answer) {
    if (answer instanceof Boolean) {
      reply.add(key).add((Boolean) answer ? TRUE : FALSE);
    } else if (answer instanceof Integer) {
      reply.add(key).add((int) (Integer) answer);
    } else if (answer != null) {
      reply.add(key).add(ReplyText.word(answer.toString()));
    }
  }
}
