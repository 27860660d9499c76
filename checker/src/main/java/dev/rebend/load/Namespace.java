package dev.rebend.load;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Origin;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** M5: the two tables of one file. They also hold the names that have been mentioned but not declared. */
class Namespace {
  private final Origin origin;
  private final Map<String, Global> globals = new HashMap<>();
  private final Map<String, Constructor> constructors = new HashMap<>();

  Namespace(Origin origin) {
    this.origin = origin;
  }

  final Origin origin() {
    return origin;
  }

  /** The type, def or law of this name if it has been declared so far, else null. */
  Global declaredGlobal(String name) {
    Global global = globals.get(name);
    return global == null || global.form() == Global.Form.UNDECLARED ? null : global;
  }

  Constructor declaredConstructor(String name) {
    Constructor constructor = constructors.get(name);
    return constructor == null || constructor.datatype() == null ? null : constructor;
  }

  /** What this name means here, whether it is declared above, further down or never. */
  final Global global(String name) {
    Global global = globals.get(name);
    if (global == null) {
      global = new Global(name, origin);
      globals.put(name, global);
    }
    return global;
  }

  final Constructor constructor(String name) {
    Constructor constructor = constructors.get(name);
    if (constructor == null) {
      constructor = new Constructor(name, origin);
      constructors.put(name, constructor);
    }
    return constructor;
  }

  /** Whether a name is declared and has been read already. */
  final boolean hasRead(String name) {
    return globals.containsKey(name) && globals.get(name).form() != Global.Form.UNDECLARED;
  }

  Collection<String> globalNames() {
    return globals.keySet().stream().filter(this::hasRead).toList();
  }

  Collection<String> constructorNames() {
    return constructors.keySet().stream().filter(name -> constructors.get(name).datatype() != null).toList();
  }
}
