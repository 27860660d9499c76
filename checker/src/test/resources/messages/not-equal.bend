import Base

def stuck(n: Nat) -> {Nat.add(n, 0n) == n : Nat}:
  {==}

def deep_inside() -> {[1, U32.add(1, 1), 3] == [1, 3, 3] : List<U32>}:
  {==}

def floats() -> {F32.add(1.0, 2.0) == 3.0 : F32}:
  {==}

#> error not-equal at 4:3-7 in stuck: `{==}` needs both sides of the equation to compute to the same
#>   left: Nat.add(n, 0n)
#>   right: n
#>   first difference: Nat.add(n, 0n)  ≠  n
#>   with n : Nat
#> error not-equal at 7:3-7 in deep_inside: `{==}` needs both sides of the equation to compute to the same
#>   left: [1, U32.add(1, 1), 3]
#>   right: [1, 3, 3]
#>   first difference: U32.add(1, 1)  ≠  3
#>   which computes to: 2  ≠  3
#> error not-equal at 10:3-7 in floats: `{==}` needs both sides of the equation to compute to the same
#>   left: F32.add(1.0, 2.0)
#>   right: 3.0
#>   first difference: F32.add(1.0, 2.0)  ≠  3.0
#>   hint: primitives such as `F32.add` never compute in a proof; test such a law in REFERENCE.bend
