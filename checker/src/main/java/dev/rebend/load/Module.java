package dev.rebend.load;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Origin;
import dev.rebend.source.SourceFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** One file of a program: its own names, and those that it sees. */
public final class Module {
  final Namespace names;
  /** Base, if some file had imported it when this one was read (M4). */
  Namespace base;
  /** Whether an import failed, so that an unknown name may be no fault of its own. */
  boolean lacksImports;
  /** The entry's names, which are the root's when there is no Base (L6). */
  private final Namespace entry;
  private final SourceFile source;
  private final Map<String, Module> aliases = new LinkedHashMap<>();
  private final List<String> imports = new ArrayList<>();

  Module(SourceFile source, Namespace names, Namespace entry) {
    this.source = source;
    this.names = names;
    this.entry = entry;
  }

  public SourceFile source() {
    return source;
  }

  public Origin origin() {
    return names.origin();
  }

  public Map<String, Module> aliases() {
    return aliases;
  }

  /** The import lines, as they are written. */
  public List<String> imports() {
    return imports;
  }

  /** Every type, def and law that this file can name, as it would spell them. */
  public List<String> visibleGlobals() {
    return visible(Namespace::globalNames);
  }

  public List<String> visibleConstructors() {
    return visible(Namespace::constructorNames);
  }

  private List<String> visible(Function<Namespace, Collection<String>> table) {
    List<String> visible = new ArrayList<>(table.apply(names));
    if (base != null) {
      visible.addAll(table.apply(base));
    }
    aliases.forEach((alias, module) -> table.apply(module.names).forEach(name -> visible.add(alias + "." + name)));
    return visible;
  }

  /** The declared type, def or law that a name means in this file, or null. */
  public Global find(String name) {
    Module aliased = aliasOf(name);
    Global own = aliased == null ? names.declaredGlobal(name) : aliased.names.declaredGlobal(afterAlias(name));
    return own != null ? own : inBase(name);
  }

  /** The constructor of this name that this file declares, or null. */
  public Constructor findConstructor(String name) {
    return names.declaredConstructor(name);
  }

  Global inBase(String name) {
    return base == null ? null : base.declaredGlobal(name);
  }

  Constructor constructorInBase(String name) {
    return base == null ? null : base.declaredConstructor(name);
  }

  /** L6: a constructor that a literal means. */
  Constructor rootConstructor(String name) {
    Constructor inBase = constructorInBase(name);
    return inBase != null ? inBase : entry.constructor(name);
  }

  /** The file that the part before a name's first dot is an alias of, or null. */
  Module aliasOf(String name) {
    int dot = aliases.isEmpty() ? -1 : name.indexOf('.');
    return dot < 0 ? null : aliases.get(name.substring(0, dot));
  }

  static String afterAlias(String name) {
    return name.substring(name.indexOf('.') + 1);
  }
}
