import Base

def one() -> Nat:
  1n

def one() -> Nat:
  2n

def Nat.add(a: Nat) -> Nat:
  a

type Answer is Data:
  True{}

type Point is Data:
  Point{x: Nat, x: Nat}

def no_result(n: Nat):
  n

law typed:
  for n: Nat
  Nat

def typed(n: Nat):
  n

law with_result:
  Nat

def with_result() -> Nat:
  0n

law template:
  for ~n: Nat
  Nat

def template():
  0n

def operator(a: Nat) -> Nat:
  a + 1n

def bang(f: Nat -> Nat) -> Nat:
  f!(0n)

#> error duplicate-name at 6:5-8: `one` is already declared on line 3
#> error duplicate-name at 9:5-12: `Nat.add` is already declared in Base
#> error duplicate-name at 13:3-7 in Answer: `True` is already declared in Base
#> error duplicate-name at 16:17-18 in Point: there is already a field called `x`
#> error missing-result-type at 18:5-14 in no_result: `no_result` has no result type
#>   hint: only a def that fills a law, declared above it, leaves out `-> T`
#> error bad-fill at 25:11-12 in typed: this def fills the law `typed`, so its parameters are bare names
#> error bad-fill at 31:22-25 in with_result: this def fills the law `with_result`, so it has no result type
#> error bad-fill at 38:5-13 in template: this def fills the law `template`, so it must name each of the law's `~` parameters
#> error operator-without-type at 42:3-9 in operator: nothing says which type this operator belongs to
#>   hint: name the type in the parentheses around it: `(a + b : Nat)`
#> error syntax at 45:3-4 in bang: `!` needs a top-level name before it
