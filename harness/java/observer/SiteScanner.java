package tiltcheck;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Finds the sites of one file of the student's, and adds a call of the Recorder at each. It needs
 * only the syntax: the Recorder's overloads leave the types to javac.
 */
final class SiteScanner extends TreeScanner<Void, Void> {
  static final String RECORDER = "tiltcheck.Recorder.";

  private final int file;
  private final Insertions insert;
  private final List<Site> sites;

  private final Set<String> fields = new HashSet<>();
  private final Set<String> constants = new HashSet<>(); // Not wrapped, as a `case` may name one.
  private final Set<Tree> targets = new HashSet<>(); // Of assignments.

  private Tree holder; // The tree whose child is being scanned.
  private int parent = -1; // The site of the innermost `if`, loop or method.
  private Set<String> locals; // Null outside a method.
  private boolean returnsPlainValue; // The method being scanned returns an int or a boolean.
  private long lastStatementStart = -1;

  SiteScanner(int file, Insertions insert, List<Site> sites) {
    this.file = file;
    this.insert = insert;
    this.sites = sites;
  }

  private Site addSite(String kind, Tree tree, Tree madeOf) {
    return addSite(kind, insert.startOf(tree), madeOf);
  }

  private Site addSite(String kind, long position, Tree madeOf) {
    Site site = new Site(sites.size(), kind, file, insert.lineAt(position), parent);
    Names.collect(madeOf, site);
    sites.add(site);
    return site;
  }

  /** Makes TREE the last argument of a call of the Recorder. INSIDE scans it. */
  private void wrap(Tree tree, char letter, Site site, Runnable inside) {
    insert.before(tree, RECORDER + "value('" + letter + "'," + site.id + ",");
    inside.run();
    insert.after(tree, ")");
  }

  /** Only arguments and results of these types are recorded. TYPE is null for a constructor. */
  private static boolean isPlain(Tree type) {
    return type != null && (type.toString().equals("int") || type.toString().equals("boolean"));
  }

  private static boolean callsAnotherConstructor(Tree statement) {
    return statement.getKind() == Tree.Kind.EXPRESSION_STATEMENT
        && (statement.toString().startsWith("this(") || statement.toString().startsWith("super("));
  }

  @Override
  public Void scan(Tree tree, Void unused) {
    if (tree == null || tree.getKind() == Tree.Kind.MODIFIERS) {
      return null; // An annotation's `key = value` is no write.
    }
    Tree outerHolder = holder;
    int outerParent = parent;
    holder = tree;
    boolean isStatement = isStatementOf(tree, outerHolder);
    // A body with no braces, as in `if (a) b();`, needs them once it is two statements.
    boolean needsBraces = isStatement && !holdsAList(outerHolder);
    if (needsBraces) {
      insert.before(tree, "{");
    }
    if (isStatement) {
      markStatement(tree);
    }
    tree.accept(this, null);
    if (needsBraces) {
      insert.after(tree, "}");
    }
    holder = outerHolder;
    parent = outerParent;
    return null;
  }

  private static boolean holdsAList(Tree tree) {
    // A case that is written with an arrow has one body, and no list.
    return tree.getKind() == Tree.Kind.BLOCK
        || tree instanceof CaseTree && ((CaseTree) tree).getStatements() != null;
  }

  /** Whether another statement could stand in front of TREE, if need be within new braces. */
  private boolean isStatementOf(Tree tree, Tree outer) {
    if (locals == null || !(tree instanceof StatementTree) || tree instanceof ClassTree
        || tree.getKind() == Tree.Kind.BLOCK) {
      return false;
    }
    switch (outer.getKind()) {
      case BLOCK:
      case CASE:
      case IF:
      case WHILE_LOOP:
      case DO_WHILE_LOOP:
        return true;
      case FOR_LOOP:
        return tree == ((ForLoopTree) outer).getStatement();
      case ENHANCED_FOR_LOOP:
        return tree == ((EnhancedForLoopTree) outer).getStatement();
      default:
        return false;
    }
  }

  private void markStatement(Tree tree) {
    // The variables of `int a, b;` are statements that share one start.
    if (insert.startOf(tree) == lastStatementStart) {
      return;
    }
    lastStatementStart = insert.startOf(tree);
    Tree statement = tree;
    while (statement instanceof LabeledStatementTree) {
      statement = ((LabeledStatementTree) statement).getStatement();
    }
    Site site = addSiteOfStatement(statement);
    site.lastLine = insert.lineAt(insert.endOf(statement) - 1);
    if (site.kind.equals("if") || site.kind.equals("loop")) {
      parent = site.id;
    }
    insert.before(tree, RECORDER + "at(" + site.id + ");");
  }

