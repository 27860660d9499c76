import Base

def in_a_signature(-e: {ahead(0n) == ahead(0n) : {0n == 0n : Nat}}) -> Nat: 0n

def smaller_but_not_itself(n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p:
      -e = ahead(p)
      0n

def ahead(n: Nat) -> {n == n : Nat}: {==}

#> warning circular-evidence at 9:12-17 in smaller_but_not_itself: erased evidence cites `ahead`, which is only proven further down
#>   hint: erased code is not checked for termination, so this proves nothing; `rebend replay` tests it
