import Base

def erased(-n: Nat) -> Nat:
  Nat.add(1n, n)

def twice(n: Nat) -> Nat:
  Nat.add(n, n)

def twice_through_its_field(n: Nat) -> Nat:
  match n:
    case 0n:
      0n
    case 1n+p:
      Nat.add(p, n)

def not_data(+f: Nat -> Nat) -> Nat:
  f(f(0n))

def not_data_let(xs: List<Nat>) -> Nat:
  +ys = xs
  0n

def marked_use(n: Nat) -> Nat:
  Nat.double(+n)

def marked_type(n: +Array<Nat>) -> Nat:
  0n

#> error bad-mark at 26:20-31 in marked_type: `+` needs a datatype, declared above, that starts with a quantity
#> error erased-use at 3:13-14 in erased: `n` is erased, but live code uses it
#>   note at 4:15: used here
#>   hint: remove its `-`, or use it only in types and erased arguments
#> error used-twice at 6:11-12 in twice: `n` is affine, but is used more than once
#>   its type: Nat
#>   note at 7:11: used by `n`
#>   note at 7:14: used by `n`
#>   hint: if its type is `Data`, write `+n` where it is bound
#> error used-twice at 13:13-14 in twice_through_its_field: `p` is affine, but is used more than once
#>   its type: Nat
#>   note at 14:15: used by `p`
#>   note at 14:18: used by `n`
#>   hint: if its type is `Data`, write `+p` where it is bound
#> error not-data at 16:15-16 in not_data: `+f` needs a type of kind `Data`
#>   its type: Nat -> Nat
#>   hint: functions, `A & B`, `List<A>` and defs declared `-> Type` are not `Data`; `+List<A>` is
#> error not-data at 20:3-6 in not_data_let: `+ys` needs a type of kind `Data`
#>   its type: List<&1, Nat>
#>   hint: functions, `A & B`, `List<A>` and defs declared `-> Type` are not `Data`; `+List<A>` is
#> error bad-mark at 24:14-16 in marked_use: `+` marks a variable where it is bound, or a datatype that is declared above
#>   hint: to use a variable more than once, put the `+` on its binder
