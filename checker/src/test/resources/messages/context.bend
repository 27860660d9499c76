import Base

def lets(n: Nat) -> Bool:
  +m = Nat.add(n, 1n)
  -k : Nat = 3n
  m

def shadowed(-n: Nat, e: {n == 0n : Nat}) -> @n: Nat -> {n == 0n : Nat}:
  n => e

def template(~A: Type, a: A) -> Nat:
  a

def refined(xs: List<Nat>) -> {xs == [] : List<Nat>}:
  match xs:
    case []:
      {==}
    case head <> tail:
      {==}

#> error type-mismatch at 6:3-4 in lets: this term does not have the expected type
#>   expected: Bool
#>   found: Nat
#>   first difference: Bool  ≠  Nat
#>   with n : Nat
#>   with +m : Nat = Nat.add(n, 1n)
#>   with -k : Nat = 3n
#> error type-mismatch at 9:8-9 in shadowed: this term does not have the expected type
#>   expected: {n == 0n : Nat}
#>   found: {n^0 == 0n : Nat}
#>   first difference: n  ≠  n^0
#>   with -n : Nat
#>   with e : {n^0 == 0n : Nat}
#>   with n : Nat
#> error type-mismatch at 12:3-4 in template: this term does not have the expected type
#>   expected: Nat
#>   found: A
#>   first difference: Nat  ≠  A
#>   with ~A : Type
#>   with a : A
#> error not-equal at 19:7-11 in refined: `{==}` needs both sides of the equation to compute to the same
#>   left: head <> tail
#>   right: []
#>   first difference: head <> tail  ≠  []
#>   with head : Nat
#>   with tail : List<&1, Nat>
