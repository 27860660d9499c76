package dev.rebend.replay;

import dev.rebend.kernel.Global;
import dev.rebend.report.Diagnostic;
import dev.rebend.report.JsonFormat;
import dev.rebend.report.Outcome;
import dev.rebend.report.Replay;
import dev.rebend.verify.CacheFile;
import dev.rebend.verify.CheckCache;
import dev.rebend.verify.Encoding;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** Remembers the theorems that were confirmed or unexercised. A refutation is always found again. */
final class ReplayCache {
  record Stored(Map<String, Replay> replays) {}

  private final CheckCache cache;
  private final Library library;
  private final Collection<Binding> bindings;
  private final CacheFile file;
  private final Map<String, Replay> earlier;
  private final Map<String, Replay> current = new ConcurrentHashMap<>();

  ReplayCache(CheckCache cache, Library library, Collection<Binding> bindings) {
    this.cache = cache;
    this.library = library;
    this.bindings = bindings;
    ReplaySettings settings = library.settings();
    file = cache.file()
        .beside(".replay", new Encoding().number(settings.instances()).text(Long.toString(settings.seed())));
    String json = new String(file.read(), StandardCharsets.UTF_8);
    try {
      earlier = json.isEmpty() ? Map.of() : JsonFormat.read(json, Stored.class).replays();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /**
   * Besides what a theorem reaches, its replay uses the defs that make values of those datatypes, the order of their
   * declarations, and the reference laws that bind any of them.
   */
  String keyOf(Global theorem) {
    List<Global> roots = new ArrayList<>(List.of(theorem));
    roots.addAll(library.ownSimpleTypes());
    Set<Global> reached = Set.of();
    for (int known = 0; known < roots.size();) {
      known = roots.size();
      reached = cache.keys().reachedFrom(roots);
      for (Global global : reached) {
        List<Global> used = new ArrayList<>();
        bindings.stream().filter(binding -> binding.function() == global).forEach(binding -> used.add(binding.law()));
        if (global.form() == Global.Form.DATATYPE) {
          library.producers(global).forEach(producer -> used.add(producer.function()));
        }
        used.stream().filter(other -> !roots.contains(other)).forEach(roots::add);
      }
    }
    Encoding encoding = new Encoding().flag(library.hasCircularEvidence()).number(roots.size());
    roots.forEach(encoding::name);
    reached.stream().sorted((a, b) -> library.isDeclaredBefore(a, b) ? -1 : library.isDeclaredBefore(b, a) ? 1 : 0)
        .forEach(global -> encoding.digest(cache.keys().ofDeclaration(global))
            .text(library.verification().statusOf(global).name()));
    return HexFormat.of().formatHex(encoding.digest());
  }

  /** The stored result, with its branches where they stand now; null if there is none. */
  Replay find(String key, Global theorem) {
    Replay found = earlier.get(key);
    if (found == null) {
      return null;
    }
    current.put(key, found);
    List<Replay.Branch> now = found.branches().isEmpty() ? List.of()
        : new Branches(theorem, library.spelling()).report();
    List<Replay.Branch> branches = IntStream.range(0, now.size()).mapToObj(i -> new Replay.Branch(now.get(i).pattern(),
        now.get(i).file(), now.get(i).line(), found.branches().get(i).runs())).toList();
    return new Replay(found.outcome(), found.instances(), found.trivial(), found.dropped(), found.reason(),
        found.hypothesis(), branches, null, null, true);
  }

  void add(String key, Replay replay) {
    if (replay.outcome() == Outcome.CONFIRMED || replay.outcome() == Outcome.UNEXERCISED) {
      current.put(key, replay);
    }
  }

  /** A run of only some theorems keeps what is stored for the others. */
  List<Diagnostic> store() {
    if (library.settings().only() != null) {
      earlier.forEach(current::putIfAbsent);
    }
    return cache.write(file, JsonFormat.write(new Stored(current)).getBytes(StandardCharsets.UTF_8));
  }
}
