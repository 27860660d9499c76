package dev.rebend.verify;

import java.util.Collection;
import java.util.Locale;

/** Finds the name that a misspelt one probably meant. */
public final class NearNames {
  private NearNames() {}

  /** A hint that offers the nearest candidate, or null if none is near. */
  public static String hint(String name, Collection<String> candidates) {
    String best = null;
    int bestDistance = Math.min(3, 1 + name.length() / 4) + 1;
    for (String candidate : candidates) {
      if (candidate.equals(name) || name.length() > 200) {
        continue;
      }
      int distance = candidate.endsWith("." + name) || name.endsWith("." + candidate) ? 1
          : Math.abs(candidate.length() - name.length()) > bestDistance ? bestDistance + 1
          : distance(name.toLowerCase(Locale.ROOT), candidate.toLowerCase(Locale.ROOT));
      if (distance < bestDistance || (distance == bestDistance && best != null && candidate.compareTo(best) < 0)) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return best == null || bestDistance >= name.length() ? null : "did you mean `" + best + "`?";
  }

  /** Levenshtein's. */
  private static int distance(String a, String b) {
    int[] row = new int[b.length() + 1];
    for (int j = 0; j < row.length; j++) {
      row[j] = j;
    }
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j < row.length; j++) {
        int replaced = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
