package tiltcheck;

import java.io.IOException;

/**
 * The adapter for an instrumented solution. It takes two more requests: "watch" before a request,
 * and "events" after it.
 */
public final class Observer extends Adapter {
  private boolean watchesNext;
  private int size;

  private Observer(String[] args) {
    super(args);
  }

  /** The arguments are the Adapter's. */
  public static void main(String[] args) throws IOException {
    new Observer(args).serve();
  }

  @Override
  String answer(String[] request) {
    switch (request[0]) {
      case "watch":
        watchesNext = true;
        return "ready";
      case "events":
        return "events" + Recorder.RECORDING.events();
      default:
        break;
    }
    Recorder.RECORDING.beginRequest();
    boolean isLoad = request[0].equals("load");
    if (isLoad) {
      size = request[1].split("/").length; // The first word after "load" is the board.
    }
    if (watchesNext) {
      // A load makes a new game, so there is no board to watch yet.
      Recorder.RECORDING.watch(isLoad ? null : new BoardReader(game(), size));
      watchesNext = false;
    }
    return super.answer(request);
  }
}
