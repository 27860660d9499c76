package dev.rebend.replay;

import dev.rebend.kernel.Global;
import dev.rebend.kernel.Value;
import dev.rebend.numeric.F32;
import dev.rebend.numeric.Nat;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The numbers and characters that are tried for one theorem: small ones, edge values and the theorem's own literals.
 */
final class Atoms {
  /** A type whose values are chosen whole. */
  enum Sort { NAT, U32, F32, CHAR }

  /** A number, a character's code, or a float's bits. */
  record Atom(Sort sort, long bits) {
    Value value(DataValues values) {
      Value word = new Value.Word(sort == Sort.F32, (int) bits);
      return sort == Sort.NAT ? new Value.Natural(Nat.of(bits), null)
          : sort == Sort.CHAR ? values.construct("Chr", word) : word;
    }

    /** Proofs count in unary, so a large number may cost more than an instance is given. */
    boolean isLarge() {
      return isNumber() && bits > 64;
    }

    boolean isNumber() {
      return sort == Sort.NAT || sort == Sort.U32;
    }
  }

  private static final long WORD = 0xFFFF_FFFFL;
  private static final int WIDEST_SPREAD = 128;
  private static final long[] SMALL = {0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4};
  private static final long[] LARGE = {WORD, WORD, WORD - 1, 1L << 31, (1L << 31) - 1, 65_536, 65_535, 256, 255, 100};
  private static final List<Atom> FLOATS = Stream.of(0f, 1f, 2f, -1f, -0f, Float.NaN, Float.POSITIVE_INFINITY, 0.1f, 3f,
      Float.NEGATIVE_INFINITY, Float.MIN_VALUE, Float.MAX_VALUE, 0x1p24f, 0.5f, -Float.MIN_VALUE, -Float.MAX_VALUE,
      Float.MIN_NORMAL, 1e30f, -1e30f, 1e-30f, 0x1p32f).map(Atoms::ofFloat).toList();
  private static final List<Atom> CHARACTERS = "ab0A \n9z,\0é😀".codePoints().mapToObj(c -> new Atom(Sort.CHAR, c))
      .toList();
  private static final List<Atom> NATURALS = LongStream.range(0, 65).mapToObj(n -> new Atom(Sort.NAT, n)).toList();
  private static final List<Atom> WORDS =
      LongStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, WORD, 1L << 31).mapToObj(n -> new Atom(Sort.U32, n)).toList();

  private final List<Atom> literals;
  private final List<int[]> texts;
  private double largeShare = 1;
  private int spread;

  Atoms(NearLiterals near) {
    this.literals = List.copyOf(near.atoms());
    this.texts = near.texts();
  }

  /** Null for any other type. */
  static Sort sortOf(Global datatype) {
    return !datatype.origin().trusted() || !datatype.origin().isRoot() ? null : switch (datatype.name()) {
      case "Nat" -> Sort.NAT;
      case "U32" -> Sort.U32;
      case "F32" -> Sort.F32;
      case "Char" -> Sort.CHAR;
      default -> null;
    };
  }

  static List<Atom> simplestFirst(Sort sort) {
    return switch (sort) {
      case NAT -> NATURALS;
      case U32 -> WORDS;
      case F32 -> FLOATS;
      case CHAR -> CHARACTERS;
    };
  }

  /** Large numbers have cost too much, so they get rarer. */
  void avoidLarge() {
    largeShare /= 2;
  }

  /** Small numbers have been used up, so the range grows. */
  void widen() {
    spread = Math.min(spread + 1, WIDEST_SPREAD);
  }

  /** Now and then, if the datatype is {@code String}, the plan of one of the theorem's strings. Else null. */
  Plan text(Global datatype, SplittableRandom random) {
    if (texts.isEmpty() || !datatype.origin().trusted() || !datatype.name().equals("String") || random.nextInt(5) > 0
        || datatype.constructors().size() != 2) {
      return null;
    }
    Plan text = new Plan();
    Plan rest = text;
    for (int code : texts.get(random.nextInt(texts.size()))) {
      rest.choose(datatype.constructors().getLast());
      rest.part(0).choose(new Atom(Sort.CHAR, code));
      rest = rest.part(1);
    }
    rest.choose(datatype.constructors().getFirst());
    return text;
  }

  /** An atom and, if it is a whole number, its neighbours. */
  static List<Atom> around(Atom atom) {
    return atom.sort == Sort.F32 || atom.sort == Sort.CHAR || atom.bits > WORD ? List.of(atom)
        : List.of(atom, new Atom(atom.sort, Math.max(0, atom.bits - 1)),
            new Atom(atom.sort, atom.sort == Sort.U32 ? (atom.bits + 1) & WORD : atom.bits + 1));
  }

  /** {@code earlier} are the atoms of this instance so far, which hypotheses often need again. */
  Atom random(Sort sort, SplittableRandom random, int size, List<Atom> earlier) {
    int roll = random.nextInt(100);
    List<Atom> known = roll < 10 ? earlier : roll < 22 ? literals : List.of();
    Atom model = known.isEmpty() ? null : known.get(random.nextInt(known.size()));
    if (sort == Sort.F32 || sort == Sort.CHAR) {
      return model != null && model.sort == sort ? model : sort == Sort.F32 ? randomFloat(random)
          : CHARACTERS.get(random.nextInt(CHARACTERS.size()));
    }
    long number = model != null && model.sort != Sort.F32 ? model.bits + random.nextInt(5) / 2 - random.nextInt(4) / 3
        : roll >= (sort == Sort.NAT ? 98 : 86) ? large(sort, random)
        : roll >= 72 ? random.nextInt(4 * size + 1 + spread) : SMALL[random.nextInt(SMALL.length)];
    Atom atom = new Atom(sort, Math.clamp(number, 0, WORD));
    return atom.isLarge() && random.nextDouble() > largeShare ? new Atom(sort, random.nextInt(6)) : atom;
  }

  private static long large(Sort sort, SplittableRandom random) {
    return sort == Sort.U32 && random.nextBoolean() ? random.nextLong(WORD) : LARGE[random.nextInt(LARGE.length)];
  }

  /** Mostly ordinary numbers with all their digits in use, as those show a changed order of rounding. */
  private static Atom randomFloat(SplittableRandom random) {
    int roll = random.nextInt(100);
    return roll < 22 ? FLOATS.get(random.nextInt(FLOATS.size()))
        : roll < 40 ? ofFloat(random.nextInt(19) - 9)
        : roll < 96 ? ofFloat((float) (random.nextDouble(-1, 1) * Math.scalb(1.0, random.nextInt(-4, 12))))
        : ofFloat(Float.intBitsToFloat(random.nextInt()));
  }

  /** Simpler atoms to try in place of one, simplest first. */
  static List<Atom> simplerThan(Atom atom) {
    List<Atom> simpler = new ArrayList<>(simplestFirst(atom.sort).subList(0, 5));
    if (atom.sort == Sort.F32) {
      float value = Float.intBitsToFloat((int) atom.bits);
      simpler.addAll(FLOATS.subList(5, 10));
      simpler.addAll(List.of(ofFloat(Math.abs(value)), ofFloat((float) Math.rint(value)),
          ofFloat((float) (Math.rint(value * 10.0) / 10))));
    } else if (atom.sort != Sort.CHAR) {
      for (long step = atom.bits / 2; step > 0; step /= 2) {
        simpler.add(new Atom(atom.sort, atom.bits - step));
      }
    }
    simpler.removeIf(other -> weight(other) >= weight(atom));
    return simpler;
  }

  /** How complicated an atom is; shrinking lowers the sum. */
  static double weight(Atom atom) {
    int rank = atom.sort == Sort.F32 ? FLOATS.indexOf(atom) : atom.sort == Sort.CHAR ? CHARACTERS.indexOf(atom) : -1;
    if (rank >= 0) {
      return rank / 100.0;
    }
    return atom.sort == Sort.F32
        ? 0.2 + Float.toString(Float.intBitsToFloat((int) atom.bits)).length() / 100.0
        : Math.log1p((double) atom.bits);
  }

  private static Atom ofFloat(float value) {
    return new Atom(Sort.F32, Integer.toUnsignedLong(Float.isNaN(value) ? F32.NAN : Float.floatToRawIntBits(value)));
  }
}
