package dev.rebend.report;

/** How a word is coloured, on a terminal and on the page. */
enum Tone {
  PLAIN(""), STRONG("1"), QUIET("2"), GOOD("1;32"), WARN("1;33"), BAD("1;31");

  /** The parameters of the terminal's Select Graphic Rendition sequence. */
  final String rendition;

  Tone(String rendition) {
    this.rendition = rendition;
  }

  static Tone of(Verdict verdict) {
    return verdict == Verdict.VERIFIED ? GOOD : verdict == Verdict.REJECTED || verdict == Verdict.REFUTED ? BAD : WARN;
  }

  static Tone of(Status status) {
    return status == Status.VERIFIED ? GOOD : status == Status.REJECTED ? BAD : WARN;
  }

  static Tone of(Outcome outcome) {
    return outcome == Outcome.CONFIRMED ? GOOD : outcome == Outcome.REFUTED ? BAD : WARN;
  }

  static Tone of(Severity severity) {
    return severity == Severity.ERROR ? BAD : WARN;
  }
}