  private Site addSiteOfStatement(Tree tree) {
    switch (tree.getKind()) {
      case IF:
        return addSite("if", tree, ((IfTree) tree).getCondition());
      case WHILE_LOOP:
        return addSite("loop", tree, ((WhileLoopTree) tree).getCondition());
      case DO_WHILE_LOOP:
        Tree condition = ((DoWhileLoopTree) tree).getCondition();
        return addSite("loop", condition, condition);
      case FOR_LOOP:
        return addSite("loop", tree, ((ForLoopTree) tree).getCondition());
      case ENHANCED_FOR_LOOP:
        return addSite("loop", tree, ((EnhancedForLoopTree) tree).getExpression());
      case RETURN:
        return addSite("return", tree, tree);
      case BREAK:
      case CONTINUE:
        return addSite("jump", tree, null);
      case VARIABLE:
        return addSite("statement", tree, ((VariableTree) tree).getInitializer());
      case SWITCH:
        return addSite("statement", tree, ((SwitchTree) tree).getExpression());
      case TRY:
        return addSite("statement", tree, null);
      default:
        return addSite("statement", tree, tree);
    }
  }

  @Override
  public Void visitClass(ClassTree tree, Void unused) {
    Set<String> outerLocals = locals;
    locals = null;
    for (Tree member : tree.getMembers()) {
      if (member instanceof VariableTree) {
        VariableTree field = (VariableTree) member;
        addSite("field", field, field.getInitializer()).name = field.getName().toString();
        fields.add(field.getName().toString());
        noteIfConstant(field);
      }
    }
    for (Tree member : tree.getMembers()) {
      if (member instanceof MethodTree || member instanceof ClassTree) {
        scan(member, null);
      }
    }
    locals = outerLocals;
    return null;
  }

  @Override
  public Void visitMethod(MethodTree tree, Void unused) {
    if (tree.getBody() == null) {
      return null;
    }
    long start = insert.startOf(tree.getBody()) + 1;
    Site site = addSite("method", start - 1, null);
    site.name = tree.getName().toString();
    StringBuilder opening = new StringBuilder(RECORDER + "enter(" + site.id + ");try{");
    for (VariableTree parameter : tree.getParameters()) {
      if (isPlain(parameter.getType())) {
        opening.append(RECORDER + "argument(" + site.reads.size() + ",");
        opening.append(parameter.getName()).append(");");
      }
      site.reads.add(parameter.getName().toString());
    }
    // Java lets no `try` hold a call of `this` or `super`, so the method is watched from after it.
    List<? extends StatementTree> statements = tree.getBody().getStatements();
    int first = statements.size();
    while (first > 0 && !callsAnotherConstructor(statements.get(first - 1))) {
      first--;
    }
    insert.at(first > 0 ? insert.endOf(statements.get(first - 1)) : start, opening.toString());
    boolean outerReturnsPlainValue = returnsPlainValue;
    returnsPlainValue = isPlain(tree.getReturnType());
    locals = new HashSet<>(site.reads);
    parent = site.id;
    holder = tree.getBody();
    scan(statements.subList(first, statements.size()), null);
    locals = null;
    returnsPlainValue = outerReturnsPlainValue;
    insert.at(insert.endOf(tree.getBody()) - 1, "}finally{" + RECORDER + "leave();}");
    return null;
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void unused) {
    boolean outerReturnsPlainValue = returnsPlainValue;
    returnsPlainValue = false;
    super.visitLambdaExpression(tree, null);
    returnsPlainValue = outerReturnsPlainValue;
    return null;
  }

  @Override
  public Void visitReturn(ReturnTree tree, Void unused) {
    ExpressionTree value = tree.getExpression();
    if (value == null || !returnsPlainValue) {
      return scan(value, null);
    }
    // markStatement has just added this statement's site.
    wrap(value, 'r', sites.get(sites.size() - 1), () -> scan(value, null));
    return null;
  }

  @Override
  public Void visitIf(IfTree tree, Void unused) {
    scanCondition(tree.getCondition());
    scan(tree.getThenStatement(), null);
    return scan(tree.getElseStatement(), null);
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree tree, Void unused) {
    scanCondition(tree.getCondition());
    return scanLoopBody(tree.getStatement());
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree tree, Void unused) {
    scanLoopBody(tree.getStatement());
    scanCondition(tree.getCondition());
    return null;
  }

  @Override
  public Void visitForLoop(ForLoopTree tree, Void unused) {
    scan(tree.getInitializer(), null);
    if (tree.getCondition() != null) {
      scanCondition(tree.getCondition());
    }
    scan(tree.getUpdate(), null);
    return scanLoopBody(tree.getStatement());
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void unused) {
    locals.add(tree.getVariable().getName().toString());
    scan(tree.getExpression(), null);
    return scanLoopBody(tree.getStatement());
  }

  private Void scanLoopBody(StatementTree body) {
    insert.before(body, "{" + RECORDER + "round(" + parent + ");");
    scan(body, null);
    insert.after(body, "}");
    return null;
  }

