package dev.rebend.load;

import dev.rebend.grammar.FileParser;
import dev.rebend.grammar.Import;
import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Literals;
import dev.rebend.kernel.Origin;
import dev.rebend.source.SourceError;
import dev.rebend.source.SourceFile;
import dev.rebend.source.Span;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executor;

/** M1, M4, W1, W5: reads an entry and its imports, depth first and each file once. */
public final class Loader {
  /** The embedded package through which Bend sees the reference tensor evaluator. */
  public static final String TENSOR_PACKAGE = "rebend-tensor@1.0.0.0/tensor";

  private final Path preludeFile;
  private final Path store;
  private final Limits limits;
  private final Namespace entryNames = new Namespace(new Origin("", false));
  private final Map<Path, Module> loaded = new HashMap<>();
  private final Set<Path> unfinished = new HashSet<>();
  private final List<Module> modules = new ArrayList<>();
  private final List<Unit> units = new ArrayList<>();
  private final List<SourceError> errors = new ArrayList<>();
  private Executor otherThreads = _ -> {};
  private Path spelledEntry;
  private Path realEntry;
  private ImportPaths paths;
  private Module prelude;
  private Module tensorPackage;

  /** A null {@code preludeFile} means the embedded prelude. A loader loads one program. */
  public Loader(Path preludeFile, Path store, Limits limits) {
    this.preludeFile = preludeFile;
    this.store = store;
    this.limits = limits;
  }

  /** Offers parsing to other threads. What they do not get to, the loading thread parses itself. */
  public Loader parsingAlsoOn(Executor threads) {
    otherThreads = threads;
    return this;
  }

  /** Reads the entry, and after it the file of reference laws unless that is null. */
  public Program load(Path entry, Path referenceFile) throws Sources.Unreadable {
    spelledEntry = entry;
    realEntry = Sources.realPath(entry, entry.toString());
    Module main = read(Sources.read(realEntry, entry.toString(), limits), entryNames, realEntry);
    requireLawsImported(main);
    Module reference = referenceFile == null ? null
        : file(paths().describe(Sources.realPath(referenceFile, referenceFile.toString())));
    Literals literals =
        new Literals(this::rootConstructor, prelude == null ? Set.of() : Shortcuts.prepare(prelude.names));
    return new Program(main, reference, prelude, modules, units, errors, literals, limits);
  }

  private Constructor rootConstructor(String name) {
    Constructor own = entryNames.declaredConstructor(name);
    Constructor inPrelude = own != null || prelude == null ? null : prelude.names.declaredConstructor(name);
    return inPrelude != null ? inPrelude : entryNames.constructor(name);
  }

  private Module read(SourceFile source, Namespace names, Path real) {
    Module module = new Module(source, names, names.origin().trusted() ? names : entryNames);
    FileParser parser = new FileParser(source, limits.maxDepth());
    loaded.put(real, module);
    unfinished.add(real);
    int earlierErrors = errors.size();
    if (Sources.loneCarriageReturn(source) instanceof SourceError error) {
      errors.add(error);
    }
    List<Import> imports = parser.imports(errors);
    module.lacksImports = errors.size() > earlierErrors;
    ParsedFile parsed = new ParsedFile(parser, source.text(), otherThreads);
    for (Import line : imports) {
      follow(line, module, real);
    }
    unfinished.remove(real);
    module.base = prelude == null ? null : prelude.names;
    modules.add(module);
    for (List<FileParser.Item> items = parsed.next(); items != null; items = parsed.next()) {
      for (FileParser.Item item : items) {
        units.add(new DeclarationReader(module, units.size(), limits).read(item));
      }
    }
    return module;
  }

  private void follow(Import line, Module importer, Path real) {
    importer.imports().add(line.span().text());
    try {
      if (importer.origin().trusted() && importer.origin().isRoot()) {
        throw new SourceError("bad-import", line.span(), "a prelude imports nothing");
      } else if (line.isBase()) {
        loadPrelude();
      } else {
        requireFreeAlias(line, importer);
        Module imported = line.path().equals(TENSOR_PACKAGE + ".bend") ? tensorPackage() : imported(line, real);
        importer.aliases().put(line.alias(), imported);
      }
      return;
    } catch (SourceError error) {
      errors.add(error);
    } catch (Sources.Unreadable unreadable) {
      String code = unreadable.isPastLimit() ? SourceError.LIMIT : "unreadable-import";
      errors.add(new SourceError(code, line.span(), unreadable.getMessage()));
    }
    importer.lacksImports = true;
  }

  private static void requireFreeAlias(Import line, Module importer) {
    if (!FileParser.isUndottedName(line.alias())) {
      throw new SourceError("bad-import", line.span(), "an alias is one name without a dot");
    }
    if (importer.aliases().containsKey(line.alias())) {
      throw new SourceError("bad-import", line.span(), "the alias `" + line.alias() + "` is already used in this file");
    }
  }

  private Module imported(Import line, Path importer) throws Sources.Unreadable {
    ImportPaths.Located located = paths().locate(line, importer);
    if (unfinished.contains(located.real())) {
      throw new SourceError("import-cycle", line.span(),
          "imports form a cycle: " + located.name() + " is this file, or leads to it");
    }
    return file(located);
  }

  private Module file(ImportPaths.Located located) throws Sources.Unreadable {
    Module module = loaded.get(located.real());
    return module != null ? module : read(Sources.read(located.real(), located.name(), limits),
        new Namespace(new Origin(located.shownPath(), false)), located.real());
  }

  private void loadPrelude() throws Sources.Unreadable {
    if (prelude == null) {
      prelude = preludeFile == null
          ? new EmbeddedPrelude().module()
          : read(Sources.read(preludeFile, preludeFile.toString(), limits), new Namespace(new Origin("", true)), null);
    }
  }

  private Module tensorPackage() {
    if (tensorPackage == null) {
      SourceFile source = Sources.embedded("tensor.bend", TENSOR_PACKAGE + ".bend");
      tensorPackage = read(source, new Namespace(new Origin(TENSOR_PACKAGE, true)), null);
    }
    return tensorPackage;
  }

  /** Made on first use, as a program of one file needs none of it. */
  private ImportPaths paths() {
    if (paths == null) {
      paths = new ImportPaths(spelledEntry, realEntry, store);
    }
    return paths;
  }

  /** W5. Either name counts, so that a symbolic link cannot switch the rule off. */
  private void requireLawsImported(Module main) throws Sources.Unreadable {
    for (Path entry : List.of(spelledEntry, realEntry)) {
      Path laws = entry.resolveSibling("LAWS.bend");
      if (entry.endsWith("PROOF.bend") && !main.lacksImports && Files.exists(laws)
          && !loaded.containsKey(Sources.realPath(laws, laws.toString()))) {
        errors.add(new SourceError("laws-not-imported", new Span(main.source(), 0, 0),
            "PROOF.bend does not import the LAWS.bend beside it", "add `import ./LAWS.bend as Laws`"));
        return;
      }
    }
  }
}
