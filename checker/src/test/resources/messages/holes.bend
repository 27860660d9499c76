import Base

law unproven:
  for n: Nat
  {Nat.add(n, 0n) == n : Nat}

def named(n: Nat) -> {n == n : Nat}:
  ?goal

def todos(b: Bool, -n: Nat) -> {Bool.not(b) == b : Bool}:
  match b:
    case True{}:
      ?TODO
    case False{}:
      ?TODO

def dropped() -> Nat:
  (0n : ?TODO)

#> warning open-law at 3:5-13 in unproven: the law `unproven` has no proof
#> error hole at 8:3-8 in named: the hole `?goal` is not filled
#>   goal: {n == n : Nat}
#>   with n : Nat
#> warning todo at 13:7-12 in todos: `?TODO` leaves the program open
#>   goal: {Bool.not(True{}) == True{} : Bool}
#>   with -n : Nat
#> warning todo at 15:7-12 in todos: `?TODO` leaves the program open
#>   goal: {Bool.not(False{}) == False{} : Bool}
#>   with -n : Nat
#> warning todo at 18:9-14 in dropped: `?TODO` leaves the program open
