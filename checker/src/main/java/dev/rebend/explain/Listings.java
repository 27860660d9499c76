package dev.rebend.explain;

import dev.rebend.report.Shown;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The source lines of a declaration. */
public final class Listings {
  private static final Pattern UNINDENTED_LINE = Pattern.compile("\\n\\S");

  private Listings() {}

  public static Shown.Listing of(Span declaration) {
    SourceFile file = declaration.file();
    int last = file.lineAt(declaration.start() + Math.max(0, declaration.text().stripTrailing().length() - 1));
    return new Shown.Listing(file.name(), declaration.line(),
        IntStream.rangeClosed(declaration.line(), last).mapToObj(file::line).toList());
  }

  /** Of the embedded prelude only the names' places are kept. There each declaration starts in column 1. */
  public static Shown.Listing inPrelude(Span name) {
    String text = name.file().text();
    Matcher next = UNINDENTED_LINE.matcher(text);
    return of(new Span(name.file(), name.start(), next.find(name.end()) ? next.start() : text.length()));
  }
}
