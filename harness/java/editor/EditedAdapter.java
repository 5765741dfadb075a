package tiltcheck;

import java.io.IOException;

/** The adapter for the edited copy. Its request "edit NUMBER..." turns on just those edits. */
public final class EditedAdapter extends Adapter {
  private EditedAdapter(String[] args) {
    super(args);
  }

  /** The arguments are the Adapter's. */
  public static void main(String[] args) throws IOException {
    new EditedAdapter(args).serve();
  }

  @Override
  int mostPrintedBytes() {
    return 0;
  }

  @Override
  String answer(String[] request) {
    if (!request[0].equals("edit")) {
      return super.answer(request);
    }
    EditSwitch.turnAllOff();
    for (int i = 1; i < request.length; i++) {
      EditSwitch.turnOn(Integer.parseInt(request[i]));
    }
    return "ready";
  }
}
