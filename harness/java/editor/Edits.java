package tiltcheck;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** The edits of one file. Each gets a number, and a row of the table that edit_search.cc reads. */
final class Edits {
  /** Few files reach this. It bounds the time that the copy takes to compile. */
  static final int MOST_EDITS = 4000;

  /** Each has a sentence in the table of words, and a rank in edit_search.cc. */
  enum Kind {
    IDENTITY, MISSING_JUMP, JUMP, COMPARISON, ORDER, RESET, MISSING_GUARD, OPERATOR, DIRECTION,
    VARIABLE, NUMBER, TRUTH, CONDITION, DELETION, MISSING_STATEMENT, SEQUENCE, SIDE, UPDATE,
    UNUSED_RESULT
  }

  /** Code to run in place of the student's, or beside it. */
  static final class Option {
    final Kind kind;
    final String code;
    final String condition; // If it is set, the code runs only when this holds.

    Option(Kind kind, String code, String condition) {
      this.kind = kind;
      this.code = code;
      this.condition = condition;
    }
  }

  /** The options for one place. */
  static final class Options {
    final List<Option> list = new ArrayList<>();

    void add(Kind kind, String code) {
      addIf(null, kind, code);
    }

    void addIf(String condition, Kind kind, String code) {
      // A lambda or a class is printed on several lines, and every line must keep its number.
      if (code.indexOf('\n') < 0 && (condition == null || condition.indexOf('\n') < 0)) {
        list.add(new Option(kind, code, condition));
      }
    }
  }

  final Insertions insert;
  final boolean tilesHaveMarks; // The course's Tile has wasMerged().
  final boolean boardsHaveAView; // The course's Board has setViewingPerspective().
  private final TreePath root;
  private final Trees trees;
  private final int file;
  private final List<String> table;

  Edits(CompilationUnitTree unit, JavacTask task, int file, List<String> table) {
    trees = Trees.instance(task);
    String home = String.valueOf(unit.getPackageName()).replace("logic", "rendering");
    tilesHaveMarks = has(task.getElements().getTypeElement(home + ".Tile"), "wasMerged()");
    boardsHaveAView =
        has(task.getElements().getTypeElement(home + ".Board"), "setViewingPerspective(");
    insert = new Insertions(unit, trees.getSourcePositions());
    root = new TreePath(unit);
    this.file = file;
    this.table = table;
  }

  private static boolean has(TypeElement type, String method) {
    return type != null && type.getEnclosedElements().toString().contains(method);
  }

  /** Without its package, as "int[]" or "Tile". Empty if TREE has none. */
  String typeOf(Tree tree) {
    TypeMirror type = trees.getTypeMirror(new TreePath(root, tree));
    String name = type == null ? "" : type.toString();
    int arguments = name.indexOf('<');
    name = arguments < 0 ? name : name.substring(0, arguments);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** The condition under which a new edit, at POSITION, is on. */
  String newSwitch(Kind kind, long position) {
    if (table.size() == MOST_EDITS) {
      return "false";
    }
    table.add(kind.name().toLowerCase(Locale.ROOT) + '\t' + file + '\t' + insert.lineAt(position));
    return "EditSwitch.is(" + (table.size() - 1) + ")";
  }

  /** As "A?x:B?y:", to stand before an expression. */
  String inPlaceOfExpression(Options options, long position) {
    StringBuilder text = new StringBuilder();
    for (Option option : options.list) {
      text.append(newSwitch(option.kind, position)).append("?(").append(option.code).append("):");
    }
    return text.toString();
  }

  /** As "if(A){x;}else if(B){y;}else ", to stand before a statement, if only an empty one. */
  String inPlaceOfStatement(Options options, long position) {
    StringBuilder text = new StringBuilder();
    for (Option option : options.list) {
      text.append("if(").append(newSwitch(option.kind, position));
      text.append(option.condition == null ? "" : "&&(" + option.condition + ")");
      text.append("){").append(option.code).append("}else ");
    }
    return text.toString();
  }
}
