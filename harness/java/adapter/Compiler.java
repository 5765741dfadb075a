package tiltcheck;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.spi.ToolProvider;

/**
 * Keeps javac warm for many compilations. Each line of input is one, with tabs between its
 * arguments. Runs from source, so it stands alone.
 */
public final class Compiler {
  private Compiler() {}

  /** Replies with the JDK's version, and then "ok" or "failed" after each run's messages. */
  public static void main(String[] args) throws IOException {
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    out.println("@2048 " + Runtime.version().feature());
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      StringWriter messages = new StringWriter();
      PrintWriter writer = new PrintWriter(messages);
      int status = javac.run(writer, writer, line.split("\t"));
      out.print(messages.toString().replace("@2048 ", "@2048_"));
      out.println(status == 0 ? "@2048 ok" : "@2048 failed");
    }
  }
}
