import Base

def wrong_way(-a: Nat, -b: Nat, e: {a == b : Nat}) -> {1n+a == 1n+b : Nat}:
  %e : {1n+_ == 1n+b : Nat}
  {==}

def wrong_motive(-a: Nat, -b: Nat, e: {a == b : Nat}) -> {1n+a == 1n+b : Nat}:
  %e : {2n+a == 1n+_ : Nat}
  {==}

def no_equation(n: Nat) -> Nat:
  %n : Nat
  0n

#> error rewrite-mismatch at 4:3-28 in wrong_way: the motive, with `_` as the right side of the equation, is not the goal
#>   expected: {1n+a == 1n+b : Nat}
#>   found: {1n+b == 1n+b : Nat}
#>   first difference: a  ≠  b
#>   with -a : Nat
#>   with -b : Nat
#>   with e : {a == b : Nat}
#>   hint: the goal has the equation's left side at `_`, and a rewrite replaces the right side: use `Equal.sym`
#> error rewrite-mismatch at 8:3-28 in wrong_motive: the motive, with `_` as the right side of the equation, is not the goal
#>   expected: {1n+a == 1n+b : Nat}
#>   found: {2n+a == 1n+b : Nat}
#>   first difference: a  ≠  1n+a
#>   with -a : Nat
#>   with -b : Nat
#>   with e : {a == b : Nat}
#> error not-an-equation at 12:4-5 in no_equation: a rewrite's evidence must be an equation
#>   found: Nat
#>   with n : Nat
