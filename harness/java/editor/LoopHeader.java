package tiltcheck;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Map;

/** The header of a `for` that counts one int by ones, and so could count the other way. */
final class LoopHeader {
  /** What to add to the limit of such a comparison, to get the last value that it allows. */
  private static final Map<Tree.Kind, Integer> TO_THE_LAST =
      Map.of(
          Tree.Kind.LESS_THAN, -1, Tree.Kind.LESS_THAN_EQUAL, 0,
          Tree.Kind.GREATER_THAN, 1, Tree.Kind.GREATER_THAN_EQUAL, 0);

  final String name;
  final ExpressionTree start;
  final int step;
  private final BinaryTree condition;

  private LoopHeader(VariableTree counter, BinaryTree condition, int step) {
    name = counter.getName().toString();
    start = counter.getInitializer();
    this.condition = condition;
    this.step = step;
  }

  /** Null for any other header. */
  static LoopHeader of(ForLoopTree loop, Edits edits) {
    if (loop.getInitializer().size() != 1 || !(loop.getInitializer().get(0) instanceof VariableTree)
        || loop.getUpdate().size() != 1 || loop.getCondition() == null
        || !TO_THE_LAST.containsKey(loop.getCondition().getKind())) {
      return null;
    }
    VariableTree counter = (VariableTree) loop.getInitializer().get(0);
    BinaryTree condition = (BinaryTree) loop.getCondition();
    String name = counter.getName().toString();
    String update = loop.getUpdate().get(0).getExpression().toString().replace(name, "");
    boolean countsUp = update.equals("++") || update.equals(" += 1");
    boolean countsByOnes = countsUp || update.equals("--") || update.equals(" -= 1");
    boolean isPlain =
        counter.getInitializer() != null
            && condition.getLeftOperand().toString().equals(name)
            && edits.typeOf(counter).equals("int")
            && edits.typeOf(condition.getRightOperand()).equals("int");
    for (Tree part : Syntax.partsOf(condition.getRightOperand())) {
      isPlain &= !part.toString().equals(name);
    }
    return isPlain && countsByOnes ? new LoopHeader(counter, condition, countsUp ? 1 : -1) : null;
  }

  String lastValue() {
    return "(" + condition.getRightOperand() + ")+(" + TO_THE_LAST.get(condition.getKind()) + ")";
  }

  String reversedCondition() {
    return name + (step > 0 ? ">=(" : "<=(") + start + ")";
  }
}
