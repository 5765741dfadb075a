package tiltcheck;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Speaks tiltcheck's line protocol for a course solution. Needs Java 11. */
public class Adapter {
  private static final int MOST_FRAMES = 5;
  private static final int MOST_PRINTED_BYTES = 64 * 1024; // In one case.

  /** An endless loop that prints would fill the usual allowance in thousands of cases. */
  private static final int MOST_PRINTED_BYTES_AFTER_AN_ENDLESS_LOOP = 256;

  private final String modelName;
  private final List<String> editions;
  private Driver driver; // Known from `hello` on.
  private Focus focus = Focus.NONE;
  private String focusIds = ""; // Thousands of loads in a row have the same.
  private int actions; // Since the last load.
  private boolean loaded; // False after a refusal or an error, until the next load.

  Adapter(String[] args) {
    modelName = args[0];
    editions = Arrays.asList(args).subList(1, args.length);
  }

  /** The arguments are the Model class's full name, and then the rows that Edition reads. */
  public static void main(String[] args) throws IOException {
    new Adapter(args).serve();
  }

  /** Answers each request, and then ends the JVM. */
  final void serve() throws IOException {
    Requests in = new Requests(System.in);
    Channel channel = Channel.install();
    // The JVM compiles a method after a few hundred calls, but a loop only after 60,000 rounds.
    // So the loop's work is in a method of its own.
    boolean hasMore = true;
    while (hasMore) {
      hasMore = serveNext(in, channel);
    }
    channel.send();
    Runtime.getRuntime().halt(0); // The solution may have started threads.
  }

  /** Answers one request. False at the end of the input. */
  private boolean serveNext(Requests in, Channel channel) throws IOException {
    String[] request = in.next();
    if (request == null) {
      return false;
    }
    if (request[0].equals("load")) {
      channel.startCase(mostPrintedBytes());
    }
    channel.reply(answer(request));
    if (!in.ready()) {
      channel.send();
    }
    return true;
  }

  /** The game that was last loaded: a Model, or an int[][]. */
  final Object game() {
    return driver.game();
  }

  int mostPrintedBytes() {
    return Turns.hasEndedALoop() ? MOST_PRINTED_BYTES_AFTER_AN_ENDLESS_LOOP : MOST_PRINTED_BYTES;
  }

  String answer(String[] request) {
    String reply = replyTo(request);
    Turns.Endless endless = Turns.takeThrown();
    if (endless == null) {
      return reply;
    }
    loaded = false;
    return "error " + describe(endless);
  }

  private String replyTo(String[] request) {
    try {
      return carryOut(request);
    } catch (NumberFormatException | ArithmeticException e) {
      loaded = false;
      return "unsupported a number is past the range of Java's int";
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      loaded = false;
      return e.getCause() instanceof Turns.Endless ? "" : "error " + describe(e.getCause());
    } catch (Turns.Endless e) {
      return ""; // It came from a static initializer, and answer() tells of it.
    } catch (NoSuchMethodException e) {
      return "error " + e.getMessage();
    } catch (ReflectiveOperationException | RuntimeException | LinkageError | OutOfMemoryError e) {
      loaded = false;
      return "error " + describe(e);
    }
  }

  private String carryOut(String[] request) throws ReflectiveOperationException {
    if (request[0].equals("hello")) {
      Class<?> model = Class.forName(modelName);
      Edition edition = Edition.recognise(model, editions);
      driver = Driver.of(edition, model);
      StringBuilder reply = new StringBuilder("hello edition=").append(edition.name);
      for (String signature : driver.missingMethods()) {
        reply.append(" missing_method=").append(signature.replace(' ', '+'));
      }
      for (String helper : driver.helpers()) {
        reply.append(" helper_method=").append(helper);
      }
      return reply.toString();
    }
    if (request[0].equals("load")) {
      return load(request);
    }
    if (!loaded) {
      return "unsupported";
    }
    boolean callsHelper = request[0].equals("move_tile_up") || request[0].equals("tilt_column");
    if (!callsHelper && !focus.allows(request[0], ++actions)) {
      return "unsupported";
    }
    switch (request[0]) {
      case "move_tile_up":
        return driver.moveTileUp(
            Integer.parseInt(request[1]),
            Integer.parseInt(request[2]),
            Integer.parseInt(request[3]));
      case "tilt_column":
        return driver.tiltColumn(Integer.parseInt(request[1]));
      case "tilt":
        return driver.tilt(request[1]);
      case "spawn":
        return driver.spawn(
            Integer.parseInt(request[1]),
            Integer.parseInt(request[2]),
            Integer.parseInt(request[3]));
      case "new_game":
        return driver.newGame();
      default:
        return "unsupported";
    }
  }

  /** The pairs come in the order in which tiltcheck writes them. Only the last may be missing. */
  private String load(String[] request) throws ReflectiveOperationException {
    loaded = false;
    int[][] rows = squareBoardOf(valueOf("board=", request[1]));
    if (rows == null) {
      return "unsupported a course solution needs a board with as many rows as columns";
    }
    int score = Integer.parseInt(valueOf("score=", request[2]));
    int maxScore = Integer.parseInt(valueOf("max_score=", request[3]));
    boolean standardGoal = request[4].equals("goal=2048");
    String ids = request.length > 5 ? valueOf("only=", request[5]) : "";
    if (!ids.equals(focusIds)) {
      focus = ids.isEmpty() ? Focus.NONE : Focus.on(ids);
      focusIds = ids;
    }
    actions = 0;
    Turns.expectBoardOfSize(rows.length);
    String reply = driver.load(rows, score, maxScore, standardGoal, focus);
    loaded = true;
    return reply;
  }

  /** Reads "2,0/0,4", without the many small strings of split(). Null if it is not square. */
  private static int[][] squareBoardOf(String text) {
    byte[] letters = text.getBytes(StandardCharsets.ISO_8859_1);
    int size = 1;
    int squares = 1;
    for (byte letter : letters) {
      size += letter == '/' ? 1 : 0;
      squares += letter == '/' || letter == ',' ? 1 : 0;
    }
    if (squares != size * size) {
      return null;
    }
    int[][] rows = new int[size][];
    int at = 0;
    for (int row = 0; row < size; row++) {
      rows[row] = new int[size];
      for (int col = 0; col < size; col++, at++) {
        long value = 0;
        for (; at < letters.length && letters[at] >= '0'; at++) {
          value = 10 * value + letters[at] - '0';
        }
        rows[row][col] = Math.toIntExact(value);
      }
    }
    return rows;
  }

  private static String valueOf(String key, String pair) {
    if (!pair.startsWith(key)) {
      throw new IllegalArgumentException("the request has " + pair + " in place of " + key);
    }
    return pair.substring(key.length());
  }

  /** The exception and the solution's own frames, on one line. */
  private static String describe(Throwable thrown) {
    StringBuilder text = new StringBuilder(thrown.toString().replace('\n', ' ').replace('\r', ' '));
    if (thrown instanceof OutOfMemoryError) {
      text.insert(0, "out of memory: "); // The protocol gives these words a meaning.
    }
    int frames = 0;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      boolean own = frame.getModuleName() == null && !frame.getClassName().startsWith("tiltcheck.");
      if (own && frame.getLineNumber() > 0 && frames < MOST_FRAMES) {
        text.append(frames++ == 0 ? ", at " : ", from ").append(frame.getMethodName());
        text.append(" (").append(frame.getFileName()).append(':');
        text.append(frame.getLineNumber()).append(')');
      }
    }
    return text.toString();
  }
}
