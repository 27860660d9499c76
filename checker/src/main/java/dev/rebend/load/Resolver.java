package dev.rebend.load;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.source.SourceError;
import dev.rebend.source.Span;

/** M5, M6, M9: what the top-level names in one declaration mean. */
final class Resolver {
  private final Module module;
  private Global brokenName;
  private boolean metUnknownName;

  Resolver(Module module) {
    this.module = module;
  }

  /** Whether a name has been looked up whose declaration or import could not be read. */
  boolean metBrokenName() {
    return brokenName != null || (metUnknownName && module.lacksImports);
  }

  /** The first declaration that has been looked up and could not be read, or null. */
  Global brokenName() {
    return brokenName;
  }

  Global global(String name, Span span) {
    Module aliased = module.aliasOf(name);
    if (aliased == null) {
      return sugar(name);
    }
    Global candidate = aliased.names.declaredGlobal(Module.afterAlias(name));
    Global root = module.inBase(name);
    if (candidate != null && root != null) {
      throw ambiguous(name, span);
    }
    return noted(candidate != null ? candidate : root != null ? root : aliased.names.global(Module.afterAlias(name)));
  }

  /** M9: a name that no alias can capture. */
  Global sugar(String name) {
    Global found = module.names.declaredGlobal(name);
    if (found == null) {
      found = module.inBase(name);
    }
    return noted(found != null ? found : module.names.global(name));
  }

  Constructor constructor(String name, Span span) {
    Module aliased = module.aliasOf(name);
    if (aliased == null) {
      return sugarConstructor(name);
    }
    Constructor candidate = aliased.names.declaredConstructor(Module.afterAlias(name));
    Constructor root = module.constructorInBase(name);
    if (candidate != null && root != null) {
      throw ambiguous(name, span);
    }
    return noted(candidate != null ? candidate
        : root != null ? root : aliased.names.constructor(Module.afterAlias(name)));
  }

  Constructor sugarConstructor(String name) {
    Constructor found = declaredConstructor(name);
    return noted(found != null ? found : module.names.constructor(name));
  }

  Constructor rootConstructor(String name) {
    return noted(module.rootConstructor(name));
  }

  /** The constructor that an undotted name means so far, or null. */
  Constructor declaredConstructor(String name) {
    Constructor own = module.names.declaredConstructor(name);
    return own != null ? own : module.constructorInBase(name);
  }

  boolean isDatatype(String name) {
    Global global = module.find(name);
    return global != null && global.form() == Global.Form.DATATYPE;
  }

  /** M5: the type, def or law that a declaration introduces. */
  Global newGlobal(String name, Span span) {
    requireNoAlias(name, span);
    Global earlier = module.find(name);
    if (earlier != null) {
      throw duplicate(name, span, earlier);
    }
    return module.names.global(name);
  }

  Constructor newConstructor(String name, Span span) {
    requireNoAlias(name, span);
    Constructor earlier = declaredConstructor(name);
    if (earlier != null) {
      throw duplicate(name, span, earlier.datatype());
    }
    return module.names.constructor(name);
  }

  private void requireNoAlias(String name, Span span) {
    if (module.aliasOf(name) != null) {
      throw new SourceError("name-starts-with-alias", span, "`" + name + "` starts with the alias of an import",
          "only a def that fills an unfilled law of that file may be named so");
    }
  }

  private Global noted(Global global) {
    metUnknownName |= global.form() == Global.Form.UNDECLARED;
    if (brokenName == null && global.form() == Global.Form.BROKEN) {
      brokenName = global;
    }
    return global;
  }

  private Constructor noted(Constructor constructor) {
    if (constructor.datatype() == null) {
      metUnknownName = true;
    } else {
      noted(constructor.datatype());
    }
    return constructor;
  }

  private static SourceError ambiguous(String name, Span span) {
    return new SourceError("ambiguous-name", span, "`" + name + "` is a name of Base and of an aliased file",
        "import the file under another alias");
  }

  private static SourceError duplicate(String name, Span span, Global earlier) {
    String place = earlier.origin().trusted() ? "in Base" : "on line " + earlier.span().line();
    return new SourceError("duplicate-name", span, "`" + name + "` is already declared " + place);
  }
}
