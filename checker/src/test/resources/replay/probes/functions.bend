import Base

def map(~A: Data, ~B: Data, ~f: A -> B, xs: List<&2, A>) -> List<&2, B>:
  match xs:
    case []:
      []
    case x <> rest:
      f(x) <> map(~A, ~B, ~f, rest)

law true_map_keeps_length:
  for ~A: Data
  for ~f: A -> A
  for +xs: List<&2, A>
  {List.length(&2, A, map(~A, ~A, ~f, xs)) == List.length(&2, A, xs) : Nat}

law false_maps_commute:
  for ~f: Nat -> Nat
  for ~g: Nat -> Nat
  for +xs: List<&2, Nat>
  {map(~Nat, ~Nat, ~f, map(~Nat, ~Nat, ~g, xs)) == map(~Nat, ~Nat, ~g, map(~Nat, ~Nat, ~f, xs)) : List<&2, Nat>}

law false_reverse_is_identity:
  for -A: Data
  for +xs: List<&2, A>
  {List.reverse(&2, A, xs) == xs : List<&2, A>}

law true_thrice_is_once:
  for f: Bool -> Bool
  for b: Bool
  {f(f(f(b))) == f(b) : Bool}

law false_twice_is_once:
  for f: Bool -> Bool
  for b: Bool
  {f(f(b)) == f(b) : Bool}

law true_involution_is_injective:
  for f: Nat -> Nat
  for involution: @x: Nat -> {f(f(x)) == x : Nat}
  for a: Nat
  for b: Nat
  for same: {f(a) == f(b) : Nat}
  {a == b : Nat}

law true_pointwise_equal:
  for f: U32 -> U32
  for g: U32 -> U32
  for same: @x: U32 -> {f(x) == g(x) : U32}
  for y: U32
  {f(y) == g(y) : U32}

law true_equal_functions:
  for f: F32 -> F32
  for g: F32 -> F32
  for same: {f == g : F32 -> F32}
  for y: F32
  {f(y) == g(y) : F32}

law true_commutative_operation:
  for op: Nat -> Nat -> Nat
  for commutes: @x: Nat -> @y: Nat -> {op(x, y) == op(y, x) : Nat}
  for a: Nat
  for b: Nat
  {op(a, b) == op(b, a) : Nat}

law false_commutative_is_associative:
  for op: Bool -> Bool -> Bool
  for commutes: @x: Bool -> @y: Bool -> {op(x, y) == op(y, x) : Bool}
  for a: Bool
  for b: Bool
  for c: Bool
  {op(op(a, b), c) == op(a, op(b, c)) : Bool}

law true_functions_differ_far_out:
  {(n => Nat.min(n, 5000n)) != (n => n) : Nat -> Nat}

law true_substitution:
  for -P: Nat -> Type
  for +a: Nat
  for +b: Nat
  for same: {a == b : Nat}
  for holds: P(a)
  P(b)

law true_dependent_function_is_a_function:
  for f: @n: Nat -> &m: Nat -> {Nat.is_le(n, m) == True{} : Bool}
  for +n: Nat
  {f(n) == f(n) : &m: Nat -> {Nat.is_le(n, m) == True{} : Bool}}
