import Base

type Same<-a: Nat, -b: Nat> is Data:
  Same{-equal: {a == b : Nat}}

law unproven:
  {1n == 2n : Nat}

def cites_open() -> Same<1n, 2n>:
  Same{unproven}

def cites_later() -> Same<1n, 1n>:
  Same{later()}

def later() -> {1n == 1n : Nat}:
  {==}

def cites_itself() -> Same<1n, 2n>:
  Same{{\{Same: e => e} : Same<1n, 2n> -> {1n == 2n : Nat}}(cites_itself())}

#> warning open-law at 6:5-13 in unproven: the law `unproven` has no proof
#> warning circular-evidence at 10:8-16 in cites_open: erased evidence cites `unproven`, which is an open law
#>   hint: erased code is not checked for termination, so this proves nothing; `rebend replay` tests it
#> warning circular-evidence at 13:8-13 in cites_later: erased evidence cites `later`, which is only proven further down
#>   hint: erased code is not checked for termination, so this proves nothing; `rebend replay` tests it
#> warning circular-evidence at 19:61-73 in cites_itself: erased evidence cites its own def, on arguments that are not smaller
#>   hint: erased code is not checked for termination, so this proves nothing; `rebend replay` tests it
