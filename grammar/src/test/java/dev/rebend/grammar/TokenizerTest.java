package dev.rebend.grammar;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;

class TokenizerTest {
  /** The generated lexer goes first, and so leaves the edges that the shortcut follows. */
  @Property(seed = "1", tries = 3000)
  void givesTheTokensOfTheGeneratedLexer(@ForAll("texts") String text) {
    List<String> expected = all(new BendLexer(new Characters(text.toCharArray()))::nextToken);

    assertThat(all(new Tokenizer(text.toCharArray()))).isEqualTo(expected);
  }

  @Property(seed = "2", tries = 300)
  void forgetsWhatItReadWhenItRestarts(@ForAll("texts") String text) {
    Tokenizer tokenizer = new Tokenizer(text.toCharArray());
    List<String> first = all(tokenizer);

    tokenizer.restartAt(0);

    assertThat(all(tokenizer)).isEqualTo(first);
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("import", "import Base\n", "def", "Type", "x", "a.b", "_", "7", "n", "1.5", "e", ".", "+",
        "-", "<", ">", "&", "|", "^", "=", "!", "{", "}", "(", ",", "\\", "u", "\"", "\"a\nb\"", "'", "'c'", "#", " ",
        "  ", "\t", "\r", "\n", "\n  ", "é", "😀", "\u007F", "\u0080").list().ofMaxSize(30)
        .map(pieces -> String.join("", pieces));
  }

  private static List<String> all(Tokenizer tokenizer) {
    CommonToken token = tokenizer.newToken();
    return all(() -> {
      tokenizer.read(token);
      return token;
    });
  }

  private static List<String> all(Supplier<Token> next) {
    List<String> tokens = new ArrayList<>();
    Token token;
    do {
      token = next.get();
      tokens.add(token.getType() + " " + token.getText() + " from " + token.getStartIndex() + " to "
          + token.getStopIndex() + " in column " + token.getCharPositionInLine());
    } while (token.getType() != Token.EOF);
    return tokens;
  }
}
