# What the proofs need to know about booleans and natural numbers. Nothing here is about tensors.

import Base

# A proof of Holds(b) shows that b computes to True.
def Holds(b: Bool) -> Data:
  {b == True{} : Bool}

def Less(a: Nat, b: Nat) -> Data:
  Holds(Nat.is_lt(a, b))

# Runs a test, and keeps the evidence if it passes.
def evidence(test: Bool) -> Maybe<&2, Holds(test)>:
  match test:
    case False{}:
      None{}
    case True{}:
      Some{{==}}

# ---- Impossible cases ----

# The rewrite turns the goal Empty into Unit, which is easy to prove.
def never(false: Holds(False{})) -> Empty:
  %false : Bool.pick(Type, _, Empty, Unit)
  Unit{}

def nothing_below_zero(a: Nat, less: Less(a, 0n)) -> Empty:
  match a:
    case 0n:
      never(less)
    case 1n+p:
      never(less)

# ---- Equality ----

def and_right(a: Bool, -b: Bool, both: Holds(a && b)) -> Holds(b):
  match a:
    case False{}:
      Empty.absurd(Holds(b), never(both))
    case True{}:
      both

# Turns a test that passed into an equation, which can rewrite.
def equal_from_test(a: Nat, b: Nat, passed: Holds(Nat.is_eq(a, b))) -> {a == b : Nat}:
  match a, b:
    case 0n, 0n:
      {==}
    case 0n, 1n+q:
      Empty.absurd({0n == 1n+q : Nat}, never(passed))
    case 1n+p, 0n:
      Empty.absurd({1n+p == 0n : Nat}, never(passed))
    case 1n++p, 1n++q:
      Equal.cong(Nat, Nat, n => 1n+n, p, q, equal_from_test(p, q, passed))

# ---- Addition ----

def add_zero(a: Nat) -> {Nat.add(a, 0n) == a : Nat}:
  match a:
    case 0n:
      {==}
    case 1n+p:
      %add_zero(p) : {1n+Nat.add(p, 0n) == 1n+_ : Nat}
      {==}

def add_succ(a: Nat, -b: Nat) -> {Nat.add(a, 1n+b) == 1n+Nat.add(a, b) : Nat}:
  match a:
    case 0n:
      {==}
    case 1n+p:
      %add_succ(p, b) : {1n+Nat.add(p, 1n+b) == 1n+_ : Nat}
      {==}

# ---- Order ----

def positive_if_above(a: Nat, b: Nat, less: Less(a, b)) -> Less(0n, b):
  match b:
    case 0n:
      Empty.absurd(Less(0n, 0n), nothing_below_zero(a, less))
    case 1n+q:
      {==}

def positive_factor(a: Nat, b: Nat, positive: Less(0n, Nat.mul(a, b))) -> Less(0n, b):
  match a, b:
    case 0n, _:
      Empty.absurd(Less(0n, b), never(positive))
    case 1n+p, 0n:
      positive_factor(p, 0n, positive)
    case 1n+p, 1n+q:
      {==}

def less_than_sum(a: Nat, b: Nat, -extra: Nat, less: Less(a, b)) -> Less(a, Nat.add(b, extra)):
  match a, b:
    case _, 0n:
      Empty.absurd(Less(a, extra), nothing_below_zero(a, less))
    case 0n, 1n+q:
      {==}
    case 1n+p, 1n+q:
      less_than_sum(p, q, extra, less)

def less_when_shifted(shift: Nat, -a: Nat, -b: Nat, -c: Nat, less: Less(Nat.add(a, b), c)) ->
  Less(Nat.add(Nat.add(shift, a), b), Nat.add(shift, c)):
  match shift:
    case 0n:
      less
    case 1n+p:
      less_when_shifted(p, a, b, c, less)

# A row and a column in range give a row-major offset in range.
def offset_in_range(row: Nat, rows: Nat, column: Nat, +columns: Nat,
  row_inside: Less(row, rows), column_inside: Less(column, columns)) ->
  Less(Nat.add(Nat.mul(row, columns), column), Nat.mul(rows, columns)):
  match row, rows:
    case _, 0n:
      Empty.absurd(Less(Nat.add(Nat.mul(row, columns), column), 0n), nothing_below_zero(row, row_inside))
    case 0n, 1n+q:
      less_than_sum(column, columns, Nat.mul(q, columns), column_inside)
    case 1n+p, 1n+q:
      less_when_shifted(columns, Nat.mul(p, columns), column, Nat.mul(q, columns),
        offset_in_range(p, q, column, columns, row_inside, column_inside))

# ---- Remainders ----

def at_most_sum(a: Nat, +b: Nat) -> Less(a, 1n+Nat.add(b, a)):
  match a:
    case 0n:
      {==}
    case 1n+p:
      %Equal.sym(Nat, Nat.add(b, 1n+p), 1n+Nat.add(b, p), add_succ(b, p)) : Less(p, _)
      at_most_sum(p, b)

# Base divides by counting: `gap` falls as `remainder` rises, and their sum stays one below the divisor.
def remainder_in_range(n: Nat, +gap: Nat, -quotient: Nat, +remainder: Nat) ->
  Less(Pair.snd(Nat, Nat, Nat.divmod.go(n, gap, quotient, remainder)), 1n+Nat.add(gap, remainder)):
  match n, gap:
    case 0n, _:
      at_most_sum(remainder, gap)
    case 1n+p, 0n:
      %add_zero(remainder) : Less(Pair.snd(Nat, Nat, Nat.divmod.go(p, remainder, 1n+quotient, 0n)), 1n+_)
      remainder_in_range(p, remainder, 1n+quotient, 0n)
    case 1n+p, 1n+q:
      %add_succ(q, remainder) : Less(Pair.snd(Nat, Nat, Nat.divmod.go(p, q, quotient, 1n+remainder)), 1n+_)
      remainder_in_range(p, q, quotient, 1n+remainder)

def mod_in_range(a: Nat, +b: Nat) -> Less(Nat.mod(a, 1n+b), 1n+b):
  %add_zero(b) : Less(Nat.mod(a, 1n+b), 1n+_)
  remainder_in_range(a, b, 0n, 0n)
