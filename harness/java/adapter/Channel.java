package tiltcheck;

import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The real standard output. It carries the replies and, in order with them, whatever the solution
 * prints: capped, and never mistakable for a reply.
 */
final class Channel extends OutputStream implements Runnable {
  private static final byte[] MARKER = "@2048 ".getBytes(StandardCharsets.US_ASCII);
  private static final int MOST_BYTES_AT_THE_START = 64 * 1024;
  private static final int FLUSH_MILLIS = 100;
  private static final int PIPE_BYTES = 64 * 1024; // What a pipe holds on Linux.

  private final OutputStream out =
      new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), PIPE_BYTES);
  private volatile int bytesLeft = MOST_BYTES_AT_THE_START; // That the solution may print.
  private int markerBytesSeen;

  /** Spends no time on text that would be dropped, as an endless loop may print millions. */
  private final class Printing extends PrintStream {
    Printing() {
      super(Channel.this, false, StandardCharsets.UTF_8);
    }

    @Override
    public void print(String text) {
      if (bytesLeft > 0) {
        super.print(text);
      }
    }

    @Override
    public void print(int number) {
      print(Integer.toString(number));
    }

    @Override
    public void println() {
      print(System.lineSeparator());
    }

    @Override
    public void println(String text) {
      print(text);
      println();
    }

    @Override
    public void println(int number) {
      println(Integer.toString(number));
    }
  }

  /** Takes the standard streams from the solution. */
  static Channel install() {
    Channel channel = new Channel();
    PrintStream printing = channel.new Printing();
    System.setOut(printing);
    System.setErr(printing);
    System.setIn(InputStream.nullInputStream());
    Thread flusher = new Thread(channel);
    flusher.setDaemon(true);
    flusher.start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread() {
              @Override
              public void run() {
                channel.send();
              }
            });
    return channel;
  }

  /** Sends what waits in the buffer even while the solution is slow or stuck. */
  @Override
  public void run() {
    try {
      while (true) {
        Thread.sleep(FLUSH_MILLIS);
        send();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public synchronized void write(int b) throws IOException {
    if (bytesLeft == 0) {
      return;
    }
    bytesLeft--;
    if (b != MARKER[markerBytesSeen]) {
      markerBytesSeen = 0;
    }
    if (b == MARKER[markerBytesSeen]) {
      markerBytesSeen++;
    }
    boolean completesMarker = markerBytesSeen == MARKER.length;
    markerBytesSeen %= MARKER.length;
    out.write(completesMarker ? '_' : b);
  }

  @Override
  public synchronized void write(byte[] bytes, int start, int length) throws IOException {
    for (int i = 0; i < length && bytesLeft > 0; i++) {
      write(bytes[start + i]);
    }
  }

  void startCase(int mostPrintedBytes) {
    bytesLeft = mostPrintedBytes;
  }

  synchronized void reply(String text) throws IOException {
    markerBytesSeen = 0;
    // A game's state is ASCII. For that, Latin-1 gives the same bytes, and does not scan them.
    Charset charset =
        text.startsWith("board=") ? StandardCharsets.ISO_8859_1 : StandardCharsets.UTF_8;
    byte[] bytes = text.getBytes(charset);
    byte[] line = Arrays.copyOf(MARKER, MARKER.length + bytes.length + 1);
    System.arraycopy(bytes, 0, line, MARKER.length, bytes.length);
    line[line.length - 1] = '\n';
    out.write(line); // One write, as each takes a lock.
  }

  synchronized void send() {
    try {
      out.flush();
    } catch (IOException e) {
      Runtime.getRuntime().halt(0); // No one is listening any more.
    }
  }
}
