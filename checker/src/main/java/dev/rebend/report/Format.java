package dev.rebend.report;

import java.util.Locale;

/** The ways to write a report. */
public enum Format {
  TEXT, JSON, SARIF, JUNIT, GITHUB, HTML;

  /** The whole document, to be stored as UTF-8. Text has no colour. */
  public String write(Report report) {
    return switch (this) {
      case TEXT -> TextFormat.write(report, false);
      case JSON -> JsonFormat.write(report);
      case SARIF -> SarifFormat.write(report);
      case JUNIT -> JunitFormat.write(report);
      case GITHUB -> GithubFormat.write(report);
      case HTML -> HtmlFormat.write(report);
    };
  }

  /** The spelling on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
