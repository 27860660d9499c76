package dev.rebend.grammar;

import dev.rebend.source.SourceError;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.TokenStream;

/**
 * What the grammar's actions call, and the bound on nesting. There is no parse tree, listener or recovery inside a
 * declaration, so the steps that run for every token leave out ANTLR's work for those.
 */
public abstract class ParserBase extends Parser {
  /** What most lists of arguments, fields and cases fit in. */
  static final int FEW = 3;

  // The generated code names these two. With their exact types, its many calls of them are inlined.
  @SuppressWarnings("HidingField")
  Layout _input;
  @SuppressWarnings("HidingField")
  SyntaxErrors _errHandler;
  Layout layout;
  TreeBuilder tree;
  private int maxDepth;
  private int depth;

  ParserBase(TokenStream input) {
    super(input);
  }

  final void prepare(Layout tokens, TreeBuilder builder, int depthLimit, SyntaxErrors errors) {
    _input = tokens;
    _errHandler = errors;
    layout = tokens;
    tree = builder;
    maxDepth = depthLimit;
    setBuildParseTree(false);
    setErrorHandler(errors);
  }

  @Override
  public final void enterRule(ParserRuleContext context, int state, int rule) {
    if (nests(rule) && depth >= maxDepth) {
      throw SourceError.tooDeep(tree.span(layout.peek(), layout.peek()), maxDepth);
    }
    depth += nests(rule) ? 1 : 0;
    setState(state);
    _ctx = context;
    context.start = layout.peek();
  }

  @Override
  public final void exitRule() {
    depth -= nests(_ctx.getRuleIndex()) ? 1 : 0;
    setState(_ctx.invokingState);
    _ctx = (ParserRuleContext) _ctx.parent;
  }

  @Override
  public final void enterOuterAlt(ParserRuleContext context, int alternative) {}

  @Override
  public final Token match(int type) {
    Token token = layout.peek();
    if (layout.LA(1) != type) {
      return _errHandler.recoverInline(this);
    }
    if (type != Token.EOF) {
      layout.consume();
    }
    return token;
  }

  /** Every cycle of rules passes through one of these. */
  private static boolean nests(int rule) {
    return rule == BendParser.RULE_term || rule == BendParser.RULE_body || rule == BendParser.RULE_group
        || rule == BendParser.RULE_step;
  }
}
