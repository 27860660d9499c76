package dev.rebend.source;

/** A fault that is found while a file is read, before any type is checked. */
public final class SourceError extends RuntimeException {
  /** The code of input that is past a stated limit, which leaves the program undecided instead of rejected. */
  public static final String LIMIT = "limit";

  private static final long serialVersionUID = 1;

  private final String code;
  private final transient Span span;
  private final String hint;

  public SourceError(String code, Span span, String message) {
    this(code, span, message, null);
  }

  public SourceError(String code, Span span, String message, String hint) {
    super(message, null, false, false);
    this.code = code;
    this.span = span;
    this.hint = hint;
  }

  public static SourceError tooDeep(Span span, int limit) {
    return new SourceError(LIMIT, span, "this is nested more than " + limit + " levels deep", "raise --max-depth");
  }

  public String code() {
    return code;
  }

  public Span span() {
    return span;
  }

  /** What to do about it, or null. */
  public String hint() {
    return hint;
  }
}
