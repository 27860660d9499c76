import Base

def f(b: Bool, -n: Nat, +xs: +List<Nat>) -> List<&2, U32>:
  xs

def missing_argument(n: Nat) -> Nat:
  Nat.add(n)

def flipped(-a: Nat, -b: Nat, e: {a == b : Nat}) -> {b == a : Nat}:
  e

def folded(n: Nat, e: {Nat.add(2n, n) == n : Nat}) -> {Nat.add(1n, n) == n : Nat}:
  e

def operators(p: Nat & (Bool | Unit)) -> List<(Nat -> Nat)>:
  p

def domains(f: Nat -> Unit) -> Bool -> Unit:
  f

#> error type-mismatch at 4:3-5 in f: this term does not have the expected type
#>   expected: List<&2, U32>
#>   found: List<&2, Nat>
#>   first difference: U32  ≠  Nat
#>   with b : Bool
#>   with -n : Nat
#>   with +xs : List<&2, Nat>
#> error type-mismatch at 7:3-13 in missing_argument: this term does not have the expected type
#>   expected: Nat
#>   found: @b: Nat -> Nat
#>   first difference: Nat  ≠  @b: Nat -> Nat
#>   with n : Nat
#>   hint: is an argument missing?
#> error type-mismatch at 10:3-4 in flipped: this term does not have the expected type
#>   expected: {b == a : Nat}
#>   found: {a == b : Nat}
#>   first difference: b  ≠  a
#>   with -a : Nat
#>   with -b : Nat
#>   with e : {a == b : Nat}
#>   hint: the sides of the equation are the other way round: use `Equal.sym`
#> error type-mismatch at 13:3-4 in folded: this term does not have the expected type
#>   expected: {Nat.add(1n, n) == n : Nat}
#>   found: {Nat.add(2n, n) == n : Nat}
#>   first difference: n  ≠  1n+n
#>   with n : Nat
#>   with e : {Nat.add(2n, n) == n : Nat}
#> error type-mismatch at 16:3-4 in operators: this term does not have the expected type
#>   expected: List<&1, Nat -> Nat>
#>   found: Nat & (Bool | Unit)
#>   first difference: List<&1, Nat -> Nat>  ≠  Nat & (Bool | Unit)
#>   which computes to: List<&1, Nat -> Nat>  ≠  Sigma<&1, &1, Nat, _ => Bool | Unit>
#>   with p : Nat & (Bool | Unit)
#> error type-mismatch at 19:3-4 in domains: this term does not have the expected type
#>   expected: Bool -> Unit
#>   found: Nat -> Unit
#>   first difference: Bool  ≠  Nat
#>   with f : Nat -> Unit
