package dev.rebend.report;

import java.util.List;

/**
 * What {@code rebend show} says of one declaration.
 *
 * @param imports the import lines of the files that it is written in
 * @param source its text; a law and its fill are two listings
 * @param users the declarations that name it directly
 */
public record Shown(int schemaVersion, Definition definition, List<String> imports, List<Listing> source,
    List<String> users) {
  /** Consecutive lines of a file. */
  public record Listing(String file, int firstLine, List<String> lines) {}
}
