package tiltcheck;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;

/**
 * Keeps javac warm for many compilations. Each line of input is a command, with tabs between its
 * words: "compile" and javac's arguments, or the name of the Instrumenter or the Editor and its
 * arguments. It is first run from source, so it stands alone.
 */
public final class Compiler {
  private static ClassLoader rewriters; // Made when it is first needed.

  private Compiler() {}

  /** Replies with the JDK's version and folder, and then to each command after its messages. */
  public static void main(String[] args) throws IOException {
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    BufferedReader in =
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
    out.print("@2048 ");
    out.print(Runtime.version().feature());
    out.println(" ".concat(System.getProperty("java.home")));
    for (String line = in.readLine(); line != null; line = in.readLine()) {
      String[] words = line.split("\t");
      StringWriter messages = new StringWriter();
      PrintWriter writer = new PrintWriter(messages);
      String reply;
      if (!words[0].equals("compile")) {
        reply = rewrite(words[0], Arrays.asList(words).subList(1, words.length), writer);
      } else {
        int status = javac.run(writer, writer, Arrays.copyOfRange(words, 1, words.length));
        reply = status == 0 ? "ok" : "failed";
      }
      out.print(messages.toString().replace("@2048 ", "@2048_"));
      out.println("@2048 ".concat(reply));
    }
  }

  /** The class may have been compiled after this JVM started, so it has another loader. */
  private static String rewrite(String rewriter, List<String> arguments, PrintWriter messages) {
    try {
      if (rewriters == null) {
        rewriters = new URLClassLoader(new URL[] {Path.of("classes").toUri().toURL()});
      }
      rewriters
          .loadClass("tiltcheck.".concat(rewriter))
          .getMethod("run", List.class, PrintWriter.class)
          .invoke(null, arguments, messages);
      return "ok";
    } catch (ReflectiveOperationException | IOException e) {
      messages.print(e.getCause() != null ? e.getCause() : e);
      return "failed";
    }
  }
}
