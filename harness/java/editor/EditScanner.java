package tiltcheck;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;
import tiltcheck.Edits.Kind;
import tiltcheck.Edits.Options;
import tiltcheck.Surroundings.Variable;

/**
 * Walks one file, and puts each place's edits into it. It enters only the kinds of tree that it
 * knows, so a lambda or newer syntax stays as it is.
 */
final class EditScanner {
  /** The skeleton's own, and those that no task calls. */
  private static final Set<String> LEFT_ALONE =
      Set.of("<init>", "toString", "equals", "hashCode", "main", "tile", "size", "score");

  private final Edits edits;
  private final Insertions insert;
  private final List<Long> linesToLeave;
  private boolean localsCanBeSet; // Not if a lambda or a class of the method may use them.

  EditScanner(Edits edits, List<Long> linesToLeave) {
    this.edits = edits;
    this.linesToLeave = linesToLeave;
    insert = edits.insert;
  }

  void scanFile(CompilationUnitTree unit) {
    insert.at(
        unit.getPackage() == null ? 0 : insert.endOf(unit.getPackage()),
        "import tiltcheck.EditSwitch;");
    for (Tree type : unit.getTypeDecls()) {
      if (type instanceof ClassTree) {
        scanClass((ClassTree) type);
      }
    }
  }

  private void scanClass(ClassTree type) {
    for (Tree member : type.getMembers()) {
      if (member instanceof ClassTree) {
        scanClass((ClassTree) member);
      } else if (member instanceof MethodTree && isToBeEdited((MethodTree) member)) {
        scanMethod((MethodTree) member, type);
      }
    }
  }

  private boolean isToBeEdited(MethodTree method) {
    if (method.getBody() == null || LEFT_ALONE.contains(method.getName().toString())) {
      return false;
    }
    for (long line : linesToLeave) {
      if (line >= insert.lineAt(insert.startOf(method))
          && line <= insert.lineAt(insert.endOf(method))) {
        return false;
      }
    }
    return true;
  }

  private void scanMethod(MethodTree method, ClassTree type) {
    Surroundings around = new Surroundings();
    around.resultType = method.getReturnType().toString();
    localsCanBeSet = !Syntax.holds(method, Tree.Kind.LAMBDA_EXPRESSION, Tree.Kind.CLASS);
    boolean isStatic = method.getModifiers().getFlags().contains(Modifier.STATIC);
    for (Tree member : type.getMembers()) {
      VariableTree field = member instanceof VariableTree ? (VariableTree) member : null;
      if (field != null && (!isStatic || has(field, Modifier.STATIC))) {
        around.add(variableOf(field, field.getInitializer(), -1));
        // A reset in any method that tiltcheck calls would work, but no one would write it there.
        if (method.getName().toString().matches("clear|tilt.*")
            || method.getBody().toString().contains(field.getName())) {
          around.toReset.add(field.getName().toString());
        }
      }
    }
    for (VariableTree parameter : method.getParameters()) {
      around.add(variableOf(parameter, null, 0));
    }
    for (Tree part : Syntax.partsOf(method.getBody())) {
      Tree target = part instanceof AssignmentTree ? ((AssignmentTree) part).getVariable() : null;
      if (target instanceof IdentifierTree && edits.typeOf(target).equals("int")) {
        around.limits.add(target.toString());
      }
    }
    scanBody(method.getBody(), around, null);
  }

  private static boolean has(VariableTree variable, Modifier modifier) {
    return variable.getModifiers().getFlags().contains(modifier);
  }

  private Variable variableOf(VariableTree tree, Tree value, int loops) {
    boolean canBeSet = !has(tree, Modifier.FINAL) && (localsCanBeSet || loops < 0);
    return new Variable(tree.getName().toString(), edits.typeOf(tree), value, loops, canBeSet);
  }

  /** BODY belongs to a method, a branch, or LOOP if that is set. It gets braces if it has none. */
  private void scanBody(StatementTree body, Surroundings outer, Tree loop) {
    boolean isBlock = body instanceof BlockTree;
    Surroundings around = outer.copy();
    if (loop != null) {
      around.loops++;
      around.mayBreak = !Syntax.hasNoCondition(loop);
      around.mayGoOn |= around.mayBreak;
    }
    insert.before(body, isBlock ? "" : "{");
    scanList(isBlock ? ((BlockTree) body).getStatements() : List.of(body), around);
    if (Syntax.mayBeFollowed(body)) {
      long last = insert.endOf(body) - 1;
      Options missing = new StatementEdits(edits, around).atTheEnd(loop);
      insert.at(isBlock ? last : last + 1, edits.inPlaceOfStatement(missing, last) + ";");
    }
    insert.after(body, isBlock ? "" : "}");
  }

