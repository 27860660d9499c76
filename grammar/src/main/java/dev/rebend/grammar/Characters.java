package dev.rebend.grammar;

/** The lexer's input. ANTLR's newer streams count code points, and spans need offsets into the string. */
@SuppressWarnings("deprecation")
final class Characters extends org.antlr.v4.runtime.ANTLRInputStream {
  Characters(char[] text) {
    super(text, text.length);
  }

  /** The inherited one walks forwards a character at a time. */
  @Override
  public void seek(int index) {
    p = index;
  }
}
