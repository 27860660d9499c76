package dev.rebend.report;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The small pieces that an entry's sections share, and the links between them. */
final class HtmlParts {
  private final Map<String, String> ids = new HashMap<>();

  /** Ids are numbers, so that none of the users' text is in one. */
  HtmlParts(Entry entry, String entryId) {
    List<Definition> definitions = entry.definitions();
    for (int i = 0; i < definitions.size(); i++) {
      ids.putIfAbsent(definitions.get(i).name(), entryId + "d" + i);
    }
  }

  /** Null for what the report does not list, such as Base's defs. */
  String idOf(String name) {
    return ids.get(name);
  }

  /** A declaration's name, linked to its row if it has one. */
  void name(String name, Markup parent) {
    (ids.containsKey(name) ? parent.add("a", "name").set("href", "#" + ids.get(name)) : parent.add("code")).text(name);
  }

  static String classOf(Tone tone) {
    return tone.name().toLowerCase(Locale.ROOT);
  }

  static void badge(Tone tone, Object word, Markup parent) {
    parent.add("span", "badge " + classOf(tone)).text(word);
  }

  /** Adds a label to a description list, and returns the place for its value. */
  static Markup field(String label, Markup list) {
    list.add("dt").text(label);
    return list.add("dd");
  }

  static void terms(List<Diagnostic.Detail> terms, Markup list) {
    for (Diagnostic.Detail term : terms) {
      field(term.label(), list).add("code").text(term.text());
    }
  }

  static void terms(Map<String, String> terms, Markup list) {
    terms.forEach((label, term) -> field(label, list).add("code").text(term));
  }
}
