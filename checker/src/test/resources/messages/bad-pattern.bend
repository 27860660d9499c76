import Base

def call(n: Nat) -> Nat:
  match n:
    case Nat.add(a, b):
      a

def index(xs: List<Nat>, ys: List<Nat>) -> Nat:
  match xs, ys:
    case x [y], z:
      y

def dotted(n: Nat) -> Nat:
  match n:
    case a.b:
      0n

def datatype(n: Nat) -> Nat:
  match n:
    case +List:
      0n

def bare_constructor(b: Bool) -> Nat:
  match b:
    case True:
      0n

#> error bad-pattern at 5:10-23 in call: this is not a pattern
#>   hint: a pattern is made of names, constructors and literals; a successor is `1n+p`, up to `256n+p`
#> error bad-pattern at 10:10-15 in index: this is not a pattern
#>   hint: a `[` after a pattern is read as an index: put a comma between the patterns
#> error bad-pattern at 15:10-13 in dotted: a variable's name is one word without a dot
#> error bad-pattern at 20:10-15 in datatype: `+List` is a datatype, not a variable
#> error bad-pattern at 25:10-14 in bare_constructor: `True` is a constructor, not a variable
#>   hint: to match it, write `True{…}`