  /**
   * Each side of `&&` and `||` is a test of its own. That also keeps what javac knows of a
   * condition: that `while (true)` never ends, and that `instanceof` has set its variable.
   */
  private void scanCondition(ExpressionTree tree) {
    if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT
        && ((UnaryTree) tree).getExpression() instanceof ParenthesizedTree) {
      scanCondition(((UnaryTree) tree).getExpression());
      return;
    }
    switch (tree.getKind()) {
      case PARENTHESIZED:
        scanCondition(((ParenthesizedTree) tree).getExpression());
        break;
      case CONDITIONAL_AND:
      case CONDITIONAL_OR:
        scanCondition(((BinaryTree) tree).getLeftOperand());
        scanCondition(((BinaryTree) tree).getRightOperand());
        break;
      case BOOLEAN_LITERAL:
      case INSTANCE_OF:
        break;
      default:
        int id = addSite("test", tree, tree).id;
        insert.before(tree, RECORDER + "value('t'," + RECORDER + "at(" + id + "),");
        scan(tree, null);
        insert.after(tree, ")");
    }
  }

  @Override
  public Void visitBinary(BinaryTree tree, Void unused) {
    ExpressionTree left = tree.getLeftOperand();
    ExpressionTree right = tree.getRightOperand();
    boolean isEquality =
        tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO;
    // A comparison with a literal is not one of two tiles, so it is not recorded.
    if (!isEquality || left instanceof LiteralTree || right instanceof LiteralTree) {
      return super.visitBinary(tree, null);
    }
    Site site = addSite("equality", tree, tree);
    wrap(left, '<', site, () -> scan(left, null));
    wrap(right, '>', site, () -> scan(right, null));
    return null;
  }

  @Override
  public Void visitVariable(VariableTree tree, Void unused) {
    locals.add(tree.getName().toString());
    ExpressionTree value = tree.getInitializer();
    if (value == null || noteIfConstant(tree)) {
      return null;
    }
    // In `byte b = 1`, `int[] a = {1, 2}` or a lambda, the value would not compile as an argument.
    boolean canBeWrapped =
        isPlain(tree.getType())
            || value instanceof MethodInvocationTree
            || value instanceof NewArrayTree && ((NewArrayTree) value).getType() != null
            || String.valueOf(tree.getType()).equals("Tile");
    if (!canBeWrapped) {
      return scan(value, null);
    }
    Site site = addSite("write", value, value);
    site.name = tree.getName().toString();
    wrap(value, 'w', site, () -> scan(value, null));
    return null;
  }

  private boolean noteIfConstant(VariableTree tree) {
    boolean isConstant =
        tree.getModifiers().getFlags().contains(Modifier.FINAL)
            && tree.getInitializer() != null
            && Syntax.mayBeConstant(tree.getInitializer());
    if (isConstant) {
      constants.add(tree.getName().toString());
    }
    return isConstant;
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Void unused) {
    recordReading(tree, tree.getName().toString());
    return null;
  }

  @Override
  public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
    if (!tree.getExpression().toString().equals("this")) {
      return scan(tree.getExpression(), null);
    }
    String name = tree.getIdentifier().toString();
    if (locals != null && !locals.contains(name)) { // It would be taken for that variable.
      recordReading(tree, name);
    }
    return null;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Void unused) {
    // A method may have the name of a variable, as score() has.
    if (tree.getMethodSelect() instanceof MemberSelectTree) {
      scan(((MemberSelectTree) tree.getMethodSelect()).getExpression(), null);
    }
    return scan(tree.getArguments(), null);
  }

  private void recordReading(ExpressionTree tree, String name) {
    // A name that starts with a capital may be that of a class or of an enum's constant.
    boolean isVariable =
        locals != null
            && (locals.contains(name) || fields.contains(name))
            && !Character.isUpperCase(name.charAt(0));
    if (isVariable && !constants.contains(name) && !targets.contains(tree)) {
      Site site = addSite("reading", tree, null);
      site.name = name;
      site.isField = !locals.contains(name);
      wrap(tree, 'v', site, () -> { });
    }
  }

  private Site addWrite(Tree tree, ExpressionTree variable, Tree madeOf) {
    Site site = addSite("write", tree, madeOf);
    site.name = Names.nameOf(variable);
    targets.add(Syntax.withoutBrackets(variable));
    ExpressionTree whole = variable;
    while (whole instanceof ArrayAccessTree) {
      whole = ((ArrayAccessTree) whole).getExpression();
    }
    site.isField = !(whole instanceof IdentifierTree && locals.contains(site.name));
    return site;
  }

  @Override
  public Void visitAssignment(AssignmentTree tree, Void unused) {
    Site site = addWrite(tree, tree.getVariable(), tree.getExpression());
    wrap(tree, 'w', site, () -> super.visitAssignment(tree, null));
    return null;
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void unused) {
    Site site = addWrite(tree, tree.getVariable(), tree);
    wrap(tree, 'w', site, () -> super.visitCompoundAssignment(tree, null));
    return null;
  }

  @Override
  public Void visitUnary(UnaryTree tree, Void unused) {
    int offset;
    switch (tree.getKind()) {
      case POSTFIX_INCREMENT:
        offset = 1;
        break;
      case POSTFIX_DECREMENT:
        offset = -1;
        break;
      case PREFIX_INCREMENT:
      case PREFIX_DECREMENT:
        offset = 0;
        break;
      default:
        return super.visitUnary(tree, null);
    }
    Site site = addWrite(tree, tree.getExpression(), tree);
    site.offset = offset;
    wrap(tree, 'w', site, () -> super.visitUnary(tree, null));
    return null;
  }
}
