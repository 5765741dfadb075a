package tiltcheck;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tiltcheck.Edits.Kind;
import tiltcheck.Edits.Options;

/** What a student may have meant to write in place of an expression. */
final class ExpressionEdits {
  private static final Map<Tree.Kind, List<String>> OTHER_COMPARISONS =
      Map.of(
          Tree.Kind.LESS_THAN, List.of("<=", ">", ">="),
          Tree.Kind.LESS_THAN_EQUAL, List.of("<", ">=", ">"),
          Tree.Kind.GREATER_THAN, List.of(">=", "<", "<="),
          Tree.Kind.GREATER_THAN_EQUAL, List.of(">", "<=", "<"),
          Tree.Kind.EQUAL_TO, List.of("!="),
          Tree.Kind.NOT_EQUAL_TO, List.of("=="));
  private static final Map<Tree.Kind, String> OTHER_OPERATOR =
      Map.of(
          Tree.Kind.PLUS, "-", Tree.Kind.MINUS, "+", Tree.Kind.MULTIPLY, "+",
          Tree.Kind.CONDITIONAL_AND, "||", Tree.Kind.CONDITIONAL_OR, "&&",
          Tree.Kind.AND, "&&", Tree.Kind.OR, "||");
  private static final Map<String, String> TWINS_IN_A_TILE =
      Map.of("col", "row", "row", "col", "x", "y", "y", "x");
  private static final List<String> SIDES = List.of("NORTH", "EAST", "SOUTH", "WEST");

  private final Edits edits;
  private final Surroundings around;
  private final Options options = new Options();

  ExpressionEdits(Edits edits, Surroundings around) {
    this.edits = edits;
    this.around = around;
  }

  /** A WHOLE value is no operand of arithmetic, where being off by one would only be repeated. */
  Options of(ExpressionTree tree, boolean isWhole) {
    String type = edits.typeOf(tree);
    if (tree instanceof BinaryTree) {
      addForOperator((BinaryTree) tree, type);
    } else if (tree instanceof MethodInvocationTree) {
      addForCall((MethodInvocationTree) tree, "");
    } else if (tree instanceof ArrayAccessTree && withIndexesSwapped(tree) != null) {
      options.add(Kind.ORDER, withIndexesSwapped(tree));
    }
    if (type.equals("int")) {
      addForNumber(tree, isWhole);
    } else if (type.equals("boolean")) {
      addForTruth(tree);
    } else if (type.equals("Side") || type.equals("Tile")) {
      addOtherVariables(tree, type);
    }
    if (type.equals("Side") && tree instanceof MemberSelectTree) {
      addOtherSides((MemberSelectTree) tree);
    }
    return options;
  }

  /** The same for the whole condition of an `if` or a loop, which may lack a part. */
  Options ofCondition(ExpressionTree tree) {
    of(tree, true);
    String rest = "(" + tree + ")";
    for (String tile : tilesUsedIn(tree, edits)) {
      options.add(Kind.MISSING_GUARD, tile + "!=null&&" + rest);
    }
    if (Syntax.holds(tree, Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO)) {
      for (String flag : around.named("boolean")) {
        options.add(Kind.MISSING_GUARD, rest + "&&!" + flag);
      }
      for (String square : squaresIn(tree, edits)) {
        options.add(Kind.MISSING_GUARD, rest + "&&" + square + "!=0");
      }
      for (String tile : edits.tilesHaveMarks ? tilesUsedIn(tree, edits) : Set.<String>of()) {
        options.add(Kind.MISSING_GUARD, rest + "&&!" + tile + ".wasMerged()");
        options.add(Kind.MISSING_GUARD, rest + "||" + tile + ".wasMerged()");
      }
    }
    for (String index : Syntax.holds(tree, Tree.Kind.PLUS, Tree.Kind.MINUS)
        ? around.named("int") : List.<String>of()) {
      addBoundsOf(index, tree);
    }
    return options;
  }

  /** The same for a call that is a statement. Each option is a statement too. */
  Options ofCallAsStatement(MethodInvocationTree call) {
    addForCall(call, ";");
    return options;
  }

