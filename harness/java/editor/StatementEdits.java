package tiltcheck;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import tiltcheck.Edits.Kind;
import tiltcheck.Edits.Options;
import tiltcheck.Surroundings.Variable;

/** What a student may have meant in place of a statement, and what they may have left out. */
final class StatementEdits {
  private final Edits edits;
  private final Surroundings around;

  StatementEdits(Edits edits, Surroundings around) {
    this.edits = edits;
    this.around = around;
  }

  /** Requires a statement that gives no variable its first value. */
  Options inPlaceOf(StatementTree tree) {
    Options options = new Options();
    if (tree instanceof ExpressionStatementTree) {
      ExpressionTree action = ((ExpressionStatementTree) tree).getExpression();
      options = ofAction(action);
      options.add(Kind.DELETION, "");
      addGuards(action, "", options);
    } else if (tree instanceof IfTree && Syntax.mayBeFollowed(tree)) {
      addGuards(((IfTree) tree).getCondition(), "", options);
    } else if (tree.getKind() == Tree.Kind.BREAK || tree.getKind() == Tree.Kind.CONTINUE) {
      options.add(Kind.JUMP, "");
      addJumps(Kind.JUMP, null, options);
    } else if (tree.getKind() == Tree.Kind.RETURN && around.mayGoOn) {
      options.add(Kind.JUMP, "");
      addJumps(Kind.JUMP, null, options);
    }
    return options;
  }

  /** Without such a statement, javac would refuse to read the variable. */
  boolean givesAFirstValue(StatementTree tree) {
    for (Tree part : Syntax.partsOf(tree)) {
      Tree target = part instanceof AssignmentTree ? ((AssignmentTree) part).getVariable() : null;
      if (target instanceof IdentifierTree && around.withNoValue.contains(target.toString())) {
        return true;
      }
    }
    return false;
  }

  private Options ofAction(ExpressionTree action) {
    if (action instanceof MethodInvocationTree) {
      Options options =
          new ExpressionEdits(edits, around).ofCallAsStatement((MethodInvocationTree) action);
      addUsesOfTheResult(action, options);
      return options;
    }
    Options options = new Options();
    String type = edits.typeOf(action);
    if (action instanceof AssignmentTree) {
      Tree target = ((AssignmentTree) action).getVariable();
      String value = "(" + ((AssignmentTree) action).getExpression() + ")";
      if (type.equals("boolean")) {
        options.add(Kind.UPDATE, target + "|=" + value + ";");
      } else if (type.equals("int")) {
        options.add(Kind.OPERATOR, target + "+=" + value + ";");
        addForLimit(target, value, options);
        addOtherLimits(target, options);
      }
      if (ExpressionEdits.withIndexesSwapped(target) != null) {
        options.add(Kind.ORDER, ExpressionEdits.withIndexesSwapped(target) + "=" + value + ";");
      }
    } else if (action instanceof CompoundAssignmentTree && type.equals("int")) {
      Tree target = ((CompoundAssignmentTree) action).getVariable();
      String value = "(" + ((CompoundAssignmentTree) action).getExpression() + ")";
      String opposite = action.getKind() == Tree.Kind.PLUS_ASSIGNMENT ? "-=" : "+=";
      options.add(Kind.OPERATOR, target + "=" + value + ";");
      options.add(Kind.OPERATOR, target + opposite + value + ";");
      options.add(Kind.NUMBER, target + "+=2*" + value + ";");
      options.add(Kind.NUMBER, target + "+=" + value + "/2;");
      addForLimit(target, value, options);
      addOtherLimits(target, options);
    } else if (action instanceof CompoundAssignmentTree && type.equals("boolean")) {
      options.add(Kind.UPDATE, ((CompoundAssignmentTree) action).getVariable() + "=true;");
    } else if (action instanceof UnaryTree) {
      addOtherLimits(((UnaryTree) action).getExpression(), options);
      String opposite = action.toString().contains("++") ? "--;" : "++;";
      options.add(Kind.OPERATOR, ((UnaryTree) action).getExpression() + opposite);
    }
    return options;
  }

  /** A limit such as minR must often keep the larger of its values. */
  private static void addForLimit(Tree target, String value, Options options) {
    if (target instanceof IdentifierTree) {
      options.add(Kind.UPDATE, target + "=Math.max(" + target + "," + value + ");");
    }
  }

