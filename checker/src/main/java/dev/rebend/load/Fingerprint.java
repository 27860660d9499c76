package dev.rebend.load;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Literals;
import dev.rebend.kernel.Origin;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HexFormat;

/**
 * A hash of what one declaration means. It covers the core terms, with other declarations by name, and so ignores
 * comments, layout, aliases, sugar and the names of variables. {@code laws.lock} stores these: the text that is hashed
 * must never change.
 */
public final class Fingerprint {
  private final StringBuilder text = new StringBuilder();
  private final String entryPath;

  private Fingerprint(String entryPath) {
    this.entryPath = entryPath;
  }

  /** Of a def's or law's type, or of a datatype with its constructors. */
  public static String ofSignature(Global global) {
    return ofSignature(global, "");
  }

  /** With the entry's own names under a path, so that the hash is the same where that file is imported. */
  public static String ofSignature(Global global, String entryPath) {
    Fingerprint fingerprint = new Fingerprint(entryPath);
    fingerprint.signature(global);
    return sha256(fingerprint.text.toString());
  }

  /** Of the signature, and of the body if there is one. */
  public static String ofMeaning(Global global) {
    return ofMeaning(global, "");
  }

  public static String ofMeaning(Global global, String entryPath) {
    Fingerprint fingerprint = new Fingerprint(entryPath);
    fingerprint.signature(global);
    fingerprint.word(global.isForeign() ? "foreign" : global.isUnsafe() ? "unsafe" : "safe");
    if (global.body() != null) {
      fingerprint.word("arity " + global.arity()).term(global.body());
    }
    return sha256(fingerprint.text.toString());
  }

  public static String sha256(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return HexFormat.of().formatHex(sha256(bytes, bytes.length));
  }

  /** Of the first {@code length} bytes. */
  public static byte[] sha256(byte[] bytes, int length) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(bytes, 0, length);
      return digest.digest();
    } catch (NoSuchAlgorithmException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private void signature(Global global) {
    word(global.form() == Global.Form.DATATYPE ? "type " + global.arity() : "def " + global.templateCount());
    if (global.type() != null) {
      term(global.type());
    }
    for (Constructor constructor : global.constructors()) {
      name("constructor", constructor.origin(), constructor.name());
      for (Constructor.Field field : constructor.fields()) {
        word("field " + field.quantity().digit()).term(field.type());
      }
    }
  }

  private void term(Term root) {
    Deque<Term> unwritten = new ArrayDeque<>();
    unwritten.push(root);
    while (!unwritten.isEmpty()) {
      Term term = unwritten.pop();
      Term[] parts = Terms.parts(term);
      node(term).word(Integer.toString(parts.length));
      for (int i = parts.length - 1; i >= 0; i--) {
        unwritten.push(parts[i]);
      }
    }
  }

  private Fingerprint node(Term term) {
    return switch (term) {
      case Term.Variable t -> word("variable " + t.index());
      case Term.Reference t -> name("reference", t.global().origin(), t.global().name());
      case Term.Application _ -> word("call");
      case Term.Instance t -> name("instance", t.datatype().origin(), t.datatype().name());
      case Term.Construct t -> name("construct", t.constructor().origin(), t.constructor().name());
      case Term.Match t -> name("match", t.constructor().origin(), t.constructor().name());
      case Term.Literal t -> word("literal " + Literals.spelling(t.value()));
      case Term.FunctionType t -> word("function " + t.quantity().digit());
      case Term.Let t -> word("let " + t.quantity().digit());
      case Term.QuantityLiteral t -> word("quantity " + t.quantity().digit());
      case Term.Hole t -> word("hole " + t.name());
      case Term.Lambda _ -> word("lambda");
      case Term.Kind _ -> word("kind");
      case Term.QuantType _ -> word("quant");
      case Term.Minimum _ -> word("minimum");
      case Term.EmptyMatch _ -> word("absurd");
      case Term.Equation _ -> word("equation");
      case Term.Reflexivity _ -> word("reflexivity");
      case Term.Rewrite _ -> word("rewrite");
      case Term.Annotation _ -> word("annotation");
    };
  }

  private Fingerprint name(String role, Origin origin, String name) {
    String path = origin.isRoot() && !origin.trusted() ? entryPath : origin.path();
    return word(role).word(origin.trusted() ? "trusted" : "own").word(path).word(name);
  }

  private Fingerprint word(String word) {
    text.append(word).append('\n');
    return this;
  }
}