  /** For a condition that looks at the square beside INDEX, which may be off the board. */
  private void addBoundsOf(String index, ExpressionTree condition) {
    String rest = "&&(" + condition + ")";
    if (rest.contains(index + " - 1")) {
      options.add(Kind.MISSING_GUARD, index + ">0" + rest);
      if (around.find("minR") != null && !index.equals("minR")) {
        options.add(Kind.MISSING_GUARD, index + ">minR" + rest);
      }
    }
    if (rest.contains(index + " + 1") && sizeOfTheBoard() != null) {
      options.add(Kind.MISSING_GUARD, index + "+1<" + sizeOfTheBoard() + rest);
    }
  }

  private void addForOperator(BinaryTree tree, String type) {
    String left = "(" + tree.getLeftOperand() + ")";
    String right = "(" + tree.getRightOperand() + ")";
    for (String other : OTHER_COMPARISONS.getOrDefault(tree.getKind(), List.of())) {
      options.add(Kind.COMPARISON, left + other + right);
    }
    if (tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO) {
      String not = tree.getKind() == Tree.Kind.EQUAL_TO ? "" : "!";
      addComparisonOfValues(tree.getLeftOperand(), tree.getRightOperand(), not);
    }
    String other = OTHER_OPERATOR.get(tree.getKind());
    boolean isLogic = type.equals("boolean");
    boolean isArithmetic = type.equals("int") && other != null && other.length() == 1;
    if (other == null || !isLogic && !isArithmetic) {
      return;
    }
    options.add(Kind.OPERATOR, left + other + right);
    options.add(isLogic ? Kind.CONDITION : Kind.NUMBER, left);
    options.add(isLogic ? Kind.CONDITION : Kind.NUMBER, right);
    if (tree.getKind() == Tree.Kind.CONDITIONAL_AND) {
      options.add(Kind.SEQUENCE, right + "&&" + left);
    }
  }

  private void addComparisonOfValues(Tree left, Tree right, String not) {
    String types = edits.typeOf(left) + " " + edits.typeOf(right);
    if (types.equals("Tile Tile")) {
      String same = "(%1$s)!=null&&(%2$s)!=null&&(%1$s).value()==(%2$s).value()";
      options.add(Kind.IDENTITY, not + "(" + String.format(same, left, right) + ")");
    } else if (types.equals("Integer Integer")) {
      options.add(Kind.IDENTITY, not + "java.util.Objects.equals(" + left + "," + right + ")");
    }
  }

  private void addForCall(MethodInvocationTree call, String ending) {
    List<? extends ExpressionTree> given = call.getArguments();
    String method = call.getMethodSelect().toString();
    for (int i = 0; i + 1 < given.size(); i++) {
      if (edits.typeOf(given.get(i)).equals("int")
          && edits.typeOf(given.get(i + 1)).equals("int")) {
        List<String> swapped = new ArrayList<>();
        for (Tree argument : given) {
          swapped.add(argument.toString());
        }
        Collections.swap(swapped, i, i + 1);
        options.add(Kind.ORDER, method + "(" + String.join(",", swapped) + ")" + ending);
      }
    }
    if (edits.typeOf(call).equals("void") && method.matches(".*rotate(Left|Right)")) {
      String other =
          method.endsWith("Left")
              ? method.replace("Left", "Right")
              : method.replace("Right", "Left");
      options.add(Kind.SIDE, other + "(" + given + ")" + ending);
    }
    if (!(call.getMethodSelect() instanceof MemberSelectTree) || !ending.isEmpty()) {
      return;
    }
    ExpressionTree receiver = ((MemberSelectTree) call.getMethodSelect()).getExpression();
    String name = Names.nameOf(call.getMethodSelect());
    if (name.equals("equals") && given.size() == 1) {
      addComparisonOfValues(receiver, given.get(0), "");
    } else if (edits.typeOf(receiver).equals("Tile") && TWINS_IN_A_TILE.containsKey(name)) {
      options.add(Kind.ORDER, receiver + "." + TWINS_IN_A_TILE.get(name) + "()");
    }
  }

