import Base

def apply(~f: Nat -> Nat, n: Nat) -> Nat:
  f(n)

def bare() -> @-f: (Nat -> Nat) -> Nat -> Nat:
  apply

def open(k: Nat) -> Nat:
  apply(~x => Nat.add(k, x), 0n)

def instance() -> Nat:
  apply(~x => Nat.add(x, x), 0n)

def late_parameter(n: Nat, ~f: Nat) -> Nat:
  n

def no_template() -> Nat:
  Nat.double(~1n)

def too_many() -> Nat:
  apply(~Nat.double, ~1n)

def same_name(~a: Nat, ~a: Nat) -> Nat:
  a

type Marked<~A: Type> is Type:

#> error bad-tilde at 15:29-30 in late_parameter: only the leading parameters of a def or a law may have a `~`
#> error bad-tilde at 19:15-17 in no_template: `~` marks an argument of a template that is declared above, and this call is of none
#> error bad-tilde at 22:23-25 in too_many: this template has only 1 `~` parameter(s)
#> error duplicate-name at 24:25-26 in same_name: there is already a `~` parameter called `a`
#> error bad-tilde at 27:14-15 in Marked: only the leading parameters of a def or a law may have a `~`
#> error template-arguments at 7:3-8 in bare: a live call of `apply` must give its 1 `~` argument(s)
#> error open-template-argument at 10:23-24 in open: a template's `~` argument must be closed, but this one mentions `k`
#> error used-twice at 3:27-28 in instance: `n` is affine, but is used more than once
#>   its type: Nat
#>   note at 4:5: used by `n`
#>   note at 4:5: used by `n`
#>   note at 13:3: in the instance of a template that is called here
#>   hint: if its type is `Data`, write `+n` where it is bound
