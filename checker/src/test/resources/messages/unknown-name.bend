import Base

def misspelt(xs: List<Nat>) -> Nat:
  List.lenght(&1, Nat, xs)

def unqualified(b: Bool) -> Nat:
  full_add(b)

def nothing_near() -> Nat:
  qqqqqqqq

def local(count: Nat) -> Nat:
  cuont

def constructor() -> Bool:
  Ture{}

def constructor_without_braces() -> Bool:
  True

def pattern(b: Bool) -> Bool:
  match b:
    case Yes{}:
      b

#> error unknown-constructor at 23:10-15 in pattern: no constructor `Yes` is declared above
#>   hint: a pattern needs its datatype declared above it, and another file's under its alias
#> error unknown-name at 4:3-14 in misspelt: `List.lenght` is not declared
#>   hint: did you mean `List.length`?
#> error unknown-name at 7:3-11 in unqualified: `full_add` is not declared
#>   hint: did you mean `Bool.full_add`?
#> error unknown-name at 10:3-11 in nothing_near: `qqqqqqqq` is not declared
#> error unknown-name at 13:3-8 in local: `cuont` is not declared
#>   hint: did you mean `count`?
#> error unknown-constructor at 16:3-9 in constructor: no constructor `Ture` is declared
#>   hint: did you mean `True`?
#> error unknown-name at 19:3-7 in constructor_without_braces: `True` is not declared
#>   hint: it is a constructor: write `True{…}`
