package tiltcheck;

import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What an edit at one place may use, and where it may jump. A copy serves each nested place. */
final class Surroundings {
  /** More would multiply the edits, and the nearest are the likeliest. */
  private static final int MOST_OF_A_TYPE = 6;

  /** One that surely has a value here. */
  static final class Variable {
    final String name;
    final String type;
    final Tree firstValue; // Null for a parameter, and for a field that has the default.
    final int loops; // How many are around its declaration; -1 for a field.
    final boolean canBeSet;

    Variable(String name, String type, Tree firstValue, int loops, boolean canBeSet) {
      this.name = name;
      this.type = type;
      this.firstValue = firstValue;
      this.loops = loops;
      this.canBeSet = canBeSet;
    }

    boolean isField() {
      return loops < 0;
    }
  }

  final List<Variable> variables = new ArrayList<>(); // The nearest first.
  final Set<String> limits = new HashSet<>(); // The ints that the method sets again and again.
  final Set<String> withNoValue = new HashSet<>(); // Declared, and perhaps not yet set.
  final Set<String> toReset = new HashSet<>(); // The fields that this method might set back.
  int loops;
  boolean mayBreak; // A new `break` would not make a statement reachable that was not.
  boolean mayGoOn; // A `return` may be left out, as the method has more to come.
  String resultType = "void";

  Surroundings copy() {
    Surroundings copy = new Surroundings();
    copy.variables.addAll(variables);
    copy.limits.addAll(limits);
    copy.withNoValue.addAll(withNoValue);
    copy.toReset.addAll(toReset);
    copy.loops = loops;
    copy.mayBreak = mayBreak;
    copy.mayGoOn = mayGoOn;
    copy.resultType = resultType;
    return copy;
  }

  void declare(String name) {
    variables.remove(find(name));
    withNoValue.add(name);
  }

  void add(Variable variable) {
    variables.remove(find(variable.name));
    withNoValue.remove(variable.name);
    variables.add(0, variable);
  }

  /** Null if it may have no value here. */
  Variable find(String name) {
    for (Variable variable : variables) {
      if (variable.name.equals(name)) {
        return variable;
      }
    }
    return null;
  }

  /** The names of the nearest variables of TYPE. A number in a field is seldom an index. */
  List<String> named(String type) {
    List<String> names = new ArrayList<>();
    for (Variable variable : variables) {
      boolean suits = variable.type.equals(type) && !(variable.isField() && type.equals("int"));
      if (suits && names.size() < MOST_OF_A_TYPE) {
        names.add(variable.name);
      }
    }
    return names;
  }

  /** A statement that gives up the work on this tile, or null if there is none. */
  String skip() {
    if (loops > 0) {
      return "continue;";
    }
    switch (resultType) {
      case "void":
        return "return;";
      case "int":
        return find("minR") == null ? "return 0;" : "return minR;";
      case "boolean":
        return "return false;";
      default:
        return null;
    }
  }
}
