package dev.rebend.report;

/** One declaration for people to read. */
@SuppressWarnings("DoNotCallSuggester") // Goes when write is written.
public final class ShowFormat {
  private ShowFormat() {}

  /** With {@code steps}, also lists the proof goal by goal. */
  public static String write(Shown shown, boolean steps) {
    throw new UnsupportedOperationException("not written yet");
  }
}
