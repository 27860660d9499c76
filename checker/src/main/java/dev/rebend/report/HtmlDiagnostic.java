package dev.rebend.report;

/** One diagnostic's card on the page. */
final class HtmlDiagnostic {
  private HtmlDiagnostic() {}

  /** {@code failure} is null unless the diagnostic is a refutation. */
  static void write(Diagnostic diagnostic, Replay.Failure failure, HtmlParts parts, Markup parent) {
    Tone tone = Tone.of(diagnostic.severity());
    Markup card = parent.add("div", "card diagnostic " + HtmlParts.classOf(tone));
    Markup title = card.add("h3");
    HtmlParts.badge(tone, diagnostic.code(), title);
    prose(diagnostic.message(), title.text(" "));
    Markup place = card.add("p", "place")
        .text(Phrases.place(diagnostic.file(), diagnostic.line(), diagnostic.column()));
    if (diagnostic.definition() != null) {
      parts.name(diagnostic.definition(), place.text(" in "));
    }
    if (diagnostic.excerpt() != null) {
      MarkedLine line = MarkedLine.of(diagnostic);
      Markup source = card.add("pre").text(line.before());
      source.add("mark").text(line.marked().isEmpty() ? " " : line.marked());
      source.text(line.after());
    }
    Markup fields = card.add("dl");
    HtmlParts.terms(diagnostic.details(), fields);
    if (!diagnostic.context().isEmpty()) {
      HtmlParts.terms(diagnostic.context(), HtmlParts.field("context", fields).add("dl", "variables"));
    }
    for (Diagnostic.Note note : diagnostic.notes()) {
      Markup value = HtmlParts.field("note", fields);
      prose(note.message(), value);
      value.text(" ").add("span", "place").text(Phrases.place(note.file(), note.line(), note.column()));
    }
    if (diagnostic.hint() != null) {
      prose(diagnostic.hint(), HtmlParts.field("hint", fields));
    }
    if (failure != null && failure.tensors() != null) {
      HtmlTensors.write(failure.tensors(), card);
    }
  }

  /** Messages quote code in pairs of backticks. One that is left over is the user's, so then all stay. */
  private static void prose(String text, Markup parent) {
    String[] pieces = text.split("`", -1);
    if (pieces.length % 2 == 0) {
      parent.text(text);
      return;
    }
    for (int i = 0; i < pieces.length; i++) {
      (i % 2 == 0 ? parent : parent.add("code")).text(pieces[i]);
    }
  }
}