  private void addForNumber(ExpressionTree tree, boolean isWhole) {
    addOtherVariables(tree, "int");
    if (isWhole) {
      options.add(Kind.NUMBER, "(" + tree + ")+1");
      options.add(Kind.NUMBER, "(" + tree + ")-1");
    }
    if (tree.getKind() != Tree.Kind.INT_LITERAL) {
      return;
    }
    String number = tree.toString();
    if (sizeOfTheBoard() != null && (number.equals("4") || number.equals("3"))) {
      options.add(Kind.NUMBER, sizeOfTheBoard() + (number.equals("3") ? "-1" : ""));
    } else if (number.equals("0") && isWhole) {
      for (String name : around.named("int")) {
        options.add(Kind.VARIABLE, name);
      }
    } else if (number.length() > 2) {
      options.add(Kind.NUMBER, "2048");
    }
  }

  private void addForTruth(ExpressionTree tree) {
    if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      options.add(Kind.TRUTH, ((UnaryTree) tree).getExpression().toString());
    } else if (!(tree instanceof BinaryTree)) {
      options.add(Kind.TRUTH, "!(" + tree + ")");
    }
    addOtherVariables(tree, "boolean");
    if (tree.getKind() == Tree.Kind.BOOLEAN_LITERAL) {
      for (String flag : around.named("boolean")) {
        options.add(Kind.VARIABLE, flag);
      }
    }
  }

  private void addOtherVariables(ExpressionTree tree, String type) {
    for (String name : tree instanceof IdentifierTree ? around.named(type) : List.<String>of()) {
      if (!name.equals(tree.toString())) {
        options.add(Kind.VARIABLE, name);
      }
    }
  }

  private void addOtherSides(MemberSelectTree tree) {
    if (!SIDES.contains(tree.getIdentifier().toString())) {
      return;
    }
    for (String side : SIDES) {
      if (!tree.getIdentifier().contentEquals(side)) {
        options.add(Kind.SIDE, tree.getExpression() + "." + side);
      }
    }
    for (String side : around.named("Side")) {
      options.add(Kind.SIDE, side);
    }
  }

  /** Null if no board is at hand. */
  private String sizeOfTheBoard() {
    List<String> boards = around.named("Board");
    List<String> arrays = around.named("int[][]");
    if (!boards.isEmpty()) {
      return boards.get(0) + ".size()";
    }
    return arrays.isEmpty() ? null : arrays.get(arrays.size() - 1) + ".length";
  }

  /** `a[j][i]` for `a[i][j]`, and null for anything else. */
  static String withIndexesSwapped(Tree tree) {
    if (!(tree instanceof ArrayAccessTree)
        || !(((ArrayAccessTree) tree).getExpression() instanceof ArrayAccessTree)) {
      return null;
    }
    ArrayAccessTree outer = (ArrayAccessTree) tree;
    ArrayAccessTree inner = (ArrayAccessTree) outer.getExpression();
    return inner.getExpression() + "[" + outer.getIndex() + "][" + inner.getIndex() + "]";
  }

  /** The Tiles on which TREE calls a method. */
  static Set<String> tilesUsedIn(Tree tree, Edits edits) {
    Set<String> tiles = new LinkedHashSet<>();
    for (Tree part : Syntax.partsOf(tree)) {
      Tree owner =
          part instanceof MemberSelectTree ? ((MemberSelectTree) part).getExpression() : null;
      if (owner != null && edits.typeOf(owner).equals("Tile") && !owner.toString().equals("Tile")) {
        tiles.add(owner.toString());
      }
    }
    return tiles;
  }

  /** The squares of an int[][] that TREE uses. */
  static Set<String> squaresIn(Tree tree, Edits edits) {
    Set<String> squares = new LinkedHashSet<>();
    for (Tree part : Syntax.partsOf(tree)) {
      if (withIndexesSwapped(part) != null && edits.typeOf(part).equals("int")) {
        squares.add(part.toString());
      }
    }
    return squares;
  }
}
