import Base

law true_division:
  for +a: Nat
  for +b: Nat
  for nonzero: {b != 0n : Nat}
  {Nat.add(Nat.mul(Nat.div(a, b), b), Nat.mod(a, b)) == a : Nat}

law false_successor_is_larger:
  for +x: U32
  {U32.is_lt(x, U32.inc(x)) == True{} : Bool}

law false_midpoint_is_between:
  for +low: U32
  for +high: U32
  for ordered: {U32.is_le(low, high) == True{} : Bool}
  {U32.is_le(low, U32.div(U32.add(low, high), 2)) == True{} : Bool}

law false_words_survive_floats:
  for +x: U32
  {F32.to_u32(U32.to_f32(x)) == x : U32}

law false_except_at_one_number:
  for +n: Nat
  {Nat.is_eq(n, 1234n) == False{} : Bool}

law false_above_a_bound:
  for +n: Nat
  for large: {Nat.is_lt(500n, n) == True{} : Bool}
  {Nat.mod(n, 2n) == 1n : Nat}

law false_equal_floats_are_identical:
  for +a: F32
  for +b: F32
  for equal: {F32.is_eq(a, b) == True{} : Bool}
  {a == b : F32}

law false_order_is_total:
  for +a: F32
  for +b: F32
  {F32.is_le(a, b) == True{} : Bool} | {F32.is_le(b, a) == True{} : Bool}

law true_order_is_transitive:
  for +a: F32
  for +b: F32
  for +c: F32
  for ab: {F32.is_lt(a, b) == True{} : Bool}
  for bc: {F32.is_lt(b, c) == True{} : Bool}
  {F32.is_lt(a, c) == True{} : Bool}

law true_floats_read_back:
  for +x: F32
  {F32.read(F32.show(x)) == Some{x} : Maybe<&2, F32>}

law false_halving_is_undone:
  for +x: F32
  {F32.mul(F32.div(x, 2.0), 2.0) == x : F32}

law false_without_a_telling_literal:
  for +n: Nat
  {Nat.is_eq(Nat.div(n, 7n), 7n) == False{} : Bool}
