package tiltcheck;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Collects the variables, whole numbers, nulls and calls, as "size()", of an expression. */
final class Names extends TreeScanner<Void, Void> {
  private final Set<String> reads = new LinkedHashSet<>();
  private final List<String> calls = new ArrayList<>();

  private Names() {}

  /** Adds those of TREE, which may be null, to SITE. */
  static void collect(Tree tree, Site site) {
    Names names = new Names();
    names.scan(tree, null);
    site.reads.addAll(names.reads);
    site.calls.addAll(names.calls);
  }

  /** The name that `x`, `this.x`, `x[i]` or the call `a.x()` is about. */
  static String nameOf(ExpressionTree tree) {
    if (tree instanceof ArrayAccessTree) {
      return nameOf(((ArrayAccessTree) tree).getExpression());
    }
    if (tree instanceof ParenthesizedTree) {
      return nameOf(((ParenthesizedTree) tree).getExpression());
    }
    if (tree instanceof MemberSelectTree) {
      return ((MemberSelectTree) tree).getIdentifier().toString();
    }
    return tree instanceof IdentifierTree ? ((IdentifierTree) tree).getName().toString() : "";
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void unused) {
    reads.add(tree.getName().toString());
    return null;
  }

  /** What is written to is not read, though the indexes that choose an element of it are. */
  @Override
  public Void visitAssignment(AssignmentTree tree, Void unused) {
    for (Tree part = tree.getVariable();
        part instanceof ArrayAccessTree;
        part = ((ArrayAccessTree) part).getExpression()) {
      scan(((ArrayAccessTree) part).getIndex(), null);
    }
    return scan(tree.getExpression(), null);
  }

  @Override
  public Void visitLiteral(LiteralTree tree, Void unused) {
    if (tree.getValue() instanceof Integer || tree.getValue() == null) {
      reads.add(String.valueOf(tree.getValue()));
    }
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
    reads.add(tree.getIdentifier().toString());
    return scan(tree.getExpression(), null);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    if (tree.getMethodSelect() instanceof MemberSelectTree) {
      scan(((MemberSelectTree) tree.getMethodSelect()).getExpression(), null);
    }
    List<String> arguments = new ArrayList<>();
    for (ExpressionTree argument : tree.getArguments()) {
      Names inner = new Names();
      inner.scan(argument, null);
      arguments.add(String.join(",", inner.reads));
      reads.addAll(inner.reads);
      calls.addAll(inner.calls);
    }
    reads.add(nameOf(tree.getMethodSelect()) + "()");
    calls.add(nameOf(tree.getMethodSelect()) + ':' + String.join(";", arguments));
    return null;
  }
}
