package dev.rebend.verify;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Literals;
import dev.rebend.kernel.Term;
import dev.rebend.load.Fingerprint;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * All that the kernel can see of one declaration, as bytes to hash. Unlike a {@link Fingerprint} it is never stored
 * across versions, and it includes marks and the names of binders, which checking depends on.
 */
public final class Encoding {
  private final Map<Global, Integer> indices = new HashMap<>();
  private final List<Global> mentioned = new ArrayList<>();
  private byte[] bytes = new byte[256];
  private int length;

  static Encoding of(Global global, boolean withBody) {
    Encoding encoding = new Encoding().name(global).text(global.form().name()).number(global.arity())
        .number(global.templateCount()).flag(global.isUnsafe()).flag(global.isForeign());
    encoding.optional(global.type());
    encoding.optional(withBody ? global.body() : null);
    encoding.number(global.constructors().size());
    for (Constructor constructor : global.constructors()) {
      encoding.text(constructor.name()).number(constructor.fields().size());
      for (Constructor.Field field : constructor.fields()) {
        encoding.text(field.name()).number(field.quantity().digit()).term(field.type());
      }
    }
    for (Global other : encoding.mentioned) {
      encoding.name(other);
    }
    return encoding;
  }

  /** The names in it, in the order in which they first appear. */
  List<Global> mentioned() {
    return mentioned;
  }

  public byte[] digest() {
    return Fingerprint.sha256(bytes, length);
  }

  private void optional(Term term) {
    flag(term != null);
    if (term != null) {
      term(term);
    }
  }

  /** The commonest forms first: this runs once on a cold JVM, over the whole program. */
  private Encoding term(Term term) {
    if (term instanceof Term.Variable t) {
      return number(0).number(t.index());
    } else if (term instanceof Term.Reference t) {
      return number(1).global(t.global());
    } else if (term instanceof Term.Application t) {
      return number(2).term(t.head()).terms(t.arguments());
    } else if (term instanceof Term.Construct t) {
      return number(3).constructor(t.constructor()).terms(t.fields());
    } else if (term instanceof Term.Instance t) {
      return number(4).global(t.datatype()).terms(t.arguments());
    } else if (term instanceof Term.QuantityLiteral t) {
      return number(5).number(t.quantity().digit());
    } else if (term instanceof Term.Lambda t) {
      return number(6).text(t.name()).flag(t.marked()).term(t.body());
    } else if (term instanceof Term.FunctionType t) {
      return number(7).text(t.name()).number(t.quantity().digit()).term(t.domain()).term(t.codomain());
    } else if (term instanceof Term.Equation t) {
      return number(8).term(t.left()).term(t.right()).term(t.type());
    } else if (term instanceof Term.Literal t) {
      return number(9).text(Literals.spelling(t.value()));
    } else if (term instanceof Term.Match t) {
      return number(10).constructor(t.constructor()).term(t.hit()).term(t.miss());
    } else if (term instanceof Term.Rewrite t) {
      return number(11).text(t.name()).term(t.evidence()).term(t.motive()).term(t.body());
    } else if (term instanceof Term.Let t) {
      return number(12).text(t.name()).number(t.quantity().digit()).number(t.siblings()).term(t.value()).term(t.body());
    } else if (term instanceof Term.Annotation t) {
      return number(13).term(t.term()).term(t.type());
    } else if (term instanceof Term.Kind t) {
      return number(14).term(t.quantity());
    } else if (term instanceof Term.Minimum t) {
      return number(15).term(t.left()).term(t.right());
    } else if (term instanceof Term.Hole t) {
      return number(16).text(t.name());
    }
    return number(term instanceof Term.Reflexivity ? 17 : term instanceof Term.EmptyMatch ? 18 : 19);
  }

  private Encoding terms(Term[] terms) {
    number(terms.length);
    for (Term term : terms) {
      term(term);
    }
    return this;
  }

  private Encoding constructor(Constructor constructor) {
    flag(constructor.datatype() != null);
    return constructor.datatype() == null ? this : global(constructor.datatype()).number(constructor.index());
  }

  private Encoding global(Global global) {
    Integer index = indices.get(global);
    if (index == null) {
      index = mentioned.size();
      indices.put(global, index);
      mentioned.add(global);
    }
    return number(index);
  }

  public Encoding name(Global global) {
    return flag(global.origin().trusted()).text(global.origin().path()).text(global.name());
  }

  public Encoding text(String text) {
    number(text.length());
    for (int i = 0; i < text.length(); i++) {
      number(text.charAt(i));
    }
    return this;
  }

  public Encoding flag(boolean flag) {
    return number(flag ? 1 : 0);
  }

  /** Seven bits a byte, with the high bit set on all but the last. */
  public Encoding number(int number) {
    reserve(5);
    int rest = number;
    for (; rest >>> 7 != 0; rest >>>= 7) {
      bytes[length++] = (byte) (rest | 0x80);
    }
    bytes[length++] = (byte) rest;
    return this;
  }

  public Encoding digest(byte[] digest) {
    reserve(digest.length);
    System.arraycopy(digest, 0, bytes, length, digest.length);
    length += digest.length;
    return this;
  }

  private void reserve(int more) {
    if (length + more > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * (length + more));
    }
  }
}
