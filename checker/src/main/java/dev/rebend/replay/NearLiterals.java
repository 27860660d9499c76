package dev.rebend.replay;

import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import dev.rebend.kernel.Value;
import dev.rebend.load.Dependencies;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The literals in a theorem's statement and in the defs near it: bounds and special cases are where mistakes are. */
record NearLiterals(Set<Atoms.Atom> atoms, List<int[]> texts) {
  static final NearLiterals NONE = new NearLiterals(Set.of(), List.of());

  private static final int MOST = 24;
  private static final int LONGEST_TEXT = 64;

  static NearLiterals of(Global theorem) {
    Set<Global> near = new LinkedHashSet<>(Dependencies.ofSignature(theorem));
    for (int distance = 0; distance < 2; distance++) {
      near.removeIf(global -> global.origin().trusted());
      List.copyOf(near).forEach(global -> near.addAll(Dependencies.of(global)));
    }
    NearLiterals literals = new NearLiterals(new LinkedHashSet<>(), new ArrayList<>());
    literals.collect(theorem.type());
    for (Global global : near) {
      if (!global.origin().trusted() && global.body() != null) {
        literals.collect(global.body());
      }
    }
    return literals;
  }

  private void collect(Term term) {
    if (atoms.size() >= MOST) {
      return;
    }
    Value value = term instanceof Term.Literal literal ? literal.value() : null;
    if (value instanceof Value.Natural natural) {
      atoms.add(new Atoms.Atom(Atoms.Sort.NAT, natural.count.longValue()));
    } else if (value instanceof Value.Word word) {
      atoms.add(new Atoms.Atom(word.isFloat ? Atoms.Sort.F32 : Atoms.Sort.U32, Integer.toUnsignedLong(word.bits)));
    } else if (value instanceof Value.Text text && texts.size() < MOST && text.codes.length <= LONGEST_TEXT) {
      texts.add(text.codes);
    } else if (term instanceof Term.Construct built && built.constructor().datatype() != null
        && Atoms.sortOf(built.constructor().datatype()) == Atoms.Sort.CHAR && built.fields().length == 1
        && built.fields()[0] instanceof Term.Literal literal && literal.value() instanceof Value.Word code) {
      atoms.add(new Atoms.Atom(Atoms.Sort.CHAR, Integer.toUnsignedLong(code.bits)));
    }
    for (Term part : Terms.parts(term)) {
      collect(part);
    }
  }
}
