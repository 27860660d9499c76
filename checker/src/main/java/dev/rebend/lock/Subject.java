package dev.rebend.lock;

import dev.rebend.kernel.Global;
import dev.rebend.kernel.Origin;
import dev.rebend.load.Fingerprint;
import dev.rebend.load.Module;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.verify.Theorems;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A program under the lock's names, in which a file is called the same whether it is the entry or is imported. */
final class Subject {
  private static final String SUFFIX = ".bend";

  final Program program;
  final String entryFile;
  private final String entryPath;
  private final Map<String, Global> declared = new LinkedHashMap<>();
  private final Map<String, Module> modules = new HashMap<>();
  private final Map<Global, Module> bodies = new HashMap<>();

  Subject(Program program, String entryFile) {
    this.program = program;
    this.entryFile = entryFile;
    this.entryPath =
        entryFile.endsWith(SUFFIX) ? entryFile.substring(0, entryFile.length() - SUFFIX.length()) : entryFile;
    program.modules().forEach(module -> modules.put(fileOf(module.origin()), module));
    for (Unit unit : program.units()) {
      if (unit.global() != null) {
        declared.put(keyOf(unit.global()), unit.global());
        if (unit.hasBody()) {
          bodies.put(unit.global(), unit.module());
        }
      }
    }
  }

  String fileOf(Origin origin) {
    return !origin.isRoot() ? origin.path() + SUFFIX : origin.trusted() ? "Base" : entryFile;
  }

  String keyOf(Global global) {
    return fileOf(global.origin()) + ":" + global.name();
  }

  /** Null if it is not declared. */
  Global find(String key) {
    return declared.get(key);
  }

  /** The file that a key points into; null if the program does not load it. */
  Module moduleOf(String key) {
    return modules.get(key.substring(0, key.lastIndexOf(':')));
  }

  List<Global> laws() {
    return declared.values().stream()
        .filter(global -> global.form() == Global.Form.LAW && !global.origin().trusted()).toList();
  }

  String signatureOf(Global global) {
    return Fingerprint.ofSignature(global, entryPath);
  }

  String meaningOf(Global global) {
    return Fingerprint.ofMeaning(global, entryPath);
  }

  /** A def that computes a type says what a law claims, so it is specification wherever it stands. */
  boolean isImplementation(Global global, Collection<String> files) {
    return bodies.get(global) instanceof Module module && files.contains(fileOf(module.origin()))
        && !Theorems.isTypeFormer(global);
  }
}
