package dev.rebend.replay;

import dev.rebend.kernel.Constructor;
import dev.rebend.kernel.Global;
import dev.rebend.kernel.Term;
import dev.rebend.kernel.Terms;
import dev.rebend.kernel.Value;
import dev.rebend.load.Dependencies;
import dev.rebend.load.Program;
import dev.rebend.load.Unit;
import dev.rebend.print.Spelling;
import dev.rebend.report.Status;
import dev.rebend.verify.Spellings;
import dev.rebend.verify.Theorems;
import dev.rebend.verify.Verification;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What the replays of all theorems know about the program. Each answer depends only on the program and the seed, and
 * not on which thread asked first.
 */
final class Library {
  private static final List<String> SIMPLE_TYPES = List.of("Nat", "Bool", "F32");
  private static final List<String> BASE_FUNCTIONS = List.of("F32.add", "F32.sub", "F32.mul", "F32.neg", "F32.abs",
      "F32.is_le", "F32.bits", "F32.from_nat", "U32.to_f32", "U32.add", "U32.sub", "U32.inc", "U32.is_le",
          "U32.is_even",
      "U32.to_nat", "Nat.add", "Nat.sub", "Nat.double", "Nat.is_le", "Nat.is_eq");
  /** What replay builds values with. The prelude is read lazily, and must not be while threads share it. */
  private static final List<String> BASE_TOOLS = List.of("Maybe", "List", "Array.get", "Array.swap");
  private static final int MOST_PRODUCERS = 8;
  private static final int POOL_SIZE = 80;
  /** Theorems take several of these at once, so they are kept small. */
  private static final int POOL_UNKNOWNS = 90;
  private static final long POOL_STEPS = 30_000_000;

  /** A pool is filled under a lock of its own, as filling it may ask for others. */
  private static final class Pool {
    private List<Plan> plans;
  }

  private final Verification verification;
  private final ReplaySettings settings;
  private final Spelling spelling;
  private final Spelling reportSpelling;
  private final Map<Global, Integer> positions = new HashMap<>();
  private final List<Value> simpleTypes = new ArrayList<>();
  private final List<Global> functions;
  private final boolean hasCircularEvidence;
  private final Map<Global, List<Constructor>> constructors = new ConcurrentHashMap<>();
  private final Map<Constructor, Integer> recursiveFields = new ConcurrentHashMap<>();
  private final Map<Global, List<Producer>> producers = new ConcurrentHashMap<>();
  private final Map<Global, Pool> pools = new ConcurrentHashMap<>();

  Library(Verification verification, ReplaySettings settings) {
    this.verification = verification;
    this.settings = settings;
    this.spelling = Spellings.in(program().termScope());
    this.reportSpelling = Spellings.ofReport(program());
    this.functions = inBase(BASE_FUNCTIONS);
    this.hasCircularEvidence = verification.diagnostics().stream().anyMatch(d -> d.code().equals("circular-evidence"));
    inBase(BASE_TOOLS);
    inBase(SIMPLE_TYPES).forEach(type -> simpleTypes.add(type.value()));
    for (Unit unit : program().units()) {
      Global global = unit.global();
      if (global != null && positions.putIfAbsent(global, unit.position()) == null && program().prelude() == null
          && global.arity() == 0 && global.constructors().size() > 1
          && verification.statusOf(global) == Status.VERIFIED) {
        simpleTypes.add(global.value());
      }
    }
  }

  private List<Global> inBase(List<String> names) {
    return program().prelude() == null ? List.of()
        : names.stream().map(program().prelude()::find).filter(Objects::nonNull).toList();
  }

  /** The stand-ins for a type parameter. */
  List<Value> simpleTypes() {
    return simpleTypes;
  }

  /** Those of the stand-ins that the program declares, as it does when it has no Base. */
  List<Global> ownSimpleTypes() {
    return simpleTypes.stream().map(type -> ((Value.Instance) type).datatype).filter(positions::containsKey).toList();
  }

  /** Base's functions of exactly this type. */
  List<Global> functionsOf(Value.FunctionType type, Claims claims) {
    return functions.stream().filter(f -> claims.isSameType(claims.evaluator().delay(f.type(), null), type)).toList();
  }

  List<Constructor> simplestFirst(Global datatype) {
    return constructors.computeIfAbsent(datatype, _ -> datatype.constructors().stream()
        .sorted(Comparator.comparingInt(this::recursiveFields).thenComparingInt(c -> c.fields().size())).toList());
  }

