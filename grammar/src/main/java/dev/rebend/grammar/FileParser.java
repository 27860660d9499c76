package dev.rebend.grammar;

import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.antlr.v4.runtime.Token;

/** Parses a file one declaration at a time. After a syntax error it resumes at the next declaration. */
public final class FileParser {
  /** A declaration, with each {@code ?TODO} that is written in it. */
  public record Item(Declaration declaration, List<Span> todos) {}

  private final SourceFile file;
  private final char[] characters;
  private final int maxDepth;
  private final AtomicReference<Boolean> isBend1;
  private final Layout layout;
  private final TreeBuilder tree;
  private final BendParser parser;

  public FileParser(SourceFile file, int maxDepth) {
    this(file, file.text().toCharArray(), 0, maxDepth, new AtomicReference<>());
  }

  private FileParser(SourceFile file, char[] characters, int start, int maxDepth, AtomicReference<Boolean> isBend1) {
    this.file = file;
    this.characters = characters;
    this.maxDepth = maxDepth;
    this.isBend1 = isBend1;
    layout = new Layout(new Tokenizer(characters), file.text(), start);
    tree = new TreeBuilder(file, layout);
    parser = new BendParser(layout);
    parser.prepare(layout, tree, maxDepth, new SyntaxErrors(layout, tree, isBend1));
  }

  /** A parser of the same file that starts at a line further down. Any thread may ask for one. */
  public FileParser from(int offset) {
    return new FileParser(file, characters, offset, maxDepth, isBend1);
  }

  /** Where the next declaration starts, or the length of the text. */
  public int offset() {
    return layout.peek().getStartIndex();
  }

  /** L2: whether a word is made like a name, with no dot. */
  public static boolean isUndottedName(String word) {
    for (int i = 0; i < word.length(); i++) {
      char c = word.charAt(i);
      if (!Layout.startsName(c) && (i == 0 || c < '0' || c > '9')) {
        return false;
      }
    }
    return true;
  }

  /** Reads text that is one term or body. Throws {@link SourceError} if it is not. */
  public Expr soleTerm() {
    return parser.soleTerm().value;
  }

  /** Reads the imports at the top of the file. A malformed one is added to {@code errors}. */
  public List<Import> imports(List<SourceError> errors) {
    List<Import> imports = new ArrayList<>();
    while (layout.LA(1) == BendLexer.IMPORT || layout.LA(1) == BendLexer.FOREIGN) {
      try {
        if (layout.LA(1) == BendLexer.FOREIGN) {
          throw tree.badImport(parser.match(BendLexer.FOREIGN));
        }
        imports.add(parser.importLine().value);
      } catch (SourceError error) {
        errors.add(error);
        while (!layout.startsLine(layout.peek()) && layout.LA(1) != Token.EOF) {
          layout.consume();
        }
      }
    }
    return imports;
  }

  /** Moves to the declaration that starts at an offset. */
  public void seek(int offset) {
    layout.restartAt(offset);
  }

  /** The next declaration, or null at the end of the file. */
  public Item next() {
    layout.forgetConsumed();
    if (layout.LA(1) == Token.EOF) {
      return null;
    }
    Declaration declaration;
    try {
      declaration = parser.declaration().value;
      requireDeclarationEnd();
    } catch (SourceError error) {
      declaration = skipBroken(error);
    }
    return new Item(declaration, tree.takeTodos());
  }

  /** Stray text after a declaration belongs to it: what parsed is probably not what was meant. */
  private void requireDeclarationEnd() {
    int next = layout.LA(1);
    if (!isKeyword(next) && next != BendLexer.AT && next != Token.EOF) {
      parser.declaration();
    }
  }

  private Declaration skipBroken(SourceError error) {
    layout.seek(0);
    Token first = layout.peek();
    int keywordAt = first.getType() == BendLexer.AT ? 2 : 0;
    int keyword = layout.peek(keywordAt).getType();
    Token name = layout.peek(keywordAt + 1);
    List<Expr.Name> constructors = new ArrayList<>();
    do {
      if (keyword == BendLexer.TYPE && layout.LA(1) == BendLexer.NAME && layout.LA(2) == BendLexer.FIELDS) {
        constructors.add(tree.name(layout.peek()));
      }
      layout.consume();
    } while (layout.LA(1) != Token.EOF && (layout.index() <= keywordAt || !startsDeclaration()));
    return new Declaration.Broken(tree.from(first), switch (keyword) {
      case BendLexer.TYPE -> Declaration.Keyword.TYPE;
      case BendLexer.LAW -> Declaration.Keyword.LAW;
      default -> Declaration.Keyword.DEF;
    }, isKeyword(keyword) && name.getType() == BendLexer.NAME ? tree.name(name) : null, constructors, error);
  }

  /** A keyword in the middle of a line is more likely a misused name than the start of a declaration. */
  private boolean startsDeclaration() {
    int next = layout.LA(1);
    return layout.startsLine(layout.peek())
        && (isKeyword(next) || (next == BendLexer.AT && layout.LA(3) == BendLexer.DEF));
  }

  private static boolean isKeyword(int type) {
    return type == BendLexer.DEF || type == BendLexer.TYPE || type == BendLexer.LAW;
  }
}
