package dev.rebend.load;

import dev.rebend.grammar.FileParser;
import dev.rebend.kernel.Budget;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Literals;
import dev.rebend.kernel.Term;
import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * An entry file with all that it imports, read and ready to be checked.
 *
 * @param reference the file of reference laws, or null
 * @param prelude the Base that was imported, or null
 * @param modules all files but the embedded prelude, in the order in which they were read
 * @param units their declarations, in the order of checking
 * @param errors the faults that belong to no declaration, such as a missing import
 */
public record Program(Module entry, Module reference, Module prelude, List<Module> modules, List<Unit> units,
    List<SourceError> errors, Literals literals, Limits limits) {
  /**
   * What a term on the command line sees: the entry's names, and every other file under the entry's alias for it or
   * else under another file's. So any value of the program can be written.
   */
  public Module termScope() {
    Module scope = new Module(entry.source(), entry.names, entry.names);
    scope.base = entry.base;
    scope.aliases().putAll(entry.aliases());
    Set<Module> named = new HashSet<>(entry.aliases().values());
    named.add(entry);
    for (Module importer : modules) {
      importer.aliases().forEach((alias, imported) -> {
        if (named.add(imported)) {
          scope.aliases().put(freeAlias(alias, scope), imported);
        }
      });
    }
    if (reference != null && named.add(reference)) {
      scope.aliases().put(freeAlias("Reference", scope), reference);
    }
    return scope;
  }

  private String freeAlias(String wanted, Module scope) {
    String alias = wanted;
    for (int i = 2; scope.aliases().containsKey(alias) || startsOwnName(alias); i++) {
      alias = wanted + i;
    }
    return alias;
  }

  private boolean startsOwnName(String alias) {
    return Stream.concat(entry.names.globalNames().stream(), entry.names.constructorNames().stream())
        .anyMatch(name -> name.startsWith(alias + "."));
  }

  /** Reads a closed term in the {@link #termScope}. Throws {@link SourceError} if it cannot. */
  public Term readTerm(String text) {
    SourceFile source = new SourceFile("<term>", text);
    try {
      return new TermReader(new Resolver(termScope()), limits.newBudget())
          .read(new FileParser(source, limits.maxDepth()).soleTerm());
    } catch (Budget.Exhausted exhausted) {
      throw limits.exceeded(exhausted.resource(), new Span(source, 0, 0));
    }
  }

  /** A law of the reference file that has no proof. It is tested, and does not leave the program open. */
  public boolean isReferenceLaw(Global global) {
    return reference != null && global.origin() == reference.origin() && global.isOpenLaw() && !global.hasFailed();
  }

  public boolean hasEmbeddedPrelude() {
    return prelude != null && prelude.names instanceof EmbeddedPrelude;
  }

  /** The module that a span lies in. */
  public Module moduleOf(Span span) {
    for (Module module : modules) {
      if (module.source() == span.file()) {
        return module;
      }
    }
    return prelude != null && prelude.source() == span.file() ? prelude : entry;
  }
}