  /** A limit must often follow the square of a merge, and not only go one step on. */
  private void addOtherLimits(Tree target, Options options) {
    Variable limit = around.find(target.toString());
    if (limit != null && limit.type.equals("int") && !limit.isField()) {
      addLimits(limit, Kind.UPDATE, options);
    }
  }

  private void addLimits(Variable limit, Kind kind, Options options) {
    for (String index : around.named("int")) {
      if (around.find(index).loops > limit.loops) {
        for (String offset : List.of("", "-1", "+1")) {
          options.add(kind, limit.name + "=" + index + offset + ";");
        }
      }
    }
  }

  /** For a call whose result is thrown away. */
  private void addUsesOfTheResult(ExpressionTree call, Options options) {
    String type = edits.typeOf(call);
    for (String name : type.matches("int|boolean") ? around.named(type) : List.<String>of()) {
      if (around.find(name).canBeSet) {
        String kept =
            type.equals("int") ? "=Math.max(" + name + "," + call + ");" : "|=" + call + ";";
        options.add(Kind.UNUSED_RESULT, name + kept);
        options.add(Kind.UNUSED_RESULT, name + "=" + call + ";");
      }
    }
  }

  /** What may be missing before TREE. PREVIOUS is the statement before it, or null. */
  Options before(StatementTree tree, StatementTree previous) {
    Options options = new Options();
    if (previous == null) {
      addResets(options);
    }
    if (tree.getKind() == Tree.Kind.RETURN) {
      addTurningBack(options);
    }
    String skip = around.skip();
    if (skip == null) {
      return options;
    }
    if (previous instanceof VariableTree) {
      Variable last = around.find(((VariableTree) previous).getName().toString());
      if (last != null && last.type.equals("Tile")) {
        options.addIf(last.name + "==null", Kind.MISSING_GUARD, skip);
      } else if (last != null && last.type.equals("int")) {
        options.addIf(last.name + "==0", Kind.MISSING_GUARD, skip);
      }
    }
    if (tree instanceof ExpressionStatementTree) {
      addGuards(((ExpressionStatementTree) tree).getExpression(), skip, options);
    } else if (tree instanceof IfTree) {
      addGuards(((IfTree) tree).getCondition(), skip, options);
    } else if (tree instanceof VariableTree) {
      addGuards(tree, skip, options);
    }
    return options;
  }

  /** What may be missing at the end of a block. LOOP is set if the block is a loop's body. */
  Options atTheEnd(Tree loop) {
    Options options = new Options();
    for (Variable variable : around.variables) {
      if (around.limits.contains(variable.name) && variable.canBeSet) {
        addLimits(variable, Kind.MISSING_STATEMENT, options);
      }
    }
    addJumps(Kind.MISSING_JUMP, null, options);
    addFlags(options);
    if (around.loops == 0) {
      addResets(options);
      addTurningBack(options);
    }
    if (loop != null && loop.getKind() != Tree.Kind.FOR_LOOP) {
      for (String name : around.named("int")) {
        if (around.find(name).canBeSet) {
          options.add(Kind.MISSING_STATEMENT, name + "++;");
          options.add(Kind.MISSING_STATEMENT, name + "--;");
        }
      }
    }
    return options;
  }

  /** What an `if` with no `else` may lack one for. */
  Options otherwise(IfTree tree) {
    Options options = new Options();
    addJumps(Kind.MISSING_JUMP, null, options);
    // A search must often stop at a tile, and go on past an empty square.
    for (String tile : ExpressionEdits.tilesUsedIn(tree.getCondition(), edits)) {
      addJumps(Kind.MISSING_JUMP, tile + "!=null", options);
    }
    for (String square : ExpressionEdits.squaresIn(tree.getCondition(), edits)) {
      addJumps(Kind.MISSING_JUMP, square + "!=0", options);
    }
    addFlags(options);
    return options;
  }

  private void addJumps(Kind kind, String condition, Options options) {
    if (around.mayBreak) {
      options.addIf(condition, kind, "break;");
    }
    if (around.loops > 0 && condition == null) {
      options.add(kind, "continue;");
    }
    if (around.resultType.equals("void") && condition == null) {
      options.add(kind, "return;");
    }
  }

