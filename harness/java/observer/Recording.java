package tiltcheck;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/**
 * What the solution has done. For every request it keeps the last write at each site. For one that
 * is watched, it keeps every event. run_reading.cc has the table of their letters.
 */
final class Recording {
  /** Per request. A right tilt of the largest tested board takes a tenth. */
  private static final int MOST_STEPS = 2_000_000;

  /** Events are kept up to this length, a little under the longest reply that tiltcheck reads. */
  private static final int MOST_CHARACTERS = 900_000;

  /** A longer array is of no use on a screen. */
  private static final int MOST_ELEMENTS = 8;

  /** Thrown into a solution that has used up its steps. */
  static final class OutOfSteps extends Error {
    private static final long serialVersionUID = 1;
  }

  /** The last write at one site. */
  private static final class Write {
    final String value;
    final int request;

    Write(String value, int request) {
      this.value = value;
      this.request = request;
    }
  }

  private final Map<Integer, Write> lastWrites = new LinkedHashMap<>(); // The oldest first.
  private int[] rounds = new int[0]; // By site: since that loop was last entered.
  private int steps;
  private int requests;

  private StringBuilder events; // Null unless this request is watched.
  private BoardReader board; // Null if there is none to watch.
  private String lastBoard;
  // Reading the board calls the student's code. Those calls are no part of the run.
  private boolean isReadingBoard;

  void beginRequest() {
    Arrays.fill(rounds, 0);
    steps = 0;
    requests++;
    events = null;
  }

  /** Keeps every event of the request that has begun. They start with the earlier writes. */
  void watch(BoardReader reader) {
    events = new StringBuilder();
    for (Map.Entry<Integer, Write> write : lastWrites.entrySet()) {
      Write last = write.getValue();
      add('h', write.getKey(), last.value + ':' + (requests - last.request));
    }
    board = reader;
    lastBoard = "";
    noteBoard();
  }

  /** An event that counts toward the limit on steps. */
  void step(char kind, int site, Object value) {
    if (isReadingBoard) {
      return;
    }
    if (++steps > MOST_STEPS) {
      throw new OutOfSteps();
    }
    if (kind == 'a' && site < rounds.length) {
      rounds[site] = 0; // If the site is a loop, it is being entered afresh.
    }
    if (isKeepingEvents()) {
      noteBoard();
      add(kind, site, textOf(value));
    }
  }

  /** An event that is no step. */
  void note(char kind, int number, Object value) {
    if (!isReadingBoard && isKeepingEvents()) {
      noteBoard();
      add(kind, number, textOf(value));
    }
  }

  void round(int loop) {
    if (isReadingBoard) {
      return;
    }
    if (loop >= rounds.length) {
      rounds = Arrays.copyOf(rounds, loop + 1);
    }
    rounds[loop]++;
    step('o', loop, null);
  }

  void value(char letter, int site, Object value) {
    if (isReadingBoard) {
      return;
    }
    if (letter == 'v') {
      if (isKeepingEvents()) {
        String text = textOf(value);
        if (!text.equals("object")) {
          add(letter, site, text);
        }
      }
      return;
    }
    step(letter, site, value);
    // Once a watched request is cut short, it may be in an endless loop, which must end soon.
    if (letter == 'w' && (events == null || isKeepingEvents())) {
      lastWrites.remove(site); // So that the site goes to the end of the order.
      lastWrites.put(site, new Write(textOf(value), requests));
    }
  }

  /** TILE is null for a call that only looks. */
  void callOfBoard(char kind, Object called, int col, int row, Object tile) {
    if (!isReadingBoard && isKeepingEvents()) {
      noteBoard();
      String call = BoardReader.viewOf(called) + ':' + col + ':' + row;
      add(kind, 0, tile == null ? call : call + ':' + BoardReader.describe(tile));
    }
  }

  /** The events of the watched request, separated by spaces. */
  String events() {
    if (isKeepingEvents()) {
      noteBoard();
    } else {
      add('!', 0, "");
    }
    // If the steps ran out, the loop that has gone round most often is taken for the endless one.
    int longest = 0;
    for (int site = 0; site < rounds.length; site++) {
      longest = rounds[site] > rounds[longest] ? site : longest;
    }
    if (steps > MOST_STEPS && rounds.length > 0) {
      add('x', longest, Integer.toString(rounds[longest]));
    }
    return events.toString();
  }

  private boolean isKeepingEvents() {
    return events != null && events.length() < MOST_CHARACTERS;
  }

  private void add(char kind, int site, String details) {
    events.append(' ').append(kind).append(':').append(site).append(':').append(details);
  }

  /** Looking at the board after every step finds each change, however the code made it. */
  private void noteBoard() {
    if (board == null) {
      return;
    }
    isReadingBoard = true;
    try {
      String now = board.read();
      if (!now.equals(lastBoard)) {
        add('b', 0, now);
      }
      lastBoard = now;
    } finally {
      isReadingBoard = false;
    }
  }

  /** An object's own toString could do anything, so it is never called. */
  private static String textOf(Object value) {
    if (value instanceof Integer || value instanceof Long || value instanceof Boolean) {
      return value.toString();
    }
    if (value == null || value instanceof Enum) {
      return value == null ? "null" : ((Enum<?>) value).name();
    }
    if (value.getClass().getSimpleName().equals("Tile")) {
      return "Tile(" + BoardReader.valueOf(value) + ")";
    }
    Class<?> element = value.getClass().getComponentType();
    if (element == null || element.isArray() || Array.getLength(value) > MOST_ELEMENTS) {
      return "object";
    }
    StringJoiner text = new StringJoiner(",", "[", "]");
    for (int i = 0; i < Array.getLength(value); i++) {
      Object item = Array.get(value, i);
      text.add(item != null && item.getClass().isArray() ? "object" : textOf(item));
    }
    return text.toString();
  }
}
