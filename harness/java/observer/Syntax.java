package tiltcheck;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;

/** Questions about a tree that need no types. */
final class Syntax {
  private Syntax() {}

  /** TREE, which may be null, and all that is in it, each before its own parts. */
  static List<Tree> partsOf(Tree tree) {
    List<Tree> parts = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree part, Void unused) {
        if (part != null) {
          parts.add(part);
        }
        return super.scan(part, null);
      }
    }.scan(tree, null);
    return parts;
  }

  static boolean holds(Tree tree, Tree.Kind... kinds) {
    List<Tree.Kind> wanted = List.of(kinds);
    for (Tree part : partsOf(tree)) {
      if (wanted.contains(part.getKind())) {
        return true;
      }
    }
    return false;
  }

  /** Whether javac may take it for a constant, as a `case` needs. */
  static boolean mayBeConstant(Tree value) {
    return !holds(value, Tree.Kind.METHOD_INVOCATION, Tree.Kind.ARRAY_ACCESS, Tree.Kind.NEW_ARRAY);
  }

  static ExpressionTree withoutBrackets(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree
        ? withoutBrackets(((ParenthesizedTree) tree).getExpression())
        : tree;
  }

  /** Whether only a jump can end the loop. */
  static boolean hasNoCondition(Tree loop) {
    ExpressionTree condition;
    if (loop instanceof WhileLoopTree) {
      condition = ((WhileLoopTree) loop).getCondition();
    } else if (loop instanceof DoWhileLoopTree) {
      condition = ((DoWhileLoopTree) loop).getCondition();
    } else if (loop instanceof ForLoopTree) {
      condition = ((ForLoopTree) loop).getCondition();
    } else {
      return false;
    }
    return condition == null || withoutBrackets(condition).getKind() == Tree.Kind.BOOLEAN_LITERAL;
  }

  /** Whether Java surely allows another statement after it. */
  static boolean mayBeFollowed(StatementTree tree) {
    switch (tree.getKind()) {
      case EXPRESSION_STATEMENT:
      case VARIABLE:
      case EMPTY_STATEMENT:
      case ENHANCED_FOR_LOOP:
        return true;
      case FOR_LOOP:
      case WHILE_LOOP:
        return !hasNoCondition(tree);
      case IF:
        IfTree choice = (IfTree) tree;
        return choice.getElseStatement() == null
            || mayBeFollowed(choice.getThenStatement())
            || mayBeFollowed(choice.getElseStatement());
      case BLOCK:
        List<? extends StatementTree> statements = ((BlockTree) tree).getStatements();
        return statements.isEmpty() || mayBeFollowed(statements.get(statements.size() - 1));
      default:
        return false;
    }
  }
}