  private void scanList(List<? extends StatementTree> statements, Surroundings around) {
    StatementEdits options = new StatementEdits(edits, around);
    String swapWithPrevious = "";
    for (int i = 0; i < statements.size(); i++) {
      StatementTree tree = statements.get(i);
      StatementTree previous = i == 0 ? null : statements.get(i - 1);
      StatementTree next = i + 1 == statements.size() ? null : statements.get(i + 1);
      long start = insert.startOf(tree);
      // The variables of `int a, b;` are statements that share one start.
      if (previous == null || insert.startOf(previous) != start) {
        insert.at(start, edits.inPlaceOfStatement(options.before(tree, previous), start) + ";");
      }
      insert.at(start, swapWithPrevious);
      swapWithPrevious = "";
      if (isOneAction(tree, options) && isOneAction(next, options)) {
        String isOn = "if(" + edits.newSwitch(Kind.SEQUENCE, start) + ")";
        insert.at(start, isOn + "{" + next + tree + "}else ");
        swapWithPrevious = isOn + "{}else ";
      }
      if (!options.givesAFirstValue(tree)) {
        insert.at(start, edits.inPlaceOfStatement(options.inPlaceOf(tree), start));
      }
      scanStatement(tree, around);
    }
  }

  private static boolean isOneAction(StatementTree tree, StatementEdits options) {
    return tree instanceof ExpressionStatementTree
        && !options.givesAFirstValue(tree)
        && !tree.toString().contains("\n");
  }

  private void scanStatement(StatementTree tree, Surroundings around) {
    if (tree instanceof VariableTree) {
      scanDeclaration((VariableTree) tree, around);
    } else if (tree instanceof ExpressionStatementTree) {
      scanAction(((ExpressionStatementTree) tree).getExpression(), around);
    } else if (tree instanceof ReturnTree) {
      scanValue(((ReturnTree) tree).getExpression(), around, true);
    } else if (tree instanceof IfTree) {
      scanIf((IfTree) tree, around);
    } else if (tree instanceof ForLoopTree) {
      scanFor((ForLoopTree) tree, around.copy());
    } else if (tree instanceof WhileLoopTree) {
      scanCondition(((WhileLoopTree) tree).getCondition(), around);
      scanBody(((WhileLoopTree) tree).getStatement(), around, tree);
    } else if (tree instanceof DoWhileLoopTree) {
      scanBody(((DoWhileLoopTree) tree).getStatement(), around, tree);
      scanCondition(((DoWhileLoopTree) tree).getCondition(), around);
    } else if (tree instanceof EnhancedForLoopTree) {
      Surroundings inside = around.copy();
      inside.add(variableOf(((EnhancedForLoopTree) tree).getVariable(), null, around.loops + 1));
      scanBody(((EnhancedForLoopTree) tree).getStatement(), inside, tree);
    } else if (tree instanceof LabeledStatementTree) {
      scanStatement(((LabeledStatementTree) tree).getStatement(), around);
    } else if (tree instanceof TryTree) {
      scanBody(((TryTree) tree).getBlock(), around, null);
    } else if (tree instanceof BlockTree) {
      scanBody(tree, around, null);
    } else if (tree instanceof SwitchTree) {
      for (CaseTree branch : ((SwitchTree) tree).getCases()) {
        scanCase(branch, around.copy());
      }
    }
  }

  private void scanDeclaration(VariableTree tree, Surroundings around) {
    ExpressionTree value = tree.getInitializer();
    around.declare(tree.getName().toString());
    if (value == null) {
      return;
    }
    Variable variable = variableOf(tree, value, around.loops);
    // In `byte b = 1`, or for a `case` that names it, the value must stay a constant.
    boolean mustStay =
        has(tree, Modifier.FINAL) && Syntax.mayBeConstant(value)
            || variable.type.matches("byte|short|char");
    if (!mustStay) {
      scanValue(value, around, true);
    }
    around.add(variable);
  }

  private void scanAction(ExpressionTree action, Surroundings around) {
    scanParts(action, around);
    Tree target = action instanceof AssignmentTree ? ((AssignmentTree) action).getVariable() : null;
    if (target instanceof IdentifierTree && around.withNoValue.contains(target.toString())) {
      Tree value = ((AssignmentTree) action).getExpression();
      String type = edits.typeOf(target);
      around.add(new Variable(target.toString(), type, value, around.loops, localsCanBeSet));
    }
  }

  private void scanIf(IfTree tree, Surroundings around) {
    scanCondition(tree.getCondition(), around);
    Surroundings inside = around.copy();
    inside.mayGoOn |= tree.getElseStatement() == null;
    scanBody(tree.getThenStatement(), inside, null);
    if (tree.getElseStatement() != null) {
      scanBody(tree.getElseStatement(), around, null);
      return;
    }
    Options missing = new StatementEdits(edits, around).otherwise(tree);
    insert.after(tree, "else " + edits.inPlaceOfStatement(missing, insert.endOf(tree) - 1) + ";");
  }

