import Base

def Less(a: Nat, b: Nat) -> Data:
  {Nat.is_lt(a, b) == True{} : Bool}

def Not(A: Type) -> Type:
  A -> Empty

law true_successor_differs:
  for +n: Nat
  {1n+n != n : Nat}

law false_square_differs:
  for +n: Nat
  {Nat.mul(2n+n, 2n+n) != Nat.double(2n+n) : Nat}

law true_trichotomy:
  for +a: Nat
  for +b: Nat
  Less(a, b) | ({a == b : Nat} | Less(b, a))

law false_dichotomy:
  for +a: Nat
  for +b: Nat
  Less(a, b) | Less(b, a)

law true_either_hypothesis:
  for +a: Nat
  for +b: Nat
  for zero: {a == 0n : Nat} | {b == 0n : Nat}
  {Nat.mul(a, b) == 0n : Nat}

law false_in_the_second_case:
  for +a: Nat
  for +b: Nat
  for related: Less(a, b) | {a == 3n+b : Nat}
  {Nat.sub(a, b) == 0n : Nat}

law true_negated_hypothesis:
  for +a: Nat
  for +b: Nat
  for not_less: Not(Less(a, b))
  {Nat.add(Nat.sub(a, b), b) == a : Nat}

law false_negated_hypothesis:
  for +a: Nat
  for +b: Nat
  for not_less: Not(Less(a, b))
  Less(b, a)

law true_negated_conjunction:
  for +a: Nat
  for +b: Nat
  Not(Less(a, b) & Less(b, a))

law false_negated_conjunction:
  for +a: Nat
  for +b: Nat
  Not(Less(a, 1n+b) & Less(b, 1n+a))

law true_double_negation:
  for +a: Nat
  for +b: Nat
  for not_not: Not({a != b : Nat})
  {a == b : Nat}

law true_negated_universal:
  for +n: Nat
  Not(@m: Nat -> Less(m, 200n+n))

law true_not_divisible:
  for +n: Nat
  for odd: Not(&half: Nat -> {Nat.double(half) == n : Nat})
  {Nat.mod(n, 2n) == 1n : Nat}

law true_existential_hypothesis:
  for +n: Nat
  for even: &half: Nat -> {Nat.double(half) == n : Nat}
  {Nat.mod(n, 2n) == 0n : Nat}

law false_second_conjunct:
  for +a: Nat
  for +b: Nat
  {Nat.add(a, b) == Nat.add(b, a) : Nat} & {Nat.sub(a, b) == Nat.sub(b, a) : Nat}

law true_all_below:
  for +a: Nat
  for +b: Nat
  for below: @k: Nat -> Less(k, a) -> Less(k, b)
  {Nat.is_le(a, b) == True{} : Bool}

law false_all_below:
  for +a: Nat
  for +b: Nat
  for below: @k: Nat -> Less(k, a) -> Less(k, b)
  Less(a, b)

law vacuous_largest_number:
  for +n: Nat
  for largest: @k: Nat -> {Nat.is_le(k, n) == True{} : Bool}
  {n == 1n+n : Nat}

law vacuous_own_successor:
  for +n: Nat
  for same: {n == 1n+n : Nat}
  {0n == 1n : Nat}

law false_outright:
  Empty

law vacuous_with_a_true_conclusion:
  for +n: Nat
  for largest: @k: Nat -> {Nat.is_le(k, n) == True{} : Bool}
  {n == n : Nat}
