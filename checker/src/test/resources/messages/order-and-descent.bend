import Base

def early() -> Nat:
  late()

def late() -> Nat:
  0n

law claim:
  Empty

def too_soon() -> Empty:
  claim

def grows(n: Nat) -> Nat:
  grows(1n+n)

#> error no-body-yet at 4:3-7 in early: live code cannot use `late` here: its body has not been checked yet
#>   note at 6:5: declared here
#>   hint: only what is defined above can be called, so recursion cannot be mutual
#> warning open-law at 9:5-10 in claim: the law `claim` has no proof
#> error no-body-yet at 13:3-8 in too_soon: live code cannot use `claim` here: it has not been proven yet
#>   note at 9:5: declared here
#>   hint: a law can be used only below the def that proves it
#> error no-descent at 16:3-14 in grows: this use of `grows` may not terminate
#>   hint: from the left, arguments must be unchanged until one is a part of what its parameter was matched against