  private void addFlags(Options options) {
    for (String flag : around.named("boolean")) {
      if (around.find(flag).canBeSet) {
        options.add(Kind.MISSING_STATEMENT, flag + "=true;");
        options.add(Kind.RESET, flag + "=false;");
      }
    }
  }

  /** For each variable that outlives this turn of a loop, or this call. */
  private void addResets(Options options) {
    for (Variable variable : around.variables) {
      if (variable.isField()
          ? !around.toReset.contains(variable.name)
          : variable.loops >= around.loops) {
        continue;
      }
      boolean isPlain = variable.type.equals("int") || variable.type.equals("boolean");
      if (variable.type.matches("(boolean|int)(\\[])+|\\w*(List|Set)")) {
        options.add(Kind.RESET, "EditSwitch.wipe(" + variable.name + ");");
      } else if (variable.canBeSet && variable.firstValue != null && !variable.type.endsWith("]")) {
        options.add(Kind.RESET, variable.name + "=" + variable.firstValue + ";");
      } else if (variable.canBeSet && variable.isField() && isPlain) {
        options.add(Kind.RESET, variable.name + (variable.type.equals("int") ? "=0;" : "=false;"));
      }
    }
  }

  private void addTurningBack(Options options) {
    for (String board : edits.boardsHaveAView ? around.named("Board") : List.<String>of()) {
      for (String side : around.named("Side")) {
        options.add(Kind.RESET, board + ".setViewingPerspective(" + side + ".NORTH);");
      }
    }
  }

  /** Does INSTEAD if the tile that ACTION is about is not there, or would stay where it is. */
  private void addGuards(Tree action, String instead, Options options) {
    List<String> reasons = new ArrayList<>();
    for (String tile : ExpressionEdits.tilesUsedIn(action, edits)) {
      reasons.add(tile + "==null");
    }
    for (Tree part : Syntax.partsOf(action)) {
      String name =
          part instanceof MethodInvocationTree
              ? Names.nameOf(((MethodInvocationTree) part).getMethodSelect())
              : "";
      if (name.equals("move")) {
        addStaying(((MethodInvocationTree) part).getArguments(), reasons);
      }
      if (name.startsWith("move")) {
        addEmptinessOf(((MethodInvocationTree) part).getArguments(), reasons);
      }
    }
    // It may set a flag for a tile that has not moved, or clear the square that the tile is on.
    List<String> numbers = action instanceof AssignmentTree ? around.named("int") : List.of();
    for (int i = 0; i < numbers.size(); i++) {
      for (String other : numbers.subList(i + 1, numbers.size())) {
        reasons.add(numbers.get(i) + "==" + other);
        if (edits.typeOf(action).equals("boolean")) {
          reasons.add("Math.abs(" + numbers.get(i) + "-" + other + ")==1");
        }
      }
    }
    for (String reason : reasons) {
      options.addIf(reason, Kind.MISSING_GUARD, instead);
    }
  }

  /** The conditions under which a call of Board.move may not take its tile any further. */
  private void addStaying(List<? extends Tree> given, List<String> reasons) {
    if (given.size() == 3 && edits.typeOf(given.get(1)).equals("int")) {
      for (String row : around.named("int")) {
        reasons.add("(" + given.get(1) + ")<=" + row);
      }
    }
  }

  /** The conditions under which a call with those arguments has no tile to move. */
  private void addEmptinessOf(List<? extends Tree> given, List<String> reasons) {
    List<String> types = new ArrayList<>();
    for (Tree argument : given) {
      types.add(edits.typeOf(argument));
    }
    String signature = String.join(",", types);
    if (types.contains("Tile")) {
      reasons.add(given.get(types.indexOf("Tile")) + "==null");
    } else if (signature.startsWith("int[][],int,int")) {
      reasons.add(given.get(0) + "[" + given.get(1) + "][" + given.get(2) + "]==0");
    } else if (signature.startsWith("int,int") && !around.named("Board").isEmpty()) {
      String board = around.named("Board").get(0);
      reasons.add(board + ".tile(" + given.get(0) + "," + given.get(1) + ")==null");
    }
  }
}
