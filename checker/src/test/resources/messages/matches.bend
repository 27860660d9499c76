import Base

def other_type(n: Nat) -> Nat:
  match n:
    case True{}:
      0n

def function(f: Nat -> Nat) -> Nat:
  match f:

def missing(c: Cmp) -> Nat:
  match c:
    case EQ{}:
      0n

def many_missing(e: Event) -> Nat:
  match e:

def erased(-b: Bool) -> Nat:
  match b:
    case True{}:
      0n
    case False{}:
      1n

#> error bad-match at 4:3-11 in other_type: the matched value cannot be `True{…}`
#>   its type: Nat
#> error bad-match at 9:3-11 in function: only a value of a datatype can be matched
#>   its type: Nat -> Nat
#> error missing-cases at 12:3-11 in missing: this match has no case where `c` is `LT{…}` or `GT{…}`
#> error missing-cases at 17:3-11 in many_missing: this match has no case where `e` is `Key{…}` or `Text{…}` or `Press{…}` or `Move{…}` or `Leave{…}` or `Lost{…}` or `Look{…}` or `Scroll{…}` and 2 more
#> error erased-match at 20:3-11 in erased: live code cannot match `b`, which is erased
#>   hint: remove its `-` or `~`