  private void scanCase(CaseTree branch, Surroundings around) {
    List<? extends StatementTree> statements = branch.getStatements();
    if (statements == null) { // It is written with an arrow.
      for (Tree part : Syntax.partsOf(branch)) {
        if (part instanceof StatementTree) {
          scanStatement((StatementTree) part, around);
          return;
        }
      }
    } else if (!statements.isEmpty()) {
      around.mayBreak = false;
      scanList(statements, around);
      StatementTree last = statements.get(statements.size() - 1);
      if (Syntax.mayBeFollowed(last)) {
        String isOn = edits.newSwitch(Kind.MISSING_JUMP, insert.endOf(last) - 1);
        insert.after(last, "if(" + isOn + ")break;");
      }
    }
  }

  private void scanFor(ForLoopTree tree, Surroundings around) {
    LoopHeader header = LoopHeader.of(tree, edits);
    String reverses = header == null ? null : edits.newSwitch(Kind.DIRECTION, insert.startOf(tree));
    if (header != null) {
      insert.before(header.start, reverses + "?" + header.lastValue() + ":");
    }
    for (StatementTree part : tree.getInitializer()) {
      scanStatement(part, around);
    }
    if (header != null) {
      insert.before(tree.getCondition(), reverses + "?" + header.reversedCondition() + ":");
    }
    scanCondition(tree.getCondition(), around);
    if (header != null) {
      String stepsBack = edits.newSwitch(Kind.OPERATOR, insert.startOf(tree));
      insert.after(
          tree.getUpdate().get(0).getExpression(),
          "," + header.name + "-=" + reverses + "||" + stepsBack + "?" + 2 * header.step + ":0");
    }
    scanBody(tree.getStatement(), around, tree);
  }

  private void scanCondition(ExpressionTree bracketed, Surroundings around) {
    ExpressionTree tree = Syntax.withoutBrackets(bracketed);
    if (tree != null && tree.getKind() != Tree.Kind.BOOLEAN_LITERAL && !givesValues(tree)) {
      wrap(tree, new ExpressionEdits(edits, around).ofCondition(tree), around);
    }
  }

  private void scanValue(ExpressionTree bracketed, Surroundings around, boolean isWhole) {
    ExpressionTree tree = Syntax.withoutBrackets(bracketed);
    if (tree != null && !givesValues(tree)) {
      wrap(tree, new ExpressionEdits(edits, around).of(tree, isWhole), around);
    }
  }

  /** Later code may count on a variable that it sets. */
  private static boolean givesValues(ExpressionTree tree) {
    return Syntax.holds(tree, Tree.Kind.ASSIGNMENT, Tree.Kind.INSTANCE_OF);
  }

  private void wrap(ExpressionTree tree, Options options, Surroundings around) {
    boolean hasAny = !options.list.isEmpty();
    String choice = edits.inPlaceOfExpression(options, insert.startOf(tree));
    insert.before(tree, hasAny ? "(" + choice : "");
    scanParts(tree, around);
    insert.after(tree, hasAny ? ")" : "");
  }

  private void scanParts(ExpressionTree tree, Surroundings around) {
    if (tree instanceof BinaryTree && !edits.typeOf(tree).equals("String")) {
      // Of the two sides of a comparison, it is enough to move one.
      scanValue(((BinaryTree) tree).getLeftOperand(), around, false);
      scanValue(
          ((BinaryTree) tree).getRightOperand(), around, edits.typeOf(tree).equals("boolean"));
    } else if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      scanParts(Syntax.withoutBrackets(((UnaryTree) tree).getExpression()), around);
    } else if (tree instanceof ArrayAccessTree) {
      scanParts(((ArrayAccessTree) tree).getExpression(), around);
      scanValue(((ArrayAccessTree) tree).getIndex(), around, true);
    } else if (tree instanceof AssignmentTree && !edits.typeOf(tree).matches("byte|short|char")) {
      scanParts(((AssignmentTree) tree).getVariable(), around);
      scanValue(((AssignmentTree) tree).getExpression(), around, true);
    } else if (tree instanceof CompoundAssignmentTree) {
      scanParts(((CompoundAssignmentTree) tree).getVariable(), around);
      scanValue(((CompoundAssignmentTree) tree).getExpression(), around, true);
    } else if (tree instanceof ConditionalExpressionTree) {
      scanCondition(((ConditionalExpressionTree) tree).getCondition(), around);
      scanValue(((ConditionalExpressionTree) tree).getTrueExpression(), around, true);
      scanValue(((ConditionalExpressionTree) tree).getFalseExpression(), around, true);
    } else if (tree instanceof MethodInvocationTree) {
      scanCall((MethodInvocationTree) tree, around);
    }
  }

  private void scanCall(MethodInvocationTree call, Surroundings around) {
    if (call.getMethodSelect().toString().startsWith("System.")) {
      return;
    }
    if (call.getMethodSelect() instanceof MemberSelectTree) {
      ExpressionTree receiver = ((MemberSelectTree) call.getMethodSelect()).getExpression();
      // Any other name may be that of a class.
      if (receiver instanceof MethodInvocationTree || around.find(receiver.toString()) != null) {
        scanValue(receiver, around, false);
      }
    }
    for (ExpressionTree argument : call.getArguments()) {
      scanValue(argument, around, true);
    }
  }
}
