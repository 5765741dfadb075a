package tiltcheck;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/**
 * Rewrites scratch copies of a student's files, to hold many small edits behind switches. So the
 * search compiles only once.
 */
public final class Editor {
  private Editor() {}

  /**
   * ARGUMENTS are the file to write the table of edits to, the class path, the places whose methods
   * are to be left alone, as " FILE:LINE FILE:LINE", and then the sources.
   */
  public static void run(List<String> arguments, PrintWriter messages) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    List<String> sources = arguments.subList(3, arguments.size());
    List<String> table = new ArrayList<>();
    try (StandardJavaFileManager files =
        javac.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
      // With no processor path of its own, javac would run any plug-in that a solution's jar holds.
      List<String> options =
          List.of("-proc:none", "-processorpath", "none", "-nowarn", "-cp", arguments.get(1));
      JavacTask task =
          (JavacTask)
              javac.getTask(
                  messages, files, null, options, null,
                  files.getJavaFileObjectsFromStrings(sources));
      List<CompilationUnitTree> units = new ArrayList<>();
      task.parse().forEach(units::add);
      task.analyze(); // An edit must suit the types, since one that does not compile spoils all.
      for (int file = 0; file < units.size(); file++) {
        Edits edits = new Edits(units.get(file), task, file, table);
        new EditScanner(edits, linesIn(file, arguments.get(2))).scanFile(units.get(file));
        Path path = Path.of(sources.get(file));
        Files.writeString(path, edits.insert.applyTo(Files.readString(path)));
      }
    }
    Files.writeString(Path.of(arguments.get(0)), String.join("\n", table));
  }

  private static List<Long> linesIn(int file, String places) {
    List<Long> lines = new ArrayList<>();
    for (String place : places.split(" ")) {
      if (place.startsWith(file + ":")) {
        lines.add(Long.parseLong(place.substring(place.indexOf(':') + 1)));
      }
    }
    return lines;
  }
}