  /** How many fields may hold the constructor's own datatype again. */
  int recursiveFields(Constructor constructor) {
    return recursiveFields.computeIfAbsent(constructor, _ -> (int) constructor.fields().stream().filter(field -> {
      Set<Global> names = new HashSet<>();
      Terms.addNames(field.type(), names);
      names.removeIf(name -> !Theorems.isTypeFormer(name));
      return !(field.type() instanceof Term.Equation) && Dependencies.closure(names,
          name -> Theorems.isTypeFormer(name) ? Dependencies.of(name) : List.of()).contains(constructor.datatype());
    }).count());
  }

  /** The library's simplest verified defs that give a datatype with invariants, from other things. */
  List<Producer> producers(Global datatype) {
    if (hasCircularEvidence || !hasInvariants(datatype)) {
      return List.of();
    }
    return producers.computeIfAbsent(datatype, _ -> program().units().stream().filter(Unit::hasBody).map(Unit::global)
        .filter(def -> def != null && def.body() != null && def.templateCount() == 0
            && verification.statusOf(def) == Status.VERIFIED && takesOnlyData(def, datatype))
        .map(def -> Producer.of(def, datatype)).filter(Objects::nonNull)
        .sorted(Comparator.comparingInt(producer -> producer.function().arity())).limit(MOST_PRODUCERS).toList());
  }

  private boolean hasInvariants(Global datatype) {
    return !datatype.origin().trusted() && verification.theorems().carriesEquation(datatype);
  }

  /** No hypotheses, no functions, and nothing that holds the wanted datatype already. */
  private boolean takesOnlyData(Global def, Global wanted) {
    Term type = def.type();
    for (int i = 0; i < def.arity() && type instanceof Term.FunctionType parameter; i++) {
      Global head = Claims.headOf(parameter.domain());
      Set<Global> names = new HashSet<>();
      Terms.addNames(parameter.domain(), names);
      boolean isData = head != null && head.form() == Global.Form.DATATYPE
          && (head.arity() == 0 || head.origin().trusted());
      if (!isData || names.stream().anyMatch(name -> hasInvariants(name) && !isDeclaredBefore(name, wanted))) {
        return false;
      }
      type = parameter.codomain();
    }
    return true;
  }

  boolean isDeclaredBefore(Global first, Global second) {
    return positions.getOrDefault(first, -1) < positions.getOrDefault(second, -1);
  }

  /**
   * Plans for distinct values of a datatype with invariants and no parameters. They are found once, for all theorems.
   */
  List<Plan> pool(Global datatype) {
    if (!hasInvariants(datatype)) {
      return List.of();
    }
    Pool pool = pools.computeIfAbsent(datatype, _ -> new Pool());
    synchronized (pool) {
      if (pool.plans == null) {
        pool.plans = fill(datatype);
      }
      return pool.plans;
    }
  }

  private List<Plan> fill(Global datatype) {
    Session session = new Session(this, new Atoms(NearLiterals.NONE), datatype);
    Search search = new Search(session, attempt -> attempt.parameter("value", datatype.value()));
    search.limitUnknowns(POOL_UNKNOWNS);
    SplittableRandom random = randomFor(datatype);
    Set<Long> seen = new HashSet<>();
    List<Plan> plans = new ArrayList<>();
    session.evaluator().budget().attempt(POOL_STEPS, () -> {
      for (int i = 0; i < 20 * POOL_SIZE && plans.size() < POOL_SIZE; i++) {
        Attempt found = search.nextRandom(random, 2 + i % 3, 120);
        Snapshot snapshot = found == null ? null : Snapshot.of(found);
        if (snapshot != null && seen.add(snapshot.shapeHash())) {
          plans.add(found.plan.part(0));
        }
      }
    });
    return plans;
  }

  SplittableRandom randomFor(Global global) {
    return new SplittableRandom(settings.seed() * 1_000_003 + Spelling.BY_PATH.of(global).hashCode());
  }

  boolean hasCircularEvidence() {
    return hasCircularEvidence;
  }

  Verification verification() {
    return verification;
  }

  Program program() {
    return verification.program();
  }

  ReplaySettings settings() {
    return settings;
  }

  /** As {@code rebend eval} reads names. */
  Spelling spelling() {
    return spelling;
  }

  Spelling reportSpelling() {
    return reportSpelling;
  }
}
